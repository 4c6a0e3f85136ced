//! Grievance, and the stances by which a crowd shows it.

use super::World;
use crate::mind::{Event, Happening, Who};

/// Each of a crowd finds their stance once in so many ticks, unless there are more than so many of them.
const BEAT: u64 = 10;
const LARGEST_CROWD: usize = 1_000;
/// Only so many named individuals are thought of as causes.
const MOST_BLAMED: usize = 16;

impl World {
    /// From −4 to +4. An engine that has given its own individual's is taken at its word.
    pub fn grievance(&self, who: Who, other: Who) -> f64 {
        self.stated_grievance(who)
            .unwrap_or_else(|| self.minds.grievance([who, other], &self.bodies))
    }

    /// From now on, a crowd's stances show what they hold against this one alone.
    pub fn spotlight(&mut self, who: Who) {
        self.spotlight = Some(who);
    }

    /// The mean of the scene's crowds, if it has any: against someone, or else the greatest that each has.
    pub fn crowd_grievance(&self, other: Option<Who>) -> Option<f64> {
        let of = |who| self.grievance(who, other.unwrap_or_else(|| self.blamed(who)));
        let count = Some(self.stage.crowd().len()).filter(|&count| count > 0)?;
        Some(self.stage.crowd().map(of).sum::<f64>() / count as f64)
    }

    /// The gesture by which someone shows their grievance while they do nothing else.
    pub fn stance(&self, who: Who) -> Option<&str> {
        let lexicon = self.stage.culture().model().lexicon.or_usual();
        let stance = match self.is_claimed(who) {
            true => lexicon.stance(self.stated_grievance(who)?)?.1,
            false => lexicon.stances.get(*self.stances.get(&who)?)?,
        };
        Some(&stance.gesture)
    }

    pub(super) fn take_stances(&mut self, events: &mut Vec<Event>) {
        let (stage, now) = (self.stage.clone(), self.now());
        let lexicon = &stage.culture().model().lexicon;
        if lexicon.stances.is_empty() || stage.crowd().len() > LARGEST_CROWD {
            return;
        }
        for who in stage.crowd().filter(|who| (now.0 + u64::from(who.0)).is_multiple_of(BEAT)) {
            let blamed = self.blamed(who);
            let grievance = self.grievance(who, blamed);
            match lexicon.stance(grievance).filter(|_| !self.is_claimed(who)) {
                Some((row, _)) if self.stances.insert(who, row) != Some(row) => {
                    if blamed != who {
                        self.bodies.alert(who, blamed);
                    }
                    events.push(Event { at: now, what: Happening::Postured { who, grievance } });
                }
                Some(_) => {}
                None => _ = self.stances.remove(&who),
            }
        }
    }

    fn stated_grievance(&self, who: Who) -> Option<f64> {
        self.claims.get(&who)?.grievance
    }

    fn blamed(&self, who: Who) -> Who {
        let named =
            (0..self.stage.scene().individuals.len().min(MOST_BLAMED) as u32).rev().map(Who);
        let worst = || {
            named.max_by(|&one, &other| {
                self.grievance(who, one).total_cmp(&self.grievance(who, other))
            })
        };
        self.spotlight.or_else(worst).unwrap_or(who)
    }
}
