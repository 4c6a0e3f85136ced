use super::{ActionIndex, Civic, Decision, Labour, Noted, Obstacle, Tick, Who};
use crate::model::Feeling;
use crate::model::levels::Account;
use crate::space::Point;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Something that happened, with its reason. Logs and the preview read nothing else.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub at: Tick,
    pub what: Happening,
}

/// One individual's doing of one action to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Deed {
    pub actor: Who,
    pub action: ActionIndex,
    pub target: Who,
}

/// The kinds of event. A deed is chosen, begun once its actor is near enough, and then done, unless
/// it is dropped on the way.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Chose {
        actor: Who,
        decision: Arc<Decision>,
    },
    Began {
        deed: Deed,
        ends: Tick,
        decision: Arc<Decision>,
    },
    /// It is done, and takes effect. Every action of a chain has the decision that opened it.
    Act {
        deed: Deed,
        decision: Arc<Decision>,
    },
    Dropped {
        deed: Deed,
        reason: Hindrance,
    },
    /// `who` sets off away from one whom they fear.
    Left {
        who: Who,
        other: Who,
    },
    /// Of bodies, as are the next two. Doors and places go by their order in the scene.
    Knocked {
        who: Who,
        door: usize,
    },
    Opened {
        who: Who,
        door: usize,
    },
    Arrived {
        who: Who,
        place: usize,
    },
    Worked {
        who: Who,
        labour: Box<Labour>,
    },
    /// A thing has become another kind, or gone, by the change that is at this place in the model's list.
    Changed {
        change: usize,
        from: Noted,
        to: Option<usize>,
    },
    Civic(Civic),
    /// One who is claimed begins to show what an outside engine has bidden. It `ends` no sooner, if they walk.
    Expressed {
        who: Who,
        account: Arc<Account>,
        ends: Tick,
    },
    /// What they were bidden is over, whether or not it began.
    Finished {
        who: Who,
        outcome: Ending,
    },
    /// The grievance of one of a crowd has come to another stance of the lexicon.
    Postured {
        who: Who,
        grievance: f64,
    },
    /// `who` now sees `other` somewhere else.
    Moved {
        who: Who,
        other: Who,
        from: Point,
        to: Point,
        cause: Cause,
    },
    /// `other` stirred the feeling or, for trust, is whom it is held toward.
    Felt {
        who: Who,
        feeling: Feeling,
        other: Option<Who>,
        from: f64,
        to: f64,
        cause: Cause,
    },
}

/// How an act came to its end. The names are part of the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Done,
    Interrupted,
    OutOfReach,
    /// Work that could not be done as things were.
    Failed,
}

impl From<Obstacle> for Ending {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Interrupted => Self::Interrupted,
            Obstacle::NoWay => Self::OutOfReach,
            _ => Self::Failed,
        }
    }
}

impl From<Hindrance> for Ending {
    fn from(reason: Hindrance) -> Self {
        if reason == Hindrance::OutOfReach { Self::OutOfReach } else { Self::Interrupted }
    }
}

/// Why a deed was not done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hindrance {
    /// By this deed, done to its actor.
    Interrupted(Deed),
    /// Its actor could not get near enough in time, or the target moved off.
    OutOfReach,
    /// Whoever steers its actor from outside had them do something else.
    Overruled,
}

/// Why a view moved, or a feeling changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// I did this to them, and I believe that it worked.
    Expected { action: ActionIndex },
    /// They did this to me. `strength` is what habituation left of the response.
    Response { action: ActionIndex, strength: f64 },
    /// They did this to `target` in front of me.
    Witnessed { action: ActionIndex, target: Who, strength: f64 },
    /// `actor` did this to them in front of me.
    Compared { action: ActionIndex, actor: Who },
    /// A mission's custom, line or incident did it.
    Scripted,
    /// I was told of something that they did.
    Hearsay { from: Who },
    /// Time passed: nothing bore out a belief, or a feeling went back toward its baseline.
    Faded,
    /// The change was faint, and we have long had no dealings.
    Forgotten,
}
