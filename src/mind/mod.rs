//! Choosing, responding and feeling. A mind has no body: it is told whom it senses and who noticed
//! what it did.
//!
//! Everything here uses only `+ − × ÷` and the square root on 64-bit floats, and [`Random`], in a
//! fixed order. The same inputs therefore give the same events anywhere, in any language that has
//! those.

mod alarms;
mod choice;
mod civic;
mod concerns;
mod culture;
mod event;
mod feelings;
pub(crate) mod fetching;
mod foresight;
mod labour;
mod memory;
mod outlook;
mod random;
mod role;
mod saved;
mod situation;
mod stance;
mod steering;
mod surroundings;
mod time;
mod turns;
mod witness;

pub(crate) use alarms::Alarms;
pub use choice::{Choice, Decision};
pub use civic::{Civic, ErrandState, Subject};
pub use culture::{ActionIndex, Culture, Kind};
pub use event::{Cause, Deed, Ending, Event, Happening, Hindrance};
pub use labour::{Answer, Handling, Labour, Noted, Obstacle, Thing};
pub use outlook::{Outlook, Reach};
pub use random::Random;
pub use role::Role;
pub use saved::SavedMinds;
pub use surroundings::{Everyone, Surroundings};
pub use time::Tick;

use crate::model::Feeling;
use crate::space::{Point, Shift};
use culture::Temperament;
use feelings::Moods;
use memory::{Memories, Memory};
use serde::{Deserialize, Serialize};
use stance::Stance;
use std::sync::Arc;
pub use turns::Undertaking;

/// An individual, by its place in the scene's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Who(pub u32);

