//! A town's life: its people's days, their talk, and the disputes of their factions.
//!
//! It moves nobody and changes no mind by itself. It sends people on errands, which are tasks, and has them talk, which
//! is an action; and it learns what came of both from the events of the tick. Everyone is seen to only when something
//! falls due for them, wherever they are and whoever is watching.

mod census;
mod charter;
mod company;
mod council;
mod day;
mod gossip;
mod opinions;
mod reading;
mod saved;
mod sayings;
mod threat;

pub(super) use census::Census;
pub use census::Resident;
pub(super) use charter::Charter;
pub use charter::Clock;
pub use council::Council;
pub use day::{Doing, Planned};
pub use gossip::{Matter, Rumour, Source};
pub use reading::Town;

use super::{Stage, World};
use crate::mind::fetching::fetch;
use crate::mind::{Alarms, Cause, Civic, Event, Happening, Random, Subject, Tick, Who};
use crate::model::town::Dial;
use gossip::Rumours;
use serde::{Deserialize, Serialize};

/// How often venues, threat and councils are seen to.
const BEAT: u64 = 10;

/// All that town life has changed in a run. The names of the fields within are part of the format of saved runs.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Townlife {
    pub seed: u64,
    random: Random,
    /// These two are for everyone, townsfolk or not.
    dwellers: Vec<Dweller>,
    /// They are gone through as each tick ends.
    wakes: Alarms,
    rumours: Rumours,
    /// Whether each of the scene's incitements has come about.
    incited: Vec<bool>,
    /// By faction, and then for each faction the sum of how far its members' opinions of it have moved.
    drifts: Vec<Vec<f64>>,
    resources: Vec<Option<f64>>,
    threat: f64,
    /// When the threat became enough for a council, or the last one ended.
    brewing_since: Option<Tick>,
    council: Option<Council>,
    /// Of each venue.
    is_open: Vec<bool>,
    /// For each of the scene's places, how many have been sent to keep its stalls.
    postings: Vec<u32>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Dweller {
    doing: Doing,
    /// Today's errands, in order.
    day: Vec<Planned>,
    /// In the hours of the [`Clock`].
    bedtime: f64,
    /// The place that they last came to, and whether they are free to talk there.
    stop: Option<usize>,
    is_at_leisure: bool,
    /// Whether they have tried to get home since their last errand.
    has_homed: bool,
    /// Those of factions and ideas that are not as they began.
    opinions: Vec<(Subject, f64)>,
    /// The rumours that they heard last, and the one that they are telling.
    news: Vec<u32>,
    telling: Option<u32>,
}

/// One tick, with all that town life acts on.
struct Life<'a> {
    world: &'a mut World,
    town: &'a mut Townlife,
    stage: &'a Stage,
    charter: &'a Charter,
    census: &'a Census,
    events: &'a mut Vec<Event>,
}

impl Townlife {
    pub fn new(stage: &Stage) -> Option<Self> {
        let (charter, census, scene) =
            (stage.charter.as_ref()?, stage.census.as_ref()?, stage.scene());
        let (count, factions) = (stage.members().len(), scene.factions.len());
        Some(Self {
            seed: census.seed,
            // Minds, crowds, work, missions and the census each draw from another turn of the seed.
            random: Random::new(census.seed.rotate_left(24) ^ 0x7047),
            dwellers: vec![Dweller::default(); count],
            wakes: Alarms::new(vec![Tick(0); count], Tick(1)),
            rumours: Rumours::default(),
            incited: vec![false; charter.incitements.len()],
            drifts: vec![vec![0.0; factions]; factions],
            resources: scene.factions.values().map(|it| it.resources).collect(),
            threat: 0.0,
            brewing_since: None,
            council: None,
            is_open: charter
                .tables
                .venues
                .values()
                .map(|it| it.hours.hold(charter.clock.hour(Tick(0))))
                .collect(),
            postings: vec![0; scene.places.len()],
        })
    }
}

