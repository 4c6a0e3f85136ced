//! Work as it is saved.

use super::worker::{Note, Outcome, Purpose, Worker};
use super::{Ledger, Whereabouts, Workshop};
use crate::mind::{Handling, Obstacle, Tick, Who};
use crate::model::Ground;
use crate::model::work::Work;
use crate::world::Stage;
use crate::world::saved::FURTHEST;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct SavedWork {
    /// What the numbers of items, processes, changes and tasks stand for. A model may add to the end of each list meanwhile.
    ids: [Vec<String>; 4],
    workshop: Workshop,
}

impl Workshop {
    pub fn save(&self, stage: &Stage) -> SavedWork {
        SavedWork { ids: ids(stage.work()), workshop: self.clone() }
    }
}

impl SavedWork {
    /// There is none if it cannot have been on this stage.
    pub(in crate::world) fn restored(self, stage: &Stage, now: Tick) -> Option<Workshop> {
        let (mut shop, check) = (self.workshop, Check(stage));
        let is_unused = shop.things.is_empty() && shop.workers.is_empty();
        let is_sound = (is_unused
            || ids(stage.work()).iter().zip(&self.ids).all(|(now, then)| now.starts_with(then)))
            && shop.random.is_sound()
            && check.ledger(&shop.things)
            && shop.things.iter().all(|(thing, _)| thing.0 < shop.next)
            && shop.workers.iter().all(|(&who, worker)| check.who(who) && check.worker(worker));
        let duties = shop.workers.values_mut().flat_map(|it| &mut it.duties).filter(|_| is_sound);
        duties.for_each(|duty| duty.steps = stage.catalogue.under(duty.task));
        is_sound.then(|| {
            shop.set_alarms(stage, now);
            shop
        })
    }
}

fn ids(work: &Work) -> [Vec<String>; 4] {
    fn of<Id: ToString>(all: impl Iterator<Item = Id>) -> Vec<String> {
        all.map(|it| it.to_string()).collect()
    }
    [
        of(work.items.keys()),
        of(work.processes.keys()),
        of(work.changes.keys()),
        of(work.tasks.keys()),
    ]
}

fn is_near(spot: Ground) -> bool {
    spot.x.abs() <= FURTHEST && spot.y.abs() <= FURTHEST
}

/// Whether each number stands for something.
struct Check<'a>(&'a Stage);

impl Check<'_> {
    fn who(&self, who: Who) -> bool {
        who.index() < self.0.members().len()
    }

    fn item(&self, item: usize) -> bool {
        item < self.0.work().items.len()
    }

    fn step(&self, step: usize) -> bool {
        step < self.0.work().tasks.len()
    }

    fn ledger(&self, things: &Ledger) -> bool {
        things.iter().all(|(thing, entry)| {
            let is_placed = match things.root(thing) {
                Some(Whereabouts::Lying { at, height, facing }) => {
                    [at.x, at.y, height, facing].iter().all(|it| it.abs() <= FURTHEST)
                }
                Some(Whereabouts::With(who)) => self.who(who),
                _ => false,
            };
            is_placed && self.item(entry.item) && entry.owner.is_none_or(|it| self.who(it))
        })
    }

    fn handling(&self, handling: Handling) -> bool {
        handling.other().is_none_or(|it| self.who(it))
            && match handling {
                Handling::Ask { item, .. } => self.item(item),
                Handling::Process(process, _) => process < self.0.work().processes.len(),
                Handling::Retrace(spot) => is_near(spot),
                Handling::Visit(place) => place < self.0.places.all.len(),
                _ => true,
            }
    }

    fn obstacle(&self, obstacle: Obstacle) -> bool {
        obstacle.item().is_none_or(|it| self.item(it))
            && obstacle.who().is_none_or(|it| self.who(it))
    }

    fn worker(&self, worker: &Worker) -> bool {
        let is_trouble = |(step, obstacle)| self.step(step) && self.obstacle(obstacle);
        let mut duties = worker.duties.iter();
        self.ledger(&worker.beliefs)
            && worker
                .round
                .is_none_or(|it| it.place.is_none_or(|place| self.handling(Handling::Visit(place))))
            && worker.step.is_none_or(|(step, _)| self.step(step))
            && duties.all(|it| {
                let failure = it.outcome.and_then(|it| {
                    if let Outcome::Failed(step, why) = it.0 { Some((step, why)) } else { None }
                });
                it.begun.iter().chain([&it.task]).all(|&step| self.step(step))
                    && it.efforts.values().all(|&it| it < 1 << 30)
                    && it.trouble.into_iter().chain(failure).all(is_trouble)
            })
            && worker.job.is_none_or(|it| {
                self.handling(it.handling)
                    && it.stalled < 1 << 30
                    && it.serves.is_none_or(|[_, step]| self.step(step))
                    && !matches!(it.purpose, Purpose::Search(item) if !self.item(item))
            })
            && worker.notes().all(|note| match note {
                Note::Searched(item, _) => self.item(item),
                Note::Rebuffed(who, item, ..) => self.who(who) && self.item(item),
                Note::Balked(_, obstacle) => self.obstacle(obstacle),
                Note::Claimed(who, step) => self.who(who) && self.step(step),
                Note::Watched(_) => true,
                Note::Lost(item, spot) => self.item(item) && is_near(spot),
            })
    }
}
