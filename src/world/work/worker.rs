//! What one worker knows, and is about.

use super::{Catalogue, Ledger, Round};
use crate::mind::{Answer, Handling, Obstacle, Thing, Tick, Who};
use crate::model::Ground;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Worker {
    pub beliefs: Ledger,
    /// The earlier are seen to first.
    pub duties: Vec<Duty>,
    pub job: Option<Job>,
    /// The step that they have in hand, and since when. It lasts from one job to the next.
    pub step: Option<(usize, Tick)>,
    /// Each with when it lapses.
    pub notes: Vec<(Note, Tick)>,
    pub next_look: Tick,
    /// How many social acts they have broken off for since they last got on.
    pub distractions: u8,
    /// Their hands are busy with the last job until then.
    pub free_at: Tick,
    /// When they will try again all that has come to nothing.
    pub retry_at: Option<Tick>,
    /// If their last duty is an errand.
    #[serde(default)]
    pub round: Option<Round>,
    /// They need not be seen to before this.
    #[serde(default)]
    pub nap: Tick,
}

/// A task of their own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Duty {
    pub task: usize,
    /// It and all that it needs.
    #[serde(skip)]
    pub steps: BTreeSet<usize>,
    /// With when it came.
    pub outcome: Option<(Outcome, Tick)>,
    /// The steps that are done once, and have been.
    pub done: BTreeSet<usize>,
    /// The steps that they have worked at, and have yet to see hold.
    pub begun: BTreeSet<usize>,
    /// How many handlings each step has taken.
    pub efforts: BTreeMap<usize, usize>,
    /// When it last got on.
    pub headway: Tick,
    /// The last step that they were stuck at and have not got on with since, and why.
    pub trouble: Option<(usize, Obstacle)>,
}

/// How a task ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Done,
    /// At this step.
    Failed(usize, Obstacle),
}

/// A handling that is under way.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Job {
    pub handling: Handling,
    pub purpose: Purpose,
    /// Of the duty and its step, unless they were told to do it.
    pub serves: Option<[usize; 2]>,
    /// When it will be done, once they have got there.
    pub ends: Option<Tick>,
    /// When they give up walking there, once they have set off.
    pub deadline: Option<Tick>,
    /// For how many ticks they have made no step.
    pub stalled: u32,
    /// They were told to do it, but not where its things are. Only an engine's are, and no claim is saved.
    #[serde(skip)]
    pub is_from_memory: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Purpose {
    Step,
    /// For this item.
    Search(usize),
    Watch,
}

/// Something to bear in mind for a while.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Note {
    /// For this item, in this way.
    Searched(usize, Handling),
    /// They did not hand over this item. It says whether something was offered for it.
    Rebuffed(Who, usize, Answer, bool),
    /// It came to nothing.
    Balked(Handling, Obstacle),
    /// They have this step in hand.
    Claimed(Who, usize),
    Watched(Thing),
    /// This item was last seen there.
    Lost(usize, Ground),
}

impl Worker {
    /// Everyone starts by knowing where their own things are, and all that cannot be moved.
    pub fn new(who: Who, catalogue: &Catalogue, tasks: impl IntoIterator<Item = usize>) -> Self {
        let known = catalogue.start.iter().filter(|(_, it)| {
            let is_landmark = matches!(it.place, super::Whereabouts::Lying { .. })
                && !catalogue.item(it.item).can_be_carried();
            it.owner == Some(who) || is_landmark
        });
        let duties = tasks.into_iter().map(|task| Duty::new(task, catalogue, Tick(0)));
        Self { beliefs: Vec::from_iter(known).into(), duties: duties.collect(), ..Self::default() }
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.notes.iter().map(|&(note, _)| note)
    }

    pub fn note(&mut self, note: Note, until: Tick) {
        self.notes.retain(|(own, _)| *own != note);
        self.notes.push((note, until));
    }

    /// Whether a task that they have yet to finish has this step.
    pub fn shares(&self, step: usize) -> bool {
        self.duties.iter().any(|it| it.is_open() && it.steps.contains(&step))
    }
}

impl Duty {
    pub fn new(task: usize, catalogue: &Catalogue, now: Tick) -> Self {
        Self { task, steps: catalogue.under(task), headway: now, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }
}

impl Job {
    pub fn new(handling: Handling, purpose: Purpose, serves: Option<[usize; 2]>) -> Self {
        Self {
            handling,
            purpose,
            serves,
            ends: None,
            deadline: None,
            stalled: 0,
            is_from_memory: false,
        }
    }
}
