//! A town's tables and a scene's part in them, by number. Runs of any seed share it.

use crate::mind::{ActionIndex, Culture, Subject, Tick, Who};
use crate::model::Scene;
use crate::model::town::{Incitement, Topic, Town};
use crate::world::places::Whither;
use crate::world::work::Catalogue;
use std::sync::Arc;

/// The time of day. Its hours run on past 24, from the midnight before the start.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    start: f64,
    seconds_an_hour: f64,
}

pub struct Charter {
    pub clock: Clock,
    pub(super) tables: Arc<Town>,
    pub(in crate::world) talk: Option<ActionIndex>,
    pub(super) homing: Option<Trip>,
    pub(super) council: Option<Trip>,
    /// In the order of the table, and then their places there by falling priority.
    pub(super) errands: Vec<Trip>,
    pub(super) by_priority: Vec<usize>,
    /// Those that each faction's members start with.
    pub(super) opinions: Vec<Vec<(Subject, f64)>>,
    pub(super) incitements: Vec<(Subject, Incitement)>,
}

/// A task that people are sent on.
#[derive(Clone, Copy)]
pub(super) struct Trip {
    pub task: usize,
    /// Where it first goes.
    pub stop: Whither,
    /// How long it usually takes, apart from walking.
    pub hours: f64,
}

impl Clock {
    pub fn hour(self, at: Tick) -> f64 {
        self.start + at.seconds() / self.seconds_an_hour
    }

    /// The first tick that is past an hour, or the start.
    pub fn tick(self, hour: f64) -> Tick {
        self.span(hour - self.start) + Tick(1)
    }

    /// The ticks in so many hours.
    pub fn span(self, hours: f64) -> Tick {
        Tick::from_seconds(hours * self.seconds_an_hour)
    }

    /// The hours that pass in so many seconds.
    pub fn hours_in(self, seconds: f64) -> f64 {
        seconds / self.seconds_an_hour
    }
}

impl Charter {
    /// There is none without townsfolk. The town and the scene must have no errors.
    pub fn new(culture: &Culture, scene: &Scene, catalogue: &Catalogue) -> Option<Self> {
        let (folk, tables) = (scene.townsfolk.as_ref()?, culture.model().town.clone());
        let trip = |id| {
            let task = catalogue.work.tasks.get_index_of(id)?;
            let (stop, seconds) = catalogue.itinerary(task);
            Some(Trip { task, stop, hours: seconds / 3600.0 })
        };
        let subject = |topic: &Topic| match topic {
            Topic::Individual(id) => {
                let index = scene.individuals.iter().position(|it| it.id == *id);
                index.map(|it| Subject::Individual(Who(it as u32)))
            }
            Topic::Faction(id) => scene.factions.get_index_of(id).map(Subject::Faction),
            Topic::Idea(id) => tables.ideas.get_index_of(id).map(Subject::Idea),
        };
        let opinions = scene.factions.values().map(|faction| {
            faction
                .opinions
                .iter()
                .filter_map(|(topic, &affinity)| Some((subject(topic)?, affinity)))
                .collect()
        });
        let mut by_priority = Vec::from_iter(0..tables.errands.len());
        by_priority.sort_by(|&one, &other| {
            tables.errands[other].priority.total_cmp(&tables.errands[one].priority)
        });
        Some(Self {
            clock: Clock { start: folk.hour, seconds_an_hour: folk.day_minutes * 60.0 / 24.0 },
            talk: tables.talk.as_ref().and_then(|id| culture.action_index(id)),
            homing: tables.homing.as_ref().and_then(trip),
            council: tables.council.task.as_ref().and_then(trip),
            errands: tables.errands.iter().map(|it| trip(&it.task)).collect::<Option<_>>()?,
            opinions: opinions.collect(),
            incitements: folk
                .incitements
                .iter()
                .map(|it| Some((subject(&it.about)?, it.clone())))
                .collect::<Option<_>>()?,
            by_priority,
            tables,
        })
    }
}
