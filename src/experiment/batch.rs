use super::{Measure, Outcome, Spread};
use crate::locale::Message;
use crate::mind::{Event, Tick};
use crate::progress::Progress;
use crate::world::{Senses, Stage, World};
use rayon::prelude::*;
use std::sync::Arc;

/// How a scene is to be run, again and again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub first_seed: u64,
    pub runs: usize,
    pub length: Tick,
    pub senses: Senses,
}

/// The runs of one scene, in the order of their seeds.
pub struct Batch {
    pub stage: Arc<Stage>,
    pub outcomes: Vec<Outcome>,
}

impl Trial {
    /// The seed of the run with this number, from 0.
    pub fn seed(self, run: usize) -> u64 {
        self.first_seed.wrapping_add(run as u64)
    }

    /// Makes the runs in parallel. Each counts as one step of `progress`.
    pub fn run(self, stage: Arc<Stage>, progress: &Progress) -> Result<Batch, Message> {
        let one = |run| self.run_once(&stage, self.seed(run), progress, |_| ());
        let outcomes = (0..self.runs).into_par_iter().map(one).collect::<Result<_, _>>()?;
        Ok(Batch { stage, outcomes })
    }

    /// Makes one run, and shows each of its events to `observe`. It fails only if it is cancelled.
    pub fn run_once(
        self,
        stage: &Arc<Stage>,
        seed: u64,
        progress: &Progress,
        mut observe: impl FnMut(&Event),
    ) -> Result<Outcome, Message> {
        let mut world = World::new(stage.clone(), seed, self.senses);
        let (mut outcome, mut events) = (Outcome::starting(seed), Vec::new());
        while world.now() < self.length {
            progress.carry_on()?;
            outcome.look(&world);
            world.step(&mut events);
            for event in events.drain(..) {
                outcome.count(&event, &world);
                observe(&event);
            }
        }
        outcome.conclude(&world);
        progress.advance(1);
        Ok(outcome)
    }
}

impl Batch {
    /// One for each run, unless the measure is of someone or something that is not here.
    pub fn values(&self, measure: &Measure) -> Option<Vec<f64>> {
        measure.read(&self.stage, &self.outcomes)
    }

    pub fn spread(&self, measure: &Measure) -> Option<Spread> {
        Spread::of(self.values(measure)?, measure.is_share())
    }
}
