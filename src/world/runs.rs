//! Clear runs. One who crosses a town looks some way ahead, and if nothing and nobody is there walks that far without
//! looking again.

use super::bodies::Bodies;
use super::walking::Errand;
use crate::mind::{Tick, Who};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// A run lasts so many ticks. Nobody may be within so many metres of its middle.
const LENGTH: u8 = 12;
const ROOM: f64 = 2.6;
/// It ends at least so many metres short of any door, corner or goal.
const MARGIN: f64 = 0.7;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Run {
    /// Of each tick.
    pub step: DVec2,
    left: u8,
}

impl Bodies {
    /// Begins one if they can, after a step `along` a way on which so many metres are left.
    pub(super) fn look_ahead(&mut self, who: Who, along: DVec2, left: f64, pace: f64) {
        let (at, length) = (self.spot(who), pace * f64::from(LENGTH));
        let (line, middle) = ([at, at + along * (length + MARGIN)], at + along * length / 2.0);
        let is_clear = self.site.has_roadmap()
            && matches!(self.motions[who.index()].errand, Some(Errand::Reach(..)))
            && left > length + pace + MARGIN
            && self
                .grid
                .near(middle, ROOM)
                .all(|it| it == who || self.spot(it).distance_squared(middle) > ROOM * ROOM)
            && self.site.is_open(line)
            && self.site.doors_across(line).next().is_none();
        if is_clear {
            self.motions[who.index()].run = Some(Run { step: along * pace, left: LENGTH });
        }
    }

    /// Takes a step of any run that they are on, and returns it.
    pub(super) fn run_on(&mut self, who: Who) -> Option<DVec2> {
        let motion = &mut self.motions[who.index()];
        let Run { step, left } = motion.run?;
        motion.run = (left > 1).then(|| Run { step, left: left - 1 });
        self.shift_by(who, step, step.length());
        Some(step)
    }

    pub(super) fn shift_by(&mut self, who: Who, step: DVec2, length: f64) {
        let (at, body) = (self.spot(who), &mut self.bodies[who.index()]);
        (body.at, body.speed) = ((at + step).into(), length / Tick(1).seconds());
        body.walked += length;
        self.grid.shift(who, [at, at + step]);
    }
}
