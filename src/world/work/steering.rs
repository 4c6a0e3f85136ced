//! What a player, an engine or the preview can ask of work, and do to it.

use super::plan::Planner;
use super::worker::{Duty, Job, Purpose};
use super::{Ledger, Outcome, Status};
use crate::mind::{Event, Handling, Noted, Obstacle, Thing, Who};
use crate::model::Ground;
use crate::world::World;
use std::collections::BTreeSet;

/// One of someone's tasks, as they see it now.
#[derive(Clone, Debug, PartialEq)]
pub struct Agenda {
    pub task: usize,
    pub outcome: Option<Outcome>,
    /// The task, and under each step that does not hold those that it needs. One that several need is listed once.
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub step: usize,
    pub depth: usize,
    pub status: Status,
}

impl World {
    /// Where every thing truly is.
    pub fn things(&self) -> &Ledger {
        &self.workshop.things
    }

    /// On the ground, under whoever or whatever holds it.
    pub fn spot_of(&self, thing: Thing) -> Option<Ground> {
        self.bodies.spot_of(thing, self.things()).map(Into::into)
    }

    /// Only those who have had work, or been [enlisted](Self::enlist), keep track of things.
    pub fn beliefs(&self, who: Who) -> Option<&Ledger> {
        self.workshop.workers.get(&who).map(|it| &it.beliefs)
    }

    /// Those who have tasks, or have had.
    pub fn workers(&self) -> impl Iterator<Item = Who> {
        self.workshop.workers.iter().filter(|(_, it)| !it.duties.is_empty()).map(|(&who, _)| who)
    }

    /// What someone is on their way to do, or is doing.
    pub fn handling(&self, who: Who) -> Option<Handling<Noted>> {
        let worker = self.workshop.workers.get(&who)?;
        let job = worker.job.filter(|it| it.purpose != Purpose::Watch)?;
        job.handling.map(|it| worker.beliefs.noted(it).or_else(|| self.things().noted(it)))
    }

    /// Whether they are still at what they were told to do.
    pub fn is_handling(&self, who: Who) -> bool {
        self.workshop
            .workers
            .get(&who)
            .is_some_and(|it| it.job.is_some_and(|it| it.serves.is_none()))
    }

    /// Whether it is a task of their own, and not just a step of one.
    pub fn has_duty(&self, who: Who, task: usize) -> bool {
        self.workshop.workers.get(&who).is_some_and(|it| it.duties.iter().any(|it| it.task == task))
    }

    /// Whether anyone has ever finished this task.
    pub fn is_finished(&self, task: usize) -> bool {
        self.workshop.finished.contains(&task)
    }

    pub fn agendas(&self, who: Who) -> Vec<Agenda> {
        let planners =
            (0..).map_while(|duty| self.workshop.planner(who, duty, &self.stage, &self.bodies));
        let job = self
            .workshop
            .workers
            .get(&who)
            .and_then(|it| it.job)
            .filter(|it| it.purpose != Purpose::Watch);
        let agenda = |(index, planner): (usize, Planner<'_>)| {
            let (task, outcome) = (planner.duty.task, planner.duty.outcome.map(|it| it.0));
            let (plan, mut rows, mut listed, mut due) =
                (planner.plan(), Vec::new(), BTreeSet::new(), vec![(task, 0)]);
            while let Some((step, depth)) = due.pop() {
                let Some(&status) = plan.statuses.get(&step).filter(|_| listed.insert(step)) else {
                    continue;
                };
                let status =
                    match (outcome, job.filter(|it| it.serves == Some([index, step])), status) {
                        (Some(Outcome::Done), ..) => Status::Done,
                        (Some(Outcome::Failed(own, obstacle)), ..) if own == step => {
                            Status::Stuck(obstacle)
                        }
                        (_, Some(Job { purpose: Purpose::Search(item), .. }), _) => {
                            Status::Searching(item)
                        }
                        (_, Some(_), Status::Later) => Status::Doing,
                        (_, None, Status::Doing | Status::Searching(_))
                            if job.is_some() || outcome.is_some() =>
                        {
                            Status::Later
                        }
                        _ => status,
                    };
                rows.push(Row { step, depth, status });
                let needs = planner.catalogue.steps[step]
                    .needs
                    .iter()
                    .rev()
                    .filter(|_| status != Status::Done);
                due.extend(needs.map(|&it| (it, depth + 1)));
            }
            Agenda { task, outcome, rows }
        };
        planners.enumerate().map(agenda).collect()
    }

    /// Has someone keep track of things from now on.
    pub fn enlist(&mut self, who: Who) {
        self.shift(&mut Vec::new(), |shift| shift.look(who, None, true));
    }

    /// Gives someone one more task, after those that they have, or begins one of those afresh.
    pub fn assign(&mut self, who: Who, task: usize, events: &mut Vec<Event>) {
        self.shift(events, |shift| {
            let duty = Duty::new(task, shift.catalogue, shift.now());
            let duties = &mut shift.roused(who).duties;
            match duties.iter_mut().find(|it| it.task == task) {
                Some(own) => *own = duty,
                None => duties.push(duty),
            }
        });
    }

    /// Whether it could be done by someone who stood there. Its numbers must stand for something.
    pub fn check_handling(&self, who: Who, handling: Handling) -> Result<(), Obstacle> {
        self.workshop.check(who, handling, &self.stage.catalogue)
    }

    /// Has someone walk there and do it, in place of whatever they were handling. Events tell what comes of it.
    pub fn handle(&mut self, who: Who, handling: Option<Handling>, events: &mut Vec<Event>) {
        self.set_job(who, handling.map(|it| Job::new(it, Purpose::Step, None)), events);
    }

    /// As [`Self::handle`], but they go to where they last saw a thing, which may not be where it is.
    pub(in crate::world) fn handle_from_memory(
        &mut self,
        who: Who,
        handling: Handling,
        events: &mut Vec<Event>,
    ) {
        self.set_job(
            who,
            Some(Job { is_from_memory: true, ..Job::new(handling, Purpose::Step, None) }),
            events,
        );
    }

    fn set_job(&mut self, who: Who, job: Option<Job>, events: &mut Vec<Event>) {
        self.shift(events, |shift| {
            shift.break_off(who);
            let worker = shift.roused(who);
            (worker.job, worker.step) = (job, None);
        });
    }
}