impl World {
    /// Puts everyone where they would be at the hour of the start.
    pub(super) fn open_town(&mut self) {
        self.live(&mut Vec::new(), |life| {
            life.reckon_threat();
            life.stage.everyone().for_each(|who| life.open_day(who));
        });
    }

    /// Ends a tick, whose events begin at `earlier`.
    pub(super) fn live_on(&mut self, events: &mut Vec<Event>, earlier: usize) {
        self.live(events, |life| {
            life.digest(earlier);
            let now = life.now();
            if now.0.is_multiple_of(BEAT) {
                life.keep_hours();
                life.incite();
                life.reckon_threat();
                life.hold_council();
            }
            let mut queue = life.town.wakes.queue();
            while let Some(who) = life.town.wakes.next_due() {
                queue.reach(who.index(), |round, later| {
                    if round == 3 {
                        fetch(&life.town.dwellers[later]);

                        life.world.minds.fetch(Who(later as u32));
                        life.world.bodies.fetch_for(0, later);
                    }
                });
                let next = life.attend(who);
                life.wake(who, next);
            }
            life.town.wakes.end_tick();
            life.let_attention_lapse();
        });
    }

    /// Of events, from `earlier` on, that came about between ticks.
    pub(super) fn take_note(&mut self, events: &mut Vec<Event>, earlier: usize) {
        self.live(events, |life| life.digest(earlier));
    }

    /// Gives someone in a town something to tell of another, by which their own affinity has just moved so far.
    pub fn bear_witness(
        &mut self,
        [who, about]: [Who; 2],
        matter: Matter,
        force: f64,
        events: &mut Vec<Event>,
    ) {
        self.live(events, |life| {
            life.witness(who, (Subject::Individual(about), matter), None, force)
        });
    }

    fn live(&mut self, events: &mut Vec<Event>, act: impl FnOnce(&mut Life<'_>)) {
        let Some(mut town) = self.town.take() else { return };
        let stage = self.stage.clone();
        if let (Some(charter), Some(census)) = (&stage.charter, &stage.census) {
            act(&mut Life { world: self, town: &mut town, stage: &stage, charter, census, events });
        }
        self.town = Some(town);
    }
}

impl Life<'_> {
    fn now(&self) -> Tick {
        self.world.now()
    }

    fn hour(&self) -> f64 {
        self.charter.clock.hour(self.now())
    }

    fn dial(&self, dial: Dial) -> f64 {
        self.charter.tables.dial(dial)
    }

    fn dweller(&mut self, who: Who) -> &mut Dweller {
        &mut self.town.dwellers[who.index()]
    }

    fn wake(&mut self, who: Who, at: Tick) {
        self.town.wakes.set(who, at);
    }

    fn read(&self) -> Town<'_> {
        Town { world: self.world, life: self.town, charter: self.charter, census: self.census }
    }

    fn tell(&mut self, what: Civic) {
        self.events.push(Event { at: self.now(), what: Happening::Civic(what) });
    }

    fn digest(&mut self, earlier: usize) {
        for index in earlier..self.events.len() {
            match self.events[index].what {
                Happening::Act { deed, .. } if Some(deed.action) == self.charter.talk => {
                    self.pass_on(deed)
                }
                Happening::Dropped { deed, .. } => self.dweller(deed.actor).telling = None,
                Happening::Moved { who, other, from, to, cause } => {
                    let (action, target) = match cause {
                        Cause::Response { action, .. } => (action, who),
                        Cause::Witnessed { action, target, .. } => (action, target),
                        _ => continue,
                    };
                    let force = to.affinity - from.affinity;
                    if force.abs() >= self.dial(Dial::Newsworthy) {
                        self.witness(
                            who,
                            (Subject::Individual(other), Matter::Act(action)),
                            Some(target),
                            force,
                        );
                    }
                }
                Happening::Worked { who, ref labour } => self.note_labour(who, &labour.clone()),
                _ => {}
            }
        }
    }
}
