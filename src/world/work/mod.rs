//! Everyday work: things, what people believe of them, and the tasks that they carry out.
//!
//! Twice a second a worker looks, and then plans afresh from their beliefs alone. The plan is a single
//! [`crate::mind::Handling`], which is checked against the truth only when they get there. A player's handlings take
//! the same road.

mod accounts;
mod catalogue;
mod changes;
mod dealings;
mod duties;
mod fetching;
mod handling;
mod jobs;
mod ledger;
mod looking;
mod plan;
mod recipe;
mod rounds;
mod saved;
mod steering;
mod wording;
mod worker;

pub(super) use catalogue::Catalogue;
pub use ledger::{Entry, Ledger, Whereabouts};
pub use plan::Status;
pub(super) use rounds::Round;
pub(super) use saved::SavedWork;
pub use steering::{Agenda, Row};
pub use wording::Names;
pub use worker::Outcome;

use super::bodies::Bodies;
use super::{Stage, World};
use crate::mind::{Alarms, Event, Happening, Labour, Minds, Random, Thing, Tick, Who};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use worker::Worker;

/// Between two looks at the work, and between two reckonings of changes.
const BEAT: Tick = Tick(5);

/// All that work has changed in a run. The names of the fields within are part of the format of saved runs.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Workshop {
    things: Ledger,
    /// The number of the next to be made.
    next: u32,
    /// For each thing that has begun to change, each change with how long it has gone on.
    ripeness: BTreeMap<Thing, Vec<(usize, Tick)>>,
    workers: BTreeMap<Who, Worker>,
    /// Each worker's [`Worker::nap`].
    #[serde(skip)]
    naps: Alarms,
    /// The tasks that anyone has ever finished.
    finished: BTreeSet<usize>,
    random: Random,
}

/// One tick, with all that work acts on.
struct Shift<'a> {
    stage: &'a Stage,
    catalogue: &'a Catalogue,
    shop: &'a mut Workshop,
    bodies: &'a mut Bodies,
    minds: &'a mut Minds,
    events: &'a mut Vec<Event>,
}

impl Workshop {
    pub fn new(stage: &Stage, seed: u64) -> Self {
        let (catalogue, individuals) =
            (&stage.catalogue, stage.everyone().zip(&stage.scene().individuals));
        let workers = individuals.filter(|(_, one)| !one.tasks.is_empty()).map(|(who, one)| {
            let tasks = one.tasks.iter().filter_map(|id| catalogue.work.tasks.get_index_of(id));
            (who, Worker::new(who, catalogue, tasks))
        });
        let mut shop = Self {
            naps: Alarms::default(),
            things: catalogue.start.clone(),
            next: catalogue.start.len() as u32,
            ripeness: BTreeMap::new(),
            workers: workers.collect(),
            finished: BTreeSet::new(),
            // Minds, crowds and missions each draw from another turn of the seed.
            random: Random::new(seed.rotate_left(16) ^ 0x70b),
        };
        shop.set_alarms(stage, Tick(0));
        shop
    }

    fn set_alarms(&mut self, stage: &Stage, now: Tick) {
        let naps =
            stage.everyone().map(|who| self.workers.get(&who).map_or(Tick::NEVER, |it| it.nap));
        self.naps = Alarms::new(naps.collect(), now);
    }
}

impl World {
    pub(super) fn work(&mut self, events: &mut Vec<Event>) {
        self.shift(events, |shift| {
            if shift.now().0.is_multiple_of(BEAT.0) {
                shift.let_things_change();
            }
            let mut queue = shift.shop.naps.queue();
            while let Some(who) = shift.shop.naps.next_due() {
                queue.reach(who.index(), |round, later| {
                    if round == 3 {
                        shift.minds.fetch(Who(later as u32));
                        shift.bodies.fetch_for(0, later);
                    }
                });
                let until = shift.carry_on(who);
                shift.worker(who).nap = until;
                shift.shop.naps.set(who, until);
            }
            shift.shop.naps.end_tick();
        });
    }

    fn shift<T>(&mut self, events: &mut Vec<Event>, act: impl FnOnce(&mut Shift<'_>) -> T) -> T {
        let Self { stage, minds, bodies, workshop, .. } = self;
        act(&mut Shift {
            stage,
            catalogue: &stage.catalogue,
            shop: workshop,
            bodies,
            minds,
            events,
        })
    }
}

impl Shift<'_> {
    fn now(&self) -> Tick {
        self.bodies.now
    }

    /// Anyone who handles something becomes one.
    fn worker(&mut self, who: Who) -> &mut Worker {
        self.shop.workers.entry(who).or_insert_with(|| {
            self.shop.naps.set(who, Tick(0));
            Worker::new(who, self.catalogue, [])
        })
    }

    /// For one who is given something to do from outside.
    fn roused(&mut self, who: Who) -> &mut Worker {
        self.shop.naps.set(who, Tick(0));
        let worker = self.worker(who);
        worker.nap = Tick(0);
        worker
    }

    fn tell(&mut self, who: Who, labour: Labour) {
        self.events.push(Event {
            at: self.now(),
            what: Happening::Worked { who, labour: Box::new(labour) },
        });
    }
}
