//! A relationship with inheritance applied, in the form that is quickest to choose from.

use super::{ActionIndex, Culture};
use crate::model::{Condition, Fact, Scale, Strategy, Tactic, View};
use crate::space::{Goal, Point, Points, Shift};

/// How many moves are measured against a goal at once.
pub(super) const ABREAST: usize = 12;

/// By kind, whether it is of some Person or descends from it.
pub(super) type Family = Box<[bool]>;
/// An action that the model lacks has never been done.
pub(super) type Query = Fact<Family, Option<ActionIndex>>;
pub(super) type Test = Condition<Query>;

pub(super) struct Stance {
    pub position: Point,
    pub strategies: Vec<(Test, Aim)>,
    /// For when no strategy's condition holds.
    pub usual: Aim,
    /// In the order of the model's actions.
    pub moves: Vec<Move>,
}

/// What I am after, and what I am willing to do for it.
pub(super) struct Aim {
    /// Its place among the relationship's strategies.
    pub strategy: Option<usize>,
    pub goal: Goal,
    pub weight: f64,
    /// Those that I perform, in the order of the model's actions.
    pub moves: Vec<Move>,
    /// What I expect of each, where none has a test, a scale or a chain, as is usual.
    pub plain_hopes: Option<Vec<Points<ABREAST>>>,
}

/// A tactic.
#[derive(Clone)]
pub(super) struct Move {
    pub action: ActionIndex,
    pub response: Shift,
    pub scale: Option<Scale>,
    /// The action's condition and the tactic's. All must hold.
    pub tests: Vec<Test>,
    pub then: Vec<ActionIndex>,
}

impl Stance {
    pub fn of(culture: &Culture, view: &View<'_>) -> Self {
        let known = view.tactics().filter_map(|(id, tactic)| {
            Some((
                id,
                tactic.value.performs,
                Move::of(culture, culture.action_index(id)?, tactic.value),
            ))
        });
        let mut known: Vec<_> = known.collect();
        known.sort_by_key(|(_, _, step)| step.action);
        let aim = |index, strategy: &Strategy| {
            let willing =
                known.iter().filter(|(id, does, _)| *does && !strategy.without.contains(*id));
            let moves: Vec<Move> = willing.map(|(_, _, step)| step.clone()).collect();
            let is_plain =
                |step: &Move| step.tests.is_empty() && step.scale.is_none() && step.then.is_empty();
            let hopes = |steps: &[Move]| {
                Points::of_shifts(steps.iter().map(|step| step.response.mirrored()))
            };
            Aim {
                strategy: index,
                goal: strategy.goal.clone(),
                weight: view.weight() * strategy.weight,
                plain_hopes: moves
                    .iter()
                    .all(is_plain)
                    .then(|| moves.chunks(ABREAST).map(hopes).collect()),
                moves,
            }
        };
        let strategies = view.strategies().iter().enumerate();
        Self {
            position: view.position(),
            strategies: strategies
                .map(|(index, one)| (culture.test(&one.when), aim(Some(index), one)))
                .collect(),
            usual: aim(None, &Strategy { goal: view.goal().clone(), ..Strategy::default() }),
            moves: known.into_iter().map(|(_, _, step)| step).collect(),
        }
    }

    pub fn aim(&self, strategy: Option<usize>) -> &Aim {
        strategy.and_then(|index| self.strategies.get(index)).map_or(&self.usual, |(_, aim)| aim)
    }
}

impl Move {
    pub fn find(moves: &[Self], action: ActionIndex) -> Option<&Self> {
        moves.binary_search_by_key(&action, |step| step.action).ok().map(|found| &moves[found])
    }

    fn of(culture: &Culture, action: ActionIndex, tactic: &Tactic) -> Self {
        let conditions = [&culture.action(action).when, &tactic.when].into_iter();
        let then = tactic.then.iter().take(Tactic::LONGEST_CHAIN);
        Self {
            action,
            response: tactic.response,
            scale: tactic.scale,
            tests: conditions.filter(|one| !one.is_empty()).map(|one| culture.test(one)).collect(),
            then: then.map_while(|next| culture.action_index(next)).collect(),
        }
    }
}
