//! Taking turns on a fixed tick, and seeing a deed through from its choice to its effect.

use super::fetching::fetch;
use super::situation::Situation;
use super::stance::Move;
use super::{Cause, Decision, Deed, Event, Happening, Hindrance, Minds, Surroundings, Tick, Who};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A deed that is under way.
#[derive(Clone, Serialize, Deserialize)]
pub struct Undertaking {
    pub deed: Deed,
    pub(super) decision: Arc<Decision>,
    /// How many actions of its chain came before it.
    link: usize,
    pub has_begun: bool,
    /// When it will be done or, until it has begun, when it will be given up.
    pub until: Tick,
}

/// One tick, with all that it acts on.
pub(super) struct Moment<'a> {
    pub minds: &'a mut Minds,
    pub surroundings: &'a mut dyn Surroundings,
    pub events: &'a mut Vec<Event>,
}

impl Minds {
    /// Runs one tick, for each individual in order.
    pub fn step(&mut self, surroundings: &mut dyn Surroundings, events: &mut Vec<Event>) {
        let (now, mut queue) = (self.now, self.alarms.queue());
        let mut moment = Moment { minds: self, surroundings, events };
        while let Some(who) = moment.minds.alarms.next_due() {
            queue.reach(who.index(), |round, later| moment.fetch(round, later));
            moment.see_to(who);
        }
        self.alarms.end_tick();
        self.now = now + Tick(1);
    }

    pub fn undertaking(&self, who: Who) -> Option<&Undertaking> {
        self.mind(who).undertaking.as_ref()
    }

    pub(crate) fn fetch(&self, who: Who) {
        fetch(self.mind(who));
    }

    /// Beliefs, habits and feelings fade on a steady beat, however busy someone is.
    fn let_time_pass(&mut self, who: Who, events: &mut Vec<Event>) {
        self.calm_down(who, events);
        let (rules, at, mind) = (self.culture.rules, self.now, &mut self.minds[who.index()]);
        mind.next_fade = at + Tick::from_seconds(rules.turn_seconds);
        mind.memories.retain(|memory| {
            memory.change(who, at, Cause::Faded, events, |memory| memory.fade(&rules, at));
            memory.change(who, at, Cause::Forgotten, events, |memory| memory.forget(&rules, at));
            !memory.adds_nothing(mind.trust)
        });
    }

    /// The moment that is about this many seconds from now.
    fn after_about(&mut self, seconds: f64) -> Tick {
        self.now + Tick::from_seconds(seconds * self.random.between(0.75, 1.25)).max(Tick(1))
    }
}

