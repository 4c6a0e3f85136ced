//! Choosing the next step of a task. It keeps nothing from one look to the next, and never sees the truth
//! about a thing.

use super::catalogue::Aim;
use super::jobs::LONG_REACH;
use super::recipe::Want;
use super::worker::{Duty, Note, Purpose, Worker};
use super::{Catalogue, Entry, Whereabouts};
use crate::mind::{Handling, Obstacle, Thing, Tick, Who};
use crate::world::Stage;
use crate::world::bodies::Bodies;
use crate::world::places::Whither;
use std::collections::BTreeMap;

/// How a step stands.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Done,
    Doing,
    /// For this item.
    Searching(usize),
    /// For a change, or for someone else's work.
    Waiting,
    LeftTo(Who),
    Stuck(Obstacle),
    /// It needs steps that do not hold yet.
    Blocked,
    /// Another comes first.
    Later,
}

/// What a step calls for.
#[derive(Clone, Copy)]
pub(super) enum Next {
    Act(Handling, Purpose),
    /// With a thing that is worth watching meanwhile.
    Wait(Option<Thing>),
    LeftTo(Who),
    Stuck(Obstacle),
}

/// One worker's view of one of their tasks.
#[derive(Clone, Copy)]
pub(super) struct Planner<'a> {
    pub who: Who,
    pub worker: &'a Worker,
    pub duty: &'a Duty,
    pub stage: &'a Stage,
    pub catalogue: &'a Catalogue,
    pub bodies: &'a Bodies,
}

#[derive(Default)]
pub(super) struct Plan {
    /// Of every step that matters now. One under a step that holds does not.
    pub statuses: BTreeMap<usize, Status>,
    /// The first step that can be worked at.
    pub act: Option<(usize, Handling, Purpose)>,
    /// The steps that are waited for or left to others, and the first that is stuck.
    pub waits: Vec<(usize, Option<Thing>)>,
    pub obstacle: Option<(usize, Obstacle)>,
}

impl Plan {
    /// How many steps are still to do.
    pub fn left(&self) -> usize {
        self.statuses.values().filter(|it| **it != Status::Done).count()
    }
}

