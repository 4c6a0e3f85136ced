//! Every way in which a model can change.

use super::mission::Mission;
use super::town::Town;
use super::work::Work;
use super::{
    Action, ActionId, Field, Found, Lexicon, Look, MAX_PERSONS, Measured, MissionId, Model, Person,
    PersonId, Relationship, Scene, SceneId, Setting, Strategy, TacticEntry, Trait, values,
};
use crate::locale::{Message, msg};
use crate::space::{Axis, Goal, Point};
use std::collections::BTreeMap;
use std::sync::Arc;

/// One change to a model. No edit can give a model an error that it did not have.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Name(Option<String>),
    Note(Option<String>),
    /// `None` returns the setting to its default.
    Setting(Setting, Option<f64>),
    /// Adds an action or replaces it.
    PutAction(ActionId, Action),
    /// Every tactic for it goes with it. It is refused while a condition names the action.
    RemoveAction(ActionId),
    PutLexicon(Lexicon),
    AddPerson {
        id: PersonId,
        name: Option<String>,
        parent: PersonId,
    },
    Person(PersonId, PersonChange),
    /// Its children, individuals and conditions pass to its parent, and entries about it go with it.
    RemovePerson(PersonId),
    Relationship {
        person: PersonId,
        other: PersonId,
        change: Change,
    },
    /// Replaces all items, processes, changes and tasks.
    PutWork(Arc<Work>),
    /// Adds these to them, in place of any with the same ids.
    AddWork(Arc<Work>),
    /// Replaces all the tables of town life.
    PutTown(Arc<Town>),
    /// Adds a scene or replaces it.
    PutScene(SceneId, Scene),
    RemoveScene(SceneId),
    /// Adds a mission or replaces it.
    PutMission(MissionId, Arc<Mission>),
    RemoveMission(MissionId),
    /// All of these in order, or none of them.
    Several(Vec<Edit>),
}

/// A change to a Person apart from its relationships.
#[derive(Clone, Debug, PartialEq)]
pub enum PersonChange {
    Name(Option<String>),
    Note(Option<String>),
    Parent(PersonId),
    Look(Look),
    Photo(Option<String>),
    Prefab(Option<String>),
    Share(Option<f64>),
    Found(Option<Found>),
    /// `None` unsets it, so that it is inherited.
    Trait(Trait, Option<f64>),
}

/// A change to a Person's own entry for an Other. `None` unsets a field, so that it is inherited.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Position(Point),
    Axis(Axis, Option<f64>),
    Weight(Option<f64>),
    Like(Option<PersonId>),
    Reset(bool),
    Goal(Option<Goal>),
    Strategies(Option<Vec<Strategy>>),
    Tactic(ActionId, Option<TacticEntry>),
    /// Records that the field's present value is what this many informants said.
    Measured(Field, u32),
    /// Replaces the entry.
    Whole(Box<Relationship>),
}

impl Edit {
    pub fn relationship(person: &PersonId, other: &PersonId, change: Change) -> Self {
        Self::Relationship { person: person.clone(), other: other.clone(), change }
    }
}

impl Model {
    /// This model after an edit, or the reason for refusing the edit.
    pub fn edited(&self, edit: Edit) -> Result<Self, Message> {
        let mut model = self.clone();
        model.apply(edit)?;
        model.check_work_since(self)?;
        model.check_town_since(self)?;
        model.check_missions_since(self)?;
        Ok(model)
    }

    fn apply(&mut self, edit: Edit) -> Result<(), Message> {
        match edit {
            Edit::Name(name) => {
                values::check_texts([&name])?;
                self.name = name;
            }
            Edit::Note(note) => {
                values::check_texts([&note])?;
                self.note = note;
            }
            Edit::RemoveAction(id) => self.remove_action(&id)?,
            Edit::Setting(setting, value) => {
                value.map_or(Ok(()), |value| values::check_setting(setting, value))?;
                put(&mut self.settings.stated, setting, value);
            }
            Edit::PutAction(id, action) => {
                values::check_id(id.as_str())?;
                values::check_action(&action)?;
                action.when.persons().try_for_each(|person| self.require_person(person))?;
                (action.when.actions().filter(|other| **other != id))
                    .try_for_each(|other| self.require_action(other))?;
                self.actions.insert(id, action);
            }
            Edit::AddPerson { id, name, parent } => self.add_person(id, name, parent)?,
            Edit::Person(id, change) => self.change_person(&id, change)?,
            Edit::RemovePerson(id) => self.remove_person(&id)?,
            Edit::Relationship { person, other, change } => {
                self.change_relationship(&person, other, change)?;
            }
            Edit::PutLexicon(lexicon) => {
                lexicon.check()?;
                self.lexicon = lexicon;
            }
            Edit::PutWork(work) => self.work = work,
            Edit::PutTown(town) => self.town = town,
            Edit::AddWork(more) => {
                Arc::make_mut(&mut self.work).overlay(Arc::unwrap_or_clone(more))
            }
            Edit::PutScene(id, scene) => {
                values::check_id(id.as_str())?;
                values::check_scene(&scene)?;
                scene
                    .persons()
                    .chain(scene.affiliated())
                    .try_for_each(|person| self.require_person(person))?;
                self.scenes.insert(id, Arc::new(scene));
            }
            Edit::RemoveScene(id) => {
                self.scenes.shift_remove(&id).ok_or_else(|| msg!("unknown-scene", id = &id))?;
            }
            Edit::PutMission(id, mission) => {
                values::check_id(id.as_str())?;
                self.missions.insert(id, mission);
            }
            Edit::RemoveMission(id) => {
                self.missions.shift_remove(&id).ok_or_else(|| msg!("unknown-mission", id = &id))?;
            }
            Edit::Several(edits) => edits.into_iter().try_for_each(|edit| self.apply(edit))?,
        }
        Ok(())
    }

