//! Witnessing: how an action moves the views of its actor, its target and those who stand by.

use super::feelings::Appraisal;
use super::situation::Situation;
use super::stance::Move;
use super::{Cause, Deed, Event, Minds, Surroundings, Who};
use crate::model::Occasion;
use crate::space::Shift;

impl Minds {
    /// Whether the target's own tactic for it is to like the actor less.
    pub fn is_hostile(&self, Deed { actor, action, target }: Deed) -> bool {
        let step = Move::find(&self.stance(target, actor).moves, action);
        step.is_some_and(|step| step.response.affinity < 0.0)
    }

    /// Plays out a deed for its actor and for each of `witnesses`, who may include the target.
    /// Returns how far the target meant to move the actor, if they noticed.
    pub(super) fn take_effect(
        &mut self,
        deed: Deed,
        witnesses: &[Who],
        surroundings: &dyn Surroundings,
        events: &mut Vec<Event>,
    ) -> Option<Shift> {
        let Deed { actor, action, target } = deed;
        let situation = Situation::new(self, surroundings, actor);
        let regard = situation.regarding(target);
        let step = Move::find(&regard.stance.moves, action);
        let hope = step.map_or(Shift::NONE, |step| regard.hope(step, regard.position));
        self.revise([actor, target], Cause::Expected { action }, events, |it| it.believe(hope));
        self.date([actor, target], Occasion::DoneByMe, deed);
        let mut response = None;
        for &witness in witnesses {
            let shift = self.notice(witness, deed, surroundings, events);
            response = response.or((witness == target).then(|| shift.unwrap_or(Shift::NONE)));
        }
        response
    }

    /// Returns how far the actor moved for them, if they have a tactic for the action.
    fn notice(
        &mut self,
        witness: Who,
        deed: Deed,
        surroundings: &dyn Surroundings,
        events: &mut Vec<Event>,
    ) -> Option<Shift> {
        let (Deed { actor, action, target }, rules) = (deed, self.culture.rules);
        let (pair, culture) = ([witness, actor], self.culture.clone());
        let situation = Situation::new(self, surroundings, witness);
        let regard = situation.regarding(actor);
        let (from, step) = (regard.position, Move::find(&regard.stance.moves, action));
        let known = step.map(|step| (regard.response(step, from), regard.aim().strategy));
        self.date(
            pair,
            if witness == target { Occasion::DoneToMe } else { Occasion::Witnessed },
            deed,
        );
        let (response, strategy) = known?;

        let strength = self.memory_mut(witness, actor).habituate(action, &rules);
        let (shift, cause) = if witness == target {
            self.memory_mut(witness, actor).bear_out(response);
            (response * strength, Cause::Response { action, strength })
        } else {
            // Below zero for a target whom I hate: their attacker rises in my affection.
            let liking = self.position(witness, target).affinity;
            let sympathy = 1.0 - rules.side_taking + rules.side_taking * liking;
            let share = response * (rules.bystander_share * strength);
            let shift = Shift::new(share.affinity * sympathy, share.dominance);
            (shift, Cause::Witnessed { action, target, strength })
        };
        self.revise(pair, cause, events, |memory| memory.shift(shift));
        if witness != target && shift.dominance != 0.0 {
            let (fall, cause) =
                (Shift::new(0.0, -shift.dominance), Cause::Compared { action, actor });
            self.revise([witness, target], cause, events, |memory| memory.shift(fall));
        }
        let stance = culture.stance(self.mind(witness).kind, self.mind(actor).kind);
        self.feel(pair, Appraisal::of(&stance.aim(strategy).goal, from, shift), cause, events);
        Some(shift)
    }

    /// This is no dealing. If it were, a condition of one Person's would slow another's forgetting.
    fn date(&mut self, [who, other]: [Who; 2], occasion: Occasion, deed: Deed) {
        if self.culture.is_dated(deed.action) {
            let now = self.now;
            self.remember(who, other).date(occasion, deed.action, now);
        }
    }
}
