//! Witnessing: how an action moves the views of its actor, its target and those who stand by.

use super::{ActionIndex, Cause, Choice, Event, Minds, Who};
use crate::space::Shift;

impl Minds {
    /// Plays out an action for its actor and for each of `witnesses`, who may include the target.
    pub(super) fn perform(
        &mut self,
        actor: Who,
        choice: &Choice,
        witnesses: &[Who],
        events: &mut Vec<Event>,
    ) {
        let Choice { action, target, expected, .. } = *choice;
        self.remember(actor, target, events, |memory| {
            memory.believe(expected);
            Cause::Expected { action }
        });
        for &witness in witnesses {
            let Some(response) = self.stance(witness, actor).response(action) else { continue };
            if witness == target {
                self.respond(target, actor, (action, response), events);
            } else {
                self.take_sides(witness, [actor, target], (action, response), events);
            }
        }
    }

    fn respond(
        &mut self,
        target: Who,
        actor: Who,
        (action, response): (ActionIndex, Shift),
        events: &mut Vec<Event>,
    ) {
        let rules = self.culture.rules;
        self.remember(target, actor, events, |memory| {
            let strength = memory.habituate(action, &rules);
            memory.bear_out(response);
            memory.shift(response * strength);
            Cause::Response { action, strength }
        });
    }

    fn take_sides(
        &mut self,
        bystander: Who,
        [actor, target]: [Who; 2],
        (action, response): (ActionIndex, Shift),
        events: &mut Vec<Event>,
    ) {
        let rules = self.culture.rules;
        // Below zero for a target whom I hate: their attacker rises in my affection.
        let liking = self.position(bystander, target).affinity;
        let sympathy = 1.0 - rules.side_taking + rules.side_taking * liking;
        let mut rise = 0.0;
        self.remember(bystander, actor, events, |memory| {
            let strength = memory.habituate(action, &rules);
            let share = response * (rules.bystander_share * strength);
            rise = share.dominance;
            memory.shift(Shift::new(share.affinity * sympathy, rise));
            Cause::Witnessed { action, target, strength }
        });
        self.remember(bystander, target, events, |memory| {
            memory.shift(Shift::new(0.0, -rise));
            Cause::Compared { action, actor }
        });
    }
}
