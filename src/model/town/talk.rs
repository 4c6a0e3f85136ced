//! What is talked of in a town, and what is heard there.

use crate::locale::Message;
use crate::model::scenery::kinds;
use crate::model::{FactionId, IdeaId, IndividualId, Model, Scene};
use std::fmt;
use std::str::FromStr;
use strum::{IntoStaticStr, VariantArray};

/// What an opinion can be of. Files spell it `individual:ID`, `faction:ID` or `idea:ID`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Individual(IndividualId),
    Faction(FactionId),
    Idea(IdeaId),
}

/// A sentence that may be overheard. It is a [template](crate::model::mission::template), and is used only where
/// all its slots can be filled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saying {
    pub tone: Tone,
    pub text: String,
}

kinds! {
    /// When a saying is used: with no news, or with none under threat; for news; and by each side of a council.
    Tone "tone" { Idle, Uneasy, Ill, Well, Demand, Offer, Counsel }
    /// One strand of a town's sound. The first three are global, the next two regional, and the rest local.
    #[derive(PartialOrd, Ord)]
    Voice "voice" { Day, Night, Unrest, Crowd, Trade, Steps, Talk }
}

impl Saying {
    /// The speaker, the listener, whom or what it is about, who told the speaker, and what was done.
    pub const SLOTS: [&str; 5] = ["me", "you", "them", "source", "deed"];
}

impl Topic {
    /// All that a scene can name.
    pub fn all(model: &Model, scene: &Scene) -> Vec<Self> {
        (scene.individuals.iter().map(|it| Self::Individual(it.id.clone())))
            .chain(scene.factions.keys().cloned().map(Self::Faction))
            .chain(model.town.ideas.keys().cloned().map(Self::Idea))
            .collect()
    }

    pub fn name(&self, model: &Model, scene: &Scene) -> String {
        match self {
            Self::Individual(id) => match scene.individual(id) {
                Some(one) => {
                    one.name.clone().unwrap_or_else(|| model.person_name(&one.person).into())
                }
                None => id.to_string(),
            },
            Self::Faction(id) => scene.faction_name(id),
            Self::Idea(id) => model.town.idea_name(id),
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Individual(id) => write!(formatter, "individual:{id}"),
            Self::Faction(id) => write!(formatter, "faction:{id}"),
            Self::Idea(id) => write!(formatter, "idea:{id}"),
        }
    }
}

impl FromStr for Topic {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once(':').filter(|(_, id)| !id.trim().is_empty()).ok_or(())? {
            ("individual", id) => Ok(Self::Individual(id.into())),
            ("faction", id) => Ok(Self::Faction(id.into())),
            ("idea", id) => Ok(Self::Idea(id.into())),
            _ => Err(()),
        }
    }
}
