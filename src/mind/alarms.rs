use super::fetching::{Queue, fetch};
use super::{Tick, Who};
use serde::{Deserialize, Serialize};

/// When each individual must next be seen to. They are gone through once a tick, in order.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Alarms {
    due: Vec<Tick>,
    /// The last byte of each. Going through these alone leaves the rest of the processor's cache as it was.
    #[serde(skip)]
    beats: Vec<u8>,
    /// The tick that is being gone through or is next, and how far that has got.
    #[serde(skip)]
    now: Tick,
    #[serde(skip)]
    passed: usize,
}

impl Alarms {
    /// `now` is the first tick that will be gone through.
    pub fn new(due: Vec<Tick>, now: Tick) -> Self {
        Self { beats: due.iter().map(|&it| it.max(now).0 as u8).collect(), due, now, passed: 0 }
    }

    /// For those that have been read from a saved run.
    #[must_use]
    pub fn resumed(self, now: Tick) -> Self {
        Self::new(self.due, now)
    }

    pub fn count(&self) -> usize {
        self.due.len()
    }

    /// One more, who is due at once.
    pub fn push(&mut self) {
        self.due.push(self.now);
        self.beats.push(self.now.0 as u8);
    }

    /// One who has been passed in this tick is due no sooner than the next.
    pub fn set(&mut self, who: Who, at: Tick) {
        let soonest = self.now + Tick((who.index() < self.passed).into());
        (self.due[who.index()], self.beats[who.index()]) = (at, at.max(soonest).0 as u8);
    }

    /// The next who is due. Their alarm must then be set again.
    pub fn next_due(&mut self) -> Option<Who> {
        while let Some(found) =
            self.beats[self.passed..].iter().position(|&it| it == self.now.0 as u8)
        {
            self.passed += found + 1;
            if self.due[self.passed - 1] <= self.now {
                return Some(Who(self.passed as u32 - 1));
            }
        }
        self.passed = self.beats.len();
        None
    }

    pub fn end_tick(&mut self) {
        (self.now, self.passed) = (self.now + Tick(1), 0);
    }

    /// Those who are due in this tick.
    pub fn queue(&self) -> Queue {
        let queue = Queue::of(&self.beats, |&it| it == self.now.0 as u8);
        queue.all().for_each(|index| fetch(&self.due[index]));
        queue.narrowed(|index| self.due[index] <= self.now)
    }
}

#[cfg(test)]
#[test]
fn each_rings_at_its_own_tick_however_far_off_and_whenever_it_was_set() {
    let (mut alarms, mut rung) =
        (Alarms::new(vec![Tick(0), Tick(700), Tick::NEVER, Tick::NEVER], Tick(5)), Vec::new());
    for now in 5..1000 {
        while let Some(who) = alarms.next_due() {
            rung.push((now, who.0));
            alarms.set(who, Tick::NEVER);
            if who == Who(1) {
                [0, 3].into_iter().for_each(|other| alarms.set(Who(other), Tick(0)));
            }
        }
        alarms.end_tick();
    }
    assert_eq!(rung, [(5, 0), (700, 1), (700, 3), (701, 0)]);
}
