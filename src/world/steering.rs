//! What an engine can do to a run, and ask of it.

use super::{Sense, Senses, World, bodies};
use crate::mind::{Deed, Event, Kind, Role, Who};
use crate::model::{Ground, IndividualId};
use std::sync::Arc;

impl World {
    pub fn senses(&self) -> Senses {
        self.senses
    }

    /// Brings in a new individual. There is none if bodies are ours, since a scene places those.
    pub fn add(&mut self, id: IndividualId, kind: Kind) -> Option<Who> {
        (self.senses != Senses::Bodily).then(|| {
            Arc::make_mut(&mut self.stage).admit(id, kind);
            self.told.iter_mut().for_each(|told| told.add(kind));
            self.minds.add(kind)
        })
    }

    pub fn set_role(&mut self, who: Who, role: Role, events: &mut Vec<Event>) {
        if let Some(told) = self.told.as_mut().filter(|_| role != Role::Mind) {
            told.all[who.index()].leaving = None;
        }
        self.among(|minds, around| minds.set_role(who, role, around, events));
    }

    /// See [`crate::mind::Minds::perform`].
    pub fn perform(&mut self, deed: Deed, events: &mut Vec<Event>) {
        self.among(|minds, around| minds.perform(deed, around, events));
    }

    /// See [`crate::mind::Minds::report`].
    pub fn report(&mut self, deed: Deed, events: &mut Vec<Event>) {
        let earlier = events.len();
        self.among(|minds, around| minds.report(deed, around, events));
        if self.senses == Senses::Bodily {
            self.hear_allegations(events, earlier);
        }
        self.take_note(events, earlier);
    }

    /// Under [`Senses::Told`], says whom someone senses from now on.
    pub fn sense(&mut self, who: Who, others: &[Sense]) {
        self.told.iter_mut().for_each(|told| told.sense(who, others));
    }

    /// Under [`Senses::Bodily`], stands someone on a spot, facing so many radians from +x.
    pub fn place(&mut self, who: Who, at: Ground, facing: f64) {
        self.bodies.place(who, at, facing);
    }

    /// Whom someone is getting away from.
    pub fn leaving(&self, who: Who) -> Option<Who> {
        match &self.told {
            Some(told) => told.all[who.index()].leaving,
            None => self.bodies.motions.get(who.index())?.leaving(),
        }
    }

    /// How near the actor comes to do a deed, in metres, unless it is done from afar.
    pub fn reach(&self, deed: Deed) -> Option<f64> {
        let kind = self.stage.members()[deed.actor.index()].kind;
        bodies::reach(self.stage.culture(), kind, deed.action)
    }
}
