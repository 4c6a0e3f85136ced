//! Taking a Person or an action out of a model, so that nothing is left that names it.

use super::{
    ActionId, Condition, Field, Model, Person, PersonId, Relationship, Scene, TacticEntry,
};
use crate::locale::{Message, msg};
use std::sync::Arc;

impl Model {
    pub(super) fn remove_action(&mut self, id: &ActionId) -> Result<(), Message> {
        let name = self.action_name(id).into_owned();
        self.actions.shift_remove(id).ok_or_else(|| msg!("unknown-action", id = id))?;
        self.revise_entries(|_, entry| {
            entry.tactics.remove(id);
            entry.measured.remove(&Field::Response(id.clone()));
            for tactic in entry.tactics.values_mut() {
                if let TacticEntry::Set(tactic) = tactic {
                    tactic.then.retain(|next| next != id);
                }
            }
            entry.strategies.iter_mut().flatten().for_each(|one| _ = one.without.remove(id));
        });
        if self.work.dealings.values().any(|it| it == id) {
            Arc::make_mut(&mut self.work).dealings.retain(|_, it| it != id);
        }
        if self.town.talk.as_ref() == Some(id) {
            Arc::make_mut(&mut self.town).talk = None;
        }
        // With its clause dropped, a condition would hold at times that nobody meant.
        match self.condition_about(id) {
            Some(place) => Err(msg!("action-in-condition", action = name, place = place)),
            None => Ok(()),
        }
    }

    pub(super) fn remove_person(&mut self, id: &PersonId) -> Result<(), Message> {
        self.require_person(id)?;
        let heir = self.line(id).get(1).copied().cloned().ok_or_else(|| msg!("root-stays"))?;
        self.persons.shift_remove(id);
        for (own_id, child) in &mut self.persons {
            if child.parent.as_ref() == Some(id) {
                let parent = if heir == *own_id { PersonId::root() } else { heir.clone() };
                Arc::make_mut(child).move_to(parent);
            }
        }
        self.revise_entries(|other, entry| {
            if other == id {
                *entry = Relationship::default();
            }
            if entry.like.as_ref() == Some(id) {
                entry.like = Some(heir.clone()).filter(|heir| heir != other);
            }
            entry.conditions_mut().for_each(|when| when.replace_person(id, &heir));
        });
        self.actions.values_mut().for_each(|action| action.when.replace_person(id, &heir));
        if self.work.persons().any(|it| it == id) {
            for task in Arc::make_mut(&mut self.work).tasks.values_mut() {
                if let super::work::Goal::Give(_, person) = &mut task.goal
                    && person == id
                {
                    *person = heir.clone();
                }
            }
        }
        if self.town.persons().any(|it| it == id) {
            let castings = Arc::make_mut(&mut self.town).castings.iter_mut();
            castings.filter(|it| it.person == *id).for_each(|it| it.person = heir.clone());
        }
        let names_it =
            |scene: &Scene| scene.persons().chain(scene.affiliated()).any(|one| one == id);
        let scenes = self.scenes.values_mut().filter(|scene| names_it(scene));
        for scene in scenes.map(Arc::make_mut) {
            scene.factions.values_mut().for_each(|faction| _ = faction.persons.shift_remove(id));
            let named = scene.individuals.iter_mut().map(|individual| &mut individual.person);
            let crowds = scene.crowds.iter_mut().map(|crowd| &mut crowd.person);
            let witnesses = scene
                .townsfolk
                .iter_mut()
                .flat_map(|it| &mut it.incitements)
                .map(|it| &mut it.witness);
            named
                .chain(crowds)
                .chain(witnesses)
                .filter(|person| *person == id)
                .for_each(|one| *one = heir.clone());
        }
        Ok(())
    }

    /// Drops the entries that this empties. A Person whom it leaves as they were stays shared.
    fn revise_entries(&mut self, revise: impl Fn(&PersonId, &mut Relationship)) {
        for shared in self.persons.values_mut() {
            let mut person = Person::clone(shared);
            person.relationships.retain(|other, entry| {
                revise(other, entry);
                !entry.is_empty()
            });
            if person != **shared {
                *shared = Arc::new(person);
            }
        }
    }

    /// Where there is a condition that names this action.
    fn condition_about(&self, id: &ActionId) -> Option<Message> {
        let names_it = |when: &Condition| when.actions().any(|action| action == id);
        let mut entries = self.persons.iter().flat_map(|(person, own)| {
            own.relationships.iter().map(move |(other, entry)| (person, other, entry))
        });
        if let Some((person, other, _)) = entries.find(|it| it.2.conditions().any(names_it)) {
            let [person, other] = [person, other].map(|id| self.person_name(id));
            return Some(msg!("view-of", person = person, other = other));
        }
        let (action, _) = self.actions.iter().find(|(_, action)| names_it(&action.when))?;
        Some(msg!("merge-action", action = self.action_name(action)))
    }
}
