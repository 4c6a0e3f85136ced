use super::seat::Seat;
use super::sharing::Sharing;
use super::talk::Talk;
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
    /// That of `seat`.
    pub(super) script: Arc<Script>,
    pub(super) world: World,
    seed: u64,
    /// The one that it is seen from, and any others.
    pub(super) seat: Seat,
    pub(super) others: Vec<Seat>,
    pub(super) sharing: Option<Sharing>,
    /// The world's, since the last tick was told of.
    pub(super) events: Vec<Event>,
    pub(super) random: Random,
    /// It stops while every player is choosing what to say.
    pub(super) clock: Tick,
    /// The conversations that characters are having.
    pub(super) chats: Vec<Talk>,
    pub(super) known: IndexSet<FactId>,
    /// The topics that an opener has been through with someone.
    pub(super) spent: FxHashSet<(TopicId, [Who; 2])>,
    /// These two are in the order of the mission's lists.
    pub(super) statuses: Vec<Status>,
    pub(super) fired: Vec<bool>,
    pub(super) order: Order,
    /// Where the player last was in the open.
    pub(super) doorstep: Ground,
    /// Whether it is won, once an effect has settled that, and once it is over.
    pub(super) verdict: Option<bool>,
    pub(super) outcome: Option<bool>,
    /// The world as it was at the end, once it has gone on from there.
    at_the_end: Option<Arc<World>>,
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
        world.spotlight(script.player);
        let (mission, start) = (&script.mission, world.bodies()[script.player.index()].at);
        let status = |after: bool| if after { Status::Hidden } else { Status::Open };
        let mut play = Self {
            statuses: mission.objectives.values().map(|one| status(one.after.is_some())).collect(),
            fired: vec![false; mission.incidents.len()],
            seat: Seat { is_taken: true, ..Seat::new(0, script.clone(), start) },
            others: Vec::new(),
            sharing: None,
            // Minds and crowds draw from the seed and from its complement.
            random: Random::new(seed.rotate_left(32) ^ 0x5eed),
            doorstep: start,
            clock: Tick(0),
            chats: Vec::new(),
            known: IndexSet::new(),
            spent: FxHashSet::default(),
            order: Order::Follow,
            verdict: None,
            outcome: None,
            at_the_end: None,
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
        self.seat.log.push(step.clone().into());
        // A wait must be just like doing nothing, which is logged as one.
        let is_wait = matches!(step, Step::Wait(_));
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
                play.seat.guessed.insert(talk.other);
                play.note(News::Guessed { who: talk.other, guess, truth: play.mood(talk.other) });
            }),
            Step::Order(order) => {
                self.order = order;
                self.announce(&News::Ordered(order));
            }
            Step::Ask => self.note(News::Advised(self.advice())),
            Step::GiveUp => self.end(false),
        }
        if !is_wait {
            self.reckon();
        }
        Ok(())
    }

    /// Runs one tick, and adds the world's events to `events`. If no step is under way it is logged as
    /// waiting. Once the mission is over, the world goes on alone.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        self.heed(|_| true);
        let untold = events.len();
        events.append(&mut self.events);
        if self.outcome.is_some() {
            self.at_the_end.get_or_insert_with(|| Arc::new(self.world.clone()));
            return self.world.step(events);
        }
        self.at_seats(|it| it.walk.is_none() && !it.is_speaking(), Self::log_a_tick_of_waiting);
        let mut runs = false;
        self.at_players(|play| runs |= play.seat.talk.as_ref().is_none_or(Talk::is_busy));
        self.clock = self.clock + Tick(runs.into());
        self.at_seats(|it| it.number == 0, Self::lead_company);
        let earlier = events.len();
        self.world.step(events);
        let state =
            |play: &Self| (play.noted(), play.seats().filter(|it| it.is_speaking()).count());
        let (before, latest) = (state(self), &events[earlier..]);
        self.at_seats(
            |_| true,
            |play| {
                play.note_work(latest);
                play.note_gossip(latest);
                play.note_voices(&events[untold..]);
                play.look_around();
                play.walk_on();
                play.with_talk(Self::talk_on);
            },
        );
        self.at_seats(|it| it.number == 0, Self::chat);
        self.at_seats(|_| true, Self::spread_rumours);
        if state(self) != before || self.world.now().0.is_multiple_of(RECKONING) {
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
        self.outcome.is_none() && (self.seat.walk.is_some() || self.is_speaking())
    }

    /// Whether a line or a gesture is under way, during which no step can be taken.
    pub fn is_speaking(&self) -> bool {
        self.seat.is_speaking()
    }

    /// Gives up any walk or wait.
    pub fn halt(&mut self) {
        if let (Some(cut), Some(last)) = (self.cut(), self.seat.log.last_mut()) {
            last.cut = Some(cut);
        }
        self.stop_walking();
    }

    /// All that the player has done. With the seed, it brings a [`super::Replay`] to where this is.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = self.seat.log.clone();
        moves.last_mut().into_iter().for_each(|last| last.cut = last.cut.or(self.cut()));
        moves
    }

    pub fn move_count(&self) -> usize {
        self.seat.log.len()
    }

    pub fn script(&self) -> &Arc<Script> {
        &self.script
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// What opinions and moods are read from, so that a result does not drift while it is being looked at.
    pub(super) fn judged_world(&self) -> &World {
        self.at_the_end.as_deref().unwrap_or(&self.world)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn journal(&self) -> &[Entry] {
        &self.seat.journal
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
        self.seat.met.contains(&who)
    }

    pub fn order(&self) -> Order {
        self.order
    }

    fn cut(&self) -> Option<f64> {
        self.seat.walk.as_ref().map(|walk| self.world.now().since(walk.began).seconds())
    }

    fn log_a_tick_of_waiting(&mut self) {
        match self.seat.log.last_mut() {
            Some(Move { step: Step::Wait(seconds), cut: None })
                if *seconds < Step::LONGEST - 1.0 =>
            {
                *seconds = (Tick::from_seconds(*seconds) + Tick(1)).seconds();
            }
            _ => self.seat.log.push(Step::Wait(Tick(1).seconds()).into()),
        }
    }
}
