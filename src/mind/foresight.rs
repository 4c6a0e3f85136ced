//! Thinking a relationship through: my move, the Other's best reply, and my move again.

use super::ActionIndex;
use super::situation::Regard;
use super::stance::{ABREAST, Aim, Move};
use crate::space::{Point, Points};

/// A gain below this is the rounding of floats, as when a move runs along the edge of a goal.
pub(super) const LEAST_GAIN: f64 = 1e-12;
/// Of the second of three moves, only this many of the most promising are thought through.
const BREADTH: usize = 32;

pub(super) struct Foresight<'r, 'a> {
    pub regard: &'r Regard<'a>,
    pub aim: &'a Aim,
}

/// How I expect things to go on after a move.
#[derive(Clone, Copy)]
pub(super) struct Sequel {
    pub reply: Option<ActionIndex>,
    pub next: Option<ActionIndex>,
    /// After my last move.
    pub tension: f64,
}

impl<'a> Foresight<'_, 'a> {
    /// Where a move and the rest of its chain would leave the Other, if I would make it at all.
    /// A chain ends at the first action that I would not do.
    #[inline(always)]
    pub fn after(&self, step: &Move, at: Point) -> Option<Point> {
        let mut at = self.after_one(step, at)?;
        for &action in &step.then {
            match Move::find(&self.aim.moves, action).and_then(|next| self.after_one(next, at)) {
                Some(further) => at = further,
                None => break,
            }
        }
        Some(at)
    }

    /// The best that I can do from `at` with this many more moves, the Other replying before each.
    /// I may also let a move go by.
    pub fn sequel(&self, at: Point, moves: u32) -> Sequel {
        if moves == 0 {
            return Sequel { reply: None, next: None, tension: self.aim.goal.tension(at) };
        }
        let (reply, at) = self.reply(at);
        let mut best = Sequel { reply, next: None, ..self.sequel(at, moves - 1) };
        let mut consider = |action, tension| {
            if tension < best.tension - LEAST_GAIN {
                best = Sequel { reply, next: Some(action), tension };
            }
        };
        if moves == 1 {
            self.outcomes(at, |step, _, tension| consider(step.action, tension));
        } else {
            let mut outcomes = Vec::with_capacity(self.aim.moves.len());
            self.outcomes(at, |step, then, tension| outcomes.push((step.action, then, tension)));
            outcomes.sort_by(|one, other| one.2.total_cmp(&other.2));
            for &(action, then, _) in outcomes.iter().take(BREADTH) {
                consider(action, self.sequel(then, moves - 1).tension);
            }
        }
        best
    }

    /// What I would do next in the Other's place, looking one move ahead, and where it leaves them.
    pub fn reply(&self, at: Point) -> (Option<ActionIndex>, Point) {
        let (mut best, mut least) = ((None, at), self.aim.goal.tension(at.mirrored()));
        self.outcomes(at.mirrored(), |step, then, tension| {
            if tension < least - LEAST_GAIN {
                (best, least) = ((Some(step.action), then.mirrored()), tension);
            }
        });
        best
    }

    /// Shows `visit` each move that I would make from `at`, with where it leads and the tension there.
    #[inline(always)]
    pub fn outcomes(&self, at: Point, mut visit: impl FnMut(&'a Move, Point, f64)) {
        for (chunk, steps) in self.aim.moves.chunks(ABREAST).enumerate() {
            let (points, allowed) = match &self.aim.plain_hopes {
                Some(hopes) => (hopes[chunk].applied_to(at), [true; ABREAST]),
                None => self.after_each(steps, at),
            };
            let tensions = self.aim.goal.tensions(&points);
            for (index, step) in
                steps.iter().take(ABREAST).enumerate().filter(|&(index, _)| allowed[index])
            {
                visit(step, points.get(index), tensions[index]);
            }
        }
    }

    /// Where each move leads, and whether I would make it.
    fn after_each(&self, steps: &[Move], at: Point) -> (Points<ABREAST>, [bool; ABREAST]) {
        let (mut points, mut allowed) = (Points::of_shifts([]), [false; ABREAST]);
        for (index, step) in steps.iter().enumerate() {
            if let Some(then) = self.after(step, at) {
                points.set(index, then);
                allowed[index] = true;
            }
        }
        (points, allowed)
    }

    #[inline(always)]
    fn after_one(&self, step: &Move, at: Point) -> Option<Point> {
        if self.regard.allows(step, at) {
            Some(at.shifted(self.regard.hope(step, at)))
        } else {
            None
        }
    }
}
