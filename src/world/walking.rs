//! Walking and turning, a tick at a time.

use super::Lead;
use super::bodies::{Bodies, SLACK};
use super::circles::Circle;
use super::geometry::{RADIUS, bearing, direction, distance_to};
use super::haunts::{BY_THE_SEAT, Haunt};
use super::runs::Run;
use super::site::Site;
use crate::mind::{Event, Tick, Who};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// In radians.
const TURN_PER_TICK: f64 = 0.4;
/// How near two bodies may come, from middle to middle.
const CLOSEST: f64 = 2.0 * RADIUS + 0.1;
/// How far ahead a walker looks for what is in the way.
const LOOKOUT: f64 = 0.7;
/// The turns that are tried to get past it, in radians, first to the side that worked last.
const SWERVES: [f64; 9] = [0.0, 0.4, 0.8, -0.4, 1.2, -0.8, 1.6, -1.2, -1.6];
/// A shorter way than this is shuffled, without turning from whom one attends to.
pub(super) const SHUFFLE: f64 = 0.9;
const ARRIVED: f64 = 0.02;
/// One who is hemmed in gives up an errand of the body's own after this long.
const PERSISTENCE: Tick = Tick(150);
/// A way round barriers is kept for at least this long, and then until it is lost or its goal has moved so
/// many metres.
const RETHINK: Tick = Tick(10);
const DRIFT: f64 = 1.5;
/// A walker in a town looks for a better way only at one tick in so many.
const GLANCE: u64 = 8;
/// One who is led, or at work, or going up to someone in a town, gives way to people by only the first so many swerves, and then squeezes past.
const POLITE_SWERVES: usize = 4;

/// Where a body is going.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Errand {
    Approach {
        target: Who,
        gap: f64,
    },
    /// To a place in a circle.
    Settle(DVec2),
    Go(Haunt),
    /// To within so many metres of some work.
    Reach(DVec2, f64),
    Leave {
        other: Who,
        gap: f64,
    },
}

/// A way round barriers.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Detour {
    /// The next is last. There are none for want of a way.
    pub corners: Vec<DVec2>,
    goal: DVec2,
    kept_until: Tick,
}

impl Detour {
    fn new(site: &Site, [at, goal]: [DVec2; 2], short: f64, now: Tick) -> Self {
        let corners = site.way([at, goal], short).unwrap_or_default();
        Self { corners, goal, kept_until: now + RETHINK }
    }

    /// Passes a corner that has been reached, and says whether it was the last.
    fn arrives(&mut self, at: DVec2) -> bool {
        let passed = self.corners.pop_if(|corner| corner.distance(at) < ARRIVED);
        passed.is_some() && self.corners.is_empty()
    }

    /// Whether it has had its time, and the goal has moved or the next corner is out of sight.
    fn is_stale(&self, site: &Site, [at, goal]: [DVec2; 2], now: Tick) -> bool {
        let is_lost = || self.corners.last().is_none_or(|&next| !site.is_open([at, next]));
        self.kept_until <= now && (self.goal.distance(goal) > DRIFT || is_lost())
    }

    /// Gives up the next corner, if the one after it is in sight.
    fn cut_corner(&mut self, site: &Site, at: DVec2) {
        if matches!(self.corners[..], [.., next, _] if site.is_open([at, next])) {
            self.corners.pop();
        }
    }
}

