//! What events say of work, which is the world's to do. Items, processes and tasks go by their places in
//! the model's lists, and places by theirs in the scene's.

use super::{Tick, Who};
use crate::model::Ground;
use serde::{Deserialize, Serialize};

/// One thing in a run. It keeps its number through every change, and no other is ever given that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Thing(pub u32);

/// A thing, with the kind that it was at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noted {
    pub thing: Thing,
    pub item: usize,
}

/// All that anyone can do at work. They first walk to wherever it is done.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Handling<T = Thing> {
    /// From wherever it is, someone's hands too.
    Take(T),
    /// From their hands, or out of a container.
    Drop(T),
    /// The first, from their hands, into the second.
    Store(T, T),
    Give(T, Who),
    /// With an offer it is a trade.
    Ask {
        item: usize,
        of: Who,
        offer: Option<T>,
    },
    /// With the thing that it is done at.
    Process(usize, Option<T>),
    Look(T),
    LookAround,
    /// Looking around where something was last seen.
    Retrace(Ground),
    Visit(usize),
    Pause(Tick),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Labour {
    Began {
        handling: Handling<Noted>,
        ends: Tick,
    },
    /// A thing that was turned into another kind is among those used and those made.
    Done {
        handling: Handling<Noted>,
        answer: Option<Answer>,
        used: Vec<Noted>,
        made: Vec<Noted>,
    },
    Failed {
        handling: Handling<Noted>,
        obstacle: Obstacle,
    },
    /// They can get no further with this step for now.
    Stuck {
        step: usize,
        obstacle: Obstacle,
    },
    TaskDone {
        task: usize,
    },
    TaskFailed {
        task: usize,
        step: usize,
        obstacle: Obstacle,
    },
}

/// What came of asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Answer {
    Given(Thing),
    Refused,
    InUse,
    Lacking,
    /// It is for a player to give it, or not.
    Pending,
}

/// Why something cannot be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    Missing(usize),
    Withheld(usize, Who),
    NotHeld(usize),
    /// The first is not in the second, or does not go in it.
    NotIn(usize, usize),
    Unfit(usize, usize),
    Full(usize),
    Fixed(usize),
    HandsFull(Who),
    /// It has been waited for in vain.
    NeverCame(usize),
    Gone,
    NoWay,
    NoPlace,
    Nobody,
    Interrupted,
    /// It keeps being undone, or is never got to.
    NoHeadway,
    TooManyThings,
}

impl<T> Handling<T> {
    /// As logs spell it.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Take(_) => "take",
            Self::Drop(_) => "drop",
            Self::Store(..) => "store",
            Self::Give(..) => "give",
            Self::Ask { offer: None, .. } => "ask",
            Self::Ask { .. } => "trade",
            Self::Process(..) => "process",
            Self::Look(_) => "look",
            Self::LookAround => "look-around",
            Self::Retrace(_) => "retrace",
            Self::Visit(_) => "visit",
            Self::Pause(_) => "pause",
        }
    }

    /// There is none if there is none for any of its things.
    pub fn map<U>(self, change: impl Fn(T) -> Option<U>) -> Option<Handling<U>> {
        let optional = |thing: Option<T>| thing.map_or(Some(None), |it| change(it).map(Some));
        Some(match self {
            Self::Take(thing) => Handling::Take(change(thing)?),
            Self::Drop(thing) => Handling::Drop(change(thing)?),
            Self::Store(thing, container) => Handling::Store(change(thing)?, change(container)?),
            Self::Give(thing, to) => Handling::Give(change(thing)?, to),
            Self::Ask { item, of, offer } => Handling::Ask { item, of, offer: optional(offer)? },
            Self::Process(process, at) => Handling::Process(process, optional(at)?),
            Self::Look(thing) => Handling::Look(change(thing)?),
            Self::LookAround => Handling::LookAround,
            Self::Retrace(spot) => Handling::Retrace(spot),
            Self::Visit(place) => Handling::Visit(place),
            Self::Pause(length) => Handling::Pause(length),
        })
    }

    /// The thing that is moved or offered.
    pub fn moved(self) -> Option<T> {
        match self {
            Self::Take(thing)
            | Self::Drop(thing)
            | Self::Store(thing, _)
            | Self::Give(thing, _) => Some(thing),
            Self::Ask { offer, .. } => offer,
            _ => None,
        }
    }

    /// The thing that is gone to.
    pub fn site(self) -> Option<T> {
        match self {
            Self::Take(thing) | Self::Drop(thing) | Self::Store(_, thing) | Self::Look(thing) => {
                Some(thing)
            }
            Self::Process(_, at) => at,
            _ => None,
        }
    }

    /// Whom it is done to.
    pub fn other(&self) -> Option<Who> {
        if let Self::Give(_, who) | Self::Ask { of: who, .. } = *self { Some(who) } else { None }
    }
}

impl Obstacle {
    /// The item that is wanted.
    pub fn item(self) -> Option<usize> {
        match self {
            Self::Missing(item)
            | Self::Withheld(item, _)
            | Self::NotHeld(item)
            | Self::NotIn(item, _)
            | Self::Unfit(item, _)
            | Self::Full(item)
            | Self::Fixed(item)
            | Self::NeverCame(item) => Some(item),
            _ => None,
        }
    }

    pub fn who(self) -> Option<Who> {
        if let Self::Withheld(_, who) | Self::HandsFull(who) = self { Some(who) } else { None }
    }
}
