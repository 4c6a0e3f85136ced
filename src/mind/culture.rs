use super::feelings::Moods;
use super::stance::{Stance, Test};
use super::time::Tick;
use crate::model::{Action, ActionId, Condition, Feeling, Model, PersonId, Setting, Trait};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

/// A Person that is present in the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kind(u32);

/// An action, by its place in the model's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ActionIndex(u32);

/// What individuals get from their Persons. It never changes, so all runs of a scene share it.
pub struct Culture {
    model: Arc<Model>,
    persons: IndexSet<PersonId>,
    actions: Vec<ActionId>,
    /// By action, whether any condition asks when it was last done.
    dated: Vec<bool>,
    temperaments: Vec<Temperament>,
    /// By viewer and then by Other, each resolved when two such individuals first meet.
    stances: Vec<OnceLock<Box<[LazyStance]>>>,
    pub(super) rules: Rules,
}

type LazyStance = OnceLock<Box<Stance>>;

/// The traits that minds use; see [`Trait`].
pub(super) struct Temperament {
    pub moods: Moods,
    /// It is no higher than the cap.
    pub trust: f64,
    pub trust_cap: f64,
    pub excitability: f64,
    pub looks_ahead: u32,
    pub variation: f64,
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
    pub reaction_seconds: f64,
    pub interrupting: f64,
    pub patience: Tick,
    pub stirring: f64,
    pub soothing: f64,
    pub frightening: f64,
    pub feeling_fade: f64,
    pub trust_fade: f64,
    pub flight_fear: f64,
    pub safe_distance: f64,
    pub tells_apart: bool,
    pub forgets_after: Tick,
    pub faint_change: f64,
}

impl Kind {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl ActionIndex {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Culture {
    pub fn new(model: Arc<Model>, persons: impl IntoIterator<Item = PersonId>) -> Self {
        let persons: IndexSet<_> = persons.into_iter().collect();
        let lines: IndexSet<_> = persons.iter().flat_map(|person| model.line(person)).collect();
        let entries = lines.iter().flat_map(|&id| model.persons[id].relationships.values());
        let conditions = entries.flat_map(|entry| entry.conditions());
        let dated: HashSet<_> = (conditions.chain(model.actions.values().map(|one| &one.when)))
            .flat_map(Condition::actions)
            .collect();
        Self {
            actions: model.actions.keys().cloned().collect(),
            dated: model.actions.keys().map(|id| dated.contains(id)).collect(),
            temperaments: persons.iter().map(|person| Temperament::of(&model, person)).collect(),
            stances: persons.iter().map(|_| OnceLock::new()).collect(),
            rules: Rules::of(&model),
            model,
            persons,
        }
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

    pub fn action_index(&self, id: &ActionId) -> Option<ActionIndex> {
        self.model.actions.get_index_of(id).map(|index| ActionIndex(index as u32))
    }

    pub fn has_action(&self, action: ActionIndex) -> bool {
        action.index() < self.actions.len()
    }

    pub fn action_id(&self, action: ActionIndex) -> &ActionId {
        &self.actions[action.index()]
    }

    pub fn action(&self, action: ActionIndex) -> &Action {
        &self.model.actions[action.index()]
    }

    pub(super) fn is_dated(&self, action: ActionIndex) -> bool {
        self.dated[action.index()]
    }

    pub(super) fn temperament(&self, kind: Kind) -> &Temperament {
        &self.temperaments[kind.index()]
    }

    pub(super) fn stance(&self, viewer: Kind, other: Kind) -> &Stance {
        let row = self.stances[viewer.index()]
            .get_or_init(|| self.persons.iter().map(|_| OnceLock::new()).collect());
        row[other.index()].get_or_init(|| {
            Box::new(Stance::of(self, &self.model.view(self.person(viewer), self.person(other))))
        })
    }

    pub(super) fn test(&self, condition: &Condition) -> Test {
        let family = |ancestor: &PersonId| {
            self.persons().map(|person| self.model.line(person).contains(&ancestor)).collect()
        };
        condition.map(|fact| fact.about(family, |action| self.action_index(action)))
    }
}

impl Temperament {
    fn of(model: &Model, person: &PersonId) -> Self {
        let value = |which| model.temperament(person, which);
        let trust_cap = value(Trait::TrustCap);
        Self {
            moods: Feeling::MOODS.map(|feeling| value(Trait::Baseline(feeling))),
            trust: value(Trait::Baseline(Feeling::Trust)).min(trust_cap),
            trust_cap,
            excitability: value(Trait::Excitability),
            looks_ahead: value(Trait::LooksAhead) as u32,
            variation: value(Trait::Variation),
        }
    }
}

impl Rules {
    fn of(model: &Model) -> Self {
        let setting = |setting| model.settings.get(setting);
        Self {
            near_tie: setting(Setting::NearTie),
            turn_seconds: setting(Setting::TurnSeconds),
            habituation: setting(Setting::Habituation),
            recovery: setting(Setting::Recovery),
            belief_fade: setting(Setting::BeliefFade),
            bystander_share: setting(Setting::BystanderShare),
            side_taking: setting(Setting::SideTaking),
            reaction_seconds: setting(Setting::ReactionSeconds),
            interrupting: setting(Setting::Interrupting),
            patience: Tick::from_seconds(setting(Setting::PatienceSeconds)),
            stirring: setting(Setting::Stirring),
            soothing: setting(Setting::Soothing),
            frightening: setting(Setting::Frightening),
            feeling_fade: setting(Setting::FeelingFade),
            trust_fade: setting(Setting::TrustFade),
            flight_fear: setting(Setting::FlightFear),
            safe_distance: setting(Setting::SafeDistance),
            tells_apart: setting(Setting::TellApart) > 0.0,
            forgets_after: Tick::from_seconds(setting(Setting::ForgetSeconds)),
            faint_change: setting(Setting::FaintChange),
        }
    }
}
