//! Edits that depend on what a model already says.

use super::{ActionId, Change, Edit, Model, PersonChange, PersonId, Relationship, TacticEntry};
use crate::locale::{Message, msg};
use std::collections::HashSet;

impl Model {
    /// After this `person` treats `other` like `like`, stating no more than it must.
    pub fn treating_like(
        &self,
        person: &PersonId,
        other: &PersonId,
        like: PersonId,
    ) -> Result<Edit, Message> {
        let mut met = HashSet::new();
        let above = std::iter::successors(Some(&like), |id| self.treated_like(person, id));
        if above.take_while(|id| met.insert(*id)).any(|id| id == other) {
            return Err(msg!(
                "like-makes-circle",
                other = self.person_name(other),
                like = self.person_name(&like)
            ));
        }
        let unset = Edit::relationship(person, other, Change::Like(None));
        let is_enough = self.edited(unset.clone())?.treated_like(person, other) == Some(&like);
        Ok(if is_enough {
            unset
        } else {
            Edit::relationship(person, other, Change::Like(Some(like)))
        })
    }

    /// After this `person` has no tactic for `action` toward `other`, whether it was inherited or not.
    pub fn dropping_tactic(&self, person: &PersonId, other: &PersonId, action: &ActionId) -> Edit {
        let edit = |entry| Edit::relationship(person, other, Change::Tactic(action.clone(), entry));
        let would_inherit = self
            .edited(edit(None))
            .is_ok_and(|model| model.view(person, other).tactic(action).is_some());
        edit(would_inherit.then_some(TacticEntry::Removed))
    }

    /// Adds `copy` beside `original`, seeing everyone as it does and seen by everyone as it is.
    /// No informant spoke of the copy, so its values count as set by hand.
    pub fn duplicating(&self, original: &PersonId, copy: &PersonId) -> Edit {
        let parent = self.parent(original).cloned().unwrap_or_else(PersonId::root);
        let mut edits = vec![Edit::AddPerson { id: copy.clone(), name: None, parent }];
        let mut state = |person: &PersonId, other: &PersonId, entry: Option<&Relationship>| {
            let unmeasured =
                entry.map(|entry| Relationship { measured: Default::default(), ..entry.clone() });
            edits.extend(
                unmeasured
                    .map(|entry| Edit::relationship(person, other, Change::Whole(entry.into()))),
            );
        };
        for id in self.persons.keys() {
            state(copy, id, self.entry(original, id));
            state(id, copy, self.entry(id, original));
        }
        state(copy, copy, self.entry(original, original));
        if let Some(person) = self.persons.get(original) {
            let changes = person.stated_traits().chain([PersonChange::Look(person.look)]);
            edits.extend(changes.map(|change| Edit::Person(copy.clone(), change)));
        }
        Edit::Several(edits)
    }
}
