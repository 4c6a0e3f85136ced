//! How a town has stood over time, for plotting.

use crate::mind::{Subject, Who};
use crate::world::World;
use std::collections::BTreeMap;

/// A reading is taken every so many hours.
const INTERVAL: f64 = 1.0 / 6.0;
/// Opinions are followed of so many named individuals, and of the subjects of so many rumours.
const MOST_FOLLOWED: usize = 8;

/// As [`crate::world::town::Town::mean_opinions`] gives them.
type Means = Vec<Option<f64>>;

/// Each reading starts with its hour.
#[derive(Default)]
pub struct Annals {
    /// The threat, and the share of the townsfolk who are out.
    pub days: Vec<(f64, [f64; 2])>,
    pub opinions: BTreeMap<Subject, Vec<(f64, Means)>>,
}

impl Annals {
    /// What it is worth offering to show opinions of: named individuals, factions, ideas, and whatever is most talked of.
    pub fn subjects(world: &World) -> Vec<Subject> {
        let (scene, tables) = (world.stage().scene(), &world.stage().culture().model().town);
        let named = (0..scene.individuals.len().min(MOST_FOLLOWED) as u32)
            .map(|it| Subject::Individual(Who(it)));
        let stated = named
            .chain((0..scene.factions.len()).map(Subject::Faction))
            .chain((0..tables.ideas.len()).map(Subject::Idea));
        let talked_of =
            Self::rumours(world).into_iter().filter_map(|it| Some(world.town()?.rumour(it)?.about));
        indexmap::IndexSet::<Subject>::from_iter(stated.chain(talked_of)).into_iter().collect()
    }

    /// The numbers of the few that most have heard, the widest first.
    pub fn rumours(world: &World) -> Vec<u32> {
        let all = world.town().into_iter().flat_map(|it| it.rumours());
        let mut all: Vec<_> =
            all.map(|(number, it)| (std::cmp::Reverse(it.hearings.len()), number)).collect();
        all.sort_unstable();
        all.into_iter().take(MOST_FOLLOWED).map(|(_, number)| number).collect()
    }

    /// Of a tick that is later than any before.
    pub(super) fn note(&mut self, world: &World) {
        let Some(town) = world.town() else { return };
        if self.days.last().is_some_and(|(hour, _)| town.hour() < hour + INTERVAL) {
            return;
        }
        self.days.push((town.hour(), [town.threat(), town.abroad()]));
        for subject in Self::subjects(world) {
            self.opinions
                .entry(subject)
                .or_default()
                .push((town.hour(), town.mean_opinions(subject)));
        }
    }
}
