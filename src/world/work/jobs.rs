//! Seeing a handling through: walking there, doing it, and breaking off.

use super::rounds::STRIDE;
use super::worker::{Job, Note, Purpose};
use super::{BEAT, Ledger, Shift, Whereabouts};
use crate::mind::{Answer, Handling, Labour, Noted, Obstacle, Role, Thing, Tick, Who};
use crate::world::Lead;
use crate::world::bodies::{Bodies, SLACK};
use crate::world::geometry::direction;
use crate::world::walking::Errand;
use glam::DVec2;
use std::f64::consts::FRAC_PI_4;

/// How near they come to their work, in metres: the first of these at which there is room to stand.
const REACHES: [f64; 4] = [0.7, 0.9, 1.1, 1.35];
/// From here they reach across, if they can get no nearer.
pub(super) const LONG_REACH: f64 = 1.6;
/// For so many ticks they try to get nearer, and for so many to get on at all.
const SHUFFLING: u32 = 6;
const BALKED: u32 = 60;
/// A walk may take this long, and four times as long as a straight one would.
const GRACE: Tick = Tick(400);
/// How long an instant handling keeps their hands busy, and how long looking and asking take.
const REACHING: Tick = Tick(9);
const LOOKING: Tick = Tick(15);
const WATCHING: Tick = Tick(30);
const ASKING: Tick = Tick(18);
/// How long they leave alone one who is using what they want.
const FORBEARANCE: Tick = Tick(80);
/// How long they remember what came to nothing, unless they are stuck and try it all again.
pub(super) const REMEMBERED: Tick = Tick(3000);

impl Bodies {
    pub(super) fn spot_of(&self, thing: Thing, things: &Ledger) -> Option<DVec2> {
        match things.root(thing)? {
            Whereabouts::Lying { at, .. } => Some(at.into()),
            Whereabouts::With(who) => Some(self.spot(who)),
            Whereabouts::In(_) => None,
        }
    }

    fn reach_for(&self, spot: DVec2) -> f64 {
        let has_room = |&gap: &f64| {
            let mut around =
                (0..8).map(|eighth| spot + direction(f64::from(eighth) * FRAC_PI_4) * gap);
            around.any(|it| self.site.is_free(it) && self.walls_across([it, spot]) == 0)
        };
        REACHES.into_iter().find(has_room).unwrap_or(LONG_REACH - SLACK)
    }
}

