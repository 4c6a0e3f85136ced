use super::choice::{near_ties, weigh};
use super::foresight::{Foresight, LEAST_GAIN};
use super::situation::Situation;
use super::stance::Move;
use super::{Culture, Everyone, Minds, Who};
use crate::model::{ActionId, Model, PersonId};
use crate::space::Point;
use std::sync::Arc;

/// This near to a goal is as good as in it.
const NEAR_ENOUGH: f64 = 0.02;
/// Steps that would take more moves than this are too small to count.
const MOST_MOVES: usize = 100;

/// What a Person would do about one relationship as it starts, with the two alone and nothing yet
/// stirred, if all went as they expect.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// The tactic with the best gain.
    pub choice: Option<ActionId>,
    pub reach: Reach,
    /// The strategy whose condition holds at the start, by its place in the list.
    pub opening: Option<usize>,
}

/// Whether choosing the best tactic again and again leads to the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    NoGoal,
    AlreadyThere,
    InMoves(usize),
    /// No tactic brings the Other any nearer than this.
    StopsAt(Point),
    /// The only tactics that would bring them nearer have conditions that do not yet hold.
    Waits,
}

impl Outlook {
    /// While `person` follows the strategy at this place in their list, or else the usual goal.
    pub fn of(model: &Arc<Model>, pair: [&PersonId; 2], strategy: Option<usize>) -> Self {
        let culture = Arc::new(Culture::new(model.clone(), pair.map(Clone::clone)));
        let minds =
            Minds::typical(culture.clone(), pair.iter().filter_map(|id| culture.kind(id)), 0);
        let (me, other) = (Who(0), Who(1));
        let situation = Situation::new(&minds, &Everyone(2), me);
        let regard = situation.regarding(other);
        let (aim, ahead) = (regard.stance.aim(strategy), minds.looks_ahead(me));
        let foresight = Foresight { regard: &regard, aim };

        let (mut choice, mut at) = (None, regard.position);
        // The nearest that the Other has come, and after how many moves.
        let mut nearest = (at, 0);
        for moves in 1..=MOST_MOVES {
            let mut all = Vec::new();
            weigh(&foresight, at, ahead, &mut all);
            let Some(step) = near_ties(&all, 0.0).first().map(|&best| all[best].step) else {
                break;
            };
            choice.get_or_insert_with(|| culture.action_id(step.action).clone());
            let moved = foresight.after(step, at).unwrap_or(at);
            at = if ahead > 1 { foresight.reply(moved).1 } else { moved };
            for point in [moved, at] {
                if aim.goal.tension(point) < aim.goal.tension(nearest.0) - LEAST_GAIN {
                    nearest = (point, moves);
                }
            }
            if moves - nearest.1 >= ahead as usize {
                break;
            }
        }
        let helps = |step: &Move| {
            let (at, left) = (nearest.0, aim.goal.tension(nearest.0));
            !regard.allows(step, at) && aim.goal.tension(at.shifted(regard.hope(step, at))) < left
        };
        let reach = match nearest {
            _ if aim.goal.areas.is_empty() => Reach::NoGoal,
            (point, _) if aim.goal.tension(point) > NEAR_ENOUGH => {
                match aim.moves.iter().any(helps) {
                    true => Reach::Waits,
                    false => Reach::StopsAt(point),
                }
            }
            (_, 0) => Reach::AlreadyThere,
            (_, moves) => Reach::InMoves(moves),
        };
        Self { choice, reach, opening: regard.aim().strategy }
    }
}
