use crate::model::{Action, ActionId, Model, PersonId, Setting, Tactic};
use crate::space::{Goal, Point, Shift};
use indexmap::IndexSet;
use std::sync::{Arc, OnceLock};

/// A Person that is present in the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind(u32);

/// An action, by its place in the model's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActionIndex(u32);

/// What individuals get from their Persons. It never changes, so all runs of a scene share it.
pub struct Culture {
    model: Arc<Model>,
    persons: IndexSet<PersonId>,
    actions: Vec<ActionId>,
    /// By viewer and then by Other, each resolved when two such individuals first meet.
    stances: Vec<OnceLock<Box<[LazyStance]>>>,
    pub(super) rules: Rules,
}

type LazyStance = OnceLock<Box<Stance>>;

/// A resolved relationship.
pub(super) struct Stance {
    pub position: Point,
    pub goal: Goal,
    pub weight: f64,
    /// In the order of the model's actions.
    pub tactics: Vec<(ActionIndex, Tactic)>,
}

/// The settings that minds use; see [`Setting`].
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub near_tie: f64,
    pub turn_seconds: f64,
    pub habituation: f64,
    pub recovery: f64,
    pub belief_fade: f64,
    pub bystander_share: f64,
    pub side_taking: f64,
}

impl Kind {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Culture {
    pub fn new(model: Arc<Model>, persons: impl IntoIterator<Item = PersonId>) -> Self {
        let persons: IndexSet<_> = persons.into_iter().collect();
        let setting = |setting| model.settings.get(setting);
        let rules = Rules {
            near_tie: setting(Setting::NearTie),
            turn_seconds: setting(Setting::TurnSeconds),
            habituation: setting(Setting::Habituation),
            recovery: setting(Setting::Recovery),
            belief_fade: setting(Setting::BeliefFade),
            bystander_share: setting(Setting::BystanderShare),
            side_taking: setting(Setting::SideTaking),
        };
        let stances = persons.iter().map(|_| OnceLock::new()).collect();
        Self { actions: model.actions.keys().cloned().collect(), stances, model, persons, rules }
    }

    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    pub fn kind(&self, person: &PersonId) -> Option<Kind> {
        self.persons.get_index_of(person).map(|index| Kind(index as u32))
    }

    /// The Persons present, in the order of their kinds.
    pub fn persons(&self) -> impl Iterator<Item = &PersonId> {
        self.persons.iter()
    }

    pub fn person(&self, kind: Kind) -> &PersonId {
        &self.persons[kind.index()]
    }

    pub fn action_id(&self, action: ActionIndex) -> &ActionId {
        &self.actions[action.0 as usize]
    }

    pub fn action(&self, action: ActionIndex) -> &Action {
        &self.model.actions[action.0 as usize]
    }

    pub(super) fn stance(&self, viewer: Kind, other: Kind) -> &Stance {
        let row = self.stances[viewer.index()]
            .get_or_init(|| self.persons.iter().map(|_| OnceLock::new()).collect());
        row[other.index()].get_or_init(|| Box::new(self.resolve(viewer, other)))
    }

    fn resolve(&self, viewer: Kind, other: Kind) -> Stance {
        let view = self.model.view(self.person(viewer), self.person(other));
        let known = view.tactics().filter_map(|(action, tactic)| {
            Some((ActionIndex(self.model.actions.get_index_of(action)? as u32), tactic.value))
        });
        let mut tactics: Vec<_> = known.collect();
        tactics.sort_by_key(|&(action, _)| action);
        Stance {
            position: view.position(),
            goal: view.goal().clone(),
            weight: view.weight(),
            tactics,
        }
    }
}

impl Stance {
    pub fn response(&self, action: ActionIndex) -> Option<Shift> {
        let found = self.tactics.binary_search_by_key(&action, |&(action, _)| action).ok()?;
        Some(self.tactics[found].1.response)
    }
}
