use super::ActionIndex;
use super::culture::Rules;
use crate::space::{Point, Shift};

/// A belief or a habit smaller than this is forgotten.
const FAINT: f64 = 0.005;

/// One individual's history with another.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    /// Where the Other's own actions have put them.
    settled: Point,
    /// How far I think that my actions have moved them, with nothing yet to show for it.
    belief: Shift,
    /// For each action that the Other has repeated, what is left of my response, below 1.
    habits: Vec<(ActionIndex, f64)>,
}

impl Memory {
    pub fn new(start: Point) -> Self {
        Self { settled: start, belief: Shift::NONE, habits: Vec::new() }
    }

    pub fn position(&self) -> Point {
        self.settled.shifted(self.belief)
    }

    pub fn adds_nothing_to(&self, start: Point) -> bool {
        self.settled == start && !self.can_fade()
    }

    pub fn can_fade(&self) -> bool {
        self.belief != Shift::NONE || !self.habits.is_empty()
    }

    /// Takes it that my own action has moved the Other to `expected`.
    pub fn believe(&mut self, expected: Point) {
        self.belief = expected - self.settled;
    }

    /// Moves the Other for good. What is seen on the map moves by just this shift.
    pub fn shift(&mut self, shift: Shift) {
        let seen = self.position().shifted(shift);
        self.settled = self.settled.shifted(shift);
        if self.belief != Shift::NONE {
            self.belief = seen - self.settled;
        }
    }

    /// Keeps for good each part of my belief that points the same way as `evidence`.
    pub fn bear_out(&mut self, evidence: Shift) {
        let kept = |belief: f64, evidence: f64| if belief * evidence > 0.0 { belief } else { 0.0 };
        let confirmed = Shift::new(
            kept(self.belief.affinity, evidence.affinity),
            kept(self.belief.dominance, evidence.dominance),
        );
        self.settled = self.settled.shifted(confirmed);
        self.belief = self.belief + confirmed * -1.0;
    }

    /// How strongly I respond to this action now. Next time it will be less.
    pub fn habituate(&mut self, action: ActionIndex, rules: &Rules) -> f64 {
        match self.habits.iter_mut().find(|(known, _)| *known == action) {
            Some((_, left)) => std::mem::replace(left, *left * rules.habituation),
            None => {
                self.habits.push((action, rules.habituation));
                1.0
            }
        }
    }

    /// Lets one turn pass.
    pub fn fade(&mut self, rules: &Rules) {
        self.belief = self.belief * (1.0 - rules.belief_fade);
        if rules.belief_fade > 0.0 && self.belief.length() < FAINT {
            self.belief = Shift::NONE;
        }
        self.habits.retain_mut(|(_, left)| {
            *left += (1.0 - *left) * rules.recovery;
            *left < 1.0 - FAINT
        });
    }
}
