//! Keeping at one's tasks: which is seen to now, and when one is finished, given up or taken up again.

use super::catalogue::Aim;
use super::plan::{Plan, Planner, Status};
use super::worker::{Duty, Job, Note, Outcome, Purpose};
use super::{Shift, Workshop};
use crate::mind::{Handling, Labour, Obstacle, Tick, Who};
use crate::world::Stage;
use crate::world::bodies::Bodies;

/// How long someone who is stuck waits before they search and ask all over again.
const RETRY: Tick = Tick(200);
/// A step is given up after this many handlings for each thing that it counts and each that it involves.
const MOST_EFFORTS: usize = 20;
/// Urgency doubles with each act that someone breaks off for, up to so many, until they next get something done.
const MOST_DISTRACTIONS: u8 = 10;

impl Workshop {
    pub(super) fn planner<'a>(
        &'a self,
        who: Who,
        duty: usize,
        stage: &'a Stage,
        bodies: &'a Bodies,
    ) -> Option<Planner<'a>> {
        let worker = self.workers.get(&who)?;
        Some(Planner {
            who,
            worker,
            duty: worker.duties.get(duty)?,
            stage,
            catalogue: &stage.catalogue,
            bodies,
        })
    }
}

impl Shift<'_> {
    pub(super) fn planner(&self, who: Who, duty: usize) -> Option<Planner<'_>> {
        self.shop.planner(who, duty, self.stage, self.bodies)
    }

    /// Sets about the first step that can be worked at, of the first task that has one.
    pub(super) fn think(&mut self, who: Who) {
        let (now, worker) = (self.now(), self.worker(who));
        let tries_again = worker.retry_at.take_if(|at| *at <= now).is_some();
        worker.notes.retain(|&(note, until)| {
            until > now && (!tries_again || matches!(note, Note::Claimed(..) | Note::Lost(..)))
        });
        let (mut chosen, mut watch, mut urgency) = (None::<Job>, None, None);
        for duty in 0..worker.duties.len() {
            let Some(plan) = self.review(who, duty, chosen.is_some()) else { continue };
            let job = self.job_in(who, duty, &plan);
            let sight = self.worth_watching(who, duty, &plan);
            if chosen.is_none() && (job.is_some() || watch.is_none() && sight.is_some()) {
                urgency =
                    Some(self.catalogue.work.tasks[self.worker(who).duties[duty].task].urgency);
            }
            (chosen, watch) = (chosen.or(job), watch.or(sight));
        }
        let resolve = f64::from(1 << self.worker(who).distractions.min(MOST_DISTRACTIONS));
        self.minds.absorb(who, urgency.unwrap_or(0.0) * resolve);
        let (chosen, old) = (chosen.or(watch), self.worker(who).job);
        if old.map(|it| (it.handling, it.serves)) != chosen.map(|it| (it.handling, it.serves)) {
            self.break_off(who);
            self.worker(who).job = chosen;
        }
        let step = chosen
            .filter(|it| it.purpose == Purpose::Step)
            .and_then(|it| it.serves)
            .map(|[_, step]| step);
        let worker = self.worker(who);
        worker.step = step.map(|step| worker.step.filter(|it| it.0 == step).unwrap_or((step, now)));
    }

    /// Counts a job of their own that is done.
    pub(super) fn credit(&mut self, who: Who, job: Job, has_got_on: bool) {
        let (now, catalogue) = (self.now(), self.catalogue);
        if has_got_on {
            self.worker(who).distractions = 0;
        }
        let Some(([_, step], duty)) =
            job.serves.and_then(|it| Some((it, self.worker(who).duties.get_mut(it[0])?)))
        else {
            return;
        };
        duty.begun.insert(step);
        if !has_got_on {
            return;
        }
        duty.headway = now;
        duty.trouble.take_if(|it| it.0 == step);
        *duty.efforts.entry(step).or_default() += 1;
        let is_the_deed = matches!(
            (&catalogue.steps[step].aim, job.handling),
            (Aim::Do(_), Handling::Process(..))
                | (Aim::Give(..), Handling::Give(..))
                | (Aim::Go(_), Handling::Visit(_))
                | (Aim::Pause(_), Handling::Pause(_))
        );
        duty.done.extend(is_the_deed.then_some(step));
    }

    /// Brings a duty up to date, and gives its plan if it is still open. One that another comes before is not given up.
    fn review(&mut self, who: Who, index: usize, is_put_off: bool) -> Option<Plan> {
        let (now, catalogue) = (self.now(), self.catalogue);
        if !self.reopen(who, index)? {
            return None;
        }
        let planner = self.planner(who, index)?;
        let (plan, task) = (planner.plan(), planner.duty.task);
        let is_done = |step: &usize| {
            plan.statuses.get(step).map_or_else(|| planner.holds(*step), |it| *it == Status::Done)
        };
        let seen_through: Vec<_> =
            planner.duty.begun.iter().copied().filter(|it| *it != task && is_done(it)).collect();
        let is_finished = is_done(&task);
        let gathers =
            |step: &&usize| matches!(catalogue.steps[**step].aim, Aim::All) && !is_done(step);
        let gathered: Vec<_> = plan.statuses.keys().filter(gathers).copied().collect();
        seen_through.into_iter().for_each(|step| self.finish_step(who, step));
        let worker = self.worker(who);
        let is_at_it = worker.job.is_some_and(|it| {
            matches!(it.handling, Handling::Process(..) | Handling::Pause(_))
                && it.ends.is_some()
                && it.serves.is_some_and(|[own, _]| own == index)
        });
        let duty = &mut worker.duties[index];
        if is_finished {
            duty.outcome = Some((Outcome::Done, now));
            self.finish_step(who, task);
            return None;
        }
        duty.begun.extend(gathered);
        duty.trouble.take_if(|it| matches!(plan.statuses.get(&it.0), None | Some(Status::Done)));
        if is_put_off || is_at_it {
            duty.headway = now;
        }
        if let Some((step, obstacle)) = plan.obstacle {
            let is_news = duty.trouble.replace((step, obstacle)) != plan.obstacle;
            worker.retry_at.get_or_insert(now + RETRY);
            if is_news {
                self.tell(who, Labour::Stuck { step, obstacle });
            }
        }
        let Some((step, obstacle)) = self.reason_to_give_up(self.planner(who, index)?.duty, &plan)
        else {
            return Some(plan);
        };
        self.worker(who).duties[index].outcome = Some((Outcome::Failed(step, obstacle), now));
        self.tell(who, Labour::TaskFailed { task, step, obstacle });
        None
    }

    /// Returns whether it is open. One that was given up for want of something is taken up when that turns up.
    fn reopen(&mut self, who: Who, index: usize) -> Option<bool> {
        let (now, planner) = (self.now(), self.planner(who, index)?);
        let Some((outcome, since)) = planner.duty.outcome else { return Some(true) };
        let repeats = self.catalogue.work.tasks[planner.duty.task].repeats;
        let fresh = match outcome {
            _ if repeats.is_some_and(|seconds| since + Tick::from_seconds(seconds) <= now) => {
                Some(Duty::new(planner.duty.task, self.catalogue, now))
                    .filter(|duty| Planner { duty, ..planner }.plan().left() > 0)
            }
            Outcome::Failed(step, Obstacle::Missing(item) | Obstacle::Withheld(item, _)) => {
                let is_free =
                    |thing| planner.worker.beliefs.bearer(thing).is_none_or(|it| it == who);
                let open =
                    Duty { outcome: None, trouble: None, headway: now, ..planner.duty.clone() };
                let gets_on = || {
                    let status =
                        Planner { duty: &open, ..planner }.plan().statuses.get(&step).copied();
                    matches!(status, None | Some(Status::Done | Status::Doing))
                };
                (planner.known(item).any(|(thing, _)| is_free(thing)) && gets_on()).then_some(open)
            }
            _ => None,
        };
        Some(fresh.map(|duty| self.worker(who).duties[index] = duty).is_some())
    }

    fn reason_to_give_up(&self, duty: &Duty, plan: &Plan) -> Option<(usize, Obstacle)> {
        let steps = &self.catalogue.steps;
        let is_overdone = |&(step, ..): &(usize, _, _)| {
            duty.efforts.get(&step).is_some_and(|&it| {
                it >= MOST_EFFORTS * steps[step].count * steps[step].items.len().max(1)
            })
        };
        if let Some((step, ..)) = plan.act.filter(is_overdone) {
            return Some((step, Obstacle::NoHeadway));
        }
        let awaited = plan.waits.iter().filter_map(|&(step, _)| match steps[step].aim {
            Aim::Await(item, _, length) => Some((length, step, item)),
            _ => None,
        });
        let longest = awaited.max();
        let allowed = self.catalogue.patience + longest.map_or(Tick(0), |it| it.0);
        let is_walking =
            matches!(plan.act, Some((_, handling, Purpose::Step)) if handling.other().is_none());
        // A walk has a deadline of its own, and may well be longer.
        (self.now().since(duty.headway)
            > if is_walking { allowed + allowed + allowed } else { allowed })
        .then(|| {
            let searched = plan.act.and_then(|(step, _, purpose)| match purpose {
                Purpose::Search(item) => Some((step, Obstacle::Missing(item))),
                _ => None,
            });
            let waited = longest.map(|(_, step, item)| (step, Obstacle::NeverCame(item)));
            plan.obstacle
                .or(duty.trouble)
                .or(searched)
                .or(waited)
                .unwrap_or((duty.task, Obstacle::NoHeadway))
        })
    }

    /// It is told of once, by the first to see it hold.
    fn finish_step(&mut self, who: Who, task: usize) {
        let is_shared = !matches!(
            self.catalogue.steps[task].aim,
            Aim::Get(_) | Aim::Do(_) | Aim::Give(..) | Aim::Go(_) | Aim::Pause(_)
        );
        let colleagues =
            (is_shared && self.worker(who).round.is_none()).then(|| self.bodies.neighbours(who));
        for other in colleagues.into_iter().flatten().chain([who]) {
            let duties =
                self.shop.workers.get_mut(&other).into_iter().flat_map(|it| &mut it.duties);
            duties.for_each(|duty| _ = duty.begun.remove(&task));
        }
        self.shop.finished.insert(task);
        self.tell(who, Labour::TaskDone { task });
    }

    /// The job in hand is kept while its step is still to do and it is as good as the plan's, or has been begun.
    fn job_in(&self, who: Who, duty: usize, plan: &Plan) -> Option<Job> {
        let (worker, (step, handling, purpose)) = (self.shop.workers.get(&who)?, plan.act?);
        let is_kept = |job: &Job| match job.serves {
            Some([own, old])
                if own == duty && job.purpose == Purpose::Step && job.ends.is_some() =>
            {
                matches!(plan.statuses.get(&old), Some(Status::Doing | Status::Later))
            }
            Some(serves) => {
                let is_alike = purpose != Purpose::Step || job.handling.verb() == handling.verb();
                let is_known = job
                    .handling
                    .map(|it| {
                        worker
                            .beliefs
                            .get(it)
                            .filter(|_| worker.beliefs.bearer(it).is_none_or(|it| it == who))
                    })
                    .is_some();
                let same_item = |one, other| {
                    worker.beliefs.noted(one).map(|it| it.item)
                        == worker.beliefs.noted(other).map(|it| it.item)
                };
                let is_same_sort = job
                    .handling
                    .moved()
                    .zip(handling.moved())
                    .is_none_or(|(one, other)| same_item(one, other));
                serves == [duty, step]
                    && job.purpose == purpose
                    && is_alike
                    && is_known
                    && is_same_sort
            }
            None => false,
        };
        worker.job.filter(is_kept).or(Some(Job::new(handling, purpose, Some([duty, step]))))
    }

    /// While they wait for several things, they look at each in turn. With nothing to look at, they look around.
    fn worth_watching(&self, who: Who, duty: usize, plan: &Plan) -> Option<Job> {
        let planner = self.planner(who, duty)?;
        let all = plan
            .waits
            .iter()
            .filter_map(|&(step, thing)| Some((step, thing?)))
            .filter(|it| planner.balk(Handling::Look(it.1)).is_none());
        let watched = |thing| {
            planner
                .worker
                .notes
                .iter()
                .find(|(note, _)| *note == Note::Watched(thing))
                .map(|&(_, until)| until)
        };
        let (step, handling) = match all.min_by_key(|&(_, thing)| watched(thing)) {
            Some((step, thing)) => (step, Handling::Look(thing)),
            None => (plan.waits.first()?.0, Handling::LookAround),
        };
        Some(Job::new(handling, Purpose::Watch, Some([duty, step])))
    }
}
