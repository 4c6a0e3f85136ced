use super::culture::Rules;
use super::fetching::fetch;
use super::{ActionIndex, Cause, Event, Happening, Tick, Who};
use crate::model::{Fact, Feeling, Occasion};
use crate::space::{Point, Shift};
use serde::{Deserialize, Serialize};

/// A belief or a habit smaller than this is forgotten.
const FAINT: f64 = 0.005;
/// The share of an old, faint change that is lost at each turn.
const FORGETTING: f64 = 0.25;
/// A little more than from one corner of the map to the other.
pub(super) const LONGEST_SHIFT: f64 = 3.0;

/// An individual's memories, in the order of their subjects. Choosing reads them in that order, and
/// so finds them side by side in the processor's cache.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Memories {
    #[serde(skip)]
    subjects: Vec<u32>,
    all: Vec<Memory>,
}

/// One individual's history with another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Memory {
    /// Whom it is of or, where a whole kind is taken as one, the last of them who was dealt with.
    pub other: Who,
    pub last_dealing: Tick,
    pub trust: f64,
    /// Where I saw them before we had any history.
    start: Point,
    /// Where the Other's own actions have put them.
    settled: Point,
    /// How far I think that my actions have moved them, with nothing yet to show for it.
    belief: Shift,
    /// For each action that the Other has repeated, what is left of my response, below 1.
    habits: Vec<(ActionIndex, f64)>,
    /// When each action that a condition asks about last passed between us.
    dates: Vec<(Occasion, ActionIndex, Tick)>,
}

impl Memories {
    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn fetch(&self) {
        fetch(&self.subjects[..]);
        fetch(&self.all[..]);
    }

    pub fn get(&self, subject: u32) -> Option<&Memory> {
        // One who knows everybody, as in a small scene, needs no search.
        let likely = [subject as usize, (subject as usize).wrapping_sub(1)];
        let found = likely.into_iter().find(|&index| self.subjects.get(index) == Some(&subject));
        self.all.get(found.or_else(|| self.subjects.binary_search(&subject).ok())?)
    }

    pub fn get_or_insert(&mut self, subject: u32, make: impl FnOnce() -> Memory) -> &mut Memory {
        let index = self.subjects.binary_search(&subject).unwrap_or_else(|index| {
            self.subjects.insert(index, subject);
            self.all.insert(index, make());
            index
        });
        &mut self.all[index]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Memory> {
        self.all.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Memory> {
        self.all.iter_mut()
    }

    pub fn retain(&mut self, mut keeps: impl FnMut(&mut Memory) -> bool) {
        let mut kept = 0;
        for index in 0..self.all.len() {
            if keeps(&mut self.all[index]) {
                self.all.swap(kept, index);
                self.subjects.swap(kept, index);
                kept += 1;
            }
        }
        self.all.truncate(kept);
        self.subjects.truncate(kept);
    }
}

impl Memory {
    pub fn new(other: Who, start: Point, trust: f64) -> Self {
        Self {
            other,
            last_dealing: Tick(0),
            trust,
            start,
            settled: start,
            belief: Shift::NONE,
            habits: Vec::new(),
            dates: Vec::new(),
        }
    }

    pub fn position(&self) -> Point {
        self.settled.shifted(self.belief)
    }

    /// Makes a change to this memory of `who`'s, and tells of any movement that results.
    pub fn change(
        &mut self,
        who: Who,
        at: Tick,
        cause: Cause,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Self),
    ) {
        let from = self.position();
        change(self);
        let (other, to) = (self.other, self.position());
        if to != from {
            events.push(Event { at, what: Happening::Moved { who, other, from, to, cause } });
        }
    }

    /// Whether I would think and do the same without it, given the baseline of my trust.
    pub fn adds_nothing(&self, trust: f64) -> bool {
        (self.settled, self.belief, self.trust) == (self.start, Shift::NONE, trust)
            && self.habits.is_empty()
            && self.dates.is_empty()
    }

    /// Whether a run could have made it.
    pub fn is_sound(&self) -> bool {
        [self.start, self.settled].iter().all(|point| point.clamped() == *point)
            && self.belief.length() <= LONGEST_SHIFT
            && Feeling::RANGE.contains(&self.trust)
            && self.habits.iter().all(|(_, left)| (0.0..=1.0).contains(left))
    }

    /// Renumbers the actions that it holds, and lets go of those that have no number.
    pub fn renumber(&mut self, new: impl Fn(ActionIndex) -> Option<ActionIndex>) {
        self.habits.retain_mut(|(action, _)| new(*action).map(|it| *action = it).is_some());
        self.dates.retain_mut(|(_, action, _)| new(*action).map(|it| *action = it).is_some());
    }

    /// Takes it that my own action has moved the Other by this much.
    pub fn believe(&mut self, hope: Shift) {
        self.belief = self.position().shifted(hope) - self.settled;
    }

    /// Moves the Other for good. What is seen on the map moves by just this shift.
    pub fn shift(&mut self, shift: Shift) {
        let seen = self.position().shifted(shift);
        self.settled = self.settled.shifted(shift);
        if self.belief != Shift::NONE {
            self.belief = seen - self.settled;
        }
    }

    /// Keeps for good each part of my belief that points the same way as `evidence`.
    pub fn bear_out(&mut self, evidence: Shift) {
        let kept = |belief: f64, evidence: f64| if belief * evidence > 0.0 { belief } else { 0.0 };
        let confirmed = Shift::new(
            kept(self.belief.affinity, evidence.affinity),
            kept(self.belief.dominance, evidence.dominance),
        );
        self.settled = self.settled.shifted(confirmed);
        self.belief = self.belief + confirmed * -1.0;
    }

    /// How strongly I respond to this action now. Next time it will be less.
    pub fn habituate(&mut self, action: ActionIndex, rules: &Rules) -> f64 {
        match self.habits.iter_mut().find(|(known, _)| *known == action) {
            Some((_, left)) => std::mem::replace(left, *left * rules.habituation),
            None => {
                self.habits.push((action, rules.habituation));
                1.0
            }
        }
    }

    pub fn date(&mut self, occasion: Occasion, action: ActionIndex, now: Tick) {
        self.dates.retain(|&(how, what, _)| (how, what) != (occasion, action));
        self.dates.push((occasion, action, now));
    }

    pub fn last(&self, occasion: Occasion, action: ActionIndex) -> Option<Tick> {
        let found = self.dates.iter().find(|&&(how, what, _)| (how, what) == (occasion, action));
        found.map(|&(_, _, when)| when)
    }

    /// Lets the length of one turn pass.
    pub fn fade(&mut self, rules: &Rules, now: Tick) {
        self.belief = self.belief * (1.0 - rules.belief_fade);
        if rules.belief_fade > 0.0 && self.belief.length() < FAINT {
            self.belief = Shift::NONE;
        }
        self.habits.retain_mut(|(_, left)| {
            *left += (1.0 - *left) * rules.recovery;
            *left < 1.0 - FAINT
        });
        self.dates.retain(|&(_, _, when)| now.since(when).seconds() <= <Fact>::LONGEST_SINCE);
    }

    /// Lets a change that is old and faint go some of the way back.
    pub fn forget(&mut self, rules: &Rules, now: Tick) {
        let change = self.settled - self.start;
        if now.since(self.last_dealing) >= rules.forgets_after
            && change.length() < rules.faint_change
        {
            let left = change * (1.0 - FORGETTING);
            self.settled =
                if left.length() < FAINT { self.start } else { self.start.shifted(left) };
        }
    }
}
