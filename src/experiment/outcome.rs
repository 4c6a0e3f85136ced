use super::Chronicle;
use crate::mind::{ActionIndex, Deed, Event, Happening, Labour, Obstacle, Tick, Who};
use crate::model::Feeling;
use crate::space::Point;
use crate::world::World;
use std::collections::BTreeMap;

/// Who did what to whom, and who sees whom where, are kept for scenes of up to this many.
pub const MOST_LISTED: usize = 50;
/// A town's streets are counted once in so many ticks.
const LOOKING: u64 = 600;

/// What one run came to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub seed: u64,
    pub by_action: BTreeMap<ActionIndex, u64>,
    /// Acts to which the target's own response is a fall in affinity.
    pub hostile_acts: u64,
    /// How often someone set off in fear.
    pub departures: u64,
    /// Everyone's mean at the end, in the order of [`Feeling::MOODS`].
    pub moods: [f64; 6],
    pub deeds: BTreeMap<Deed, u64>,
    /// How each individual's own tasks first ended, and when. One that was given up and later done is done.
    pub tasks: BTreeMap<(Who, usize), (Tick, Option<Obstacle>)>,
    pub town: Option<Chronicle>,
    /// By viewer and then by Other, at the end.
    views: Vec<Vec<Point>>,
}

impl Outcome {
    pub fn act_count(&self) -> u64 {
        self.by_action.values().sum()
    }

    /// Whether the scene was small enough for deeds and views to be kept.
    pub fn is_listed(&self) -> bool {
        !self.views.is_empty()
    }

    pub fn view(&self, who: Who, other: Who) -> Option<Point> {
        self.views.get(who.index())?.get(other.index()).copied().filter(|_| who != other)
    }

    /// Who sees whom where at the end.
    pub fn views(&self) -> impl Iterator<Item = (Who, Who, Point)> {
        let everyone = || (0..self.views.len() as u32).map(Who);
        let pairs = everyone().flat_map(move |who| everyone().map(move |other| (who, other)));
        pairs.filter_map(|(who, other)| Some((who, other, self.view(who, other)?)))
    }

    /// Whether `judge` ends by seeing `who` as more dominant than everyone else.
    pub fn leads(&self, judge: Who, who: Who) -> Option<bool> {
        let own = self.view(judge, who)?.dominance;
        let rivals = (0..self.views.len() as u32).map(Who).filter(|&rival| rival != who);
        Some(rivals.filter_map(|rival| self.view(judge, rival)).all(|view| view.dominance < own))
    }

    /// When anyone first finished it as a task of their own.
    pub fn finished(&self, task: usize) -> Option<Tick> {
        let own =
            self.tasks.iter().filter(|((_, own), (_, failure))| *own == task && failure.is_none());
        own.map(|(_, &(at, _))| at).min()
    }

    pub(super) fn starting(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub(super) fn count(&mut self, event: &Event, world: &World) {
        match event.what {
            Happening::Act { deed, .. } => {
                *self.by_action.entry(deed.action).or_default() += 1;
                self.hostile_acts += u64::from(world.minds().is_hostile(deed));
                if world.bodies().len() <= MOST_LISTED {
                    *self.deeds.entry(deed).or_default() += 1;
                }
            }
            Happening::Worked { who, ref labour } => {
                let (task, failure) = match **labour {
                    Labour::TaskDone { task } => (task, None),
                    Labour::TaskFailed { task, obstacle, .. } => (task, Some(obstacle)),
                    _ => return,
                };
                if world.has_duty(who, task)
                    && world.stage().resident(who).is_none()
                    && self.tasks.get(&(who, task)).is_none_or(|it| it.1.is_some())
                {
                    self.tasks.insert((who, task), (event.at, failure));
                }
            }
            Happening::Civic(civic) => self.town.get_or_insert_default().count(civic),
            Happening::Left { .. } => self.departures += 1,
            _ => {}
        }
    }

    /// Before each tick.
    pub(super) fn look(&mut self, world: &World) {
        if let Some(town) = world.town().filter(|_| world.now().0.is_multiple_of(LOOKING)) {
            self.town.get_or_insert_default().look(town);
        }
    }

    pub(super) fn conclude(&mut self, world: &World) {
        world.town().into_iter().for_each(|town| self.town.get_or_insert_default().conclude(town));
        let (everyone, count) = (|| world.stage().everyone(), world.bodies().len());
        self.moods = Feeling::MOODS.map(|mood| {
            everyone().map(|who| world.feeling(who, mood, who)).sum::<f64>() / count.max(1) as f64
        });
        if count <= MOST_LISTED {
            let row = |who| everyone().map(|other| world.position(who, other)).collect();
            self.views = everyone().map(row).collect();
        }
    }
}
