//! A scene's share in town life.

use super::Topic;
use crate::model::{Model, PersonId, Scene};
use std::ops::RangeInclusive;

/// The people who are drawn for a scene's homes, anew with each seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Townsfolk {
    pub count: u32,
    /// Of the day, at the start.
    pub hour: f64,
    /// How long a day lasts. People walk no faster in a short one, but pause for less.
    pub day_minutes: f64,
    /// Whether streets, homes and venues are made for them, around whatever else the scene has.
    pub lays_out: bool,
    pub incitements: Vec<Incitement>,
}

/// Something that one of the townsfolk comes to know, and may pass on.
#[derive(Clone, Debug, PartialEq)]
pub struct Incitement {
    pub about: Topic,
    /// The first of the townsfolk who is of this Person, or of a kind of it, is the one.
    pub witness: PersonId,
    /// How far it moves their opinion.
    pub affinity: f64,
    /// In hours from the start.
    pub after: f64,
    /// What happened, as it would follow its subject in a sentence.
    pub deed: Option<String>,
}

impl Default for Townsfolk {
    fn default() -> Self {
        Self {
            count: 200,
            hour: 8.0,
            day_minutes: 1440.0,
            lays_out: false,
            incitements: Vec::new(),
        }
    }
}

impl Townsfolk {
    pub const DAY_MINUTES: RangeInclusive<f64> = 30.0..=1440.0;
    /// The most for whom streets are laid out.
    pub const MOST_LAID_OUT: u32 = 100_000;

    /// The usual ones, whose streets are laid out unless the scene has homes.
    pub fn for_scene(scene: &Scene) -> Self {
        Self { lays_out: !scene.buildings.iter().any(|it| it.is_home), ..Self::default() }
    }
}

impl Incitement {
    pub const HOURS: RangeInclusive<f64> = 0.0..=240.0;
}

impl Scene {
    /// The Persons that its incitements name.
    pub fn witnesses(&self) -> impl Iterator<Item = &PersonId> {
        self.townsfolk.iter().flat_map(|it| &it.incitements).map(|it| &it.witness)
    }

    /// All that its factions have opinions of, and that its incitements are about.
    pub fn topics(&self) -> impl Iterator<Item = &Topic> {
        let held = self.factions.values().flat_map(|it| it.opinions.keys());
        held.chain(self.townsfolk.iter().flat_map(|it| &it.incitements).map(|it| &it.about))
    }

    /// Leaves nothing that is about this.
    pub fn forget(&mut self, topic: &Topic) {
        self.factions.values_mut().for_each(|it| _ = it.opinions.shift_remove(topic));
        self.townsfolk.iter_mut().for_each(|all| all.incitements.retain(|it| it.about != *topic));
    }
}

impl Model {
    /// Those that a scene's townsfolk can be, if it has any. One whom no row fits is just anyone.
    pub fn townspersons<'a>(
        &'a self,
        scene: &Scene,
    ) -> impl Iterator<Item = &'a PersonId> + use<'a> {
        let has_any = scene.townsfolk.is_some();
        self.town.persons().chain([PersonId::root_ref()]).filter(move |_| has_any)
    }
}
