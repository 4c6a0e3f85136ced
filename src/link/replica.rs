//! A copy of a hosted world, which is run from the host's inputs and checked against it at every tick.

use super::{Bill, Venue};
use crate::formats::protocol::{Act, Presence, Reason, Report, Welcome};
use crate::formats::{file, model_xml};
use crate::locale::{Message, msg};
use crate::mind::{Event, Tick};
use crate::model::{Model, Severity};
use std::collections::VecDeque;
use std::sync::Arc;

const MOST_ACTS: usize = 400;

#[derive(Default)]
pub struct Replica {
    language: String,
    welcome: Option<Welcome>,
    text: String,
    venue: Option<Venue>,
    /// One that is for a time which the copy has not reached.
    waiting: Option<Report>,
    has_started: bool,
    roster: Vec<Presence>,
    acts: VecDeque<Act>,
}

pub enum Progress {
    /// Nothing has come that it could go on with.
    Idle,
    /// It has taken in a report.
    Noted,
    /// It has run a tick.
    Ticked(Vec<Event>),
    /// The run has come to its end.
    Over,
}

impl Replica {
    /// A mission is shown in this language, if it has it.
    pub fn new(language: &str) -> Self {
        Self { language: language.into(), ..Self::default() }
    }

    /// Seen from the seat of its own avatar, if it has one.
    pub fn venue(&self) -> Option<&Venue> {
        self.venue.as_ref()
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    pub fn roster(&self) -> &[Presence] {
        &self.roster
    }

    /// The latest first.
    pub fn acts(&self) -> &VecDeque<Act> {
        &self.acts
    }

    /// Does one piece of work, with the next report if it needs one. After an error it is of no more use.
    pub fn advance(
        &mut self,
        next: impl FnOnce() -> Option<Result<Report, Message>>,
    ) -> Result<Progress, Message> {
        let Some(report) = self.waiting.take().map(Ok).or_else(next).transpose()? else {
            return Ok(Progress::Idle);
        };
        match (report, &mut self.venue) {
            (report @ (Report::Tick { t, .. } | Report::Input { t, .. }), Some(venue))
                if venue.world().now() < Tick::from_seconds(t) =>
            {
                let events = venue.tick();
                self.has_started = true;
                match report {
                    Report::Tick { check, .. } if venue.world().now() == Tick::from_seconds(t) => {
                        if check.is_some_and(|it| it != venue.check(&events)) {
                            return Err(msg!("link-diverged"));
                        }
                    }
                    _ => self.waiting = Some(report),
                }
                return Ok(Progress::Ticked(events));
            }
            (Report::Tick { .. }, _) => self.has_started = true,
            (Report::Input { input, .. }, Some(venue)) => {
                venue.admit(input).map_err(|_| msg!("link-diverged"))?
            }
            (Report::Welcome(welcome), None) => self.welcome = Some(*welcome),
            (Report::Model { text, more }, None) => self.read_piece(&text, more)?,
            (Report::Roster { clients }, _) => self.roster = clients,
            (Report::Act(act), _) => {
                self.acts.truncate(MOST_ACTS - 1);
                self.acts.push_front(*act);
            }
            (Report::Bye { reason: Reason::Over, .. }, _) => return Ok(Progress::Over),
            (
                Report::Bye {
                    reason: reason @ (Reason::Refused | Reason::Version | Reason::Malformed),
                    text,
                },
                _,
            ) => {
                return Err(msg!("part-choice", part = reason.description(), choice = text));
            }
            (Report::Bye { reason, .. }, _) => return Err(reason.description()),
            _ => {}
        }
        Ok(Progress::Noted)
    }

    fn read_piece(&mut self, piece: &str, is_more: bool) -> Result<(), Message> {
        self.text.push_str(piece);
        if self.text.len() > file::MAX_BYTES {
            return Err(msg!("io-too-large", limit = file::MAX_MEGABYTES));
        }
        let Some(welcome) = self.welcome.as_ref().filter(|_| !is_more) else { return Ok(()) };
        let model = Arc::new(read(&std::mem::take(&mut self.text))?);
        let bill = welcome
            .mission
            .clone()
            .map_or_else(|| Bill::Scene(welcome.scene.clone()), Bill::Mission);
        let mut venue = Venue::open(&model, &bill, welcome.seed, Some(&self.language))?;
        if let (Venue::Mission(play), Some(avatar)) = (&mut venue, welcome.claims.first()) {
            play.see_as(play.script().stage.require(avatar)?);
        }
        self.venue = Some(venue);
        Ok(())
    }
}

/// A model that has no errors, or else the first of them.
pub(super) fn read(text: &str) -> Result<Model, Message> {
    let loaded = model_xml::from_str(text).map_err(|mut faults| faults.swap_remove(0).message)?;
    let error = loaded.problems.into_iter().find(|it| it.severity == Severity::Error);
    error.map_or(Ok(loaded.model), |it| Err(it.fault.message))
}
