//! How a Person goes about one relationship.

use super::{ActionId, Condition, Gauge};
use crate::space::{Goal, Shift};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Ties an action to a response.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactic {
    /// How far I move the Other when they do this to me.
    pub response: Shift,
    /// False for an action that I react to and never perform.
    pub performs: bool,
    /// When I would perform it. I react to it at any time.
    pub when: Condition,
    pub scale: Option<Scale>,
    /// The rest of a chain: what I go straight on to do, in order.
    pub then: Vec<ActionId>,
}

/// What an entry says about one action.
#[derive(Clone, Debug, PartialEq)]
pub enum TacticEntry {
    Set(Tactic),
    /// Takes away an inherited tactic.
    Removed,
}

/// Multiplies a response by a factor that runs in a straight line with a feeling or a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub by: Gauge,
    /// The factors at the bottom and at the top of the gauge's range.
    pub factors: [f64; 2],
}

/// A goal that takes the place of a relationship's usual one while a condition holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy {
    pub name: Option<String>,
    pub when: Condition,
    pub goal: Goal,
    /// Multiplies the relationship's weight.
    pub weight: f64,
    /// The actions that I leave undone meanwhile.
    pub without: BTreeSet<ActionId>,
}

impl Tactic {
    /// The most actions that may follow the first of a chain.
    pub const LONGEST_CHAIN: usize = 8;

    /// One that is performed at any time, by itself.
    pub fn new(response: Shift) -> Self {
        Self { response, performs: true, when: Condition::default(), scale: None, then: Vec::new() }
    }
}

impl TacticEntry {
    pub fn tactic(&self) -> Option<&Tactic> {
        match self {
            Self::Set(tactic) => Some(tactic),
            Self::Removed => None,
        }
    }
}

impl Scale {
    /// Below 0 the response is reversed, as when a joke from an enemy offends.
    pub const FACTORS: RangeInclusive<f64> = -3.0..=3.0;

    /// The factor when the gauge has this reading.
    pub fn factor(self, reading: f64) -> f64 {
        let ((bottom, top), [low, high]) = (self.by.range().into_inner(), self.factors);
        low + (high - low) * ((reading - bottom) / (top - bottom))
    }
}

impl Strategy {
    /// Of a strategy, and of a relationship.
    pub const WEIGHTS: RangeInclusive<f64> = 0.0..=1000.0;
}

impl Default for Strategy {
    fn default() -> Self {
        Self {
            name: None,
            when: Condition::default(),
            goal: Goal::default(),
            weight: 1.0,
            without: BTreeSet::new(),
        }
    }
}
