//! Minds in bodies: where individuals stand, which way they face, and so what they can sense.
//!
//! Trigonometry comes from `libm`, never from the platform, so that runs agree between machines.

mod bodies;
mod grid;
mod stage;

pub use bodies::Body;
pub use stage::{Member, Stage};

use crate::mind::{Choice, Event, Everyone, Minds, Surroundings, Tick, Who};
use crate::space::Point;
use bodies::Bodies;
use std::sync::Arc;

/// One run of a scene.
#[derive(Clone)]
pub struct World {
    stage: Arc<Stage>,
    minds: Minds,
    bodies: Bodies,
    senses: Senses,
}

/// What decides who senses whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Senses {
    /// View cones, clear lines and hearing range.
    Bodily,
    /// Nobody moves, and everyone senses everything.
    Still,
}

impl World {
    pub fn new(stage: Arc<Stage>, seed: u64, senses: Senses) -> Self {
        let kinds = stage.members().iter().map(|member| member.kind);
        Self {
            minds: Minds::new(stage.culture().clone(), kinds, seed),
            bodies: Bodies::new(stage.culture().clone(), stage.bodies(seed)),
            stage,
            senses,
        }
    }

    /// Runs one tick, and adds what happened to `events`.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        match self.senses {
            Senses::Still => self.minds.step(&mut self.everyone(), events),
            Senses::Bodily => {
                self.minds.step(&mut self.bodies, events);
                self.bodies.turn();
            }
        }
    }

    /// Runs every tick before `end`, showing each event to `observe`.
    pub fn run_until(&mut self, end: Tick, mut observe: impl FnMut(Event)) {
        let mut events = Vec::new();
        while self.now() < end {
            self.step(&mut events);
            events.drain(..).for_each(&mut observe);
        }
    }

    pub fn now(&self) -> Tick {
        self.minds.now()
    }

    pub fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    /// In the order of [`Who`].
    pub fn bodies(&self) -> &[Body] {
        self.bodies.all()
    }

    /// Where `who` sees `other` now.
    pub fn position(&self, who: Who, other: Who) -> Point {
        self.minds.position(who, other)
    }

    /// What `who` could gain by acting now, best first.
    pub fn options(&self, who: Who) -> Vec<Choice> {
        let sensed = match self.senses {
            Senses::Still => self.everyone().sensed_by(who),
            Senses::Bodily => self.bodies.sensed_by(who),
        };
        self.minds.options(who, &sensed)
    }

    fn everyone(&self) -> Everyone {
        Everyone(self.stage.members().len() as u32)
    }
}
