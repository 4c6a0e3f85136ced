use super::rumours::Rumour;
use super::talk::Talk;
use super::walk::Walk;
use super::{Entry, News, Script, Status};
use crate::locale::{Message, msg};
use crate::mind::{Event, Random, Role, Tick, Who};
use crate::model::mission::{Conduct, Move, Order, Step};
use crate::model::{FactId, Ground, TopicId};
use crate::world::{Lead, Senses, World};
use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// Objectives and incidents are looked at after every step and line, and otherwise this often.
const RECKONING: u64 = 5;

/// One play-through of a mission.
#[derive(Clone)]
pub struct Play {
    pub(super) script: Arc<Script>,
    pub(super) world: World,
    seed: u64,
    log: Vec<Move>,
    pub(super) journal: Vec<Entry>,
    /// The world's, since the last tick was told of.
    pub(super) events: Vec<Event>,
    pub(super) random: Random,
    /// It stops while the player is choosing what to say.
    pub(super) clock: Tick,
    pub(super) walk: Option<Walk>,
    /// The player's, and those that characters are having.
    pub(super) talk: Option<Talk>,
    pub(super) chats: Vec<Talk>,
    pub(super) known: IndexSet<FactId>,
    pub(super) met: IndexSet<Who>,
    /// The topics that an opener has been through with someone.
    pub(super) spent: FxHashSet<(TopicId, [Who; 2])>,
    pub(super) guessed: FxHashSet<Who>,
    /// These three are in the order of the mission's lists. Customs are counted as kept, and as broken.
    pub(super) statuses: Vec<Status>,
    pub(super) fired: Vec<bool>,
    pub(super) tallies: Vec<[u32; 2]>,
    /// Keeping a custom counts once with each.
    pub(super) honoured: FxHashSet<(usize, Option<Who>)>,
    pub(super) rumours: Vec<Rumour>,
    /// Whether the player is within each of the scene's places.
    pub(super) within: Vec<bool>,
    pub(super) order: Order,
    /// Where the player last was in the open.
    pub(super) doorstep: Ground,
    /// Whether it is won, once an effect has settled that, and once it is over.
    pub(super) verdict: Option<bool>,
    pub(super) outcome: Option<bool>,
}

impl Play {
    pub fn new(script: Arc<Script>, seed: u64) -> Self {
        let script = script.peopled(seed);
        let (mut world, mut events) =
            (World::new(script.stage.clone(), seed, Senses::Bodily), Vec::new());
        for &who in [script.player].iter().chain(&script.adviser).chain(&script.companions) {
            world.set_role(who, Role::Player, &mut events);
            world.lead(who, Some(Lead::Stay(None)));
        }
        let (mission, start) = (&script.mission, world.bodies()[script.player.index()].at);
        let status = |after: bool| if after { Status::Hidden } else { Status::Open };
        let mut play = Self {
            statuses: mission.objectives.values().map(|one| status(one.after.is_some())).collect(),
            fired: vec![false; mission.incidents.len()],
            tallies: vec![[0; 2]; mission.customs.len()],
            within: script
                .stage
                .scene()
                .places
                .iter()
                .map(|it| it.at.distance(start) <= it.radius)
                .collect(),
            // Minds and crowds draw from the seed and from its complement.
            random: Random::new(seed.rotate_left(32) ^ 0x5eed),
            doorstep: start,
            log: Vec::new(),
            journal: Vec::new(),
            clock: Tick(0),
            walk: None,
            talk: None,
            chats: Vec::new(),
            known: IndexSet::new(),
            met: IndexSet::new(),
            spent: FxHashSet::default(),
            guessed: FxHashSet::default(),
            honoured: FxHashSet::default(),
            rumours: Vec::new(),
            order: Order::Follow,
            verdict: None,
            outcome: None,
            script,
            world,
            seed,
            events,
        };
        play.take_stock();
        play.reckon();
        play
    }

