//! What happens in a town, as events tell of it. Factions, ideas, errands and venues go by their places in their lists.

use super::Who;
use serde::{Deserialize, Serialize};

/// What an opinion is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Subject {
    Individual(Who),
    Faction(usize),
    Idea(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Civic {
    /// With how many errands are on their list.
    Rose {
        who: Who,
        errands: usize,
    },
    /// With how many errands they had, and finished.
    Slept {
        who: Who,
        is_home: bool,
        errands: usize,
        done: usize,
    },
    Errand {
        who: Who,
        errand: usize,
        state: ErrandState,
    },
    /// They know of a rumour now, from a teller or at first hand, and it has moved their affinity by `force`.
    Heard {
        who: Who,
        teller: Option<Who>,
        rumour: u32,
        about: Subject,
        force: f64,
    },
    Venue {
        venue: usize,
        is_open: bool,
    },
    Threat {
        level: f64,
    },
    /// The richer party is first, here and in the next two.
    Summoned {
        arbiter: Who,
        parties: [usize; 2],
        place: usize,
    },
    Argued {
        who: Who,
        influence: f64,
        offer: f64,
        demand: f64,
    },
    Settled {
        parties: [usize; 2],
        amount: f64,
    },
    /// Those who were needed did not come.
    Adjourned {
        parties: [usize; 2],
    },
}

/// How an errand stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ErrandState {
    Planned,
    Begun,
    Done,
    /// Its task was given up.
    Failed,
    /// For the threat, or for a council.
    Dropped,
    /// Its place had closed, or it was bedtime.
    Missed,
}

impl Civic {
    /// Whose doing it is, and whom else it concerns.
    pub fn people(self) -> [Option<Who>; 2] {
        match self {
            Self::Heard { who, teller, .. } => [Some(who), teller],
            Self::Rose { who, .. }
            | Self::Slept { who, .. }
            | Self::Errand { who, .. }
            | Self::Argued { who, .. }
            | Self::Summoned { arbiter: who, .. } => [Some(who), None],
            _ => [None; 2],
        }
    }
}
