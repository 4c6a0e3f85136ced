//! The world that is hosted. The host and every copy run this same code on the same inputs.

use crate::locale::Message;
use crate::mind::Event;
use crate::mission::{Input, Play, Script};
use crate::model::{MissionId, Model, SceneId};
use crate::world::{Senses, Stage, World};
use std::sync::Arc;

/// What is to be played.
#[derive(Clone, Debug)]
pub enum Bill {
    Scene(SceneId),
    Mission(MissionId),
}

pub enum Venue {
    /// With the events since its last tick.
    Scene(Box<World>, Vec<Event>),
    Mission(Box<Play>),
}

impl Bill {
    /// As much of a model as it needs.
    pub(super) fn excerpt(&self, model: &Model) -> Result<(Model, SceneId), Message> {
        match self {
            Self::Scene(id) => model.require_scene(id).map(|_| (model.for_scene(id), id.clone())),
            Self::Mission(id) => {
                Ok((model.for_mission(id)?, model.require_mission(id)?.scene.clone()))
            }
        }
    }
}

impl Venue {
    /// A mission is in this language if it has it, which changes nothing that happens.
    pub(super) fn open(
        model: &Arc<Model>,
        bill: &Bill,
        seed: u64,
        language: Option<&str>,
    ) -> Result<Self, Message> {
        Ok(match bill {
            Bill::Scene(id) => {
                let stage = Arc::new(Stage::of_scene(model.clone(), id)?);
                Self::Scene(Box::new(World::new(stage, seed, Senses::Bodily)), Vec::new())
            }
            Bill::Mission(id) => {
                let script =
                    Script::new(model, id, language).or_else(|_| Script::new(model, id, None))?;
                Self::Mission(Box::new(Play::shared(&script, seed)))
            }
        })
    }

    pub fn world(&self) -> &World {
        match self {
            Self::Scene(world, _) => world,
            Self::Mission(play) => play.world(),
        }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Self::Mission(play) = self { Some(play) } else { None }
    }

    pub(super) fn admit(&mut self, input: Input) -> Result<(), Message> {
        match self {
            Self::Scene(world, events) => input.apply(world, events),
            Self::Mission(play) => play.admit(input),
        }
    }

    /// Runs a tick, and returns what has happened since the last.
    pub(super) fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        match self {
            Self::Scene(world, earlier) => {
                events.append(earlier);
                world.step(&mut events);
            }
            Self::Mission(play) => play.tick(&mut events),
        }
        events
    }

    /// Of a tick's events, and of where they left everyone.
    pub(super) fn check(&self, events: &[Event]) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        events.iter().for_each(|event| sum.update(format!("{event:?}").as_bytes()));
        let numbers = self.world().bodies().iter().flat_map(|it| [it.at.x, it.at.y, it.facing]);
        numbers.for_each(|number| sum.update(&number.to_le_bytes()));
        sum.finalize()
    }
}
