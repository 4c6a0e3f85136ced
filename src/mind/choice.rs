//! Choosing: what each tactic is expected to gain, and which is taken.

use super::{ActionIndex, Minds, Who};
use crate::space::{Goal, Point, Shift};

/// A gain below this is the rounding of floats, as when a move runs along the edge of a goal.
pub(super) const LEAST_GAIN: f64 = 1e-12;

/// One thing that an individual could do, and why they might.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub action: ActionIndex,
    pub target: Who,
    /// Where the target is seen now.
    pub position: Point,
    /// Where the action is expected to put them.
    pub expected: Point,
    pub tension_before: f64,
    pub tension_after: f64,
    /// The fall in tension, times the relationship's weight.
    pub gain: f64,
}

impl Minds {
    /// The options of `who` that have a positive gain, best first. Equal gains stay in the order
    /// of `targets`, and then of the model's actions.
    pub fn options(&self, who: Who, targets: &[Who]) -> Vec<Choice> {
        let mut options = Vec::new();
        for &target in targets {
            let stance = self.stance(who, target);
            let position = self.position(who, target);
            let tension_before = stance.goal.tension(position);
            if tension_before == 0.0 {
                continue;
            }
            for &(action, tactic) in stance.tactics.iter().filter(|(_, tactic)| tactic.performs) {
                let (expected, tension_after) = foresee(&stance.goal, position, tactic.response);
                let gain = (tension_before - tension_after) * stance.weight;
                if gain > LEAST_GAIN {
                    options.push(Choice {
                        action,
                        target,
                        position,
                        expected,
                        tension_before,
                        tension_after,
                        gain,
                    });
                }
            }
        }
        options.sort_by(|one, other| other.gain.total_cmp(&one.gain));
        options
    }

    /// Takes the best of `options` out of them, or by chance one that is nearly as good.
    pub(super) fn pick(&mut self, options: &mut Vec<Choice>) -> Option<Choice> {
        let good_enough = options.first()?.gain * (1.0 - self.culture.rules.near_tie);
        let ties = options.iter().take_while(|option| option.gain >= good_enough).count();
        Some(options.remove((self.random.fraction() * ties as f64) as usize))
    }
}

/// Where I expect my own action to put the Other, and the tension that would be left. I take it
/// that they respond as I would, and that they hold the mirror image of my view.
pub(super) fn foresee(goal: &Goal, position: Point, response: Shift) -> (Point, f64) {
    let expected = position.shifted(response.mirrored());
    (expected, goal.tension(expected))
}
