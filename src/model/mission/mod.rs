//! A mission: a lesson that can be won or lost, as data. The `mission` layer plays it.

mod circumstance;
mod custom;
mod dialogue;
mod errors;
mod flaws;
mod objective;
mod outline;
mod phrasing;
mod references;
pub mod template;
mod texts;
mod walkthrough;

pub use circumstance::{Circumstance, Effect, Party, When};
pub use custom::{Case, Conduct, Custom, Reaction};
pub use dialogue::{Line, Secret, Speaker, Topic, Usage};
pub use objective::{Aim, Incident, Objective};
pub use outline::Outline;
pub use phrasing::Phrasing;
pub use references::Part;
pub use texts::{TextKey, check_language};
pub use walkthrough::{Chore, Mood, Move, Nearness, Order, Step, Walkthrough};

use super::scenery::kinds;
use super::{
    ActionId, CustomId, FactId, IdMaker, IncidentId, IndividualId, LineId, MissionId, Model,
    ObjectiveId, SceneId, TopicId, WalkthroughId, id_from_name, shown_name,
};
use crate::locale::{Message, msg};
use indexmap::{IndexMap, IndexSet};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

/// The most individuals that the scene of a mission may hold.
pub const MAX_CAST: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Mission {
    pub name: Option<String>,
    pub scene: SceneId,
    pub player: IndividualId,
    /// Follows the player, warns of blunders and can be asked.
    pub adviser: Option<IndividualId>,
    /// They follow the player, and take orders.
    pub companions: IndexSet<IndividualId>,
    /// What the player can do to whoever they are talking to, besides speaking.
    pub gestures: IndexSet<ActionId>,
    /// The code of the language that it is written in.
    pub language: String,
    pub briefing: String,
    pub victory: String,
    pub defeat: String,
    pub difficulty: Difficulty,
    /// Whether the trainee must read moods, and is scored on that.
    pub hides_moods: bool,
    /// Those that are not at their defaults.
    pub dials: BTreeMap<Dial, f64>,
    /// What the player can come to know, each as they will read it.
    pub facts: IndexMap<FactId, String>,
    pub objectives: IndexMap<ObjectiveId, Objective>,
    pub customs: IndexMap<CustomId, Custom>,
    pub incidents: IndexMap<IncidentId, Incident>,
    pub topics: IndexMap<TopicId, Topic>,
    pub lines: IndexMap<LineId, Line>,
    /// By the code of a language.
    pub translations: BTreeMap<String, BTreeMap<TextKey, String>>,
    /// The paths of recordings, by the code of a language.
    pub sounds: BTreeMap<String, BTreeMap<TextKey, String>>,
    pub walkthroughs: IndexMap<WalkthroughId, Walkthrough>,
}

// As for `Person`: there is no NaN, and `Arc` can then compare by address.
impl Eq for Mission {}

kinds! {
    /// How much offences weigh, and which of them the adviser warns of.
    Difficulty "difficulty" { Normal, Gentle, Hard }
    /// A number that a mission may tune.
    #[derive(PartialOrd, Ord)]
    Dial "dial" { PassMark, WordOfMouth, Trusting, Angry, Afraid }
}

impl Difficulty {
    /// Multiplies the reaction to a custom that is broken.
    pub fn severity(self) -> f64 {
        match self {
            Self::Gentle => 0.6,
            Self::Normal => 1.0,
            Self::Hard => 1.4,
        }
    }

    pub fn warns_of(self, custom: &Custom) -> bool {
        self == Self::Gentle || self == Self::Normal && custom.is_grave
    }
}

impl Dial {
    pub fn default_value(self) -> f64 {
        match self {
            Self::PassMark => 70.0,
            Self::WordOfMouth => 0.5,
            Self::Trusting | Self::Afraid => 6.0,
            Self::Angry => 6.5,
        }
    }

    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::PassMark => 0.0..=100.0,
            Self::WordOfMouth => 0.0..=0.9,
            Self::Trusting | Self::Angry | Self::Afraid => super::Feeling::RANGE,
        }
    }
}

impl Mission {
    /// With nothing to do and nothing to say.
    pub fn new(scene: SceneId, player: IndividualId) -> Self {
        Self {
            name: None,
            scene,
            player,
            adviser: None,
            companions: IndexSet::new(),
            gestures: IndexSet::new(),
            language: "en".into(),
            briefing: String::new(),
            victory: String::new(),
            defeat: String::new(),
            difficulty: Difficulty::Normal,
            hides_moods: false,
            dials: BTreeMap::new(),
            facts: IndexMap::new(),
            objectives: IndexMap::new(),
            customs: IndexMap::new(),
            incidents: IndexMap::new(),
            topics: IndexMap::new(),
            lines: IndexMap::new(),
            translations: BTreeMap::new(),
            sounds: BTreeMap::new(),
            walkthroughs: IndexMap::new(),
        }
    }

    pub fn dial(&self, dial: Dial) -> f64 {
        self.dials.get(&dial).copied().unwrap_or_else(|| dial.default_value())
    }

    /// The player, and those who go with them.
    pub fn team(&self) -> impl Iterator<Item = &IndividualId> {
        [&self.player].into_iter().chain(&self.adviser).chain(&self.companions)
    }
}

impl Model {
    pub fn require_mission(&self, id: &MissionId) -> Result<&Arc<Mission>, Message> {
        self.missions.get(id).ok_or_else(|| msg!("unknown-mission", id = id))
    }

    /// What to call a mission on screen.
    pub fn mission_name(&self, id: &MissionId) -> String {
        shown_name(self.missions.get(id).and_then(|it| it.name.as_deref()), id.as_str()).into()
    }
}

/// An id made from the first words of a name, or else from `stem`, that is not among `taken`.
pub fn unused_id<'a, Id>(name: &str, stem: &str, taken: impl Iterator<Item = &'a Id>) -> Id
where
    Id: 'a + std::borrow::Borrow<str> + for<'b> From<&'b str>,
{
    let plain = name.replace(|letter: char| !letter.is_alphanumeric(), " ");
    let words: Vec<_> = plain.split_whitespace().take(4).collect();
    let own = id_from_name(&words.join(" "));
    IdMaker::avoiding(taken.map(Id::borrow)).make(if own.is_empty() { stem } else { &own })
}
