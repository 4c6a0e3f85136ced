//! Making a list of moves again. With another seed, or after another choice, some may no longer be
//! open. Those are passed over, and a thread that is left hanging is finished as politely as it can be.

use super::{Play, Script};
use crate::locale::msg;
use crate::mind::{Event, Tick};
use crate::model::mission::{Move, Part, Step, Walkthrough};
use crate::model::{Model, Place, Problem, Severity};
use std::sync::Arc;

/// A thread that is still hanging after this many replies that were made up is broken off.
const MOST_IMPROVISED: u32 = 20;

#[derive(Clone)]
pub struct Replay {
    pub play: Play,
    moves: Arc<[Move]>,
    next: usize,
    cut_at: Option<Tick>,
    improvised: u32,
    /// The places in the list of the moves that could not be made as they stand.
    pub strayed: Vec<usize>,
}

impl Replay {
    pub fn new(play: Play, moves: impl Into<Arc<[Move]>>) -> Self {
        Self {
            play,
            moves: moves.into(),
            next: 0,
            cut_at: None,
            improvised: 0,
            strayed: Vec::new(),
        }
    }

    /// A walkthrough from start to end. If its moves run out first, the player gives up.
    pub fn of(script: Arc<Script>, walkthrough: &Walkthrough, seed: u64) -> Self {
        Self::new(Play::new(script, seed), &walkthrough.moves[..]).concluded()
    }

    /// Makes the moves that are due, and runs one tick.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        while !self.is_held() && self.make_next() {}
        self.play.tick(events);
    }

    /// Goes on until the move at this place is next and nothing is under way, or else to the end.
    pub fn run_to(&mut self, place: usize) {
        let mut events = Vec::new();
        loop {
            if self.is_held() {
                events.clear();
                self.play.tick(&mut events);
            } else if self.next >= place || !self.make_next() {
                return;
            }
        }
    }

    #[must_use]
    pub fn concluded(mut self) -> Self {
        self.run_to(usize::MAX);
        let (mut events, until) =
            (Vec::new(), self.play.world.now() + Tick::from_seconds(Step::LONGEST));
        while self.play.awaits_others(until) {
            events.clear();
            self.play.tick(&mut events);
        }
        if self.play.outcome.is_none() && self.play.take(Step::GiveUp).is_err() {
            self.play.end(false);
        }
        self
    }

    /// As [`Self::concluded`], for a play that has gone another way. One that would have ended sooner may have no moves
    /// for a thread that it is left in.
    #[must_use]
    pub(super) fn rounded_off(mut self) -> Self {
        self.run_to(usize::MAX);
        for _ in 0..MOST_IMPROVISED {
            let Some(Ok(())) = self.play.polite_reply().map(|reply| self.play.take(reply)) else {
                break;
            };
            self.play.finish();
        }
        self.concluded()
    }

    /// Whether the last move is still under way.
    fn is_held(&mut self) -> bool {
        self.play.heed_earlier();
        if self.cut_at.take_if(|at| *at <= self.play.world.now()).is_some() {
            self.play.halt();
        }
        self.play.is_busy()
    }

    /// Returns false if there is nothing more to do.
    fn make_next(&mut self) -> bool {
        let Some(Move { step, cut }) =
            self.moves.get(self.next).filter(|_| self.play.outcome.is_none()).cloned()
        else {
            return false;
        };
        self.cut_at = None;
        if self.play.take(step.clone()).is_ok() {
            self.cut_at = cut.map(|seconds| self.play.world.now() + Tick::from_seconds(seconds));
        } else {
            if self.strayed.last() != Some(&self.next) {
                self.strayed.push(self.next);
            }
            let needs_room = matches!(
                step,
                Step::Go(_)
                    | Step::Walk(_)
                    | Step::Head(_)
                    | Step::Talk(..)
                    | Step::Raise(_)
                    | Step::Leave
                    | Step::Handle(_)
            );
            if needs_room && self.play.is_in_thread() {
                self.improvised += 1;
                let reply = self.play.polite_reply().filter(|_| self.improvised <= MOST_IMPROVISED);
                return self.play.take(reply.unwrap_or(Step::BreakOff)).is_ok();
            }
        }
        (self.next, self.improvised) = (self.next + 1, 0);
        true
    }
}

impl Play {
    /// The first reply that breaks the fewest customs.
    pub(super) fn polite_reply(&self) -> Option<Step> {
        let replies = self.replies().map(|line| Step::Say(line.clone()));
        replies.min_by_key(|step| self.foresee(step).iter().filter(|(_, is_kept)| !is_kept).count())
    }
}

/// Replays every walkthrough of every mission that has no errors, and tells of those that end otherwise
/// than they did.
pub fn check_walkthroughs(model: &Arc<Model>) -> Vec<Problem> {
    let scripts = model.missions.keys().filter_map(|id| Script::new(model, id, None).ok());
    let mut problems = Vec::new();
    for script in scripts {
        for (id, walkthrough) in &script.mission.walkthroughs {
            let replay = Replay::of(script.clone(), walkthrough, walkthrough.seed);
            let (is_won, score) = (replay.play.outcome == Some(true), replay.play.score().points());
            let (severity, message) = match (replay.strayed.first(), walkthrough.score) {
                _ if walkthrough.wins && !is_won => {
                    (Severity::Error, msg!("walkthrough-loses", name = id))
                }
                _ if !walkthrough.wins && is_won => {
                    (Severity::Error, msg!("walkthrough-wins", name = id))
                }
                (Some(place), _) => {
                    (Severity::Warning, msg!("walkthrough-strays", name = id, number = place + 1))
                }
                (_, Some(old)) if old != score => (
                    Severity::Warning,
                    msg!("walkthrough-score", name = id, score = score, old = old),
                ),
                _ => continue,
            };
            let place = Place::Mission(script.id.clone(), Part::Walkthrough(id.clone()));
            problems.push(Problem { severity, place, message, remedy: None });
        }
    }
    problems
}