/// What a body is about, which nobody else can see.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Motion {
    #[serde(skip)]
    pub speaking_distance: f64,
    /// In metres a tick.
    #[serde(skip)]
    pub pace: f64,
    /// The share by which they walk faster than that.
    #[serde(default)]
    pub haste: f64,
    pub errand: Option<Errand>,
    errand_began: Tick,
    pub detour: Option<Detour>,
    /// It overrules their errand. Whoever leads them saves it.
    #[serde(skip)]
    pub lead: Option<Lead>,
    /// Whether they found no way on in the last tick.
    #[serde(skip)]
    pub is_stuck: bool,
    /// 1 to swerve left first, and −1 right.
    side: f64,
    pub circle: Option<Arc<Circle>>,
    /// Whether they are intent on a deed of their own.
    pub is_busy: bool,
    /// Whom they will turn to, and when.
    pub alerted: Option<(Who, Tick)>,
    pub haunt: Option<Haunt>,
    /// When they may go to it.
    pub free_at: Tick,
    /// They take no step before this, as while they get up.
    pub held_until: Tick,
    /// The door at which they have knocked, and wait.
    pub knocked: Option<usize>,
    /// The spot that they are working at, and face.
    #[serde(default)]
    pub regard: Option<DVec2>,
    /// In a town, whom they have turned to. They do not go on following them until they are given cause.
    #[serde(default)]
    pub faced: Option<Who>,
    #[serde(default)]
    pub run: Option<Run>,
}

impl Motion {
    pub fn new(speaking_distance: f64, metres_a_second: f64) -> Self {
        Self {
            speaking_distance,
            pace: metres_a_second * Tick(1).seconds(),
            haste: 0.0,
            errand: None,
            errand_began: Tick(0),
            detour: None,
            lead: None,
            is_stuck: false,
            side: -1.0,
            circle: None,
            is_busy: false,
            alerted: None,
            haunt: None,
            free_at: Tick(0),
            held_until: Tick(0),
            knocked: None,
            regard: None,
            faced: None,
            run: None,
        }
    }

    fn is_idle(&self) -> bool {
        self.errand.is_none()
            && self.lead.is_none()
            && self.alerted.is_none()
            && self.haunt.is_none()
    }

    pub fn is_leaving(&self) -> bool {
        self.leaving().is_some()
    }

    pub fn leaving(&self) -> Option<Who> {
        if let Some(Errand::Leave { other, .. }) = self.errand { Some(other) } else { None }
    }
}

impl Bodies {
    /// Moves and turns everyone by one tick, in order.
    pub fn advance(&mut self, events: &mut Vec<Event>) {
        let mut queue = self.motions.queue();
        for index in 0..self.bodies.len() {
            if self.motions.is_stirred(index) {
                queue.reach(index, |round, later| self.fetch_for(round, later));
                self.move_on(Who(index as u32), events);
            }
        }
        self.swing_doors();
        self.now = self.now + Tick(1);
    }

    fn move_on(&mut self, who: Who, events: &mut Vec<Event>) {
        let (now, motion) = (self.now, &mut self.motions[who.index()]);
        let alerted = motion.alerted.take_if(|&mut (_, when)| when <= now);
        if let Some((other, _)) = alerted.filter(|_| !motion.is_busy && !motion.is_leaving()) {
            self.bodies[who.index()].attending = Some(other);
            motion.faced = None;
        }
        self.bodies[who.index()].speed = 0.0;
        let before = *self.body(who);
        let heading = match self.motions[who.index()].lead {
            Some(lead) => self.follow_lead(who, lead, events),
            None => {
                self.mind_haunt(who);
                self.motions[who.index()].errand.and_then(|errand| self.walk(who, errand, events))
            }
        };
        if let Some(toward) = heading.or_else(|| self.outlook(who)) {
            let body = &mut self.bodies[who.index()];
            body.facing += body.angle_from(bearing(toward)).clamp(-TURN_PER_TICK, TURN_PER_TICK);
        }
        let (is_still, motion) = (*self.body(who) == before, &mut self.motions[who.index()]);
        let has_turned = is_still && motion.is_idle() && self.site.has_roadmap();
        motion.faced = before.attending.filter(|_| has_turned);
        if is_still && motion.is_idle() && motion.faced == before.attending {
            self.motions.come_to_rest(who.index());
        }
    }

    /// The way that someone who is not walking would face.
    fn outlook(&self, who: Who) -> Option<DVec2> {
        match (self.is_seated(who), self.motions[who.index()].haunt) {
            (true, Some(Haunt::Seat { facing, .. })) => Some(direction(facing)),
            (true, _) => None,
            (false, _) => {
                let unfaced = self
                    .body(who)
                    .attending
                    .filter(|&it| self.motions[who.index()].faced != Some(it));
                let attended = || unfaced.map(|other| self.spot(other));
                Some(self.motions[who.index()].regard.or_else(attended)? - self.spot(who))
            }
        }
    }

