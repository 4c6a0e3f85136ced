//! Minds in bodies: where individuals stand and walk, which way they face, and so what they can sense and work on.
//!
//! Trigonometry comes from `libm`, never from the platform, so that runs agree between machines.

mod bodies;
mod circles;
mod claims;
mod doors;
mod fetching;
mod floor;
mod geometry;
mod grid;
mod grievance;
mod haunts;
mod leading;
mod levels;
mod motions;
mod persuasion;
mod places;
mod roadmap;
mod runs;
mod saved;
mod senses;
mod site;
mod stage;
mod steering;
mod tiles;
mod told;
pub mod town;
mod walking;
mod ways;
pub mod work;

pub use bodies::Body;
pub use floor::{Wall, uncut_walls};
pub use leading::Lead;
pub use levels::Witness;
pub use saved::SavedWorld;
pub use stage::{Member, Stage, starting_bodies};
pub use told::Sense;

use crate::mind::{Choice, Event, Everyone, Minds, Surroundings, Tick, Who};
use crate::model::{Feeling, Ground};
use crate::space::Point;
use bodies::Bodies;
use std::collections::BTreeMap;
use std::sync::Arc;
use told::Told;

/// One run of a scene.
#[derive(Clone)]
pub struct World {
    stage: Arc<Stage>,
    minds: Minds,
    bodies: Bodies,
    /// It stands still unless senses are bodily.
    workshop: work::Workshop,
    /// Only where there are townsfolk, and senses are bodily.
    town: Option<Box<town::Townlife>>,
    /// Only under [`Senses::Told`].
    told: Option<Told>,
    senses: Senses,
    /// It scatters the crowds.
    seed: u64,
    /// No claim is saved, since none outlasts its connection.
    claims: BTreeMap<Who, claims::Claim>,
    /// The place in the lexicon of the stance of each of a crowd, and whom those are toward if not anyone.
    stances: BTreeMap<Who, usize>,
    spotlight: Option<Who>,
}

/// What decides who senses whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Senses {
    /// People walk, and are bound by view cones, walls and hearing range.
    Bodily,
    /// Nobody moves, and everyone senses everything.
    Still,
    /// An engine moves everyone, and says whom each senses.
    Told,
}

impl World {
    pub fn new(stage: Arc<Stage>, seed: u64, senses: Senses) -> Self {
        let stage = if senses == Senses::Bodily { stage.peopled(seed) } else { stage };
        let kinds = stage.members().iter().map(|member| member.kind);
        let mut world = Self {
            minds: Minds::new(stage.culture().clone(), kinds, seed),
            bodies: Bodies::new(&stage, seed),
            workshop: work::Workshop::new(&stage, seed),
            town: town::Townlife::new(&stage).filter(|_| senses == Senses::Bodily).map(Box::new),
            told: (senses == Senses::Told).then(|| Told::new(&stage)),
            claims: BTreeMap::new(),
            stances: BTreeMap::new(),
            spotlight: None,
            stage,
            senses,
            seed,
        };
        world.open_town();
        world
    }

    /// Runs one tick, and adds what happened to `events`.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        let earlier = events.len();
        self.among(|minds, around| minds.step(around, events));
        if self.senses == Senses::Bodily {
            self.work(events);
            self.bodies.advance(events);
            self.hear_allegations(events, earlier);
            self.carry_out_bids(events, earlier);
            self.take_stances(events);
            self.live_on(events, earlier);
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
        &self.bodies.bodies
    }

    /// Everyone else who is within this many metres.
    pub fn near(&self, who: Who, metres: f64) -> impl Iterator<Item = Who> {
        self.bodies.within(who, metres)
    }

    /// Everyone who is within this many metres of a spot.
    pub fn around(&self, spot: Ground, metres: f64) -> impl Iterator<Item = Who> {
        self.bodies
            .grid
            .near(spot.into(), metres)
            .filter(move |it| self.bodies()[it.index()].at.distance(spot) <= metres)
    }

    /// How far `who` can see and hear in a direction, in radians, whichever way they face.
    pub fn horizon(&self, who: Who, bearing: f64) -> [f64; 2] {
        self.bodies.horizon(who, bearing)
    }

    /// How far open each of the scene's doors is, from 0 to 1.
    pub fn doors(&self) -> impl Iterator<Item = f64> {
        self.bodies.doors.iter().map(|leaf| leaf.swing)
    }

    /// Where `who` sees `other` now.
    pub fn position(&self, who: Who, other: Who) -> Point {
        self.minds.position(who, other)
    }

    /// From 0 to 10. Only trust depends on `other`.
    pub fn feeling(&self, who: Who, feeling: Feeling, other: Who) -> f64 {
        self.minds.feeling(who, feeling, other)
    }

    pub fn minds(&self) -> &Minds {
        &self.minds
    }

    /// What `who` could gain by acting now, best first.
    pub fn options(&self, who: Who) -> Vec<Choice> {
        match (self.senses, &self.told) {
            (Senses::Bodily, _) => self.minds.options(who, &self.bodies),
            (_, Some(told)) => self.minds.options(who, told),
            (_, None) => self.minds.options(who, &self.everyone()),
        }
    }

    /// Gives `act` the minds, with whichever surroundings they are in.
    fn among(&mut self, act: impl FnOnce(&mut Minds, &mut dyn Surroundings)) {
        let mut everyone = self.everyone();
        match (self.senses, &mut self.told) {
            (Senses::Bodily, _) => act(&mut self.minds, &mut self.bodies),
            (_, Some(told)) => act(&mut self.minds, told),
            (_, None) => act(&mut self.minds, &mut everyone),
        }
    }

    fn everyone(&self) -> Everyone {
        Everyone(self.stage.members().len() as u32)
    }
}
