use super::live::Live;
use super::{Bodies, Error, Event, Role, Sense, Society, Who};
use crate::locale::msg;
use crate::mind::{self, Deed};
use crate::model::{Ground, IndividualId, MAX_INDIVIDUALS, SceneId};
use crate::world::{Senses, Stage, World};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Time is counted in whole microseconds, or ten tenths could fall short of a second.
pub(super) const MICROSECONDS_A_TICK: u64 = 100_000;
const SECONDS: RangeInclusive<f64> = 0.0..=3600.0;
const METRES: RangeInclusive<f64> = -100_000.0..=100_000.0;

/// One run of a [`Society`]. The same calls always give the same events.
#[derive(Clone)]
pub struct Simulation {
    pub(super) world: Live,
    pub(super) scene: Option<SceneId>,
    pub(super) numbers: FxHashMap<IndividualId, Who>,
    /// The time that has passed since the last tick, in microseconds.
    pub(super) spare: u64,
    /// What the last call of `advance` told of, and what the next will.
    told: Vec<mind::Event>,
    pub(super) untold: Vec<mind::Event>,
}

impl Simulation {
    /// Starts with the individuals of a scene, or with nobody.
    pub fn new(
        society: &Society,
        scene: Option<&str>,
        seed: u64,
        bodies: Bodies,
    ) -> Result<Self, Error> {
        let (scene, senses) = (scene.map(SceneId::from), bodies.into());
        let stage = Arc::new(society.stage(scene.as_ref())?);
        Ok(Self::of(Live::Free(Box::new(World::new(stage, seed, senses))), scene))
    }

    /// Brings in a new individual of a Person. Built-in bodies allow none.
    pub fn add(&mut self, id: &str, person: &str) -> Result<Who, Error> {
        let culture = self.world.stage().culture();
        let kind =
            culture.kind(&person.into()).ok_or_else(|| msg!("unknown-person", id = person))?;
        if self.numbers.contains_key(id) {
            return Err(msg!("duplicate-id", id = id).into());
        }
        if self.numbers.len() >= MAX_INDIVIDUALS {
            return Err(msg!("too-many-individuals", limit = MAX_INDIVIDUALS).into());
        }
        let who =
            self.world.free()?.add(id.into(), kind).ok_or_else(|| msg!("runtime-fixed-cast"))?;
        self.numbers.insert(id.into(), who);
        Ok(who)
    }

    /// Hands someone to the player, takes them away, or gives them back their own mind. One with a
    /// built-in body cannot be absent.
    pub fn set_role(&mut self, who: Who, role: Role) -> Result<(), Error> {
        if role == Role::Absent && self.world.senses() == Senses::Bodily {
            return Err(msg!("runtime-fixed-cast").into());
        }
        let who = self.known(who)?;
        self.world.free()?.set_role(who, role, &mut self.untold);
        Ok(())
    }

    /// With [`Bodies::Engine`], says whom someone senses, until you say otherwise.
    pub fn sense(&mut self, who: Who, others: &[Sense]) -> Result<(), Error> {
        if self.world.senses() != Senses::Told {
            return Err(msg!("runtime-not-engine").into());
        }
        for sense in others {
            self.known(sense.other)?;
            within("metres", sense.metres, 0.0..=1e9)?;
        }
        let who = self.known(who)?;
        self.world.free()?.sense(who, others);
        Ok(())
    }

    /// With [`Bodies::BuiltIn`], stands someone on a spot, as when the player has moved. `facing` is
    /// in degrees anticlockwise from +x.
    pub fn place(&mut self, who: Who, [x, y]: [f64; 2], facing: f64) -> Result<(), Error> {
        if self.world.senses() != Senses::Bodily {
            return Err(msg!("runtime-not-built-in").into());
        }
        let at = Ground::new(within("x", x, METRES)?, within("y", y, METRES)?);
        let facing = within("facing", facing, -1e9..=1e9)?.to_radians();
        let who = self.known(who)?;
        self.world.free()?.place(who, at, facing);
        Ok(())
    }

    /// Has someone set about an action, in place of whatever they were doing.
    pub fn perform(&mut self, actor: Who, action: &str, target: Who) -> Result<(), Error> {
        let deed = self.deed(actor, action, target)?;
        self.world.free()?.perform(deed, &mut self.untold);
        Ok(())
    }

    /// Says that someone has just done an action. It takes effect at once, and never misses.
    pub fn report(&mut self, actor: Who, action: &str, target: Who) -> Result<(), Error> {
        let deed = self.deed(actor, action, target)?;
        self.world.free()?.report(deed, &mut self.untold);
        Ok(())
    }

    /// Lets up to an hour pass. Minds move ten times a second, and time left over is kept for the
    /// next call.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        self.spare += (within("seconds", seconds, SECONDS)? * 1e6 + 0.5) as u64;
        self.told = std::mem::take(&mut self.untold);
        for _ in 0..self.spare / MICROSECONDS_A_TICK {
            self.world.step(&mut self.told);
        }
        self.spare %= MICROSECONDS_A_TICK;
        Ok(())
    }

    /// What happened in the last call of [`Self::advance`], and between it and the one before.
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event<'_>> {
        (0..self.told.len()).map(|index| Event::of(&self.told[index], self.world.stage()))
    }

    /// One of [`Self::events`].
    pub fn event(&self, index: usize) -> Option<Event<'_>> {
        Some(Event::of(self.told.get(index)?, self.world.stage()))
    }

    pub(super) fn of(world: Live, scene: Option<SceneId>) -> Self {
        let stage = world.stage();
        let numbers = stage.everyone().map(|who| (stage.id(who).clone(), who)).collect();
        Self { world, scene, numbers, spare: 0, told: Vec::new(), untold: Vec::new() }
    }

    pub(super) fn known(&self, who: Who) -> Result<Who, Error> {
        match who.index() < self.world.stage().members().len() {
            true => Ok(who),
            false => Err(msg!("runtime-no-individual", who = who.0.to_string()).into()),
        }
    }

    fn deed(&self, actor: Who, action: &str, target: Who) -> Result<Deed, Error> {
        let stage = self.world.stage();
        for who in [actor, target] {
            if self.world.minds().role(self.known(who)?) == Role::Absent {
                return Err(msg!("runtime-absent", id = stage.id(who)).into());
            }
        }
        if actor == target {
            return Err(msg!("runtime-own-target", id = stage.id(actor)).into());
        }
        let index = stage.culture().action_index(&action.into());
        Ok(Deed {
            actor,
            action: index.ok_or_else(|| msg!("unknown-action", id = action))?,
            target,
        })
    }
}

impl Society {
    /// One on which any Person may turn up.
    pub(super) fn stage(&self, scene: Option<&SceneId>) -> Result<Stage, Error> {
        let scene =
            scene.map(|id| self.0.require_scene(id)).transpose()?.cloned().unwrap_or_default();
        let everyone: Vec<_> = self.0.persons.keys().cloned().collect();
        Ok(Stage::expecting(self.0.clone(), scene, &everyone)?)
    }
}

impl From<Bodies> for Senses {
    fn from(bodies: Bodies) -> Self {
        match bodies {
            Bodies::Engine => Self::Told,
            Bodies::BuiltIn => Self::Bodily,
            Bodies::Still => Self::Still,
        }
    }
}

pub(super) fn within(name: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64, Error> {
    Ok(crate::model::check_number(name, value, range).map(|()| value)?)
}
