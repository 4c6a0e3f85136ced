//! Feeling: what a movement on the map stirs, and how that dies down.

use super::culture::Rules;
use super::memory::Memory;
use super::situation::Situation;
use super::{Cause, Event, Happening, Mind, Minds, Surroundings, Who};
use crate::model::Feeling;
use crate::space::{Goal, Point, Shift};
use strum::VariantArray;

/// The feelings that are not held toward anyone, in the order of [`Feeling::MOODS`].
pub(super) type Moods = [f64; 6];

/// A feeling this near to its baseline has reached it.
const SETTLED: f64 = 0.02;

/// A movement of an Other on my map, as it bears on me.
#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    /// How much further it takes them from my goal. It is below 0 if it brings them nearer.
    setback: f64,
    /// The change in affinity.
    kindness: f64,
    /// My affinity for them before it.
    liking: f64,
    /// Their dominance after it.
    power: f64,
}

impl Appraisal {
    /// The edge of the map stops a view, but not what is felt.
    pub fn of(goal: &Goal, from: Point, shift: Shift) -> Self {
        let to = Point::new(from.affinity + shift.affinity, from.dominance + shift.dominance);
        let before = goal.tension(from);
        // A goal that runs to the edge is taken to go on beyond it, so overshooting is no setback.
        let within = goal.tension(to.clamped());
        let setback = if within == 0.0 || within < before {
            within - before
        } else {
            goal.tension(to) - before
        };
        Self { setback, kindness: shift.affinity, liking: from.affinity, power: to.dominance }
    }

    /// In lengths on the map.
    fn stirs(self, feeling: Feeling, rules: &Rules) -> f64 {
        let Self { setback, kindness, liking, power } = self;
        let only_if = |holds: bool, amount: f64| if holds { amount.max(0.0) } else { 0.0 };
        let soothed = kindness.max(0.0) * rules.soothing;
        match feeling {
            Feeling::Happiness => -setback,
            Feeling::Sadness => only_if(liking > 0.0, -kindness) - soothed,
            Feeling::Anger => only_if(power <= rules.frightening, setback) - soothed,
            Feeling::Fear => only_if(power > rules.frightening, setback) - soothed,
            Feeling::Disgust => only_if(liking <= 0.0, -kindness) - soothed,
            Feeling::Surprise => (-2.0 * kindness * liking).max(0.0),
            // It is lost twice as fast as it is won.
            Feeling::Trust => kindness.min(kindness / 2.0),
        }
    }
}

impl Mind {
    /// `memory` is of whoever trust is held toward.
    pub(super) fn feeling(&self, feeling: Feeling, memory: Option<&Memory>) -> f64 {
        match feeling {
            Feeling::Trust => memory.map_or(self.trust, |memory| memory.trust),
            mood => self.moods[mood as usize],
        }
    }
}

impl Minds {
    /// From 0 to 10. Only trust depends on `other`.
    pub fn feeling(&self, who: Who, feeling: Feeling, other: Who) -> f64 {
        self.mind(who).feeling(feeling, self.memory(who, other))
    }

    /// From −4, with no tension and no anger, to +4, with a tension of 1 or more and all the anger there is.
    pub fn grievance(&self, [who, other]: [Who; 2], surroundings: &dyn Surroundings) -> f64 {
        let situation = Situation::new(self, surroundings, who);
        let regard = situation.regarding(other);
        let tension = regard.aim().goal.tension(regard.position);
        4.0 * tension.min(1.0) + 0.4 * self.feeling(who, Feeling::Anger, other) - 4.0
    }

    /// Stirs the feelings of `who` about something that `other` did.
    pub(super) fn feel(
        &mut self,
        [who, other]: [Who; 2],
        appraisal: Appraisal,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        let rules = self.culture.rules;
        let strength = rules.stirring * self.culture.temperament(self.mind(who).kind).excitability;
        for &feeling in Feeling::VARIANTS {
            self.stir(
                [who, other],
                feeling,
                strength * appraisal.stirs(feeling, &rules),
                cause,
                events,
            );
        }
    }

    /// Changes a feeling of `who` by so many points, on account of `other`.
    pub fn stir(
        &mut self,
        [who, other]: [Who; 2],
        feeling: Feeling,
        by: f64,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        let trust_cap = self.culture.temperament(self.mind(who).kind).trust_cap;
        let most = if feeling == Feeling::Trust { trust_cap } else { *Feeling::RANGE.end() };
        let from = self.feeling(who, feeling, other);
        let to = (from + by).clamp(0.0, most);
        if to == from {
            return;
        }
        match feeling {
            Feeling::Trust => self.memory_mut(who, other).trust = to,
            mood => self.minds[who.index()].moods[mood as usize] = to,
        }
        let what = Happening::Felt { who, feeling, other: Some(other), from, to, cause };
        events.push(Event { at: self.now, what });
    }

    /// Lets the length of one turn pass for the feelings of `who`.
    pub(super) fn calm_down(&mut self, who: Who, events: &mut Vec<Event>) {
        let (rules, at, mind) = (self.culture.rules, self.now, &mut self.minds[who.index()]);
        let mut tell = |feeling, other, from: f64, to: f64| {
            if to != from {
                let what = Happening::Felt { who, feeling, other, from, to, cause: Cause::Faded };
                events.push(Event { at, what });
            }
        };
        for (index, feeling) in Feeling::MOODS.into_iter().enumerate() {
            let from = mind.moods[index];
            mind.moods[index] = faded(from, mind.baselines[index], rules.feeling_fade);
            tell(feeling, None, from, mind.moods[index]);
        }
        for memory in mind.memories.iter_mut() {
            let from = memory.trust;
            memory.trust = faded(from, mind.trust, rules.trust_fade);
            tell(Feeling::Trust, Some(memory.other), from, memory.trust);
        }
    }
}

fn faded(value: f64, baseline: f64, share: f64) -> f64 {
    let left = (value - baseline) * (1.0 - share);
    match share {
        0.0 => value,
        _ if left.abs() < SETTLED => baseline,
        _ => baseline + left,
    }
}
