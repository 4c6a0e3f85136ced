//! A run as it is saved. The names of the fields within are part of the format.

use super::bodies::Bodies;
use super::haunts::Haunt;
use super::told::{Awareness, Told};
use super::town::Townlife;
use super::walking::{Errand, Motion};
use super::work::SavedWork;
use super::{Body, Senses, Stage, World};
use crate::mind::{SavedMinds, Tick, Who};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Nobody can have walked further from the origin than this, in metres.
pub(super) const FURTHEST: f64 = 1e6;

/// All that has changed since the start of a run.
#[derive(Serialize, Deserialize)]
pub struct SavedWorld {
    minds: SavedMinds,
    senses: SavedSenses,
    #[serde(default)]
    work: Option<SavedWork>,
    #[serde(default)]
    town: Option<Box<Townlife>>,
    #[serde(default)]
    stances: BTreeMap<Who, usize>,
    #[serde(default)]
    seed: u64,
}

#[derive(Serialize, Deserialize)]
enum SavedSenses {
    Bodily { bodies: Vec<(Body, Motion)>, doors: Vec<(f64, Tick)> },
    Still,
    Told(Vec<Awareness>),
}

impl SavedWorld {
    /// That of its townsfolk, if they were drawn for it.
    pub fn seed(&self) -> Option<u64> {
        self.town.as_ref().map(|it| it.seed)
    }

    pub fn senses(&self) -> Senses {
        match self.senses {
            SavedSenses::Bodily { .. } => Senses::Bodily,
            SavedSenses::Still => Senses::Still,
            SavedSenses::Told(_) => Senses::Told,
        }
    }
}

impl World {
    pub fn save(&self) -> SavedWorld {
        let Bodies { bodies, motions, doors, .. } = &self.bodies;
        let senses = match (self.senses, &self.told) {
            (Senses::Bodily, _) => SavedSenses::Bodily {
                bodies: bodies.iter().copied().zip(motions.iter().cloned()).collect(),
                doors: doors.iter().map(|leaf| (leaf.swing, leaf.open_until)).collect(),
            },
            (_, Some(told)) => SavedSenses::Told(told.all.clone()),
            (_, None) => SavedSenses::Still,
        };
        SavedWorld {
            minds: self.minds.save(),
            senses,
            work: Some(self.workshop.save(&self.stage)),
            town: self.town.clone(),
            stances: self.stances.clone(),
            seed: self.seed,
        }
    }

    /// Goes on from where a run was saved, or gives `None` if it cannot have been on this stage.
    pub fn restored(stage: Arc<Stage>, saved: SavedWorld) -> Option<Self> {
        let mut world = Self::new(stage, saved.seed().unwrap_or(saved.seed), saved.senses());
        world.minds = world.minds.restored(saved.minds)?;
        world.stances = saved.stances;
        let now = world.minds.now();
        world.town = match (&world.town, saved.town) {
            (None, None) => None,
            (Some(_), Some(town)) => Some(town.restored(&world.stage, now)?),
            _ => return None,
        };
        let work = saved.work.unwrap_or_else(|| world.workshop.save(&world.stage));
        world.workshop = work.restored(&world.stage, now)?;
        match saved.senses {
            SavedSenses::Bodily { bodies, doors } => {
                world.bodies.now = world.minds.now();
                world.bodies.restore(&world.stage, bodies, &doors)?;
            }
            SavedSenses::Still => {}
            SavedSenses::Told(all) => world.told.as_mut()?.restore(all)?,
        }
        Some(world)
    }
}

impl Told {
    fn restore(&mut self, all: Vec<Awareness>) -> Option<()> {
        let count = Some(all.len()).filter(|&count| count == self.all.len())?;
        for (one, who) in all.into_iter().zip((0..).map(Who)) {
            let mut others = one.senses.iter().map(|sense| sense.other).chain(one.leaving);
            others.all(|other| other.index() < count).then(|| self.sense(who, &one.senses))?;
            self.all[who.index()].leaving = one.leaving;
        }
        Some(())
    }
}

impl Bodies {
    fn restore(
        &mut self,
        stage: &Stage,
        bodies: Vec<(Body, Motion)>,
        doors: &[(f64, Tick)],
    ) -> Option<()> {
        let fits = bodies.len() == self.bodies.len()
            && doors.len() == self.doors.len()
            && bodies.iter().all(|(body, motion)| is_sound(body, motion, stage));
        for (leaf, &(swing, open_until)) in self.doors.iter_mut().zip(fits.then_some(doors)?) {
            (leaf.swing, leaf.open_until) = (swing.clamp(0.0, 1.0), open_until);
        }
        for (who, (body, mut motion)) in stage.everyone().zip(bodies) {
            self.grid.shift(who, [self.spot(who), body.at.into()]);
            let fresh = &mut self.motions[who.index()];
            (motion.speaking_distance, motion.pace) = (fresh.speaking_distance, fresh.pace);
            (self.bodies[who.index()], *fresh) = (body, motion);
        }
        Some(())
    }
}

/// Whether everyone and everywhere that a body has in mind can be on this stage.
fn is_sound(body: &Body, motion: &Motion, stage: &Stage) -> bool {
    let is_here = |who: Who| who.index() < stage.members().len();
    let is_near = |spot: DVec2| spot.abs().max_element() <= FURTHEST;
    let is_haunt = |haunt| match haunt {
        Haunt::Seat { at, .. } => is_near(at),
        Haunt::Place { index, at, gap } => {
            index < stage.scene().places.len() && is_near(at) && gap.abs() <= FURTHEST
        }
    };
    let is_errand = |errand| match errand {
        Errand::Approach { target: other, gap } | Errand::Leave { other, gap } => {
            is_here(other) && gap.abs() <= FURTHEST
        }
        Errand::Settle(spot) => is_near(spot),
        Errand::Reach(spot, gap) => is_near(spot) && gap.abs() <= FURTHEST,
        Errand::Go(haunt) => is_haunt(haunt),
    };
    let mut circle = motion.circle.iter().flat_map(|circle| &circle.places);
    is_near(body.at.into())
        && [body.facing, body.speed, body.walked].iter().all(|number| number.abs() <= 1e12)
        && body.attending.is_none_or(is_here)
        && motion.alerted.is_none_or(|(other, _)| is_here(other))
        && motion.errand.is_none_or(is_errand)
        && (0.0..=1.0).contains(&motion.haste)
        && motion.run.is_none_or(|it| it.step.length() <= 1.0)
        && motion.regard.is_none_or(is_near)
        && motion.haunt.is_none_or(is_haunt)
        && motion.detour.iter().flat_map(|it| &it.corners).all(|&corner| is_near(corner))
        && circle.all(|&(member, spot)| is_here(member) && is_near(spot))
}
