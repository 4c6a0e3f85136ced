//! From a host to its clients. Times are in seconds.

use super::Part;
use crate::locale::{Message, msg};
use crate::mind::Ending;
use crate::mission::Input;
use crate::model::levels::{Account, Level};
use crate::model::{
    ActionId, Ground, IndividualId, ItemId, MissionId, PersonId, PlaceId, ProcessId, SceneId,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Report {
    Welcome(Box<Welcome>),
    /// All that it holds, after a claim or a release.
    Holds {
        #[serde(default)]
        claims: Vec<IndividualId>,
    },
    Act(Box<Act>),
    /// One that never began has no number.
    Ended {
        t: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        number: Option<u64>,
        #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
        reference: Option<String>,
        by: IndividualId,
        outcome: Ending,
        #[serde(flatten)]
        upshot: Box<Upshot>,
    },
    /// Its own individuals and all whom they see, when that has changed.
    Sight {
        t: f64,
        #[serde(default)]
        bodies: Vec<Sighting>,
    },
    /// All the things that one of its individuals knows of, as they last saw them, when that has changed.
    Things {
        t: f64,
        known_to: IndividualId,
        #[serde(default)]
        things: Vec<Belief>,
    },
    /// A request that changed nothing.
    Refused {
        #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
        reference: Option<String>,
        text: String,
    },
    /// The world has got to this time. Those who run a copy get a checksum of its last tick.
    Tick {
        t: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        check: Option<u32>,
    },
    /// A piece of the model file. It and the next two are only for those who run a copy.
    Model {
        text: String,
        more: bool,
    },
    Input {
        t: f64,
        input: Input,
    },
    Roster {
        clients: Vec<Presence>,
    },
    Bye {
        reason: Reason,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub protocol: u32,
    pub client: u64,
    pub t: f64,
    pub lock_step: bool,
    /// The seconds for which a tick may go unanswered.
    pub patience: f64,
    pub scene: SceneId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mission: Option<MissionId>,
    pub seed: u64,
    /// The lists are cut short where they would not fit in a message.
    pub population: usize,
    #[serde(default)]
    pub claims: Vec<IndividualId>,
    #[serde(default)]
    pub individuals: Vec<Member>,
    #[serde(default)]
    pub places: Vec<Landmark>,
    #[serde(default)]
    pub actions: Vec<ActionId>,
    #[serde(default)]
    pub gestures: Vec<String>,
    #[serde(default)]
    pub items: Vec<ItemOutline>,
    #[serde(default)]
    pub processes: Vec<ProcessOutline>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemOutline {
    pub id: ItemId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts_as: Option<ItemId>,
    pub portable: bool,
    pub capacity: u32,
    pub closed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProcessOutline {
    pub id: ProcessId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<ItemId>,
    pub seconds: f64,
    #[serde(default)]
    pub needs: Vec<ItemId>,
    #[serde(default)]
    pub makes: Vec<ItemId>,
}

/// A thing is in another, or with someone, or lies at a spot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Belief {
    pub number: u32,
    pub item: ItemId,
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    pub container: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<IndividualId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Ground>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<IndividualId>,
}

/// What more there is to tell of the end of some work, in the words of the event log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Upshot {
    /// Of one who was asked for something.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// Why it was not done, and that as a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: IndividualId,
    pub person: PersonId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landmark {
    pub id: PlaceId,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub id: IndividualId,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Act {
    /// From 1, in the order in which acts begin.
    pub number: u64,
    pub t: f64,
    /// For the engine that bade it.
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// Those of the client's individuals who noticed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub noticed_by: Vec<IndividualId>,
    #[serde(flatten)]
    pub account: Account,
}

/// A client that is connected, or was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    pub client: u64,
    pub name: String,
    pub role: Part,
    pub reads: Vec<Level>,
    pub writes: Vec<Level>,
    /// The first few, of so many.
    pub claims: Vec<IndividualId>,
    pub claim_count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gone: Option<Reason>,
}

/// Why a connection ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Over,
    Closed,
    Left,
    Lost,
    Silent,
    Slow,
    Flooding,
    Malformed,
    TooLong,
    Code,
    Version,
    Full,
    Refused,
}

impl Reason {
    pub fn description(self) -> Message {
        match self {
            Self::Over => msg!("gone-over"),
            Self::Closed => msg!("gone-closed"),
            Self::Left => msg!("gone-left"),
            Self::Lost => msg!("gone-lost"),
            Self::Silent => msg!("gone-silent"),
            Self::Slow => msg!("gone-slow"),
            Self::Flooding => msg!("gone-flooding"),
            Self::Malformed => msg!("gone-malformed"),
            Self::TooLong => msg!("gone-too-long"),
            Self::Code => msg!("gone-code"),
            Self::Version => msg!("gone-version"),
            Self::Full => msg!("gone-full"),
            Self::Refused => msg!("gone-refused"),
        }
    }
}