    fn add_person(
        &mut self,
        id: PersonId,
        name: Option<String>,
        parent: PersonId,
    ) -> Result<(), Message> {
        values::check_id(id.as_str())?;
        values::check_texts([&name])?;
        self.require_person(&parent)?;
        if self.persons.contains_key(&id) {
            return Err(msg!("duplicate-id", id = &id));
        }
        if self.persons.len() >= MAX_PERSONS {
            return Err(msg!("too-many-persons", limit = MAX_PERSONS));
        }
        self.persons
            .insert(id, Arc::new(Person { name, parent: stated(parent), ..Person::default() }));
        Ok(())
    }

    fn change_person(&mut self, id: &PersonId, change: PersonChange) -> Result<(), Message> {
        match change {
            PersonChange::Name(name) => {
                values::check_texts([&name])?;
                self.person_mut(id)?.name = name;
            }
            PersonChange::Note(note) => {
                values::check_texts([&note])?;
                self.person_mut(id)?.note = note;
            }
            PersonChange::Look(look) => self.person_mut(id)?.look = look,
            PersonChange::Photo(path) => {
                path.as_deref().map_or(Ok(()), values::check_media_path)?;
                self.person_mut(id)?.photo = path;
            }
            PersonChange::Prefab(prefab) => {
                values::check_texts([&prefab])?;
                self.person_mut(id)?.prefab = prefab;
            }
            PersonChange::Share(share) => {
                share.map_or(Ok(()), values::check_share)?;
                self.person_mut(id)?.share = share;
            }
            PersonChange::Found(found) => self.person_mut(id)?.found = found,
            PersonChange::Trait(which, value) => {
                value.map_or(Ok(()), |value| values::check_trait(which, value))?;
                put(&mut self.person_mut(id)?.temperament, which, value);
            }
            PersonChange::Parent(parent) => {
                self.require_person(&parent)?;
                if !parent.is_root() && self.line(&parent).contains(&id) {
                    let (person, parent) = (self.person_name(id), self.person_name(&parent));
                    return Err(msg!("parent-makes-circle", person = person, parent = parent));
                }
                self.person_mut(id)?.move_to(parent);
            }
        }
        Ok(())
    }

    fn change_relationship(
        &mut self,
        person: &PersonId,
        other: PersonId,
        change: Change,
    ) -> Result<(), Message> {
        self.require_person(&other)?;
        self.check_change(&change)?;
        let relationships = &mut self.person_mut(person)?.relationships;
        let mut entry = relationships.remove(&other).unwrap_or_default();
        change.make_in(&mut entry);
        put(relationships, other, Some(entry).filter(|entry| !entry.is_empty()));
        Ok(())
    }

    /// Looks only at what is new, so that an entry with an error can still be edited.
    fn check_change(&self, change: &Change) -> Result<(), Message> {
        let mut alone = Relationship::default();
        change.clone().make_in(&mut alone);
        values::check_position(&alone)?;
        alone.persons().try_for_each(|person| self.require_person(person))?;
        alone.actions().try_for_each(|action| self.require_action(action))?;
        alone.goal.iter().flat_map(|goal| &goal.areas).try_for_each(values::check_area)?;
        alone.strategies.iter().flatten().try_for_each(values::check_strategy)?;
        alone.tactics.values().try_for_each(values::check_tactic)
    }

    fn person_mut(&mut self, id: &PersonId) -> Result<&mut Person, Message> {
        self.persons.get_mut(id).map(Arc::make_mut).ok_or_else(|| msg!("unknown-person", id = id))
    }
}

impl Person {
    /// The changes that give another Person this one's own temperament.
    pub(super) fn stated_traits(&self) -> impl Iterator<Item = PersonChange> {
        self.temperament.iter().map(|(&which, &value)| PersonChange::Trait(which, Some(value)))
    }

    /// A share was of the old parent's people, and means nothing among the new one's.
    pub(super) fn move_to(&mut self, parent: PersonId) {
        let parent = stated(parent);
        if parent != self.parent {
            (self.parent, self.share, self.found) = (parent, None, None);
        }
    }
}

impl Change {
    fn make_in(self, entry: &mut Relationship) {
        match self {
            Self::Position(point) => {
                (entry.affinity, entry.dominance) = (Some(point.affinity), Some(point.dominance));
            }
            Self::Axis(Axis::Affinity, value) => entry.affinity = value,
            Self::Axis(Axis::Dominance, value) => entry.dominance = value,
            Self::Whole(whole) => *entry = *whole,
            Self::Weight(weight) => entry.weight = weight,
            Self::Like(like) => entry.like = like,
            Self::Reset(reset) => entry.reset = reset,
            Self::Goal(goal) => entry.goal = goal,
            Self::Strategies(strategies) => entry.strategies = strategies,
            Self::Tactic(action, tactic) => put(&mut entry.tactics, action, tactic),
            Self::Measured(field, informants) => {
                let measured = entry.numbers(&field).map(|value| Measured { informants, value });
                put(&mut entry.measured, field, measured);
            }
        }
    }
}

/// The root is every Person's parent unless another is stated.
fn stated(parent: PersonId) -> Option<PersonId> {
    Some(parent).filter(|parent| !parent.is_root())
}

fn put<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    };
}
