//! The document: Persons and how they see each other, actions, work, town life, scenes, missions, and edits to them.
//!
//! A [`Model`] holds exactly what its file says, broken references included, so that a damaged
//! file still opens. [`Model::view`] applies inheritance, [`Model::problems`] finds what is wrong,
//! and a [`Document`] is changed only by an [`Edit`].

mod action;
mod backdrop;
mod cast;
mod condition;
mod consequences;
mod document;
mod edit;
mod excerpt;
mod family;
mod feeling;
mod id;
mod inheritance;
pub mod levels;
mod lexicon;
mod library;
mod look;
pub mod meaning;
mod merge;
pub mod mission;
mod person;
mod placing;
mod problem;
mod provenance;
mod recipes;
mod removal;
mod scene;
mod scenery;
mod settings;
mod share;
mod starter;
mod strategy;
mod temperament;
pub mod town;
mod values;
pub mod work;

pub use action::{Action, Countenance, Posture, Range, Sensed};
pub use backdrop::Backdrop;
pub use condition::{Bound, Clause, Company, Condition, Fact, Gauge, Occasion};
pub use consequences::Consequences;
pub use document::Document;
pub use edit::{Change, Edit, PersonChange};
pub use feeling::Feeling;
pub use id::{
    ActionId, ChangeId, ClassId, CustomId, FactId, FactionId, IdMaker, IdeaId, IncidentId,
    IndividualId, ItemId, JobId, LineId, MissionId, ObjectiveId, PersonId, PlaceId, ProcessId,
    SceneId, TaskId, TopicId, WalkthroughId, id_from_name,
};
pub use inheritance::{Inherited, Source, View};
pub use lexicon::{Lexicon, Meaning, Quality, Stance};
pub use library::{ActionGroup, GoalPreset, StockAction};
pub use look::{Age, Beard, Build, Clothes, Colour, Hair, Headwear, Look};
pub use merge::{Difference, Merge, Newcomer};
pub use person::{Field, Measured, Person, Relationship};
pub use placing::{Misreading, Placing, Standing};
pub use problem::{Place, Problem, Severity};
pub use provenance::{Reported, SAFE_INFORMANTS};
pub use scene::{Crowd, Faction, Gender, Ground, Individual, Rest, Scene};
pub use scenery::{
    Barrier, Building, BuildingKind, Door, DoorKind, NamedPlace, Prop, PropKind, Terrain,
};
pub use settings::{Setting, Settings};
pub use share::Found;
pub use strategy::{Scale, Strategy, Tactic, TacticEntry};
pub use temperament::Trait;
pub use values::{
    check_contained, check_media_path, check_number, check_scene, check_text, is_storable,
};

use crate::locale::tr;
use indexmap::IndexMap;
use std::borrow::Cow;
use std::sync::Arc;

/// The most Persons that a model may hold.
pub const MAX_PERSONS: usize = 10_000;
/// The most individuals that a scene may hold.
pub const MAX_INDIVIDUALS: usize = 1_000_000;
/// The most buildings, walls, props and other things that a scene may hold.
pub const MAX_THINGS: usize = 100_000;

/// A society, as its file describes it.
///
/// Persons, scenes and missions are shared between clones, which makes a step of undo cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub name: Option<String>,
    pub note: Option<String>,
    pub settings: Settings,
    pub actions: IndexMap<ActionId, Action>,
    pub lexicon: Lexicon,
    /// Always holds [`PersonId::root`].
    pub persons: IndexMap<PersonId, Arc<Person>>,
    pub work: Arc<work::Work>,
    pub town: Arc<town::Town>,
    pub scenes: IndexMap<SceneId, Arc<Scene>>,
    pub missions: IndexMap<MissionId, Arc<mission::Mission>>,
}

impl Default for Model {
    /// A model of nothing but the root Person. [`Model::starter`] is the one that users begin with.
    fn default() -> Self {
        Self {
            name: None,
            note: None,
            settings: Settings::default(),
            actions: IndexMap::new(),
            lexicon: Lexicon::default(),
            persons: IndexMap::from([(PersonId::root(), Arc::default())]),
            work: Arc::default(),
            town: Arc::default(),
            scenes: IndexMap::new(),
            missions: IndexMap::new(),
        }
    }
}

impl Model {
    /// What to call a Person on screen.
    pub fn person_name(&self, id: &PersonId) -> Cow<'_, str> {
        match self.persons.get(id).and_then(|person| person.name.as_deref()) {
            None if id.is_root() => tr!("anyone").into(),
            name => shown_name(name, id.as_str()),
        }
    }

    /// What to call an action on screen.
    pub fn action_name(&self, id: &ActionId) -> Cow<'_, str> {
        let name = self.actions.get(id).and_then(|action| action.name.as_deref());
        let stock = StockAction::name(id).filter(|_| name.is_none());
        stock.map_or_else(|| shown_name(name, id.as_str()), |name| name.to_string().into())
    }

    /// What to call a scene on screen.
    pub fn scene_name(&self, id: &SceneId) -> Cow<'_, str> {
        shown_name(self.scenes.get(id).and_then(|scene| scene.name.as_deref()), id.as_str())
    }

    /// The nearest of a Person's line who names a game's character, and that name.
    pub fn prefab(&self, id: &PersonId) -> Option<(&PersonId, &str)> {
        let stated = |id| Some((id, self.persons.get(id)?.prefab.as_deref()?));
        self.line(id).into_iter().find_map(stated)
    }

    /// The name of the animation that shows an action, in a game and in a 3D export.
    pub fn clip<'a>(&'a self, id: &'a ActionId) -> &'a str {
        self.actions.get(id).and_then(|action| action.clip.as_deref()).unwrap_or(id.as_str())
    }

    /// An id for a new action of this name that no other has.
    pub fn unused_action_id(&self, name: &str) -> ActionId {
        IdMaker::avoiding(self.actions.keys().map(ActionId::as_str)).make(&id_from_name(name))
    }

    /// An id for a new Person of this name that no other has.
    pub fn unused_person_id(&self, name: &str) -> PersonId {
        IdMaker::avoiding(self.persons.keys().map(PersonId::as_str)).make(&id_from_name(name))
    }
}

/// Something without a name is shown by its id, set as words: `police_officer` as "Police officer".
fn shown_name<'a>(name: Option<&'a str>, id: &str) -> Cow<'a, str> {
    if let Some(name) = name.filter(|name| !name.trim().is_empty()) {
        return name.into();
    }
    let mut letters = id.chars().map(|letter| if "-_".contains(letter) { ' ' } else { letter });
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
