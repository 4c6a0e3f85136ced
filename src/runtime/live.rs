use super::Error;
use crate::locale::msg;
use crate::mind::Event;
use crate::mission::Play;
use crate::world::World;

/// A world that a game steers, or one that belongs to a mission. Either can be asked anything.
#[derive(Clone)]
pub(super) enum Live {
    Free(Box<World>),
    Mission(Box<Play>),
}

impl Live {
    /// What was done to a mission's world directly would be in no replay of it.
    pub(super) fn free(&mut self) -> Result<&mut World, Error> {
        match self {
            Self::Free(world) => Ok(world),
            Self::Mission(_) => Err(msg!("runtime-in-mission").into()),
        }
    }

    pub(super) fn play(&self) -> Result<&Play, Error> {
        match self {
            Self::Mission(play) => Ok(play),
            Self::Free(_) => Err(msg!("runtime-no-mission").into()),
        }
    }

    pub(super) fn play_mut(&mut self) -> Result<&mut Play, Error> {
        match self {
            Self::Mission(play) => Ok(play),
            Self::Free(_) => Err(msg!("runtime-no-mission").into()),
        }
    }

    pub(super) fn step(&mut self, events: &mut Vec<Event>) {
        match self {
            Self::Free(world) => world.step(events),
            Self::Mission(play) => play.tick(events),
        }
    }
}

impl std::ops::Deref for Live {
    type Target = World;

    fn deref(&self) -> &World {
        match self {
            Self::Free(world) => world,
            Self::Mission(play) => play.world(),
        }
    }
}
