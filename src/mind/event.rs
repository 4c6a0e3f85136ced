use super::{ActionIndex, Choice, Tick, Who};
use crate::space::Point;

/// Something that happened, with its reason. Logs and the preview read nothing else.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub at: Tick,
    pub what: Happening,
}

/// The kinds of event.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Act {
        actor: Who,
        choice: Choice,
        /// The best few of the other options.
        passed_over: Vec<Choice>,
    },
    /// `who` now sees `other` somewhere else.
    Moved { who: Who, other: Who, from: Point, to: Point, cause: Cause },
}

/// Why a view moved.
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
    /// Nothing that they did bore out what I believed.
    Faded,
}
