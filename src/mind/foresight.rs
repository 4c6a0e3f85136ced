//! Thinking a relationship through: my move, the Other's best reply, and my move again.

use super::ActionIndex;
use super::situation::Regard;
use super::stance::{Aim, Move};
use crate::space::Point;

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

impl Foresight<'_, '_> {
    /// Where a move and the rest of its chain would leave the Other, if I would make it at all.
    /// A chain ends at the first action that I would not do.
    #[inline]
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
            self.outcomes(at).for_each(|(action, _, tension)| consider(action, tension));
        } else {
            let mut outcomes: Vec<_> = self.outcomes(at).collect();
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
        for (action, then, tension) in self.outcomes(at.mirrored()) {
            if tension < least - LEAST_GAIN {
                (best, least) = ((Some(action), then.mirrored()), tension);
            }
        }
        best
    }

    /// Each move that I would make from `at`, with where it leads and the tension there.
    fn outcomes(&self, at: Point) -> impl Iterator<Item = (ActionIndex, Point, f64)> {
        self.aim.moves.iter().filter_map(move |step| {
            let then = self.after(step, at)?;
            Some((step.action, then, self.aim.goal.tension(then)))
        })
    }

    #[inline]
    fn after_one(&self, step: &Move, at: Point) -> Option<Point> {
        self.regard.allows(step, at).then(|| at.shifted(self.regard.hope(step, at)))
    }
}