/// The minds of all the individuals in a scene.
#[derive(Clone)]
pub struct Minds {
    culture: Arc<Culture>,
    minds: Vec<Mind>,
    alarms: Alarms,
    /// For each kind, the number of its first individual.
    firsts: Vec<u32>,
    /// As [`Self::find_concerns`] gives them, or none once anyone has been added.
    concerns: Vec<Option<Vec<Who>>>,
    random: Random,
    now: Tick,
    /// Whether anyone has ever been absent or asleep. If not, what is sensed needs no sifting.
    has_absentees: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Mind {
    #[serde(skip)]
    kind: Kind,
    role: Role,
    /// How this individual's starting views differ from the Person's.
    bias: Shift,
    baselines: Moods,
    moods: Moods,
    /// The baseline of trust.
    trust: f64,
    /// Only relationships that have changed are here, by [`Minds::subject`]. The rest are the
    /// Person's.
    memories: Memories,
    undertaking: Option<Undertaking>,
    next_turn: Tick,
    next_fade: Tick,
    /// Whether this turn has already been put off to let someone else finish.
    has_waited: bool,
    /// They are at a task, and leave it only for an act that gains more than this.
    #[serde(default)]
    absorption: f64,
    /// They take no turns, and neither sense nor are addressed.
    #[serde(default)]
    is_asleep: bool,
}

impl Who {
    /// No individual has this number.
    pub const NOBODY: Self = Self(u32::MAX);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Minds {
    /// One mind for each of `kinds`, with first turns spread over the length of a turn.
    pub fn new(culture: Arc<Culture>, kinds: impl IntoIterator<Item = Kind>, seed: u64) -> Self {
        let mut minds = Self::typical(culture, kinds, seed);
        minds.everyone().for_each(|who| minds.awaken(who));
        minds.concerns = minds.find_concerns();
        minds
    }

    /// Brings in one more, whose first turn is within the length of a turn from now.
    pub fn add(&mut self, kind: Kind) -> Who {
        let who = self.push(kind);
        self.concerns.clear();
        self.awaken(who);
        who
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
        let start = || self.mind(who).start(self.stance(who, other));
        self.memory(who, other).map_or_else(start, Memory::position)
    }

    /// Those of whom `who` has any memory, the last dealt with first.
    pub fn acquaintances(&self, who: Who) -> Vec<Who> {
        let mut all: Vec<_> = self.mind(who).memories.iter().collect();
        all.sort_by_key(|memory| std::cmp::Reverse(memory.last_dealing));
        all.into_iter().map(|memory| memory.other).collect()
    }

    /// How many relationships differ from the Persons', and so take memory.
    pub fn remembered(&self) -> usize {
        self.minds.iter().map(|mind| mind.memories.count()).sum()
    }

    /// Minds that are just as their Persons say.
    fn typical(culture: Arc<Culture>, kinds: impl IntoIterator<Item = Kind>, seed: u64) -> Self {
        let (kinds, firsts) = (kinds.into_iter(), vec![u32::MAX; culture.persons().count()]);
        let (minds, random) = (Vec::with_capacity(kinds.size_hint().0), Random::new(seed));
        let mut all = Self {
            minds,
            alarms: Alarms::default(),
            concerns: Vec::new(),
            firsts,
            culture,
            random,
            now: Tick(0),
            has_absentees: false,
        };
        for kind in kinds {
            all.push(kind);
        }
        all
    }

    fn push(&mut self, kind: Kind) -> Who {
        let (who, first) = (Who(self.minds.len() as u32), &mut self.firsts[kind.index()]);
        *first = who.0.min(*first);
        self.minds.push(Mind::typical(&self.culture, kind));
        self.alarms.push();
        who
    }

    fn awaken(&mut self, who: Who) {
        let (culture, mind) = (&self.culture, &mut self.minds[who.index()]);
        let first =
            self.now + Tick::from_seconds(culture.rules.turn_seconds * self.random.fraction());
        (mind.next_turn, mind.next_fade) = (first, first);
        mind.vary(culture.temperament(mind.kind), &mut self.random);
    }

    fn mind(&self, who: Who) -> &Mind {
        &self.minds[who.index()]
    }

    /// For any change that may give it something to do sooner.
    fn rouse(&mut self, who: Who) -> &mut Mind {
        self.alarms.set(who, Tick(0));
        &mut self.minds[who.index()]
    }

    fn stance(&self, who: Who, other: Who) -> &Stance {
        self.culture.stance(self.mind(who).kind, self.mind(other).kind)
    }

    /// What memories of `other` are kept under: their own number, or that of the first of their kind.
    fn subject(&self, other: Who) -> u32 {
        if self.culture.rules.tells_apart {
            other.0
        } else {
            self.firsts[self.mind(other).kind.index()]
        }
    }

    fn memory(&self, who: Who, other: Who) -> Option<&Memory> {
        self.mind(who).memories.get(self.subject(other))
    }

    /// The memory, which is made if there is none.
    fn remember(&mut self, who: Who, other: Who) -> &mut Memory {
        let (subject, start) = (self.subject(other), self.mind(who).start(self.stance(who, other)));
        let Mind { memories, trust, .. } = &mut self.minds[who.index()];
        memories.get_or_insert(subject, || Memory::new(other, start, *trust))
    }

    /// To change it is to have dealings with them.
    fn memory_mut(&mut self, who: Who, other: Who) -> &mut Memory {
        let (now, memory) = (self.now, self.remember(who, other));
        (memory.other, memory.last_dealing) = (other, now);
        memory
    }

    /// Changes what one remembers of another, and tells of any movement that results.
    fn revise(
        &mut self,
        [who, other]: [Who; 2],
        cause: Cause,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Memory),
    ) {
        let now = self.now;
        self.memory_mut(who, other).change(who, now, cause, events, change);
    }
}

impl Mind {
    fn typical(culture: &Culture, kind: Kind) -> Self {
        let Temperament { moods, trust, .. } = *culture.temperament(kind);
        Self {
            kind,
            role: Role::Mind,
            bias: Shift::NONE,
            baselines: moods,
            moods,
            trust,
            memories: Memories::default(),
            undertaking: None,
            next_turn: Tick(0),
            next_fade: Tick(0),
            has_waited: false,
            absorption: 0.0,
            is_asleep: false,
        }
    }

    fn takes_turns(&self) -> bool {
        self.role == Role::Mind && !self.is_asleep
    }

    /// The first tick at which it may have something to do.
    fn due(&self) -> Tick {
        match &self.undertaking {
            Some(it) if it.has_begun => it.until.min(self.next_fade),
            Some(_) => Tick(0),
            None if self.takes_turns() => self.next_turn.min(self.next_fade),
            None => self.next_fade,
        }
    }

    /// Where I see an Other before we have any history.
    fn start(&self, stance: &Stance) -> Point {
        stance.position.shifted(self.bias)
    }

    fn vary(&mut self, temperament: &Temperament, random: &mut Random) {
        let Temperament { variation, trust_cap, .. } = *temperament;
        if variation == 0.0 {
            return;
        }
        let (mut draw, most) = (|| random.between(-variation, variation), *Feeling::RANGE.end());
        self.bias = Shift::new(draw(), draw());
        self.baselines = self.baselines.map(|usual| (usual + most * draw()).clamp(0.0, most));
        self.moods = self.baselines;
        self.trust = (self.trust + most * draw()).clamp(0.0, trust_cap);
    }
}