    pub(super) fn send(&mut self, who: Who, errand: Option<Errand>) {
        let motion = &mut self.motions[who.index()];
        if motion.errand != errand {
            (motion.errand, motion.errand_began) = (errand, self.now);
            (motion.detour, motion.run) = (None, None);
        }
    }

    /// Takes a step, and returns its direction if the body is to face that way.
    pub(super) fn walk(
        &mut self,
        who: Who,
        errand: Errand,
        events: &mut Vec<Event>,
    ) -> Option<DVec2> {
        if let step @ Some(_) = self.run_on(who) {
            return step;
        }
        let (at, motion) = (self.spot(who), &self.motions[who.index()]);
        let (pace, is_weary) =
            (motion.pace * (1.0 + motion.haste), self.now.since(motion.errand_began) > PERSISTENCE);
        let mut is_slipping_in = false;
        let (toward, left, pace) = match errand {
            Errand::Go(Haunt::Seat { at: seat, .. })
                if at.distance(seat) <= BY_THE_SEAT + ARRIVED =>
            {
                is_slipping_in = true;
                (seat - at, at.distance(seat), pace * 0.6)
            }
            Errand::Go(haunt) => {
                let (toward, left) = match haunt {
                    Haunt::Seat { at, .. } => self.way(who, at, BY_THE_SEAT - SLACK)?,
                    Haunt::Place { at, gap, .. } => self.way(who, at, gap)?,
                };
                (toward, left, pace)
            }
            Errand::Approach { target, gap } => {
                let (toward, left) = self.way(who, self.spot(target), gap)?;
                (toward, left, pace)
            }
            Errand::Reach(spot, gap) => {
                let (toward, left) = self.way(who, spot, gap)?;
                (toward, left, pace)
            }
            Errand::Settle(place) => (place - at, at.distance(place), pace * 0.6),
            Errand::Leave { other, gap } => {
                (at - self.spot(other), gap - at.distance(self.spot(other)), pace * 1.4)
            }
        };
        // It is for the mind to give up an approach, and for the worker a reach.
        if !matches!(errand, Errand::Approach { .. } | Errand::Reach(..))
            && (left < ARRIVED || is_weary)
        {
            self.send(who, None);
            if let (Errand::Go(haunt), true) = (errand, left < ARRIVED) {
                self.arrive(who, haunt, events);
            }
            return None;
        }
        let along = self.step(who, (toward, left), pace, is_slipping_in, events);
        // In a throng, one who cannot get to their place in a circle stays where they are.
        if along.is_none() && matches!(errand, Errand::Settle(_)) && self.site.has_roadmap() {
            self.send(who, None);
        }
        let along = along?;
        if self.body(who).speed > 0.0 && along.dot(toward) > 0.999 * toward.length() {
            self.look_ahead(who, along, left, pace);
        }
        (left > SHUFFLE || self.body(who).speed == 0.0 || matches!(errand, Errand::Leave { .. }))
            .then_some(along)
    }

    /// Goes a pace in a direction in which there is so far to go. Returns the way that they went, or are
    /// waiting to go.
    pub(super) fn step(
        &mut self,
        who: Who,
        (toward, left): (DVec2, f64),
        pace: f64,
        is_slipping_in: bool,
        events: &mut Vec<Event>,
    ) -> Option<DVec2> {
        let length = pace.min(left);
        if length <= 0.0 {
            return None;
        }
        if self.is_seated(who) {
            if left > SLACK {
                self.rise(who);
            }
            return None;
        }
        if self.motions[who.index()].held_until > self.now {
            return Some(toward);
        }
        let along =
            self.clear_direction(who, bearing(toward), left.min(LOOKOUT), is_slipping_in)?;
        if self.waits_at_door(who, along * left, events) {
            return Some(along);
        }
        self.shift_by(who, along * length, length);
        Some(along)
    }

