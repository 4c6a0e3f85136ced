//! Taking turns on a fixed tick.

use super::{ActionIndex, Cause, Event, Happening, Minds, Tick, Who};

/// How many of the options that were passed over an act records.
const RUNNERS_UP: usize = 3;

/// What minds need to know of the place they are in. Lists are in the order of [`Who`], and never
/// hold the individual asked about.
pub trait Surroundings {
    /// Those whom `who` could address now.
    fn sensed_by(&self, who: Who) -> Vec<Who>;

    /// Carries out an action, and returns those who noticed it.
    fn perform(&mut self, actor: Who, action: ActionIndex, target: Who) -> Vec<Who>;
}

/// Surroundings in which each of this many individuals senses everything.
pub struct Everyone(pub u32);

impl Surroundings for Everyone {
    fn sensed_by(&self, who: Who) -> Vec<Who> {
        (0..self.0).map(Who).filter(|&other| other != who).collect()
    }

    fn perform(&mut self, actor: Who, _: ActionIndex, _: Who) -> Vec<Who> {
        self.sensed_by(actor)
    }
}

impl Minds {
    /// Runs one tick: each individual whose turn has come takes it, in order.
    pub fn step(&mut self, surroundings: &mut dyn Surroundings, events: &mut Vec<Event>) {
        for who in self.everyone() {
            if self.minds[who.index()].next_turn <= self.now {
                self.take_turn(who, surroundings, events);
            }
        }
        self.now = self.now + Tick(1);
    }

    fn take_turn(
        &mut self,
        who: Who,
        surroundings: &mut dyn Surroundings,
        events: &mut Vec<Event>,
    ) {
        let pause = self.culture.rules.turn_seconds * self.random.between(0.75, 1.25);
        let mind = &mut self.minds[who.index()];
        (mind.next_turn, mind.has_waited) = (self.now + Tick::from_seconds(pause), false);
        self.let_fade(who, events);

        let mut options = self.options(who, &surroundings.sensed_by(who));
        let Some(choice) = self.pick(&mut options) else { return };
        let passed_over = options.iter().take(RUNNERS_UP).copied().collect();
        events
            .push(Event { at: self.now, what: Happening::Act { actor: who, choice, passed_over } });
        let witnesses = surroundings.perform(who, choice.action, choice.target);
        self.perform(who, &choice, &witnesses, events);
        if witnesses.contains(&choice.target) {
            self.hear_out(choice.target);
        }
    }

    fn let_fade(&mut self, who: Who, events: &mut Vec<Event>) {
        let rules = self.culture.rules;
        let memories = self.minds[who.index()].memories.iter();
        let fading: Vec<Who> =
            memories.filter(|(_, memory)| memory.can_fade()).map(|(&other, _)| other).collect();
        for other in fading {
            self.remember(who, other, events, |memory| {
                memory.fade(&rules);
                Cause::Faded
            });
        }
    }

    /// Someone who is addressed lets the action finish, but only once a turn: else one whom
    /// everybody addresses would never get to act.
    fn hear_out(&mut self, target: Who) {
        let (end, mind) = (self.now + Tick::ACTION, &mut self.minds[target.index()]);
        if mind.next_turn < end && !mind.has_waited {
            (mind.next_turn, mind.has_waited) = (end, true);
        }
    }
}
