//! Persons who make up a part of their parent's people.

use super::{Model, Person, PersonId, Scene};
use std::borrow::Cow;
use std::collections::HashSet;

/// Marks a Person as a type that was found among its parent's informants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub informants: u32,
    /// How many informants counted, in all the types.
    pub of: u32,
}

impl Found {
    /// To four places. A Person's share that is any other has been set by hand.
    pub fn share(self) -> f64 {
        (f64::from(self.informants) / f64::from(self.of.max(1)) * 1e4).round() / 1e4
    }
}

impl Model {
    /// Those whose parent this is.
    pub fn kinds_of<'a>(
        &'a self,
        id: &'a PersonId,
    ) -> impl Iterator<Item = (&'a PersonId, &'a Person)> {
        let is_child = move |(own, person): &(&PersonId, &Person)| {
            *own != id && person.parent.as_ref().map_or(id.is_root(), |parent| parent == id)
        };
        self.persons.iter().map(|(id, person)| (id, &**person)).filter(is_child)
    }

    /// Who makes up a crowd of a Person: each kind of them that has a share, and that Person for
    /// the rest. Shares that add up to more than everyone are scaled down.
    pub fn crowd_of<'a>(&'a self, id: &'a PersonId, count: u32) -> Vec<(&'a PersonId, u32)> {
        let (mut crowd, mut waiting, mut met) = (Vec::new(), vec![(id, count)], HashSet::new());
        while let Some((id, count)) = waiting.pop() {
            let is_new = met.insert(id);
            let kinds =
                self.kinds_of(id).filter_map(|(id, person)| Some((id, person.share?.max(0.0))));
            let kinds: Vec<_> = kinds.filter(|_| is_new).collect();
            let whole = kinds.iter().map(|(_, share)| share).sum::<f64>().max(1.0);
            // Rounding the running total, and not each part, keeps the count exact.
            let (mut reached, mut dealt) = (0.0, 0);
            for (kind, share) in kinds {
                reached += share;
                let until =
                    ((reached / whole * f64::from(count)).round() as u32).clamp(dealt, count);
                waiting.extend((until > dealt).then_some((kind, until - dealt)));
                dealt = until;
            }
            crowd.extend((count > dealt).then_some((id, count - dealt)));
        }
        crowd
    }

    /// The Persons of a scene, with the kinds that make up its crowds and its townsfolk.
    pub(super) fn present_in<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = &'a PersonId> {
        let crowds = scene.crowds.iter().flat_map(|it| self.crowd_of(&it.person, it.count));
        scene.persons().chain(crowds.map(|(id, _)| id)).chain(self.townspersons(scene))
    }

    /// The name of a type that analysis found tells what it thinks. So a trainee knows it by its
    /// group's, unless the scene casts the type itself.
    pub fn name_at_sight<'a>(&'a self, id: &'a PersonId, scene: &Scene) -> Cow<'a, str> {
        let is_type = self.persons.get(id).is_some_and(|it| it.found.is_some());
        let group = self.parent(id).filter(|_| is_type && scene.persons().all(|it| it != id));
        self.person_name(group.unwrap_or(id))
    }

    /// Whether a Person is there only because informants spoke of them or for them: nobody has
    /// given them more than a name, or made anything depend on them.
    pub fn is_only_reported(&self, id: &PersonId) -> bool {
        let reported = self.reported().filter(|value| value.person == id || value.other == id);
        let Ok(model) = self.edited(self.forgetting(reported)) else { return false };
        let Some(person) = model.persons.get(id).filter(|_| !id.is_root()) else { return false };
        let Person { name, parent, found, .. } = Person::clone(person);
        let mut entries = model.persons.values().flat_map(|person| &person.relationships);
        **person
            == Person { name, parent, share: found.map(Found::share), found, ..Person::default() }
            && model.kinds_of(id).next().is_none()
            && !entries.any(|(other, entry)| other == id || entry.persons().any(|one| one == id))
            && !(model.scenes.values().flat_map(|it| it.persons().chain(it.affiliated())))
                .chain(model.actions.values().flat_map(|it| it.when.persons()))
                .chain(model.work.persons())
                .chain(model.town.persons())
                .any(|one| one == id)
            && !model.missions.values().any(|it| it.borrowings().1.contains(id))
    }
}