impl Shift<'_> {
    /// One tick of one worker. Returns the first at which they must be seen to again.
    pub(super) fn carry_on(&mut self, who: Who) -> Tick {
        let (now, motion) = (self.now(), &self.bodies.motions[who.index()]);
        let is_called_away = self.minds.undertaking(who).is_some() || motion.is_leaving();
        let is_own_master =
            !is_called_away && self.minds.role(who) == Role::Mind && motion.lead.is_none();
        let can_obey = !is_called_away && matches!(motion.lead, None | Some(Lead::Stay(_)));
        let worker = self.worker(who);
        if let Some(ends) = worker.lingers_until().filter(|&ends| now < ends || !is_own_master) {
            return ends.max(now + STRIDE);
        }
        if worker.job.is_some_and(|it| if it.serves.is_some() { !is_own_master } else { !can_obey })
        {
            self.break_off(who);
        }
        let worker = self.worker(who);
        if !is_own_master {
            worker.distractions = worker
                .distractions
                .saturating_add((worker.step.take().is_some() && is_called_away).into());
            worker.duties.iter_mut().for_each(|it| it.headway = it.headway + Tick(1));
        }
        if worker.next_look <= now && worker.plain_job().is_none() {
            worker.next_look = now + BEAT;
            let thinks = is_own_master && worker.job.is_none_or(|it| it.serves.is_some());
            self.look(who, None, false);
            if thinks {
                self.think(who);
            }
        }
        let worker = self.worker(who);
        match (worker.job, worker.free_at <= now) {
            (Some(job), true) => self.work_at(who, job),
            (None, true) => self.bodies.motions[who.index()].regard = None,
            (_, false) => {}
        }
        if is_own_master && self.worker(who).round.is_some() { self.nap(who) } else { now }
    }

    /// Drops the job in hand. A process that was under way has come to nothing.
    pub(super) fn break_off(&mut self, who: Who) {
        let Some(job) = self.worker(who).job else { return };
        let is_told = job.serves.is_none()
            || job.ends.is_some() && matches!(job.handling, Handling::Process(..));
        let handling = self.noted(who, job.handling).filter(|_| is_told);
        handling.into_iter().for_each(|handling| {
            self.tell(who, Labour::Failed { handling, obstacle: Obstacle::Interrupted })
        });
        self.release(who);
    }

    fn work_at(&mut self, who: Who, job: Job) {
        self.bodies.withdraw(who);
        self.bodies.detain(who);
        let outcome = match job.ends {
            None => self
                .walk_to(who, job)
                .and_then(|has_arrived| if has_arrived { self.begin(who, job) } else { Ok(()) }),
            Some(ends) if ends <= self.now() => {
                self.check_in_reach(who, job).and_then(|()| self.finish(who, job))
            }
            Some(_) if job.purpose == Purpose::Step => self.check_in_reach(who, job),
            Some(_) => Ok(()),
        };
        if let Err(obstacle) = outcome {
            self.fail(who, job, obstacle);
        }
    }

    /// Where they take it to be, with how near they must come if that is not within arm's reach. None is here.
    fn destination(&self, who: Who, job: Job) -> Result<Option<(DVec2, Option<f64>)>, Obstacle> {
        let things = self
            .shop
            .workers
            .get(&who)
            .filter(|_| job.serves.is_some() || job.is_from_memory)
            .map_or(&self.shop.things, |it| &it.beliefs);
        Ok(match (job.handling, job.handling.other(), job.handling.site()) {
            (Handling::Visit(place), ..) => {
                Some(match self.shop.workers.get(&who).and_then(|it| it.round) {
                    Some(round) => (self.stage.spot_in(place, who, round), None),
                    None => (
                        self.stage.place(place).at.into(),
                        Some(self.stage.place(place).radius * 0.6),
                    ),
                })
            }
            (Handling::Retrace(spot), ..) => Some((spot.into(), None)),
            (_, Some(other), _) => Some((self.bodies.spot(other), Some(REACHES[1]))),
            (_, _, Some(thing)) if things.bearer(thing) != Some(who) => {
                Some((self.bodies.spot_of(thing, things).ok_or(Obstacle::Gone)?, None))
            }
            _ => None,
        })
    }

    /// Returns whether they are there.
    fn walk_to(&mut self, who: Who, mut job: Job) -> Result<bool, Obstacle> {
        let Some((spot, least)) = self.destination(who, job)? else { return Ok(true) };
        let (now, at, motion) =
            (self.now(), self.bodies.spot(who), &self.bodies.motions[who.index()]);
        let (gap, follows_on) = match motion.errand {
            Some(Errand::Reach(old, gap)) if old.distance(spot) < 2.0 * SLACK => (gap, true),
            _ => (self.bodies.reach_for(spot).max(least.unwrap_or(0.0)), false),
        };
        job.stalled = if job.deadline.is_some() && self.bodies.body(who).speed == 0.0 {
            job.stalled + 1
        } else {
            0
        };
        let deadline = *job
            .deadline
            .get_or_insert(now + GRACE + Tick((4.0 * at.distance(spot) / motion.pace) as u64));
        let enough =
            if job.stalled >= SHUFFLING { (gap + SLACK).max(LONG_REACH) } else { gap + SLACK };
        self.worker(who).job = Some(job);
        let is_near = at.distance(spot) <= enough && self.bodies.walls_across([at, spot]) == 0;
        self.bodies.motions[who.index()].regard =
            Some(spot).filter(|_| !matches!(job.handling, Handling::Visit(_)));
        self.bodies.bodies[who.index()].attending = job.handling.other();
        if is_near {
            self.bodies.send(who, None);
        } else if job.stalled >= BALKED || deadline <= now {
            return Err(Obstacle::NoWay);
        } else if !follows_on {
            self.bodies.send(who, Some(Errand::Reach(spot, gap)));
        }
        Ok(is_near)
    }

    /// They look once more before they lay a hand on anything.
    fn begin(&mut self, who: Who, job: Job) -> Result<(), Obstacle> {
        let now = self.now();
        if job.serves.is_some() && job.purpose == Purpose::Step {
            self.look(who, job.handling.site(), false);
            self.think(who);
            if self.worker(who).job.is_none_or(|it| it.handling != job.handling) {
                return Ok(());
            }
        }
        self.check_in_reach(who, job)?;
        let length = match job.handling {
            Handling::Process(recipe, _) => Tick::from_seconds(
                self.catalogue.recipes[recipe].seconds * self.shop.random.between(0.85, 1.15),
            ),
            Handling::Pause(length) => {
                let seconds = length.seconds() * self.shop.random.between(0.5, 1.5);
                match self.worker(who).round.and(self.stage.charter.as_ref()) {
                    Some(charter) => {
                        self.minds.absorb(who, 0.0);
                        charter.clock.span(seconds / 3600.0).max(Tick(1))
                    }
                    None => Tick::from_seconds(seconds),
                }
            }
            Handling::Ask { .. } => ASKING,
            Handling::Look(_) if job.purpose == Purpose::Watch => WATCHING,
            Handling::Look(_) | Handling::LookAround | Handling::Retrace(_) => LOOKING,
            Handling::Visit(_) if job.purpose != Purpose::Step => LOOKING,
            _ => Tick(0),
        };
        let ends = now + if length == Tick(0) { REACHING } else { length };
        if let Some(handling) =
            self.noted(who, job.handling).filter(|_| job.purpose != Purpose::Watch)
        {
            self.tell(who, Labour::Began { handling, ends });
        }
        job.handling.other().into_iter().for_each(|other| self.bodies.alert(other, who));
        self.worker(who).job = Some(Job { ends: Some(ends), ..job });
        if length == Tick(0) {
            self.worker(who).free_at = ends;
            self.finish(who, job)?;
        }
        Ok(())
    }

    fn check_in_reach(&self, who: Who, job: Job) -> Result<(), Obstacle> {
        self.shop.check(who, job.handling, self.catalogue)?;
        let at = self.bodies.spot(who);
        let site = job.handling.site().and_then(|it| self.bodies.spot_of(it, &self.shop.things));
        let is_in_reach = |spot: DVec2| {
            at.distance(spot) <= LONG_REACH + SLACK && self.bodies.walls_across([at, spot]) == 0
        };
        // One who is asked need only be in earshot by the end of the asking.
        if site.is_none_or(is_in_reach) { Ok(()) } else { Err(Obstacle::Gone) }
    }

    fn finish(&mut self, who: Who, job: Job) -> Result<(), Obstacle> {
        let now = self.now();
        let answer = match job.purpose {
            Purpose::Watch => None,
            _ => self.handle(who, job.handling)?,
        };
        if job.serves.is_some() {
            self.put_tools_down(who, job.handling)?;
        }
        let looks_around = matches!(job.purpose, Purpose::Search(_))
            || matches!(job.handling, Handling::LookAround | Handling::Visit(_));
        self.look(who, job.handling.site(), looks_around);
        let (catalogue, worker) = (self.catalogue, self.worker(who));
        match (job.handling, answer, job.purpose) {
            (Handling::Ask { item, of, offer }, Some(answer), _)
                if !matches!(answer, Answer::Given(_)) =>
            {
                let lasts = if answer == Answer::InUse { FORBEARANCE } else { REMEMBERED };
                worker.note(Note::Rebuffed(of, item, answer, offer.is_some()), now + lasts);
            }
            (_, _, Purpose::Search(item)) => {
                worker.note(Note::Searched(item, job.handling), now + REMEMBERED)
            }
            (Handling::Look(thing), _, Purpose::Watch) => {
                worker.note(Note::Watched(thing), now + REMEMBERED)
            }
            _ => {}
        }
        // What is found may be lost again, and must then be searched for everywhere.
        let held: Vec<_> = worker.beliefs.held_by(who).map(|(_, it)| it.item).collect();
        let is_got =
            matches!((job.handling, answer), (Handling::Take(_), _) | (_, Some(Answer::Given(_))));
        worker.notes.retain(|(note, _)| !matches!(*note, Note::Searched(item, _) if is_got && held.iter().any(|&it| catalogue.serves_as(it, item))));
        self.credit(
            who,
            job,
            answer.map_or(job.purpose == Purpose::Step, |it| matches!(it, Answer::Given(_))),
        );
        self.release(who);
        Ok(())
    }

    fn fail(&mut self, who: Who, job: Job, obstacle: Obstacle) {
        if let Some(handling) =
            self.noted(who, job.handling).filter(|_| job.purpose != Purpose::Watch)
        {
            self.tell(who, Labour::Failed { handling, obstacle });
        }
        self.look(who, job.handling.site().filter(|_| obstacle != Obstacle::NoWay), false);
        let (until, worker) = (
            self.now() + if obstacle == Obstacle::NoWay { REMEMBERED } else { FORBEARANCE },
            self.worker(who),
        );
        worker.note(Note::Balked(job.handling, obstacle), until);
        if let Some(thing) = job.handling.site().filter(|_| obstacle == Obstacle::Gone) {
            worker.beliefs.remove(thing);
        }
        self.release(who);
    }

    fn release(&mut self, who: Who) {
        let (now, worker) = (self.now(), self.worker(who));
        (worker.job, worker.next_look) = (None, now);
        if matches!(self.bodies.motions[who.index()].errand, Some(Errand::Reach(..))) {
            self.bodies.send(who, None);
        }
    }

    /// A thing that is gone is named as they last knew it.
    fn noted(&self, who: Who, handling: Handling) -> Option<Handling<Noted>> {
        handling.map(|thing| {
            self.shop
                .things
                .noted(thing)
                .or_else(|| self.shop.workers.get(&who)?.beliefs.noted(thing))
        })
    }
}
