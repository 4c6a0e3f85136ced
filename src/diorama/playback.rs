//! Going to any time of a run, forward or back.

use super::{Annals, Moment, Trace};
use crate::locale::tr;
use crate::mind::{Event, Happening, Tick, Who};
use crate::mission::{Play, Replay};
use crate::world::{Stage, World};
use std::sync::Arc;

/// How many individuals and memories the kept moments may hold between them, and how many moments.
const MOST_KEPT: usize = 1_000_000;
const MOST_MOMENTS: usize = 240;
/// A scene of up to this many is run ahead of time, so that its timeline shows what is to come.
const MOST_SCOUTED: usize = 50;
/// In seconds: a timeline's first length, and its last.
const USUAL_LENGTH: f64 = 120.0;
const LONGEST: f64 = 1e7;

/// A run that is being watched.
pub struct Playback {
    seed: u64,
    /// Unless it can quickly be made again from the stage and the seed.
    start: Option<Moment>,
    shown: Moment,
    seconds: f64,
    wanted: f64,
    /// Whether the time was jumped to, and so must be reached however long that takes.
    is_seeking: bool,
    /// On its way to `wanted`, unseen.
    seeker: Option<Moment>,
    scout: Option<Moment>,
    record: Record,
}

/// What is learnt of a run as its ticks go by.
struct Record {
    /// Moments to start again from, in order, about `spacing` apart.
    kept: Vec<Moment>,
    spacing: Tick,
    /// Every tick before this has been run.
    known: Tick,
    marks: Vec<[u32; 2]>,
    annals: Annals,
    trace: Option<Trace>,
    events: Vec<Event>,
}

impl Playback {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        let start = Moment::new(stage, seed);
        Self { start: start.world.town().map(|_| start.clone()), ..Self::showing(start, seed) }
    }

    /// A mission that is being played. It cannot seek, and goes on only by [`Self::follow`].
    pub fn of_play(play: &Play) -> Self {
        Self::showing(Moment::of_play(play), play.seed())
    }

    /// A mission that has been played, from its start.
    pub fn replaying(play: &Play) -> Self {
        let start = Moment::of_replay(Replay::new(play.afresh(), play.moves()));
        Self { start: Some(start.clone()), ..Self::showing(start, play.seed()) }
    }

    /// A scene that runs elsewhere. It cannot seek, and goes on only by [`Self::follow_world`].
    pub fn of_world(world: &World) -> Self {
        Self::showing(Moment::of(world.clone(), Vec::new()), 0)
    }

    pub fn follow_world(&mut self, world: &World, events: &[Event]) {
        self.shown.follow_world(world, events);
    }

    /// Takes in a tick that a play has just run.
    pub fn follow(&mut self, play: &Play, events: &[Event]) {
        self.shown.follow(play, events);
    }

    /// Shows the time that is so many seconds into the tick that was last taken in.
    pub fn show_into_tick(&mut self, seconds: f64) {
        self.seconds = (self.shown.world.now().since(Tick(1)).seconds() + seconds).max(0.0);
    }

    fn showing(shown: Moment, seed: u64) -> Self {
        let record = Record {
            kept: Vec::new(),
            spacing: Tick(20),
            known: Tick(0),
            marks: Vec::new(),
            annals: Annals::default(),
            trace: None,
            events: Vec::new(),
        };
        Self {
            seed,
            start: None,
            seconds: shown.world.now().seconds(),
            shown,
            wanted: 0.0,
            is_seeking: false,
            seeker: None,
            scout: None,
            record,
        }
    }

    pub fn moment(&self) -> &Moment {
        &self.shown
    }

    pub fn stage(&self) -> &Arc<Stage> {
        self.shown.stage()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The time that is shown.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The time that will be shown once the work is done.
    pub fn wanted(&self) -> f64 {
        self.wanted
    }

    /// How far the run has got, in seconds, while it is on its way to a time that was jumped to.
    pub fn seeking(&self) -> Option<f64> {
        self.seeker.as_ref().map(|seeker| seeker.world.now().seconds())
    }

    /// Of the timeline, which grows by a minute, or in a town by a day, whenever the run nears its end.
    pub fn length(&self) -> f64 {
        let known = self.record.known.seconds().max(self.wanted);
        let step = self.stage().clock().map_or(60.0, |clock| clock.span(24.0).seconds());
        ((known / step).ceil() * step).max(USUAL_LENGTH.max(step))
    }

    /// For each second that has been run, how many acts began that were not hostile, and that were.
    pub fn marks(&self) -> &[[u32; 2]] {
        &self.record.marks
    }

    /// Of all that has been run, which may be more than is shown.
    pub fn annals(&self) -> &Annals {
        &self.record.annals
    }

    /// A time of the run as people read it, which in a town is the time of day.
    pub fn time(&self, seconds: f64) -> String {
        self.stage().time(seconds)
    }

    /// As [`Self::time`], and in a town with its day.
    pub fn date(&self, seconds: f64) -> String {
        let day = self
            .stage()
            .clock()
            .map(|own| (own.hour(Tick::from_seconds(seconds)) / 24.0).floor() + 1.0);
        day.map_or_else(
            || self.time(seconds),
            |day| tr!("town-time", day = day, time = self.time(seconds)),
        )
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.record.trace.as_ref()
    }

    /// Chooses whose views and feelings are traced.
    pub fn attend_to(&mut self, who: Option<Who>) {
        if who != self.trace().map(|trace| trace.who) {
            self.record.trace = who.map(|who| Trace::new(who, self.shown.stage()));
            self.is_seeking = true;
        }
    }

    pub fn seek(&mut self, seconds: f64) {
        (self.wanted, self.is_seeking) = (seconds.clamp(0.0, LONGEST), true);
    }

    /// Plays on. A crowd that is too large to keep up plays slowly.
    pub fn advance(&mut self, seconds: f64) {
        if !self.is_seeking {
            self.wanted = (self.seconds + seconds).min(LONGEST);
        }
    }

    /// Goes to a time, however long that takes.
    pub fn go_to(&mut self, seconds: f64) {
        self.seek(seconds);
        self.catch_up(&mut || true);
    }

    /// Works toward the time that is wanted, and then looks ahead, for as long as there is time.
    /// Returns whether all is done.
    pub fn work(&mut self, mut has_time: impl FnMut() -> bool) -> bool {
        self.catch_up(&mut has_time) && self.look_ahead(&mut has_time)
    }

    /// How far the time that is shown lies between the last two ticks, from 0 to 1.
    pub(super) fn part_of_tick(&self) -> f64 {
        (1.0 - (self.shown.world.now().seconds() - self.seconds) / Tick(1).seconds())
            .clamp(0.0, 1.0)
    }

    /// The first half of [`Self::work`].
    pub fn catch_up(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        let goal = Tick((self.wanted / Tick(1).seconds() - 1e-6).ceil().max(0.0) as u64);
        let start = self.trace().and_then(|trace| trace.first_gap(goal)).unwrap_or(goal);
        let fitting = |moment: &Moment| Some(moment.world.now()).filter(|&now| now <= start);
        let kept = self.record.kept.iter().rfind(|one| fitting(one).is_some());
        let [shown, seeker] =
            [Some(&self.shown), self.seeker.as_ref()].map(|it| it.and_then(fitting));
        if kept.and_then(fitting) > shown.max(seeker) {
            self.seeker = kept.cloned();
        } else if shown.is_none() && seeker.is_none() {
            self.seeker = Some(
                self.start.clone().unwrap_or_else(|| Moment::new(self.stage().clone(), self.seed)),
            );
        } else if shown >= seeker {
            self.seeker = None;
        }
        let has_arrived =
            self.record.run(self.seeker.as_mut().unwrap_or(&mut self.shown), goal, has_time);
        if has_arrived {
            self.seeker.take().into_iter().for_each(|seeker| self.shown = seeker);
            (self.seconds, self.is_seeking) = (self.wanted, false);
        } else if self.seeker.is_none() {
            self.seconds = self.shown.world.now().seconds();
        }
        has_arrived
    }

    fn look_ahead(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        let end = Tick::from_seconds(self.length());
        if self.record.known >= end
            || self.stage().members().len() > MOST_SCOUTED
            || self.stage().clock().is_some()
        {
            return true;
        }
        let scout = self.scout.get_or_insert_with(|| self.shown.clone());
        self.record.run(scout, end, has_time)
    }
}

