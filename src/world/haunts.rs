//! Where people go when they have nothing else to do: back to their seat, or on to a place.

use super::Stage;
use super::bodies::Bodies;
use super::walking::Errand;
use crate::mind::{Event, Happening, Tick, Who};
use crate::model::{Individual, PlaceId, Rest};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// How long someone stays where they are after a deed of theirs, or one done to them.
const LINGER: Tick = Tick(60);
const RISING: Tick = Tick(7);
/// From this near, in metres, someone slips into their seat past the furniture.
pub(super) const BY_THE_SEAT: f64 = 0.75;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Haunt {
    Seat {
        at: DVec2,
        facing: f64,
        rest: Rest,
    },
    /// By its place in the scene's list. It is reached when this near.
    Place {
        index: usize,
        at: DVec2,
        gap: f64,
    },
}

impl Haunt {
    pub fn of(one: &Individual, start: &super::Body, stage: &Stage) -> Option<Self> {
        let (at, facing, rest) = (start.at.into(), start.facing, one.rest);
        let seat = (rest != Rest::Standing).then_some(Self::Seat { at, facing, rest });
        one.goes_to.as_ref().and_then(|id| Self::at(id, stage)).or(seat)
    }

    pub fn at(id: &PlaceId, stage: &Stage) -> Option<Self> {
        let index = stage.place_index(id)?;
        let place = &stage.scene().places[index];
        Some(Self::Place { index, at: place.at.into(), gap: place.radius * 0.6 })
    }
}

impl Bodies {
    /// Sends someone who has been left alone for a while to their haunt.
    pub(super) fn mind_haunt(&mut self, who: Who) {
        let (motion, is_up) = (&self.motions[who.index()], self.body(who).rest == Rest::Standing);
        let is_free = motion.errand.is_none() && !motion.is_busy && motion.free_at <= self.now;
        let is_due = |haunt: &Haunt| is_free && (is_up || matches!(haunt, Haunt::Place { .. }));
        if let Some(haunt) = motion.haunt.filter(is_due) {
            self.withdraw(who);
            self.send(who, Some(Errand::Go(haunt)));
        }
    }

    /// Keeps someone from their haunt for a while.
    pub(super) fn detain(&mut self, who: Who) {
        self.motions[who.index()].free_at = self.now + LINGER;
        if matches!(self.motions[who.index()].errand, Some(Errand::Go(_))) {
            self.send(who, None);
        }
    }

    pub(super) fn arrive(&mut self, who: Who, haunt: Haunt, events: &mut Vec<Event>) {
        match haunt {
            Haunt::Seat { rest, .. } => self.bodies[who.index()].rest = rest,
            Haunt::Place { index: place, .. } => {
                self.motions[who.index()].haunt = None;
                events.push(Event { at: self.now, what: Happening::Arrived { who, place } });
            }
        }
    }

    pub(super) fn rise(&mut self, who: Who) {
        self.bodies[who.index()].rest = Rest::Standing;
        self.motions[who.index()].held_until = self.now + RISING;
    }

    pub(super) fn is_seated(&self, who: Who) -> bool {
        self.body(who).rest != Rest::Standing
    }
}
