//! A run at one tick, with all that is needed to show it. The same ticks always give the same
//! moment, which is what lets a timeline scrub.

use super::acting::Demeanour;
use crate::figure::{Gesture, Likeness, Mime, Wardrobe};
use crate::mind::{
    Cause, Civic, Decision, Deed, Event, Handling, Happening, Hindrance, Labour, Noted, Role, Tick,
    Who,
};
use crate::mission::{Play, Replay};
use crate::model::Feeling;
use crate::model::levels::Literal;
use crate::model::mission::{Mood, Party};
use crate::space::Shift;
use crate::world::{Body, Senses, Stage, World};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::sync::Arc;

const MOST_ITEMS: usize = 200;
/// Among more than this many, people change their bearing at once, which takes no memory.
const MOST_EASED: usize = 2_000;
/// A performance is kept for this long after it ends, while its target gets over it.
const AFTERMATH: Tick = Tick(15);
/// A stance is shown for the first in every second.
const STANCE: (Tick, Tick) = (Tick(36), Tick(60));
const KNOCKING: Tick = Tick(18);

#[derive(Clone)]
pub struct Moment {
    pub world: World,
    /// What has happened lately, the latest first.
    pub items: VecDeque<Item>,
    wardrobe: Arc<Wardrobe>,
    /// As they were a tick ago, so that movement can be shown between ticks.
    pub(super) earlier: Vec<Body>,
    pub(super) earlier_doors: Vec<f64>,
    /// A tick ago, and now.
    pub(super) demeanours: Vec<[Demeanour; 2]>,
    /// By actor, and by target.
    pub(super) performing: FxHashMap<Who, Performance>,
    pub(super) undergoing: FxHashMap<Who, Performance>,
    /// What each has their hands on, and until when.
    handling: FxHashMap<Who, (Handling<Noted>, Tick)>,
    /// Each with when it is gone, the latest first.
    cries: VecDeque<(Who, String, Tick)>,
    /// In a mission, how each feels toward the player. It is all that faces then show.
    moods: Vec<Mood>,
    /// What brings about the next tick, if that is not the world alone.
    replay: Option<Box<Replay>>,
}

/// Something that is being acted out, or has just been.
#[derive(Clone, Copy)]
pub struct Performance {
    /// A knock on a door is no deed.
    pub deed: Option<Deed>,
    /// Whether the target will like the actor less for it.
    pub is_hostile: bool,
    pub(super) span: [Tick; 2],
    pub(super) dropped: Option<Tick>,
    pub(super) mime: Mime,
}

/// An entry of the story so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Act(Act),
    Left { at: Tick, who: Who, other: Who },
    Knocked { at: Tick, who: Who },
    Arrived { at: Tick, who: Who, place: usize },
    Worked { at: Tick, who: Who, labour: Labour },
    Changed { at: Tick, change: usize },
    Civic { at: Tick, civic: Civic },
}

/// A deed, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    /// When it began, and when it was to end.
    pub span: [Tick; 2],
    pub deed: Deed,
    pub decision: Arc<Decision>,
    pub fate: Fate,
    /// How the actor moved on the target's map.
    pub response: Shift,
    /// How the target's feelings changed.
    pub stirred: Vec<(Feeling, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    UnderWay,
    Done,
    Dropped(Hindrance),
}

