//! The part of a model that a study needs: who there is and what they can do, without what anyone
//! thinks of anyone.

use super::{
    Action, ActionId, Condition, Edit, Model, Person, PersonChange, PersonId, Relationship, Tactic,
    TacticEntry,
};
use crate::space::Shift;
use std::sync::Arc;

impl Model {
    /// The Persons and actions of `earlier`, with this model's laid over them. Nobody is dropped,
    /// since an interview may be about them. A type that analysis found does not join: it differs
    /// from its parent in opinion, which no informant can see.
    ///
    /// Its one relationship holds the usual response to each action, from which a figure chooses
    /// the gesture of an action that names none.
    #[must_use]
    pub fn cast(&self, earlier: &Self) -> Self {
        let mut cast = Self { name: self.name.clone(), ..Self::default() };
        let mut anyone = Relationship::default();
        for model in [earlier, self] {
            let is_visible =
                |id, person: &Person| person.found.is_none() || model.kinds_of(id).next().is_some();
            for (id, person) in model.persons.iter().filter(|(id, person)| is_visible(id, person)) {
                let bare = Person {
                    name: person.name.clone(),
                    parent: model.parent(id).filter(|parent| !parent.is_root()).cloned(),
                    look: person.look,
                    photo: person.photo.clone(),
                    ..Person::default()
                };
                cast.persons.insert(id.clone(), Arc::new(bare));
            }
            for (id, action) in &model.actions {
                let seen = Action { when: Condition::default(), ..action.clone() };
                cast.actions.insert(id.clone(), seen);
                let tactic = Tactic::new(model.usual_response(id));
                anyone.tactics.entry(id.clone()).or_insert(TacticEntry::Set(tactic));
            }
        }
        if let Some(root) =
            cast.persons.get_mut(PersonId::root_ref()).filter(|_| !anyone.is_empty())
        {
            Arc::make_mut(root).relationships.insert(PersonId::root(), anyone);
        }
        cast
    }

    /// The first response to an action that no informant gave.
    pub fn usual_response(&self, action: &ActionId) -> Shift {
        let field = super::Field::Response(action.clone());
        let entries = self.persons.values().flat_map(|person| person.relationships.values());
        let mut own = entries.filter(|entry| !entry.measured.contains_key(&field));
        let response = |entry: &Relationship| Some(entry.tactics.get(action)?.tactic()?.response);
        own.find_map(response).unwrap_or_default()
    }

    /// The edit that adds those Persons and actions of a cast that this model lacks.
    pub fn taking_in(&self, cast: &Self) -> Edit {
        let (mut edits, mut parents) = (Vec::new(), Vec::new());
        for (id, person) in cast.persons.iter().filter(|(id, _)| !self.persons.contains_key(*id)) {
            let change = |change| Edit::Person(id.clone(), change);
            edits.extend([
                Edit::AddPerson {
                    id: id.clone(),
                    name: person.name.clone(),
                    parent: PersonId::root(),
                },
                change(PersonChange::Look(person.look)),
            ]);
            parents.extend(person.parent.clone().map(PersonChange::Parent).map(change));
        }
        let actions = cast.actions.iter().filter(|(id, _)| !self.actions.contains_key(*id));
        edits.extend(actions.map(|(id, action)| Edit::PutAction(id.clone(), action.clone())));
        edits.append(&mut parents);
        Edit::Several(edits)
    }
}
