//! A shorter list of moves that comes to the same thing, for where a saved game must be small.

use super::{News, Play, Replay};
use crate::model::mission::{Move, Step};

/// The player must end up within this many metres of where they were.
const NEAR_ENOUGH: f64 = 1.0;

impl Play {
    /// Its moves, with each stretch of aimless walking as one straight walk and a wait. There are none
    /// if that would change what the player has achieved, learnt or been judged for.
    pub fn abridged(&self) -> Option<Vec<Move>> {
        let (moves, fresh) = (self.moves(), || self.afresh());
        let (mut long, mut short, mut place) = (Replay::new(fresh(), &moves[..]), fresh(), 0);
        while let Some(first) = moves.get(place) {
            let (from, mut stood) = (place, (long.play.whereabouts(), long.play.world.now()));
            place += 1;
            let mut is_quiet =
                long.is_quiet_until(place) && matches!(first.step, Step::Walk(_) | Step::Head(_));
            let mut stretch = from;
            while is_quiet {
                (stretch, stood) = (place, (long.play.whereabouts(), long.play.world.now()));
                let is_roaming =
                    |it: &Move| matches!(it.step, Step::Walk(_) | Step::Head(_) | Step::Wait(_));
                if !moves.get(place).is_some_and(is_roaming) {
                    break;
                }
                place += 1;
                is_quiet = long.is_quiet_until(place);
            }
            if stretch > from {
                short = short.after(&[Step::walk_to(stood.0).into()])?;
                let spare = stood.1.since(short.world.now().min(stood.1)).seconds();
                let wait = (spare > 0.0).then(|| Step::Wait(spare.min(Step::LONGEST)).into());
                short = short.after(wait.as_slice())?;
            }
            short = short.after(&moves[stretch..place])?;
        }
        short.is_like(self).then(|| short.moves())
    }

    fn after(self, moves: &[Move]) -> Option<Self> {
        let mut replay = Replay::new(self, moves);
        replay.run_to(moves.len());
        replay.strayed.is_empty().then_some(replay.play)
    }

    fn is_like(&self, other: &Self) -> bool {
        let state =
            |it: &Self| (it.statuses.clone(), it.seat.tallies.clone(), it.partner(), it.outcome);
        state(self) == state(other)
            && self.known == other.known
            && self.whereabouts().distance(other.whereabouts()) <= NEAR_ENOUGH
    }
}

impl Replay {
    /// Goes on to this place, and says whether nothing on the way came of where the player walked.
    fn is_quiet_until(&mut self, place: usize) -> bool {
        let (noted, within) = (self.play.seat.journal.len(), self.play.seat.within.clone());
        self.run_to(place);
        let is_own = |news: &News| {
            matches!(news, News::Judged { .. } | News::Objective(..) | News::Learnt(_))
        };
        within == self.play.seat.within
            && !self.play.seat.journal[noted..].iter().any(|it| is_own(&it.news))
    }
}
