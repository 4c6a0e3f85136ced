//! Individuals whose choices come from outside.

use super::turns::Moment;
use super::{
    Cause, Choice, Decision, Deed, Event, Happening, Hindrance, Minds, Role, Surroundings, Who,
};
use crate::model::Tactic;
use crate::space::Shift;
use std::sync::Arc;

impl Minds {
    pub fn role(&self, who: Who) -> Role {
        self.mind(who).role
    }

    /// One who stops choosing drops what they were doing, as does anyone whose target goes away.
    pub fn set_role(
        &mut self,
        who: Who,
        role: Role,
        surroundings: &mut dyn Surroundings,
        events: &mut Vec<Event>,
    ) {
        self.rouse(who).role = role;
        self.has_absentees |= role == Role::Absent;
        let mut moment = Moment { minds: self, surroundings, events };
        if role != Role::Mind {
            moment.give_up(who, Hindrance::Overruled);
        }
        for other in moment.minds.everyone().take_while(|_| role == Role::Absent) {
            if moment.minds.undertaking(other).is_some_and(|one| one.deed.target == who) {
                moment.give_up(other, Hindrance::OutOfReach);
            }
        }
    }

    /// Has someone drop whatever they were doing.
    pub fn overrule(
        &mut self,
        who: Who,
        surroundings: &mut dyn Surroundings,
        events: &mut Vec<Event>,
    ) {
        Moment { minds: self, surroundings, events }.give_up(who, Hindrance::Overruled);
    }

    /// Has someone set about a deed, in place of whatever they were doing. No chain follows it.
    pub fn perform(
        &mut self,
        deed: Deed,
        surroundings: &mut dyn Surroundings,
        events: &mut Vec<Event>,
    ) {
        let decision = self.unchosen(deed);
        let mut moment = Moment { minds: self, surroundings, events };
        moment.give_up(deed.actor, Hindrance::Overruled);
        moment.set_about(deed, decision, Tactic::LONGEST_CHAIN);
    }

    /// As [`Self::perform`], for a deed that has just been done. It takes effect at once, and if it
    /// would have missed, its target alone notices.
    pub fn report(
        &mut self,
        deed: Deed,
        surroundings: &mut dyn Surroundings,
        events: &mut Vec<Event>,
    ) {
        self.perform(deed, surroundings, events);
        let witnesses = surroundings.finish(deed).unwrap_or_else(|| vec![deed.target]);
        Moment { minds: self, surroundings, events }.conclude(deed, witnesses);
    }

    /// Has a deed that came of something else take effect, before these witnesses. It interrupts nobody.
    pub fn enact(
        &mut self,
        deed: Deed,
        witnesses: Vec<Who>,
        surroundings: &dyn Surroundings,
        events: &mut Vec<Event>,
    ) {
        events.push(Event {
            at: self.now,
            what: Happening::Act { deed, decision: self.unchosen(deed) },
        });
        self.take_effect(deed, &self.present(witnesses), surroundings, events);
    }

    /// From now on they choose only acts that gain more than this.
    pub fn absorb(&mut self, who: Who, urgency: f64) {
        self.minds[who.index()].absorption = urgency;
    }

    pub fn set_asleep(&mut self, who: Who, is_asleep: bool) {
        self.rouse(who).is_asleep = is_asleep;
        self.has_absentees |= is_asleep;
    }

    pub fn is_asleep(&self, who: Who) -> bool {
        self.mind(who).is_asleep
    }

    /// Moves the second of a pair on the map of the first, for good.
    pub fn sway(&mut self, pair: [Who; 2], shift: Shift, cause: Cause, events: &mut Vec<Event>) {
        self.revise(pair, cause, events, |memory| memory.shift(shift));
    }

    fn unchosen(&self, Deed { actor, action, target }: Deed) -> Arc<Decision> {
        let position = self.position(actor, target);
        let choice = Choice {
            action,
            target,
            strategy: None,
            position,
            expected: position,
            reply: None,
            next: None,
            tension_before: 0.0,
            tension_after: 0.0,
            gain: 0.0,
        };
        Arc::new(Decision { choice, passed_over: Vec::new(), options: 0 })
    }

    pub(super) fn present(&self, mut some: Vec<Who>) -> Vec<Who> {
        if self.has_absentees {
            some.retain(|&who| self.role(who) != Role::Absent && !self.is_asleep(who));
        }
        some
    }
}
