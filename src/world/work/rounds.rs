//! Errands: tasks that townsfolk are sent on. They are planned and done as any other, but one who is on their way to
//! a place or is pausing there does not think again until that is over, and is free to talk while they pause.

use super::catalogue::Aim;
use super::worker::{Duty, Job, Purpose, Worker};
use super::{Catalogue, Shift};
use crate::mind::{Event, Handling, Tick, Who};
use crate::world::places::Whither;
use crate::world::walking::Errand;
use crate::world::{Stage, World};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// One who is on their way sees whether they are there when they first could be, but within these bounds.
pub(super) const STRIDE: Tick = Tick(8);
const LONGEST_STRIDE: Tick = Tick(60);

/// What a task needs besides, to be an errand.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::world) struct Round {
    pub task: usize,
    /// The place that they mean by its venue.
    pub place: Option<usize>,
    /// It says where in a place they stand.
    pub lot: u32,
    pub keeps_stall: bool,
}

impl Catalogue {
    /// Where a task first goes, and how many seconds all its pauses and processes last.
    pub(in crate::world) fn itinerary(&self, task: usize) -> (Whither, f64) {
        let mut first = task;
        while let Some(&need) = self.steps[first].needs.first() {
            first = need;
        }
        let stop = |step: usize| {
            if let Aim::Go(whither) = self.steps[step].aim { Some(whither) } else { None }
        };
        let seconds = self.under(task).into_iter().map(|step| match self.steps[step].aim {
            Aim::Pause(seconds) => seconds,
            Aim::Do(recipe) | Aim::Make(recipe) => self.recipes[recipe].seconds,
            _ => 0.0,
        });
        let stop = stop(first).or_else(|| self.under(task).into_iter().find_map(stop));
        (stop.unwrap_or(Whither::Nowhere), seconds.sum())
    }
}

impl Stage {
    /// The place that someone who stands `at` there means.
    pub(in crate::world) fn resolve(&self, whither: Whither, who: Who, at: DVec2) -> Option<usize> {
        let home = self.resident(who).map(|it| self.places.of_home(it.home));
        match whither {
            Whither::Place(place) => Some(place),
            Whither::Venue(venue) => {
                self.places.nearest(venue, home.map_or(at, |it| self.place(it).at.into())).next()
            }
            Whither::Home => home,
            Whither::Nowhere => None,
        }
    }

    /// Where in a place one who is on an errand stands.
    pub(in crate::world) fn spot_in(&self, place: usize, who: Who, round: Round) -> DVec2 {
        let is_home = self.resident(who).is_some_and(|it| self.places.of_home(it.home) == place);
        let own = match is_home {
            true => self.abed(who).map(|(spot, _)| spot),
            false => self.places.post(place, round.lot).filter(|_| round.keeps_stall),
        };
        own.unwrap_or_else(|| self.places.spot(place, round.lot, &self.site))
    }
}

impl Worker {
    /// The job of an errand that is all that they have to think of, if it is to go somewhere or to pause.
    pub fn plain_job(&self) -> Option<Job> {
        let is_plain = |job: &Job| {
            job.serves.is_some()
                && job.purpose == Purpose::Step
                && matches!(job.handling, Handling::Visit(_) | Handling::Pause(_))
        };
        self.job.filter(|job| self.round.is_some() && self.duties.len() == 1 && is_plain(job))
    }

    /// When the pause of an errand will end.
    pub fn lingers_until(&self) -> Option<Tick> {
        self.plain_job().filter(|it| matches!(it.handling, Handling::Pause(_)))?.ends
    }

    /// Whether they are on an errand that has to do with no thing, and so need look at none.
    pub fn is_heedless(&self, catalogue: &Catalogue) -> bool {
        let mut steps = self.duties.iter().flat_map(|it| &it.steps);
        self.round.is_some()
            && self.job.is_none_or(|it| it.serves.is_some())
            && steps.all(|&it| catalogue.steps[it].items.is_empty())
    }
}

impl Shift<'_> {
    /// The first tick at which someone who is their own master must be seen to again.
    pub(super) fn nap(&mut self, who: Who) -> Tick {
        let motion = &self.bodies.motions[who.index()];
        let soonest = match motion.errand {
            Some(Errand::Reach(spot, gap)) if self.bodies.body(who).speed > 0.0 => {
                (self.bodies.spot(who).distance(spot) - gap) / (motion.pace * (1.0 + motion.haste))
            }
            _ => 0.0,
        };
        let (now, worker) = (self.now(), self.worker(who));
        let is_walking =
            worker.plain_job().is_some_and(|it| it.ends.is_none() && it.deadline.is_some());
        worker.lingers_until().unwrap_or(if is_walking {
            now + Tick(soonest as u64).clamp(STRIDE, LONGEST_STRIDE)
        } else {
            now
        })
    }
}

impl World {
    /// In place of any errand that they were on. All that they believed of things goes with it.
    pub(in crate::world) fn send_on(
        &mut self,
        who: Who,
        round: Option<Round>,
        events: &mut Vec<Event>,
    ) {
        self.shift(events, |shift| {
            if shift.shop.workers.contains_key(&who) {
                shift.break_off(who);
            }
            let mut old = shift.shop.workers.remove(&who).unwrap_or_default();
            old.duties
                .retain(|duty| [old.round, round].iter().flatten().all(|it| it.task != duty.task));
            old.duties.extend(round.map(|it| Duty::new(it.task, shift.catalogue, shift.now())));
            shift.shop.naps.set(who, if old.duties.is_empty() { Tick::NEVER } else { Tick(0) });
            if !old.duties.is_empty() {
                shift
                    .shop
                    .workers
                    .insert(who, Worker { round, duties: old.duties, ..Worker::default() });
            }
            shift.minds.absorb(who, 0.0);
            shift.bodies.motions[who.index()].regard = None;
        });
    }

    /// Ends any pause of their errand.
    pub(in crate::world) fn cut_short(&mut self, who: Who) {
        if self.workshop.workers.get(&who).and_then(Worker::lingers_until).is_some() {
            let now = self.bodies.now;
            self.shift(&mut Vec::new(), |shift| {
                shift.roused(who).job.iter_mut().for_each(|job| job.ends = Some(now))
            });
        }
    }

    pub(in crate::world) fn round(&self, who: Who) -> Option<Round> {
        self.workshop.workers.get(&who)?.round
    }
}