impl Record {
    /// Returns whether it got there. It takes a step even if there is no time, so that it gets on.
    fn run(&mut self, moment: &mut Moment, goal: Tick, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.trace.iter_mut().for_each(|trace| trace.note(&moment.world));
        while moment.world.now() < goal {
            moment.step(&mut self.events);
            self.trace.iter_mut().for_each(|trace| trace.note(&moment.world));
            if moment.world.now() > self.known {
                self.learn(moment);
            }
            if !has_time() {
                break;
            }
        }
        moment.world.now() >= goal
    }

    fn learn(&mut self, moment: &Moment) {
        let second = self.known.seconds() as usize;
        self.marks.resize(second + 1, [0; 2]);
        for event in &self.events {
            if let Happening::Began { deed, .. } = event.what {
                self.marks[second][usize::from(moment.world.minds().is_hostile(deed))] += 1;
            }
        }
        self.known = moment.world.now();
        self.annals.note(&moment.world);
        if !self.known.0.is_multiple_of(self.spacing.0) {
            return;
        }
        // A posed figure takes as much room as several memories, and so does the day of one of the townsfolk.
        let weight = |one: &Moment| {
            one.earlier.len() * if one.world.town().is_some() { 10 } else { 1 }
                + 4 * one.demeanours.len()
                + one.world.minds().remembered()
        };
        if weight(moment) < MOST_KEPT {
            self.kept.push(moment.clone());
        }
        while self.kept.len() > MOST_MOMENTS
            || self.kept.iter().map(weight).sum::<usize>() > MOST_KEPT
        {
            self.spacing.0 *= 2;
            self.kept.retain(|one| one.world.now().0.is_multiple_of(self.spacing.0));
        }
    }
}
