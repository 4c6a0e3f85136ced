use super::mission::Part;
use super::work::Entry;
use super::{
    Action, ActionId, Condition, Edit, MAX_PERSONS, MissionId, Model, PersonChange, PersonId,
    Relationship, Scene, SceneId, values,
};
use crate::locale::{Message, msg};
use std::collections::HashMap;
use std::sync::Arc;

/// Something wrong with a model.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub place: Place,
    pub message: Message,
    /// An edit that mends it and loses nothing, where there is one.
    pub remedy: Option<Edit>,
}

/// An error means that the model does not say what its author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// A part of a model.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Model,
    Settings,
    Lexicon,
    Action(ActionId),
    Person(PersonId),
    Relationship {
        person: PersonId,
        other: PersonId,
    },
    /// The area with this index in a relationship's goal.
    Area {
        person: PersonId,
        other: PersonId,
        index: usize,
    },
    /// The one with this index in a relationship's list.
    Strategy {
        person: PersonId,
        other: PersonId,
        index: usize,
    },
    Tactic {
        person: PersonId,
        other: PersonId,
        action: ActionId,
    },
    Scene(SceneId),
    /// The entry with this index in `Scene::persons`.
    Member {
        scene: SceneId,
        index: usize,
    },
    Mission(MissionId, Part),
    Work(Entry),
    Town(super::town::Row),
}

impl Model {
    /// Everything that is wrong with this model.
    pub fn problems(&self) -> Vec<Problem> {
        let mut found = Findings::default();
        if self.persons.len() > MAX_PERSONS {
            found.error(Place::Model, msg!("too-many-persons", limit = MAX_PERSONS));
        }
        for (&setting, &value) in &self.settings.stated {
            found.check(|| Place::Settings, values::check_setting(setting, value));
        }
        for (id, action) in &self.actions {
            let place = || Place::Action(id.clone());
            found.check(place, values::check_action(action));
            found.condition(place, self, &action.when);
        }
        found.check(|| Place::Lexicon, self.lexicon.check());
        self.find_circles(&mut found);
        for (id, person) in &self.persons {
            let place = || Place::Person(id.clone());
            match &person.parent {
                Some(_) if id.is_root() => {
                    found.mendable(place(), msg!("root-has-parent"), to_root(id))
                }
                Some(parent) => found.person(place, self, parent),
                None => {}
            }
            found.check(place, person.photo.as_deref().map_or(Ok(()), values::check_media_path));
            found.check(place, person.share.map_or(Ok(()), values::check_share));
            for (&which, &value) in &person.temperament {
                found.check(place, values::check_trait(which, value));
            }
            for (other, entry) in &person.relationships {
                self.check_relationship(id, other, entry, &mut found);
            }
        }
        let (errors, in_town) = (self.work.errors(self), self.town.errors(self));
        let flaws = if errors.is_empty() && in_town.is_empty() {
            self.town.flaws(self)
        } else {
            Vec::new()
        };
        in_town.into_iter().for_each(|(row, message)| found.error(Place::Town(row), message));
        flaws.into_iter().for_each(|(row, message)| found.warn(Place::Town(row), message));
        let flaws = if errors.is_empty() { self.work.flaws(self) } else { Vec::new() };
        errors.into_iter().for_each(|(entry, message)| found.error(Place::Work(entry), message));
        flaws.into_iter().for_each(|(entry, message)| found.warn(Place::Work(entry), message));
        for (id, scene) in &self.scenes {
            found.check(
                || Place::Scene(id.clone()),
                values::check_scene(scene)
                    .and_then(|()| self.work.check_scene(scene))
                    .and_then(|()| self.town.check_scene(scene)),
            );
            for (index, person) in scene.persons().enumerate() {
                let place = || Place::Member { scene: id.clone(), index };
                found.person(place, self, person);
            }
            scene
                .affiliated()
                .for_each(|person| found.person(|| Place::Scene(id.clone()), self, person));
            self.town
                .housing_flaw(scene)
                .into_iter()
                .for_each(|flaw| found.warn(Place::Scene(id.clone()), flaw));
            if scene.population() == 0 {
                found.warn(Place::Scene(id.clone()), msg!("empty-scene", scene = id));
            }
        }
        for (id, mission) in &self.missions {
            let (place, errors) = (|part| Place::Mission(id.clone(), part), mission.errors(self));
            let flaws = if errors.is_empty() { mission.flaws(self) } else { Vec::new() };
            errors.into_iter().for_each(|(part, message)| found.error(place(part), message));
            flaws.into_iter().for_each(|(part, message)| found.warn(place(part), message));
        }
        found.0
    }

