//! A run's state, as JSON.

use super::live::Live;
use super::simulation::MICROSECONDS_A_TICK;
use super::{Error, Simulation, Society};
use crate::formats::mission::Attempt;
use crate::locale::msg;
use crate::model::{IndividualId, MAX_INDIVIDUALS, PersonId, SceneId};
use crate::world::{SavedWorld, Senses, World};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The version of the format that is written, and the latest that is read.
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Header {
    peoplekit_state: u32,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    peoplekit_state: u32,
    scene: Option<SceneId>,
    individuals: Vec<(IndividualId, PersonId)>,
    spare: u64,
    world: SavedWorld,
}

impl Simulation {
    /// All that has changed since the start. Events that have not been read are not in it.
    pub fn save(&self) -> Vec<u8> {
        if let Ok(play) = self.world.play() {
            return Attempt::of(play, "", jiff::Timestamp::UNIX_EPOCH).to_bytes();
        }
        let stage = self.world.stage();
        let individual = |who| (stage.id(who).clone(), stage.person(who).clone());
        let saved = Saved {
            peoplekit_state: VERSION,
            scene: self.scene.clone(),
            individuals: stage.everyone().map(individual).collect(),
            spare: self.spare,
            world: self.world.save(),
        };
        // Only a map whose keys are not text could fail, and there is none.
        serde_json::to_vec(&saved).unwrap_or_default()
    }

    /// Goes on exactly from what [`Self::save`] gave. The model may have been tuned and added to
    /// since, but must still have the scene's individuals, the Persons and any action under way. A
    /// mission is played again up to where it was, and on to the end of any line that was being said.
    pub fn restore(society: &Society, saved: &[u8]) -> Result<Self, Error> {
        if Attempt::is_in(saved) {
            let attempt = Attempt::from_bytes(saved).map_err(|fault| fault.message)?;
            return Ok(Self::playing(attempt.resume(&society.0)?));
        }
        let damaged = |error: serde_json::Error| msg!("runtime-damaged", cause = error.to_string());
        let version = serde_json::from_slice::<Header>(saved).map_err(damaged)?.peoplekit_state;
        if version > VERSION {
            return Err(msg!("newer-version", version = version).into());
        }
        let saved: Saved = serde_json::from_slice(saved).map_err(damaged)?;
        let stage = Arc::new(society.stage(saved.scene.as_ref())?);
        let mut stage = Arc::unwrap_or_clone(
            saved.world.seed().map(|seed| stage.peopled(seed)).unwrap_or(stage),
        );
        let placed = stage.members().len();
        for (index, (id, person)) in saved.individuals.iter().enumerate().take(MAX_INDIVIDUALS) {
            let kind = stage.culture().kind(person);
            let kind = kind.ok_or_else(|| msg!("unknown-person", id = person))?;
            match stage.members().get(index) {
                None => stage.admit(id.clone(), kind),
                Some(member) if member.id == *id && member.kind == kind => {}
                Some(_) => return Err(msg!("runtime-misfit").into()),
            }
        }
        let is_whole = placed == stage.members().len();
        let world = Some(saved.world).filter(|world| is_whole || world.senses() != Senses::Bodily);
        let world = world.and_then(|world| World::restored(Arc::new(stage), world));
        let world = world.ok_or_else(|| msg!("runtime-misfit"))?;
        let mut run = Self::of(Live::Free(Box::new(world)), saved.scene);
        run.spare = saved.spare % MICROSECONDS_A_TICK;
        Ok(run)
    }
}
