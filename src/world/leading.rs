//! Bodies that are led from outside, as a player's is, and minds that are worked on from outside.

use super::World;
use super::bodies::{Bodies, SLACK};
use super::geometry::direction;
use super::haunts::Haunt;
use super::walking::{Errand, SHUFFLE};
use crate::mind::{Cause, Event, Tick, Who};
use crate::model::{Feeling, Ground, PlaceId, Sensed};
use crate::space::Shift;
use glam::DVec2;

/// One who is led walks at least this fast, in metres a second.
const BRISK: f64 = 1.9;

/// Where a body is led. It still finds its own way there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    /// Facing someone, or any way. They move only to touch, or to handle something.
    Stay(Option<Who>),
    /// To within so many metres.
    To(Ground, f64),
    Follow(Who, f64),
    /// To just so many metres, which may mean stepping back.
    Before(Who, f64),
    /// Straight on, in radians anticlockwise from +x.
    Head(f64),
}

impl World {
    /// With none, they go about their own errands again.
    pub fn lead(&mut self, who: Who, lead: Option<Lead>) {
        let (bodies, motion) = (&mut self.bodies, who.index());
        if std::mem::replace(&mut bodies.motions[motion].lead, lead) != lead {
            (bodies.motions[motion].detour, bodies.motions[motion].is_stuck) = (None, false);
            bodies.withdraw(who);
            bodies.detain(who);
            bodies.send(who, None);
        }
    }

    /// Whether one who is led found no way on in the last tick.
    pub fn is_stuck(&self, who: Who) -> bool {
        self.bodies.motions[who.index()].is_stuck
    }

    /// Has someone go to a place when they have nothing else to do.
    pub fn send(&mut self, who: Who, place: &PlaceId) {
        self.bodies.motions[who.index()].haunt = Haunt::at(place, &self.stage);
    }

    /// Whether range and walls let either of two sense the other, whichever way they face.
    pub fn carries(&self, pair: [Who; 2], sensed: Sensed) -> bool {
        self.bodies.carries(pair, sensed)
    }

    /// Whether no wall and no shut door is between two.
    pub fn are_together(&self, pair: [Who; 2]) -> bool {
        self.bodies.walls_across(pair.map(|who| self.bodies.spot(who))) == 0
    }

    pub fn distance(&self, [one, other]: [Who; 2]) -> f64 {
        self.bodies.spot(one).distance(self.bodies.spot(other))
    }

    /// See [`crate::mind::Minds::stir`].
    pub fn stir(
        &mut self,
        pair: [Who; 2],
        feeling: Feeling,
        by: f64,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        self.minds.stir(pair, feeling, by, cause, events);
    }

    /// See [`crate::mind::Minds::sway`].
    pub fn sway(&mut self, pair: [Who; 2], shift: Shift, cause: Cause, events: &mut Vec<Event>) {
        self.minds.sway(pair, shift, cause, events);
    }
}

impl Bodies {
    /// As [`Self::walk`].
    pub(super) fn follow_lead(
        &mut self,
        who: Who,
        lead: Lead,
        events: &mut Vec<Event>,
    ) -> Option<DVec2> {
        let (at, motion) = (self.spot(who), &self.motions[who.index()]);
        let mut pace = motion.pace.max(BRISK * Tick(1).seconds());
        let (course, facing) = match lead {
            Lead::Stay(facing) => {
                let reaching = motion.errand.filter(|it| {
                    matches!(it, Errand::Reach(..))
                        || motion.is_busy && matches!(it, Errand::Approach { .. })
                });
                let attending = &mut self.bodies[who.index()].attending;
                *attending = facing.or(*attending);
                return self.walk(who, reaching?, events);
            }
            Lead::To(spot, gap) => (self.way(who, spot.into(), gap), None),
            Lead::Before(other, gap)
                if at.distance(self.spot(other)) < gap - SLACK
                    && self.walls_across([at, self.spot(other)]) == 0 =>
            {
                pace /= 2.0;
                (
                    Some((
                        at - self.spot(other),
                        (gap - at.distance(self.spot(other))).min(SHUFFLE),
                    )),
                    Some(other),
                )
            }
            Lead::Follow(other, gap) | Lead::Before(other, gap) => {
                (self.way(who, self.spot(other), gap), Some(other))
            }
            Lead::Head(bearing) => (Some((direction(bearing), 2.0 * SHUFFLE)), None),
        };
        self.bodies[who.index()].attending = facing;
        let along = course.and_then(|course| self.step(who, course, pace, false, events));
        let left = course.map_or(f64::INFINITY, |(_, left)| left);
        self.motions[who.index()].is_stuck = along.is_none() && left > 0.0 && !self.is_seated(who);
        along.filter(|_| left > SHUFFLE || facing.is_none())
    }
}