    /// Starts a step, and gives up any walk or wait that is under way. [`Self::tick`] sees it through.
    pub fn take(&mut self, step: Step) -> Result<(), Message> {
        Move::from(step.clone()).check()?;
        if !self.allows(&step) {
            return Err(msg!("step-not-open"));
        }
        self.halt();
        self.log.push(step.clone().into());
        match step {
            Step::Go(_)
            | Step::Walk(_)
            | Step::Head(_)
            | Step::Talk(..)
            | Step::Wait(_)
            | Step::Handle(_) => self.set_off(step),
            Step::Raise(topic) => self.with_talk(|play, talk| play.raise(talk, topic)),
            Step::Say(line) => self.with_talk(|play, talk| play.say(talk, &line)),
            Step::Do(action) => self.with_talk(|play, talk| play.gesture(talk, action)),
            Step::Leave => self.leave(),
            Step::BreakOff => {
                self.judge(&[Conduct::BreakOff], self.partner());
                self.leave();
            }
            Step::Guess(guess) => self.with_talk(|play, talk| {
                play.guessed.insert(talk.other);
                play.note(News::Guessed { who: talk.other, guess, truth: play.mood(talk.other) });
            }),
            Step::Order(order) => {
                self.order = order;
                self.note(News::Ordered(order));
            }
            Step::Ask => self.note(News::Advised(self.advice())),
            Step::GiveUp => self.end(false),
        }
        self.reckon();
        Ok(())
    }

    /// Runs one tick, and adds the world's events to `events`. If no step is under way it is logged as
    /// waiting. Once the mission is over, the world goes on alone.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        events.append(&mut self.events);
        if self.outcome.is_some() {
            return self.world.step(events);
        }
        if !self.is_busy() {
            self.log_a_tick_of_waiting();
        }
        if self.talk.as_ref().is_none_or(Talk::is_busy) {
            self.clock = self.clock + Tick(1);
        }
        self.lead_company();
        let earlier = events.len();
        self.world.step(events);
        let (noted, was_speaking) = (self.journal.len(), self.is_speaking());
        self.note_work(&events[earlier..]);
        self.note_gossip(&events[earlier..]);
        self.look_around();
        self.walk_on();
        self.with_talk(Self::talk_on);
        self.chat();
        self.spread_rumours();
        if self.journal.len() > noted
            || self.world.now().0.is_multiple_of(RECKONING)
            || was_speaking != self.is_speaking()
        {
            self.reckon();
        }
        events.append(&mut self.events);
    }

    /// Sees the step that is under way to its end.
    pub fn finish(&mut self) {
        let mut events = Vec::new();
        while self.is_busy() {
            events.clear();
            self.tick(&mut events);
        }
    }

    /// Whether a step is under way.
    pub fn is_busy(&self) -> bool {
        self.outcome.is_none() && (self.walk.is_some() || self.is_speaking())
    }

    /// Whether a line or a gesture is under way, during which no step can be taken.
    pub fn is_speaking(&self) -> bool {
        self.talk.as_ref().is_some_and(Talk::is_busy)
    }

    /// Gives up any walk or wait.
    pub fn halt(&mut self) {
        if let (Some(cut), Some(last)) = (self.cut(), self.log.last_mut()) {
            last.cut = Some(cut);
        }
        self.stop_walking();
    }

    /// All that the player has done. With the seed, it brings a [`super::Replay`] to where this is.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = self.log.clone();
        moves.last_mut().into_iter().for_each(|last| last.cut = last.cut.or(self.cut()));
        moves
    }

    pub fn move_count(&self) -> usize {
        self.log.len()
    }

    pub fn script(&self) -> &Arc<Script> {
        &self.script
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn journal(&self) -> &[Entry] {
        &self.journal
    }

    /// On the mission's clock.
    pub fn seconds(&self) -> f64 {
        self.clock.seconds()
    }

    /// Whether it was won, once it is over.
    pub fn outcome(&self) -> Option<bool> {
        self.outcome
    }

    pub fn known(&self) -> impl Iterator<Item = &FactId> {
        self.known.iter()
    }

    pub fn has_met(&self, who: Who) -> bool {
        self.met.contains(&who)
    }

    pub fn order(&self) -> Order {
        self.order
    }

    pub(super) fn note(&mut self, news: News) {
        self.journal.push(Entry { at: self.world.now(), news });
    }

    fn cut(&self) -> Option<f64> {
        self.walk.as_ref().map(|walk| self.world.now().since(walk.began).seconds())
    }

    fn log_a_tick_of_waiting(&mut self) {
        match self.log.last_mut() {
            Some(Move { step: Step::Wait(seconds), cut: None })
                if *seconds < Step::LONGEST - 1.0 =>
            {
                *seconds = (Tick::from_seconds(*seconds) + Tick(1)).seconds();
            }
            _ => self.log.push(Step::Wait(Tick(1).seconds()).into()),
        }
    }
}
