use super::choice::{LEAST_GAIN, foresee};
use crate::model::{ActionId, View};
use crate::space::Point;

/// This near to a goal is as good as in it.
const NEAR_ENOUGH: f64 = 0.02;
/// Steps that would take more moves than this are too small to count.
const MOST_MOVES: usize = 100;

/// What a Person would do about one relationship as it starts, if all went as they expect.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// The tactic with the best gain.
    pub choice: Option<ActionId>,
    pub reach: Reach,
}

/// Whether choosing the best tactic again and again leads to the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    NoGoal,
    AlreadyThere,
    InMoves(usize),
    /// No tactic brings the Other any nearer than this.
    StopsAt(Point),
}

impl Outlook {
    pub fn of(view: &View<'_>) -> Self {
        let (goal, mut position) = (view.goal(), view.position());
        let tactics: Vec<_> = view.tactics().filter(|(_, tactic)| tactic.value.performs).collect();
        let best_from = |position: Point| {
            let outcomes = tactics
                .iter()
                .map(|(action, tactic)| (*action, foresee(goal, position, tactic.value.response)));
            let best = outcomes.min_by(|one, other| one.1.1.total_cmp(&other.1.1));
            best.filter(|(_, (_, left))| {
                (goal.tension(position) - left) * view.weight() > LEAST_GAIN
            })
        };
        let choice = best_from(position).map(|(action, _)| action.clone());
        let mut moves = 0;
        while let Some((_, (next, _))) = best_from(position).filter(|_| moves < MOST_MOVES) {
            (position, moves) = (next, moves + 1);
        }
        let reach = match moves {
            _ if goal.areas.is_empty() => Reach::NoGoal,
            _ if goal.tension(position) > NEAR_ENOUGH => Reach::StopsAt(position),
            0 => Reach::AlreadyThere,
            _ => Reach::InMoves(moves),
        };
        Self { choice, reach }
    }
}
