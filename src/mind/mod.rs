//! Choosing and responding. A mind has no body: it is told whom it senses and what was done.
//!
//! Everything here uses only `+ − × ÷` and the square root on 64-bit floats, and [`Random`], in a
//! fixed order. The same inputs therefore give the same events anywhere, in any language that has
//! those.

mod choice;
mod culture;
mod event;
mod memory;
mod outlook;
mod random;
mod time;
mod turns;
mod witness;

pub use choice::Choice;
pub use culture::{ActionIndex, Culture, Kind};
pub use event::{Cause, Event, Happening};
pub use outlook::{Outlook, Reach};
pub use random::Random;
pub use time::Tick;
pub use turns::{Everyone, Surroundings};

use crate::space::Point;
use culture::Stance;
use memory::Memory;
use std::collections::BTreeMap;
use std::sync::Arc;

/// An individual, by its place in the scene's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Who(pub u32);

/// The minds of all the individuals in a scene.
#[derive(Clone)]
pub struct Minds {
    culture: Arc<Culture>,
    minds: Vec<Mind>,
    random: Random,
    now: Tick,
}

#[derive(Clone)]
struct Mind {
    kind: Kind,
    /// Only relationships that have changed are here. The rest are the Person's.
    memories: BTreeMap<Who, Memory>,
    next_turn: Tick,
    /// Whether this turn has already been put off to let someone else finish.
    has_waited: bool,
}

impl Who {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Minds {
    /// One mind for each of `kinds`, with first turns spread over the length of a turn.
    pub fn new(culture: Arc<Culture>, kinds: impl IntoIterator<Item = Kind>, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let minds = kinds.into_iter().map(|kind| Mind {
            kind,
            memories: BTreeMap::new(),
            next_turn: Tick::from_seconds(culture.rules.turn_seconds * random.fraction()),
            has_waited: false,
        });
        Self { minds: minds.collect(), culture, random, now: Tick(0) }
    }

    /// The tick that the next step will run.
    pub fn now(&self) -> Tick {
        self.now
    }

    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.minds.len() as u32).map(Who)
    }

    /// Where `who` sees `other` now.
    pub fn position(&self, who: Who, other: Who) -> Point {
        match self.minds[who.index()].memories.get(&other) {
            Some(memory) => memory.position(),
            None => self.stance(who, other).position,
        }
    }

    fn stance(&self, who: Who, other: Who) -> &Stance {
        self.culture.stance(self.minds[who.index()].kind, self.minds[other.index()].kind)
    }

    /// Changes what `who` remembers of `other`, and tells of any movement that results.
    fn remember(
        &mut self,
        who: Who,
        other: Who,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Memory) -> Cause,
    ) {
        let start = self.stance(who, other).position;
        let memories = &mut self.minds[who.index()].memories;
        let memory = memories.entry(other).or_insert_with(|| Memory::new(start));
        let from = memory.position();
        let cause = change(memory);
        let to = memory.position();
        if memory.adds_nothing_to(start) {
            memories.remove(&other);
        }
        if to != from {
            let what = Happening::Moved { who, other, from, to, cause };
            events.push(Event { at: self.now, what });
        }
    }
}
