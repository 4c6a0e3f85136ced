//! From a client to its host.

use crate::locale::{Message, msg};
use crate::model::IndividualId;
use crate::model::levels::{Account, Level};
use crate::model::mission::Step;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Request {
    Hello(Hello),
    Claim {
        #[serde(default)]
        claims: Vec<IndividualId>,
    },
    Release {
        #[serde(default)]
        claims: Vec<IndividualId>,
    },
    Act(Box<Bid>),
    /// It has done all that it means to at the tick of this time.
    Ready {
        t: f64,
    },
    /// A player's, as is the next.
    Step {
        step: Step,
    },
    Halt {},
    Start {},
    /// An instructor's.
    End {},
    Bye {},
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hello {
    pub protocol: u32,
    pub name: String,
    #[serde(default)]
    pub role: Part,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(default)]
    pub reads: Vec<Level>,
    #[serde(default)]
    pub writes: Vec<Level>,
    /// A player who names no avatar is given one.
    #[serde(default)]
    pub claims: Vec<IndividualId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// It is told only what its individuals sense. The other two run a copy of the whole world.
    #[default]
    Engine,
    Player,
    Instructor,
}

/// What an engine has one of its individuals do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bid {
    /// The engine's own name for it, which comes back with all news of it.
    #[serde(rename = "ref", default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// The number of the act that it answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub re: Option<u64>,
    #[serde(flatten)]
    pub account: Account,
}

impl Hello {
    pub fn new(name: &str, role: Part) -> Self {
        Self { protocol: super::VERSION, name: name.into(), role, ..Self::default() }
    }
}

impl Part {
    pub fn description(self) -> Message {
        match self {
            Self::Engine => msg!("link-engine"),
            Self::Player => msg!("speaker-player"),
            Self::Instructor => msg!("link-instructor"),
        }
    }
}