    /// Fails, with a message for the user, unless there is such a Person.
    pub fn require_person(&self, id: &PersonId) -> Result<(), Message> {
        if self.persons.contains_key(id) { Ok(()) } else { Err(msg!("unknown-person", id = id)) }
    }

    pub fn require_scene(&self, id: &SceneId) -> Result<&Arc<Scene>, Message> {
        self.scenes.get(id).ok_or_else(|| msg!("unknown-scene", id = id))
    }

    pub(super) fn require_action(&self, id: &ActionId) -> Result<(), Message> {
        if self.actions.contains_key(id) { Ok(()) } else { Err(msg!("unknown-action", id = id)) }
    }

    fn check_relationship(
        &self,
        person: &PersonId,
        other: &PersonId,
        entry: &Relationship,
        found: &mut Findings,
    ) {
        let place = || Place::Relationship { person: person.clone(), other: other.clone() };
        found.person(place, self, other);
        found.check(place, values::check_position(entry));
        if let Some(like) = &entry.like {
            found.person(place, self, like);
            if other.is_root() || like == other {
                found.warn(place(), msg!("idle-like", other = other, like = like));
            }
        }
        for (index, area) in entry.goal.iter().flat_map(|goal| &goal.areas).enumerate() {
            let place = || Place::Area { person: person.clone(), other: other.clone(), index };
            found.check(place, values::check_area(area));
        }
        let strategies = entry.strategies.as_deref().unwrap_or_default();
        for (index, strategy) in strategies.iter().enumerate() {
            let place = || Place::Strategy { person: person.clone(), other: other.clone(), index };
            found.check(place, values::check_strategy(strategy));
            found.condition(place, self, &strategy.when);
            strategy.without.iter().for_each(|action| found.action(place, self, action));
            if strategy.when.is_empty() && index + 1 < strategies.len() {
                found.warn(place(), msg!("strategy-hides-others"));
            }
        }
        for (action, tactic) in &entry.tactics {
            let place = || Place::Tactic {
                person: person.clone(),
                other: other.clone(),
                action: action.clone(),
            };
            found.action(place, self, action);
            found.check(place, values::check_tactic(tactic));
            if let Some(tactic) = tactic.tactic() {
                found.condition(place, self, &tactic.when);
                tactic.then.iter().for_each(|next| found.action(place, self, next));
            }
        }
    }

    /// Reports each circle of parents once, visiting each Person once.
    fn find_circles(&self, found: &mut Findings) {
        let mut first_walk = HashMap::new();
        for (walk, start) in self.persons.keys().enumerate() {
            let mut next = Some(start);
            while let Some(id) = next {
                if let Some(&earlier) = first_walk.get(id) {
                    if earlier == walk {
                        found.mendable(
                            Place::Person(id.clone()),
                            msg!("own-ancestor", id = id),
                            to_root(id),
                        );
                    }
                    break;
                }
                first_walk.insert(id, walk);
                next = self.parent(id);
            }
        }
    }
}

fn to_root(id: &PersonId) -> Edit {
    Edit::Person(id.clone(), PersonChange::Parent(PersonId::root()))
}

#[derive(Default)]
struct Findings(Vec<Problem>);

impl Findings {
    fn check(&mut self, place: impl Fn() -> Place, outcome: Result<(), Message>) {
        if let Err(message) = outcome {
            self.error(place(), message);
        }
    }

    fn person(&mut self, place: impl Fn() -> Place, model: &Model, id: &PersonId) {
        if let Err(message) = model.require_person(id) {
            self.mendable(
                place(),
                message,
                Edit::AddPerson { id: id.clone(), name: None, parent: PersonId::root() },
            );
        }
    }

    fn action(&mut self, place: impl Fn() -> Place, model: &Model, id: &ActionId) {
        if let Err(message) = model.require_action(id) {
            self.mendable(place(), message, Edit::PutAction(id.clone(), Action::default()));
        }
    }

    fn condition(&mut self, place: impl Fn() -> Place, model: &Model, condition: &Condition) {
        condition.persons().for_each(|person| self.person(&place, model, person));
        condition.actions().for_each(|action| self.action(&place, model, action));
    }

    fn mendable(&mut self, place: Place, message: Message, remedy: Edit) {
        self.0.push(Problem { severity: Severity::Error, place, message, remedy: Some(remedy) });
    }

    fn error(&mut self, place: Place, message: Message) {
        self.0.push(Problem { severity: Severity::Error, place, message, remedy: None });
    }

    fn warn(&mut self, place: Place, message: Message) {
        self.0.push(Problem { severity: Severity::Warning, place, message, remedy: None });
    }
}