impl Moment<'_> {
    fn see_to(&mut self, who: Who) {
        let now = self.minds.now;
        if self.minds.mind(who).next_fade <= now {
            self.minds.let_time_pass(who, self.events);
        }
        let mind = self.minds.mind(who);
        if mind.takes_turns() && mind.undertaking.is_none() && mind.next_turn <= now {
            self.take_turn(who);
        }
        self.carry_on(who);
        self.minds.alarms.set(who, self.minds.mind(who).due());
    }

    #[inline]
    fn fetch(&self, round: usize, index: usize) {
        let (minds, mind) = (&self.minds, &self.minds.minds[index]);
        match round {
            0 => {
                minds.fetch(Who(index as u32));
                self.surroundings.fetch_whereabouts(Who(index as u32));
            }
            2 => {
                mind.memories.fetch();
                if let Some(Undertaking { deed, .. }) = mind.undertaking {
                    self.surroundings.fetch(deed);
                }
            }
            _ => {}
        }
    }

    fn take_turn(&mut self, who: Who) {
        let rules = self.minds.culture.rules;
        let next_turn = self.minds.after_about(rules.turn_seconds);
        let mind = &mut self.minds.minds[who.index()];
        (mind.next_turn, mind.has_waited) = (next_turn, false);

        let feared = Situation::new(self.minds, self.surroundings, who).feared();
        let nearest = feared.into_iter().min_by(|one, other| one.1.total_cmp(&other.1));
        if let Some((other, _)) = nearest.filter(|&(_, away)| away < rules.safe_distance) {
            if self.surroundings.leave(who, other) {
                self.tell(Happening::Left { who, other });
            }
            return;
        }
        if !self.minds.may_act(who, self.surroundings) {
            return;
        }
        let mut random = self.minds.random.clone();
        let Some(decision) = self.minds.decide(who, self.surroundings, &mut random) else { return };
        if decision.choice.gain <= self.minds.mind(who).absorption {
            return;
        }
        self.minds.random = random;
        let deed =
            Deed { actor: who, action: decision.choice.action, target: decision.choice.target };
        let decision = Arc::new(decision);
        self.tell(Happening::Chose { actor: who, decision: decision.clone() });
        self.set_about(deed, decision, 0);
    }

    pub fn set_about(&mut self, deed: Deed, decision: Arc<Decision>, link: usize) {
        let until = self.minds.now + self.minds.culture.rules.patience;
        self.minds.rouse(deed.actor).undertaking =
            Some(Undertaking { deed, decision, link, has_begun: false, until });
    }

    fn carry_on(&mut self, who: Who) {
        let Some(Undertaking { deed, has_begun, until, .. }) = self.minds.mind(who).undertaking
        else {
            return;
        };
        match (has_begun, until <= self.minds.now) {
            (false, _) if self.surroundings.approach(deed) => self.begin(deed),
            (false, true) => self.give_up(who, Hindrance::OutOfReach),
            (true, true) => self.finish(deed),
            (_, false) => {}
        }
    }

    fn begin(&mut self, deed: Deed) {
        let seconds = self.minds.culture.action(deed.action).duration();
        let ends = self.minds.now + Tick::from_seconds(seconds);
        let Some(undertaking) = &mut self.minds.minds[deed.actor.index()].undertaking else {
            return;
        };
        (undertaking.has_begun, undertaking.until) = (true, ends);
        let decision = undertaking.decision.clone();
        self.tell(Happening::Began { deed, ends, decision });
        // Someone who is addressed lets the action finish, but only once a turn: else one whom
        // everybody addresses would never get to act.
        let (is_aware, target) =
            (self.surroundings.begin(deed), &mut self.minds.minds[deed.target.index()]);
        if is_aware && target.next_turn <= ends && !target.has_waited {
            let reaction = Tick::from_seconds(self.minds.culture.rules.reaction_seconds);
            (target.next_turn, target.has_waited) = (ends + reaction, true);
        }
    }

    fn finish(&mut self, deed: Deed) {
        match self.surroundings.finish(deed) {
            Some(witnesses) => self.conclude(deed, witnesses),
            None => self.give_up(deed.actor, Hindrance::OutOfReach),
        }
    }

    /// Makes a deed that is under way done, before these witnesses.
    pub fn conclude(&mut self, deed: Deed, witnesses: Vec<Who>) {
        let witnesses = self.minds.present(witnesses);
        let Some(Undertaking { decision, link, .. }) = self.release(deed.actor) else { return };
        self.tell(Happening::Act { deed, decision: decision.clone() });
        let rules = self.minds.culture.rules;
        if let Some(response) =
            self.minds.take_effect(deed, &witnesses, self.surroundings, self.events)
        {
            if response.length() >= rules.interrupting {
                self.give_up(deed.target, Hindrance::Interrupted(deed));
            }
            let reply = self.minds.after_about(rules.reaction_seconds);
            let target = self.minds.rouse(deed.target);
            target.next_turn = target.next_turn.min(reply);
        }
        if let Some(next) = self.next_link(deed.actor, &decision, link) {
            self.set_about(next, decision, link + 1);
        }
    }

    /// What follows the action at this place in a chain, if its actor would still do it.
    fn next_link(&self, actor: Who, decision: &Decision, link: usize) -> Option<Deed> {
        let (situation, choice) =
            (Situation::new(self.minds, self.surroundings, actor), decision.choice);
        let regard = situation.regarding(choice.target);
        let moves = &regard.stance.aim(choice.strategy).moves;
        let action = *Move::find(moves, choice.action)?.then.get(link)?;
        (regard.allows(Move::find(moves, action)?, regard.position)).then_some(Deed {
            actor,
            action,
            target: choice.target,
        })
    }

    pub fn give_up(&mut self, who: Who, reason: Hindrance) {
        if let Some(Undertaking { deed, .. }) = self.release(who) {
            self.surroundings.stop(who);
            self.tell(Happening::Dropped { deed, reason });
        }
    }

    /// Ends what `who` has under way, and leaves others a moment to react before their next turn.
    fn release(&mut self, who: Who) -> Option<Undertaking> {
        let pause = Tick::from_seconds(2.0 * self.minds.culture.rules.reaction_seconds);
        let (now, mind) = (self.minds.now, self.minds.rouse(who));
        let undertaking = mind.undertaking.take()?;
        mind.next_turn = mind.next_turn.max(now + pause);
        Some(undertaking)
    }

    fn tell(&mut self, what: Happening) {
        self.events.push(Event { at: self.minds.now, what });
    }
}