impl Planner<'_> {
    pub fn plan(self) -> Plan {
        let mut plan = Plan::default();
        self.visit(self.duty.task, &mut plan);
        plan
    }

    /// Of the step's own goal. One that only gathers others has none.
    pub fn holds(self, step: usize) -> bool {
        let (own, catalogue) = (&self.catalogue.steps[step], self.catalogue);
        let enough = |item, suits: &dyn Fn(Thing, Entry) -> bool| {
            self.known(item).filter(|&(thing, it)| suits(thing, it)).nth(own.count - 1).is_some()
        };
        match own.aim {
            Aim::All => false,
            Aim::Get(item) => enough(item, &|_, it| it.place == Whereabouts::With(self.who)),
            Aim::Put(item, container) => enough(item, &|_, it| self.is_in(it, container)),
            Aim::Bring(item, whither) => {
                let place = self.place(whither);
                enough(item, &|thing, _| self.lies_in(thing, place))
            }
            Aim::Await(item, ..) => enough(item, &|_, _| true),
            Aim::Make(recipe) => {
                let recipe = &catalogue.recipes[recipe];
                // A stove that is lit counts as a stove, but is not what turning it off makes.
                let is_undone = |item, it: Entry| {
                    recipe.becomes == Some(item)
                        && recipe.suits(it.item, catalogue)
                        && recipe.at.is_some_and(|at| catalogue.serves_as(at, item))
                };
                recipe.products.iter().all(|&(item, within)| {
                    enough(item, &|_, it| {
                        !is_undone(item, it) && within.is_none_or(|outer| self.is_in(it, outer))
                    })
                })
            }
            Aim::Do(_) | Aim::Give(..) | Aim::Go(_) | Aim::Pause(_) => {
                self.duty.done.contains(&step)
            }
        }
    }

    fn visit(self, step: usize, plan: &mut Plan) -> Status {
        if let Some(&status) = plan.statuses.get(&step) {
            return status;
        }
        let own = &self.catalogue.steps[step];
        let status = match self.holds(step) {
            true => Status::Done,
            false
                if own.needs.iter().filter(|&&it| self.visit(it, plan) != Status::Done).count()
                    > 0 =>
            {
                Status::Blocked
            }
            false if matches!(own.aim, Aim::All) => Status::Done,
            false => self.take_up(step, plan),
        };
        plan.statuses.insert(step, status);
        status
    }

    fn take_up(self, step: usize, plan: &mut Plan) -> Status {
        let claimant = self.worker.notes().find_map(|it| match it {
            Note::Claimed(other, own) if own == step => Some(other),
            _ => None,
        });
        let is_wait = matches!(self.catalogue.steps[step].aim, Aim::Await(..));
        let next = match claimant.filter(|_| self.catalogue.work.tasks[step].goal.is_shared()) {
            Some(other) => Next::LeftTo(other),
            None if plan.act.is_some() && !is_wait => return Status::Later,
            None => self.unless_balked(self.next(step)),
        };
        match next {
            Next::Act(handling, purpose) => {
                plan.act = Some((step, handling, purpose));
                if let Purpose::Search(item) = purpose {
                    Status::Searching(item)
                } else {
                    Status::Doing
                }
            }
            Next::Wait(thing) => {
                plan.waits.push((step, thing));
                Status::Waiting
            }
            Next::LeftTo(other) => {
                plan.waits.push((step, None));
                Status::LeftTo(other)
            }
            Next::Stuck(obstacle) => {
                plan.obstacle.get_or_insert((step, obstacle));
                Status::Stuck(obstacle)
            }
        }
    }

    fn unless_balked(self, next: Next) -> Next {
        let Next::Act(handling, _) = next else { return next };
        self.balk(handling).map_or(next, Next::Stuck)
    }

    fn next(self, step: usize) -> Next {
        let own = &self.catalogue.steps[step];
        let with = |item,
                    is_placed: &dyn Fn(Thing, Entry) -> bool,
                    then: &dyn Fn(Thing) -> Next| match self.in_hand(item) {
            Some(thing) => then(thing),
            None => self.fetch(item, &own.items, is_placed),
        };
        match own.aim {
            Aim::All => Next::Wait(None),
            Aim::Get(item) => self.fetch(item, &own.items, &|_, _| false),
            Aim::Put(item, container) => {
                let suits = |it: Entry| self.catalogue.fits(item, it.item);
                match self.site(container, &suits) {
                    Ok(outer) => {
                        self.put(item, outer, &own.items, &|_, it| self.is_in(it, container))
                    }
                    Err(_)
                        if self.known(container).next().is_some()
                            && self.known(container).all(|(_, it)| !suits(it)) =>
                    {
                        Next::Stuck(Obstacle::Unfit(item, container))
                    }
                    Err(next) => next,
                }
            }
            Aim::Bring(item, whither) => {
                let to @ Some(place) = self.place(whither) else {
                    return Next::Stuck(Obstacle::NoPlace);
                };
                with(item, &|thing, _| self.lies_in(thing, to), &|thing| {
                    let is_there = self.is_within(self.bodies.body(self.who).at, place, 0.0);
                    act(if is_there { Handling::Drop(thing) } else { Handling::Visit(place) })
                })
            }
            Aim::Make(recipe) | Aim::Do(recipe) => {
                self.process(recipe, &own.items).unwrap_or_else(|next| next)
            }
            Aim::Await(_, ref sources, _) => {
                let all = self.worker.beliefs.iter().filter(|(thing, it)| {
                    sources.contains(&it.item) && self.worker.beliefs.bearer(*thing).is_none()
                });
                Next::Wait(
                    all.max_by_key(|&(thing, _)| self.worker.beliefs.nest(thing).count())
                        .map(|(thing, _)| thing),
                )
            }
            Aim::Give(item, ref kinds) => {
                let all = self.stage.everyone().filter(|&it| {
                    it != self.who && kinds[self.stage.members()[it.index()].kind.index()]
                });
                let Some(to) = self.nearest(all, |it| self.bodies.spot(it)) else {
                    return Next::Stuck(Obstacle::Nobody);
                };
                with(item, &|thing, _| self.worker.beliefs.bearer(thing) == Some(to), &|thing| {
                    act(Handling::Give(thing, to))
                })
            }
            Aim::Go(whither) => self
                .place(whither)
                .map_or(Next::Stuck(Obstacle::NoPlace), |it| act(Handling::Visit(it))),
            Aim::Pause(seconds) => act(Handling::Pause(Tick::from_seconds(seconds))),
        }
    }

    fn process(self, index: usize, keep: &[usize]) -> Result<Next, Next> {
        let (recipe, beliefs) = (&self.catalogue.recipes[index], &self.worker.beliefs);
        let site = recipe
            .at
            .map(|at| self.site(at, &|it| recipe.suits(it.item, self.catalogue)))
            .transpose()?;
        Ok(match recipe.bind(self.who, site, beliefs, self.catalogue) {
            Ok(_) => act(Handling::Process(index, site)),
            Err(Want::InHand(item)) => self.fetch(item, keep, &|thing, _| Some(thing) == site),
            Err(want @ Want::In(item, _)) if !self.catalogue.item(item).can_be_carried() => {
                Next::Stuck(want.obstacle(beliefs))
            }
            Err(Want::In(item, outer)) => {
                self.put(item, outer, keep, &|_, it| it.place == Whereabouts::In(outer))
            }
            Err(Want::Room(outer)) => self.make_room(outer),
        })
    }

    fn put(
        self,
        item: usize,
        outer: Thing,
        keep: &[usize],
        is_placed: &dyn Fn(Thing, Entry) -> bool,
    ) -> Next {
        let beliefs = &self.worker.beliefs;
        let room = beliefs.get(outer).map_or(0, |it| self.catalogue.item(it.item).capacity);
        match self.in_hand(item).filter(|&it| it != outer) {
            _ if beliefs.inside(outer).count() >= room as usize => self.make_room(outer),
            Some(thing) => act(Handling::Store(thing, outer)),
            None => self.fetch(item, keep, &|thing, it| thing == outer || is_placed(thing, it)),
        }
    }

    /// By taking out something that the task has no use for.
    fn make_room(self, outer: Thing) -> Next {
        let mut inside = self.worker.beliefs.inside(outer);
        match inside.find(|(_, it)| {
            self.catalogue.item(it.item).can_be_carried() && !self.is_wanted(it.item)
        }) {
            Some((thing, _)) => act(Handling::Drop(thing)),
            None => Next::Stuck(Want::Room(outer).obstacle(&self.worker.beliefs)),
        }
    }

    pub fn is_wanted(self, item: usize) -> bool {
        let mut wanted = self.duty.steps.iter().flat_map(|&it| &self.catalogue.steps[it].items);
        wanted.any(|&it| self.catalogue.serves_as(item, it))
    }

    fn place(self, whither: Whither) -> Option<usize> {
        let meant = self
            .worker
            .round
            .and_then(|it| it.place)
            .filter(|&it| self.stage.places.venue(it).map(Whither::Venue) == Some(whither));
        meant.or_else(|| self.stage.resolve(whither, self.who, self.bodies.spot(self.who)))
    }

    fn is_in(self, entry: Entry, container: usize) -> bool {
        let Whereabouts::In(outer) = entry.place else { return false };
        self.worker
            .beliefs
            .get(outer)
            .is_some_and(|it| self.catalogue.serves_as(it.item, container))
    }

    /// It may have been put down an arm's length beyond the edge.
    fn lies_in(self, thing: Thing, place: Option<usize>) -> bool {
        matches!((self.worker.beliefs.root(thing), place), (Some(Whereabouts::Lying { at, .. }), Some(place)) if self.is_within(at, place, 1.0))
    }

    fn is_within(self, spot: crate::model::Ground, place: usize, margin: f64) -> bool {
        let place = self.stage.place(place);
        place.at.distance(spot) <= place.radius.max(LONG_REACH) + margin
    }
}

pub(super) fn act(handling: Handling) -> Next {
    Next::Act(handling, Purpose::Step)
}
