//! Minds and bodies, watched through the events of small scenes.

mod bodies;
mod camp;
mod feelings;
mod interiors;
mod rules;
mod runs;
mod strategy;

use crate::support::{parse, wrapped};
use peoplekit::mind::{Deed, Event, Happening, Tick, Who};
use peoplekit::model::Model;
use peoplekit::world::{Senses, Stage, World};
use std::sync::Arc;

const A: Who = Who(0);
const B: Who = Who(1);
const C: Who = Who(2);

/// A run of a model's first scene, with all that has happened so far.
struct Run {
    world: World,
    events: Vec<Event>,
}

impl Run {
    fn of(model: &Model, senses: Senses, seed: u64) -> Self {
        let stage = Stage::of_scene(Arc::new(model.clone()), model.scenes.keys().next().unwrap());
        Self { world: World::new(Arc::new(stage.unwrap()), seed, senses), events: Vec::new() }
    }

    #[track_caller]
    fn new(xml: &str, senses: Senses) -> Self {
        let model = parse(&wrapped(xml));
        assert_eq!(model.problems(), []);
        Self::of(&model, senses, 1)
    }

    #[track_caller]
    fn still(xml: &str) -> Self {
        Self::new(xml, Senses::Still)
    }

    #[track_caller]
    fn bodily(xml: &str) -> Self {
        Self::new(xml, Senses::Bodily)
    }

    fn until(self, seconds: f64) -> Self {
        self.watching(seconds, |_| ())
    }

    /// Shows the world to `look` after each tick.
    fn watching(mut self, seconds: f64, mut look: impl FnMut(&World)) -> Self {
        while self.world.now() < Tick::from_seconds(seconds) {
            self.world.step(&mut self.events);
            look(&self.world);
        }
        self
    }

    /// Stops at the very tick in which this many acts have been done.
    #[track_caller]
    fn until_acts(mut self, count: usize) -> Self {
        while self.acts().len() < count {
            assert!(self.world.now().seconds() < 300.0, "only {:?}", self.acts());
            self.world.step(&mut self.events);
        }
        self
    }

    fn acts(&self) -> Vec<(f64, Deed)> {
        let act = |event: &Event| match event.what {
            Happening::Act { deed, .. } => Some((event.at.seconds(), deed)),
            _ => None,
        };
        self.events.iter().filter_map(act).collect()
    }

    fn action(&self, deed: Deed) -> &str {
        self.world.stage().culture().action_id(deed.action).as_str()
    }

    /// The actions that someone has done, in order.
    fn done_by(&self, who: Who) -> Vec<&str> {
        self.acts()
            .into_iter()
            .filter(|(_, deed)| deed.actor == who)
            .map(|(_, deed)| self.action(deed))
            .collect()
    }

    /// What someone could do now, best first.
    fn options(&self, who: Who) -> Vec<&str> {
        let id = |action| self.world.stage().culture().action_id(action).as_str();
        self.world.options(who).into_iter().map(|option| id(option.action)).collect()
    }
}

fn distance(world: &World, one: Who, other: Who) -> f64 {
    world.bodies()[one.index()].at.distance(world.bodies()[other.index()].at)
}