    /// Which way to go, and how far, to come within `gap` of a spot.
    pub(super) fn way(&mut self, who: Who, spot: DVec2, short: f64) -> Option<(DVec2, f64)> {
        let at = self.spot(who);

        if let Some(corner) = self.distant_corner(who, spot) {
            return Some((corner - at, at.distance(corner)));
        }
        // It is no use to be near with a door shut in between.
        let gap = if self.is_screened([at, spot]) { short.min(RADIUS) } else { short };
        if self.site.leads([at, spot], gap) {
            self.motions[who.index()].detour.take_if(|_| self.site.has_roadmap());

            return Some((spot - at, at.distance(spot) - gap));
        }
        let own = self.motions[who.index()].detour.as_ref();
        let is_taken = own.and_then(|own| own.corners.last()).is_some_and(|&corner| {
            let is_on_it =
                |other| other != who && self.spot(other).distance(corner) < LOOKOUT + CLOSEST;
            corner.distance(at) < LOOKOUT + CLOSEST
                && self.grid.near(corner, LOOKOUT + CLOSEST).any(is_on_it)
        });
        let (now, site, detour) = (self.now, &self.site, &mut self.motions[who.index()].detour);
        detour.take_if(|own| own.arrives(at) || own.is_stale(site, [at, spot], now));
        let detour = detour.get_or_insert_with(|| Detour::new(site, [at, spot], short, now));
        if is_taken {
            detour.cut_corner(site, at);
        }
        detour.corners.last().map(|&corner| (corner - at, at.distance(corner)))
    }

    /// In a town, the corner that someone keeps on toward without looking for a better way.
    fn distant_corner(&self, who: Who, goal: DVec2) -> Option<DVec2> {
        let is_due = (self.now.0 % GLANCE + u64::from(who.0)).is_multiple_of(GLANCE);
        let detour = self.motions[who.index()]
            .detour
            .as_ref()
            .filter(|it| it.goal == goal && self.site.has_roadmap() && !is_due)?;
        detour.corners.last().copied().filter(|it| it.distance(self.spot(who)) > LOOKOUT + CLOSEST)
    }

    /// The direction nearest to `wanted` in which nobody is within `reach`, and nothing either
    /// unless the walker is slipping into a seat.
    fn clear_direction(
        &mut self,
        who: Who,
        wanted: f64,
        reach: f64,
        is_slipping_in: bool,
    ) -> Option<DVec2> {
        let (at, side) = (self.spot(who), self.motions[who.index()].side);
        let is_clear = |along: DVec2, minds_people: bool| {
            let line = [at, at + along * reach];
            let is_passed = |other: Who| {
                let spot = self.spot(other);
                spot.distance_squared(at) > (reach + CLOSEST) * (reach + CLOSEST)
                    || other == who
                    || distance_to(spot, line) >= CLOSEST.min(spot.distance(at)) - 1e-9
            };
            (!minds_people || self.grid.near(at, reach + CLOSEST).all(is_passed))
                && (is_slipping_in || self.site.is_open(line))
        };
        let first = |most: usize, minds_people: bool| {
            let mut swerves = SWERVES.into_iter().take(most).map(|swerve| swerve * side);
            swerves.find(|swerve| is_clear(direction(wanted + swerve), minds_people))
        };
        let motion = &self.motions[who.index()];
        let squeezes = match motion.errand {
            Some(Errand::Reach(..)) => true,
            Some(Errand::Approach { .. }) => self.site.has_roadmap(),
            _ => false,
        };
        let swerve = match motion.lead.is_some() || squeezes {
            false if self.site.has_roadmap() && !motion.is_leaving() => {
                first(POLITE_SWERVES, true)?
            }
            false => first(SWERVES.len(), true)?,
            true => first(POLITE_SWERVES, true).or_else(|| first(SWERVES.len() - 2, false))?,
        };
        self.motions[who.index()].side = if swerve == 0.0 { -1.0 } else { swerve.signum() };
        Some(direction(wanted + swerve))
    }
}
