//! One individual's views and feelings over time.

use crate::mind::{Tick, Who};
use crate::model::Feeling;
use crate::space::Point;
use crate::world::{Stage, World};
use std::collections::BTreeMap;

const SPACING: u64 = 5;
/// Among up to this many, the past is run again to trace someone. Among more it is too slow.
const MOST_RETRACED: usize = 1_000;
const MOST_OTHERS: usize = 24;
const MOST_SAMPLES: usize = 10_000;

pub struct Trace {
    pub who: Who,
    looks_back: bool,
    samples: BTreeMap<Tick, Sample>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// In the order of [`Feeling::MOODS`].
    pub moods: [f64; 6],
    /// Where they see each Other, and how much they trust them.
    pub others: Vec<(Who, Point, f64)>,
}

impl Trace {
    /// How far back it reaches.
    pub const WINDOW: Tick = Tick(1200);

    pub(super) fn new(who: Who, stage: &Stage) -> Self {
        Self { who, looks_back: stage.members().len() <= MOST_RETRACED, samples: BTreeMap::new() }
    }

    /// Up to this tick, the earliest first.
    pub fn until(&self, now: Tick) -> impl DoubleEndedIterator<Item = (Tick, &Sample)> {
        self.samples.range(now.since(Self::WINDOW)..=now).map(|(&at, sample)| (at, sample))
    }

    pub(super) fn first_gap(&self, now: Tick) -> Option<Tick> {
        let first = now.since(Self::WINDOW).0.next_multiple_of(SPACING);
        let mut ticks = (first..=now.0).step_by(SPACING as usize).map(Tick);
        self.looks_back.then(|| ticks.find(|tick| !self.samples.contains_key(tick)))?
    }

    pub(super) fn note(&mut self, world: &World) {
        let now = world.now();
        if now.0.is_multiple_of(SPACING) {
            self.samples.entry(now).or_insert_with(|| Sample::of(world, self.who));
        }
        if self.samples.len() > MOST_SAMPLES {
            self.samples.retain(|at, _| at.0.abs_diff(now.0) <= 2 * Self::WINDOW.0);
        }
    }
}

impl Sample {
    /// With everyone in a small scene, and else with those last dealt with, or at first the nearest.
    pub fn of(world: &World, who: Who) -> Self {
        let mut others = world.minds().acquaintances(who);
        if world.bodies().len() <= MOST_OTHERS {
            let strangers =
                world.stage().everyone().filter(|one| *one != who && !others.contains(one));
            others.extend(strangers.collect::<Vec<_>>());
        } else if others.is_empty() {
            others = world.near(who, 4.0).collect();
            others.sort_unstable();
        }
        let seen =
            |other| (other, world.position(who, other), world.feeling(who, Feeling::Trust, other));
        Self {
            moods: Feeling::MOODS.map(|mood| world.feeling(who, mood, who)),
            others: others.into_iter().take(MOST_OTHERS).map(seen).collect(),
        }
    }

    pub fn of_other(&self, other: Who) -> Option<(Point, f64)> {
        self.others.iter().find(|one| one.0 == other).map(|&(_, position, trust)| (position, trust))
    }
}
