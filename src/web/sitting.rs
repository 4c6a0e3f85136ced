//! A trainee's visit: the player, and keeping the records up with it.

use crate::formats::course::{Records, Tracking, Unpacked, from_bookmark, to_bookmark};
use crate::formats::mission::{Attempt, Lesson};
use crate::locale::{Message, nearest_code};
use crate::mind::Tick;
use crate::mission::Script;
use crate::player::{Host, Player};
use jiff::Timestamp;
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

/// A play is saved no more often than this, since many systems hold up the page while they save.
const INTERVAL: Duration = Duration::from_secs(10);
/// The time spent is sent this often, even if nothing else has changed.
const HEARTBEAT: Duration = Duration::from_secs(120);

#[wasm_bindgen]
extern "C" {
    /// Made by `records.js`.
    #[wasm_bindgen(typescript_type = "LearningSystem")]
    pub type LearningSystem;
    #[wasm_bindgen(method)]
    fn get(this: &LearningSystem, element: &str) -> String;
    #[wasm_bindgen(method)]
    fn set(this: &LearningSystem, element: &str, value: &str) -> bool;
    #[wasm_bindgen(method)]
    fn commit(this: &LearningSystem) -> bool;
    /// Whether it is only the browser's own storage.
    #[wasm_bindgen(method, getter, js_name = isLocal)]
    fn is_local(this: &LearningSystem) -> bool;
}

pub struct Sitting {
    pub player: Player,
    records: LearningSystem,
    tracking: Tracking,
    began: Instant,
    /// When the records were last sent anything, and whether they took it.
    sent: (Instant, bool),
    kept: Option<Headway>,
}

/// How far a play has got.
#[derive(Clone, Copy, PartialEq)]
enum Headway {
    At(Timestamp, Tick, usize),
    Over(Timestamp),
}

impl Sitting {
    pub fn open(
        unpacked: &Unpacked,
        records: LearningSystem,
        wanted: &[String],
    ) -> Result<Self, Message> {
        let script = Script::new(&unpacked.model, &unpacked.mission, None)?;
        let (tracking, bookmark) = Tracking::open(&records);
        let left = (!bookmark.is_empty()).then(|| from_bookmark(&bookmark, &script));
        let (attempt, codes) =
            (left.iter().flatten().next(), Vec::from_iter(script.mission.languages()));
        let mut wanted = attempt.map(|it| &it.language).into_iter().chain(wanted);
        let language = wanted
            .find_map(|code| nearest_code(&codes, code))
            .map_or(&*script.language, |place| codes[place]);
        let learner = match records.is_local() {
            true => attempt.map(|it| it.learner.clone()).unwrap_or_default(),
            false => Tracking::learner(&records),
        };
        let lesson = Lesson {
            mission: script.id.clone(),
            seed: None,
            language: Some(language.into()),
            learner: learner.clone(),
            xapi: None,
            results: None,
        };
        let mut player = Player::for_lesson(&unpacked.model, lesson)?;
        match left {
            Some(Ok(mut attempt)) => {
                attempt.learner = learner;
                player.record(attempt);
            }
            Some(Err(reason)) => player.brief(Some(reason)),
            None => {}
        }
        let began = Instant::now();
        let mut sitting =
            Self { player, records, tracking, began, sent: (began, true), kept: None };
        sitting.keep();
        Ok(sitting)
    }

    pub fn describe(&self, host: &mut Host) {
        [host.names_learner, host.can_close] = [!self.records.is_local(); 2];
    }

    /// Whether the records lack something that they were sent.
    pub fn is_behind(&self) -> bool {
        !self.sent.1
    }

    /// A result goes at once. Returns how soon this must be called again.
    pub fn keep_if_due(&mut self) -> Duration {
        let unkept = self.headway().filter(|it| Some(*it) != self.kept);
        let pause = match unkept {
            Some(Headway::Over(_)) => Duration::ZERO,
            None if self.sent.1 => HEARTBEAT,
            _ => INTERVAL,
        };
        pause.checked_sub(self.sent.0.elapsed()).unwrap_or_else(|| {
            self.keep();
            Duration::ZERO
        })
    }

    pub fn keep(&mut self) {
        let (headway, started) = (self.headway(), self.player.started());
        if let Some(play) = self.player.to_keep().filter(|_| headway != self.kept) {
            // A learning system knows whose bookmark it is.
            let learner = if self.records.is_local() { self.player.learner() } else { "" };
            match play.outcome() {
                Some(_) => self.tracking.conclude(&play.summary()),
                None => {
                    self.tracking.suspend(&to_bookmark(play, learner, started), &play.summary())
                }
            }
            self.player.record(Attempt::of(play, self.player.learner(), started));
            self.kept = headway;
        }
        let is_taken = self.tracking.send(&self.records, self.began.elapsed().as_secs_f64());
        self.sent = (Instant::now(), is_taken);
    }

    /// Returns whether the sitting is over. It is not while anything is unsaved, or with nowhere to go back to.
    pub fn leave(&mut self) -> bool {
        self.keep();
        self.player.brief(None);
        !self.records.is_local() && !self.is_behind()
    }

    fn headway(&self) -> Option<Headway> {
        let (play, started) = (self.player.to_keep()?, self.player.started());
        Some(match play.outcome() {
            Some(_) => Headway::Over(started),
            None => Headway::At(started, play.world().now(), play.move_count()),
        })
    }
}

impl Records for LearningSystem {
    fn get(&self, element: &str) -> String {
        Self::get(self, element)
    }

    fn set(&self, element: &str, value: &str) -> bool {
        Self::set(self, element, value)
    }

    fn commit(&self) -> bool {
        Self::commit(self)
    }
}
