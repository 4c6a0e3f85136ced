//! A mission that is played with others. Its play is run elsewhere, and the trainee's steps are only asked for.

use super::playing::Playing;
use super::review::Reviewing;
use super::{Phase, Player};
use crate::mind::Event;
use crate::mission::Play;
use jiff::Timestamp;

impl Player {
    /// At the briefing, until it is given a tick to follow.
    pub fn sharing(play: &Play, learner: &str, started: Timestamp) -> Self {
        Self {
            is_shared: true,
            learner: learner.into(),
            started,
            ..Self::of(play.script().clone())
        }
    }

    /// Straight to the review of one player's part.
    pub fn reviewing_share(play: Play, learner: &str) -> Self {
        let player = Self::sharing(&play, learner, Timestamp::now());
        Self { is_anothers: true, phase: Phase::Review(Box::new(Reviewing::new(play))), ..player }
    }

    /// Takes in a tick that the play has just run.
    pub fn follow(&mut self, play: &Play, events: &[Event]) {
        match &mut self.phase {
            Phase::Briefing(_) => self.phase = Phase::Playing(Box::new(Playing::new(play.clone()))),
            Phase::Playing(playing) => playing.follow(play, events),
            Phase::Review(_) => {}
        }
    }
}
