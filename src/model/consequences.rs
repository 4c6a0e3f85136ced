use super::{Edit, Model, PersonId, View};
use crate::locale::Message;
use indexmap::IndexSet;

/// Counting stops here, so that an answer comes soon in a model of any size.
const MOST_COMPARED: usize = 100_000;

/// What moving or deleting a Person would do beyond the Person itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Consequences {
    /// Those who inherit from it.
    pub descendants: Vec<PersonId>,
    /// Entries by it or about it that would be deleted.
    pub entries_lost: usize,
    /// Individuals in scenes who would become of another Person.
    pub individuals: usize,
    /// The views, as Person and Other, whose position, goals or tactics would differ.
    pub changed: Vec<[PersonId; 2]>,
    /// Whether there may be more of those than were counted.
    pub is_partial: bool,
}

impl Model {
    /// What an edit to `person` would lead to, or why it would be refused.
    pub fn consequences(&self, person: &PersonId, edit: Edit) -> Result<Consequences, Message> {
        let after = self.edited(edit)?;
        let family = self.descendants(person);
        // A view can change only if its Person descends from this one, its walk passes through, or
        // it has a condition that named this one.
        let entries = || self.persons.values().flat_map(|one| &one.relationships);
        let rewritten = after.persons.iter().flat_map(|(id, one)| {
            let is_new = move |&(other, entry): &(_, _)| self.entry(id, other) != Some(entry);
            one.relationships.iter().filter(is_new)
        });
        let likened = entries().filter(|(_, entry)| entry.like.is_some());
        let diverted: IndexSet<&PersonId> =
            likened.chain(rewritten).map(|(other, _)| other).collect();
        let led_astray =
            self.persons.keys().filter(|id| self.line(id).iter().any(|one| diverted.contains(one)));
        let touched: IndexSet<&PersonId> =
            family.iter().chain(led_astray).filter(|id| after.persons.contains_key(*id)).collect();
        let pairs = touched.iter().flat_map(|&one| {
            let reversed = after
                .persons
                .keys()
                .filter(|other| !touched.contains(other))
                .map(move |other| [other, one]);
            after.persons.keys().map(move |other| [one, other]).chain(reversed)
        });
        let mut pairs = pairs.fuse();
        let differs = |[one, other]: &[&PersonId; 2]| {
            !is_alike(&self.view(one, other), &after.view(one, other))
        };
        let changed = pairs
            .by_ref()
            .take(MOST_COMPARED)
            .filter(differs)
            .map(|pair| pair.map(Clone::clone))
            .collect();

        let entry_count =
            |model: &Self| model.persons.values().map(|one| one.relationships.len()).sum::<usize>();
        let population = |model: &Self| -> usize {
            let scenes = model.scenes.values();
            let named = scenes
                .clone()
                .flat_map(|scene| &scene.individuals)
                .filter(|one| one.person == *person);
            let crowds =
                scenes.flat_map(|scene| &scene.crowds).filter(|crowd| crowd.person == *person);
            named.count() + crowds.map(|crowd| crowd.count as usize).sum::<usize>()
        };
        Ok(Consequences {
            descendants: family.iter().skip(1).cloned().collect(),
            entries_lost: entry_count(self).saturating_sub(entry_count(&after)),
            individuals: population(self).saturating_sub(population(&after)),
            changed,
            is_partial: pairs.next().is_some(),
        })
    }
}

fn is_alike(one: &View<'_>, other: &View<'_>) -> bool {
    (one.position(), one.weight(), one.goal()) == (other.position(), other.weight(), other.goal())
        && one.strategies() == other.strategies()
        && one
            .tactics()
            .map(|(id, set)| (id, set.value))
            .eq(other.tactics().map(|(id, set)| (id, set.value)))
}