impl Moment {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        Self::of(World::new(stage, seed, Senses::Bodily), Vec::new())
    }

    /// One that must be given each tick of its play by [`Self::follow`].
    pub(super) fn of_play(play: &Play) -> Self {
        Self::of(play.world().clone(), moods(play))
    }

    pub(super) fn of_replay(replay: Replay) -> Self {
        let moment = Self::of_play(&replay.play);
        Self { replay: Some(Box::new(replay)), ..moment }
    }

    pub(super) fn of(world: World, moods: Vec<Mood>) -> Self {
        let mut moment = Self {
            items: VecDeque::new(),
            wardrobe: Arc::new(Wardrobe::of(world.stage())),
            earlier: world.bodies().to_vec(),
            earlier_doors: world.doors().collect(),
            demeanours: Vec::new(),
            performing: FxHashMap::default(),
            undergoing: FxHashMap::default(),
            handling: FxHashMap::default(),
            cries: VecDeque::new(),
            replay: None,
            moods,
            world,
        };
        // A town is run far faster than life, unless someone is playing in it.
        if moment.earlier.len() <= MOST_EASED
            && (moment.world.town().is_none() || !moment.moods.is_empty())
        {
            let everyone = moment.stage().everyone();
            moment.demeanours = everyone.map(|who| [Demeanour::settled(&moment, who); 2]).collect();
        }
        moment
    }

    /// Runs one tick, and leaves what happened in `events`.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        events.clear();
        if let Some(mut replay) = self.replay.take() {
            replay.tick(events);
            self.follow(&replay.play, events);
            self.replay = Some(replay);
        } else {
            self.keep_earlier();
            self.world.step(events);
            self.digest(events);
        }
    }

    /// Takes in a tick that a play has just run.
    pub(super) fn follow(&mut self, play: &Play, events: &[Event]) {
        self.keep_earlier();
        (self.world, self.moods) = (play.world().clone(), moods(play));
        let (now, talk) = (self.world.now(), Gesture::named("talk"));
        for (who, until) in play.speakers() {
            let performance = talk.map(|talk| Performance {
                deed: None,
                is_hostile: false,
                span: [now, until],
                dropped: None,
                mime: talk.into(),
            });
            self.performing.extend(
                performance
                    .filter(|_| self.performing.get(&who).is_none_or(|it| it.span[1] < now))
                    .map(|it| (who, it)),
            );
        }
        self.digest(events);
    }

    pub(super) fn follow_world(&mut self, world: &World, events: &[Event]) {
        self.keep_earlier();
        self.world = world.clone();
        self.digest(events);
    }

    /// Who is saying words that are an action's or an outside engine's.
    pub fn cries(&self) -> impl Iterator<Item = (Who, &str)> {
        self.cries.iter().map(|(who, words, _)| (*who, words.as_str()))
    }

    /// The mission, as far as its replay has got.
    pub fn replayed(&self) -> Option<&Play> {
        Some(&self.replay.as_ref()?.play)
    }

    /// How strongly a feeling shows.
    pub(super) fn shown(&self, who: Who, feeling: Feeling) -> f32 {
        self.moods
            .get(who.index())
            .map_or_else(|| self.world.feeling(who, feeling, who), |mood| mood.shows(feeling))
            as f32
    }

    fn keep_earlier(&mut self) {
        self.earlier.copy_from_slice(self.world.bodies());
        self.earlier_doors = self.world.doors().collect();
    }

    fn digest(&mut self, events: &[Event]) {
        events.iter().for_each(|event| self.record(event));
        self.items.truncate(MOST_ITEMS);
        let now = self.world.now();
        for shown in [&mut self.performing, &mut self.undergoing] {
            shown.retain(|_, one| one.dropped.unwrap_or(one.span[1]) + AFTERMATH > now);
        }
        self.handling.retain(|_, (_, ends)| *ends >= now);
        self.cries.retain(|(.., gone)| *gone > now);
        for who in self.stage().everyone().take(self.demeanours.len()) {
            self.show_stance(who);
            let last = self.demeanours[who.index()][1];
            self.demeanours[who.index()] = [last, last.a_tick_on(self, who)];
        }
    }

    pub fn stage(&self) -> &Arc<Stage> {
        self.world.stage()
    }

    pub fn likeness(&self, who: Who) -> &Likeness {
        self.wardrobe.get(self.stage(), who)
    }

    /// The deed that is under way, with whether it is hostile.
    pub fn deed_of(&self, who: Who) -> Option<(Deed, bool)> {
        let is_on = |one: &&Performance| one.dropped.is_none() && one.span[1] >= self.world.now();
        self.performing.get(&who).filter(is_on).and_then(|one| Some((one.deed?, one.is_hostile)))
    }

    pub fn handling_of(&self, who: Who) -> Option<Handling<Noted>> {
        self.handling.get(&who).map(|it| it.0)
    }

    /// The latest first.
    pub fn acts(&self) -> impl Iterator<Item = &Act> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Act(act) = item { Some(act) } else { None })
    }

    fn record(&mut self, Event { at, what }: &Event) {
        let at = *at;
        match *what {
            Happening::Began { deed, ends, ref decision } => self.begin(deed, [at, ends], decision),
            Happening::Act { deed, ref decision } => {
                // One that came of work was never begun.
                if decision.options == 0
                    && !self.stage().is_talk(deed.action)
                    && self.latest(deed).is_none_or(|it| it.fate != Fate::UnderWay)
                {
                    self.list(deed, [at; 2], decision);
                }
                self.conclude(deed, Fate::Done);
            }
            Happening::Expressed { who, ref account, ends } => {
                let Literal { words, gesture, .. } = &account.literal;
                let gesture =
                    gesture.as_deref().or(words.as_ref().map(|_| "talk")).and_then(Gesture::named);
                match (
                    gesture,
                    self.performing.get_mut(&who).filter(|_| account.semantic.action.is_some()),
                ) {
                    (Some(gesture), Some(begun)) => begun.mime.gesture = gesture,
                    (Some(gesture), None) => self.mime(who, &gesture.name, [at, ends]),
                    (None, _) => {}
                }
                words.iter().for_each(|words| self.cry(who, words.clone(), ends));
            }
            Happening::Worked { who, ref labour } => self.record_work(at, who, labour),
            Happening::Civic(
                civic @ (Civic::Heard { teller: None, .. }
                | Civic::Summoned { .. }
                | Civic::Settled { .. }
                | Civic::Adjourned { .. }),
            ) => self.items.push_front(Item::Civic { at, civic }),
            Happening::Changed { change, .. } => {
                self.items.push_front(Item::Changed { at, change })
            }
            Happening::Dropped { deed, reason } => {
                let shown =
                    [self.performing.get_mut(&deed.actor), self.undergoing.get_mut(&deed.target)];
                let is_cut = |one: &&mut Performance| one.deed == Some(deed) && one.span[1] > at;
                shown.into_iter().flatten().filter(is_cut).for_each(|one| one.dropped = Some(at));
                self.conclude(deed, Fate::Dropped(reason));
            }
            Happening::Left { who, other } => self.items.push_front(Item::Left { at, who, other }),
            Happening::Arrived { who, place } => {
                self.items.push_front(Item::Arrived { at, who, place })
            }
            Happening::Knocked { who, .. } => {
                self.items.push_front(Item::Knocked { at, who });
                self.mime(who, "knock", [at, at + KNOCKING]);
            }
            Happening::Moved { who, other, from, to, cause: Cause::Response { action, .. } } => {
                let deed = Deed { actor: other, action, target: who };
                self.latest(deed).into_iter().for_each(|act| act.response = to - from);
            }
            Happening::Felt {
                who,
                feeling,
                other: Some(actor),
                from,
                to,
                cause: Cause::Response { action, .. },
            } => {
                let act = self.latest(Deed { actor, action, target: who });
                act.into_iter().for_each(|act| act.stirred.push((feeling, to - from)));
            }
            _ => {}
        }
    }

    fn begin(&mut self, deed: Deed, span: [Tick; 2], decision: &Arc<Decision>) {
        let (choice, action) = (decision.choice, self.stage().culture().action(deed.action));
        let performance = Performance {
            deed: Some(deed),
            is_hostile: self.world.minds().is_hostile(deed),
            span,
            dropped: None,
            mime: Mime::of(action, (choice.expected - choice.position).mirrored()),
        };
        if !action.meaning.words.is_empty() && self.world.minds().role(deed.actor) == Role::Mind {
            self.cry(deed.actor, action.meaning.words.clone(), span[1]);
        }
        self.performing.insert(deed.actor, performance);
        // Words do not cut short the reeling from a blow.
        let throws = |one: &Performance| one.mime.gesture.impact.is_some();
        if throws(&performance) || !self.undergoing.get(&deed.target).is_some_and(throws) {
            self.undergoing.insert(deed.target, performance);
        }
        if !self.stage().is_talk(deed.action) {
            self.list(deed, span, decision);
        }
    }

    fn record_work(&mut self, at: Tick, who: Who, labour: &Labour) {
        // The comings and goings of townsfolk would drown all else.
        let is_resident = self.stage().resident(who).is_some();
        match *labour {
            Labour::Began { handling: Handling::Visit(_) | Handling::Pause(_), .. }
            | Labour::Done { .. }
            | Labour::TaskDone { .. }
                if is_resident =>
            {
                return;
            }
            Labour::Began { handling, ends } => {
                self.handling.insert(who, (handling, ends));
                let stage = self.stage().clone();
                let gesture = match handling {
                    Handling::Process(process, _) => {
                        stage.work().processes[process].gesture.as_deref().unwrap_or("reach")
                    }
                    Handling::Give(..) => "offer",
                    Handling::Ask { .. } => "talk",
                    Handling::LookAround | Handling::Retrace(_) | Handling::Visit(_) => {
                        "look-about"
                    }
                    Handling::Pause(_) => return,
                    _ => "reach",
                };
                return self.mime(who, gesture, [at, ends]);
            }
            Labour::Failed { .. } => {
                self.handling.remove(&who);
                self.performing
                    .get_mut(&who)
                    .filter(|it| it.deed.is_none() && it.span[1] > at)
                    .into_iter()
                    .for_each(|it| it.dropped = Some(at));
            }
            // A step shows in the handlings that it took.
            Labour::TaskDone { task } if !self.world.has_duty(who, task) => return,
            Labour::Done { handling: Handling::Pause(_) | Handling::LookAround, .. } => return,
            _ => {}
        }
        self.items.push_front(Item::Worked { at, who, labour: labour.clone() });
    }

    fn cry(&mut self, who: Who, words: String, ends: Tick) {
        self.cries.retain(|it| it.0 != who);
        self.cries.push_front((who, words, ends + AFTERMATH));
    }

    /// Each in their own time, so that a crowd does not move as one.
    fn show_stance(&mut self, who: Who) {
        let now = self.world.now();
        let is_due = (now.0 + 37 * u64::from(who.0)).is_multiple_of(STANCE.1.0)
            && !self.performing.contains_key(&who);
        if let Some(gesture) = self.world.stance(who).filter(|_| is_due).and_then(Gesture::named) {
            self.mime(who, &gesture.name, [now, now + STANCE.0]);
        }
    }

    /// Shows a gesture that is no deed.
    fn mime(&mut self, who: Who, gesture: &str, span: [Tick; 2]) {
        let performance = |it: &'static Gesture| Performance {
            deed: None,
            is_hostile: false,
            span,
            dropped: None,
            mime: it.into(),
        };
        self.performing.extend(Gesture::named(gesture).map(|it| (who, performance(it))));
    }

    fn list(&mut self, deed: Deed, span: [Tick; 2], decision: &Arc<Decision>) {
        self.items.push_front(Item::Act(Act {
            span,
            deed,
            decision: decision.clone(),
            fate: Fate::UnderWay,
            response: Shift::NONE,
            stirred: Vec::new(),
        }));
    }

    fn conclude(&mut self, deed: Deed, fate: Fate) {
        let is_listed = !self.stage().is_talk(deed.action);
        let act =
            is_listed.then(|| self.latest(deed)).flatten().filter(|act| act.fate == Fate::UnderWay);
        act.into_iter().for_each(|act| act.fate = fate);
    }

    fn latest(&mut self, deed: Deed) -> Option<&mut Act> {
        self.items.iter_mut().find_map(|item| match item {
            Item::Act(act) if act.deed == deed => Some(act),
            _ => None,
        })
    }
}

/// The player's own team are at ease.
fn moods(play: &Play) -> Vec<Mood> {
    let (script, everyone) = (play.script(), Party::Everyone);
    script
        .stage
        .everyone()
        .map(|who| if script.is_of(&everyone, who) { play.mood(who) } else { Mood::Trusting })
        .collect()
}
