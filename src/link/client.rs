//! One connection as the hub knows it, and what it may ask of the host.

use super::ClientId;
use crate::formats::protocol::{Form, Hello, Part, Presence, Reason, Report, Sighting};
use crate::mind::{Tick, Who};
use crate::model::levels::Level;
use crate::world::Stage;
use crate::world::work::Ledger;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

/// A client may send so many messages at once, and so many more with each tick. Both grow with its individuals.
const BURST: f64 = 400.0;
const INCOME: f64 = 10.0;
/// A message counts as one more for each so many bytes.
const BYTES: f64 = 4096.0;
const MOST_LISTED: usize = 8;

pub(super) struct Client {
    pub form: Form,
    /// Until it has been let in, there is none.
    pub hello: Option<Hello>,
    pub claims: BTreeSet<Who>,
    /// What its individuals have yet to notice, with when they will.
    pub later: VecDeque<(Tick, Report)>,
    /// The acts that it has been told of, and not yet of their ends.
    pub following: BTreeSet<u64>,
    pub sight: Vec<Sighting>,
    /// What it has been told that each of its individuals knows of things.
    pub things: BTreeMap<Who, Ledger>,
    /// The ticks that it has not answered, each with when it was sent.
    pub awaited: VecDeque<(Tick, Duration)>,
    came: Duration,
    heard: Duration,
    /// Of its allowance of messages.
    spent: f64,
}

impl Client {
    pub fn new(now: Duration) -> Self {
        let (form, hello, claims, later, following, sight, things, awaited) = Default::default();
        Self {
            form,
            hello,
            claims,
            later,
            following,
            sight,
            things,
            awaited,
            came: now,
            heard: now,
            spent: 0.0,
        }
    }

    pub fn role(&self) -> Option<Part> {
        self.hello.as_ref().map(|it| it.role)
    }

    pub fn runs_a_copy(&self) -> bool {
        matches!(self.role(), Some(Part::Player | Part::Instructor))
    }

    pub fn is_engine_that_reads(&self, level: Level) -> bool {
        self.hello.as_ref().is_some_and(|it| it.role == Part::Engine && it.reads.contains(&level))
    }

    /// Counts a message, and returns whether it was within its allowance.
    pub fn spend(&mut self, bytes: usize, now: Duration) -> bool {
        self.earn(
            now.saturating_sub(self.heard).as_secs_f64() / Tick(1).seconds()
                * f64::from(self.awaited.is_empty()),
        );
        (self.spent, self.heard) = (self.spent + 1.0 + bytes as f64 / BYTES, now);
        self.spent <= BURST + INCOME * self.claims.len() as f64
    }

    /// For so many ticks, or for as long while none is sent.
    pub fn earn(&mut self, ticks: f64) {
        let held = self.claims.len() as f64;
        self.spent = (self.spent - ticks * (INCOME + held)).max(0.0);
    }

    /// An answer to a tick costs nothing, so that a client can catch up.
    pub fn answer(&mut self, tick: Tick) {
        let before = self.awaited.len();
        self.awaited.retain(|it| it.0 > tick);
        self.spent -= f64::from(self.awaited.len() < before);
    }

    /// Why it is to be cut off, if it has kept the host waiting for too long.
    pub fn lapse(&self, now: Duration, patience: Duration) -> Option<Reason> {
        let since = if self.hello.is_some() { self.awaited.front()?.1 } else { self.came };
        let is_silent = self.hello.is_none() || now.saturating_sub(self.heard) >= patience / 2;
        (now.saturating_sub(since) > patience).then_some(if is_silent {
            Reason::Silent
        } else {
            Reason::Slow
        })
    }

    pub fn presence(&self, ClientId(client): ClientId, stage: &Stage) -> Option<Presence> {
        let Hello { name, role, reads, writes, .. } = self.hello.clone()?;
        let claims =
            self.claims.iter().take(MOST_LISTED).map(|&who| stage.id(who).clone()).collect();
        Some(Presence {
            client,
            name,
            role,
            reads,
            writes,
            claims,
            claim_count: self.claims.len(),
            gone: None,
        })
    }
}
