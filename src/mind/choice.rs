//! Choosing: what each tactic is expected to gain, and which is taken.

use super::foresight::{Foresight, LEAST_GAIN};
use super::situation::Situation;
use super::stance::{Aim, Move};
use super::{ActionIndex, Minds, Random, Surroundings, Who};
use crate::space::Point;
use serde::{Deserialize, Serialize};

/// The most options that a decision records beside the one taken.
const MOST_PASSED_OVER: usize = 24;

/// One thing that an individual could do, and why they might.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub action: ActionIndex,
    pub target: Who,
    /// The place of the strategy that it serves in the relationship's list, or `None` for the
    /// usual goal.
    pub strategy: Option<usize>,
    /// Where the target is seen now.
    pub position: Point,
    /// Where the action, with the rest of its chain, is expected to put them.
    pub expected: Point,
    /// What one who looks ahead expects the target to do in reply, and means to do after that.
    pub reply: Option<ActionIndex>,
    pub next: Option<ActionIndex>,
    pub tension_before: f64,
    /// After the last move that was thought through.
    pub tension_after: f64,
    /// The fall in tension, times the relationship's weight.
    pub gain: f64,
}

/// A choice that was made, beside those that were not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub choice: Choice,
    /// The best of the other options, best first.
    #[serde(skip)]
    pub passed_over: Vec<Choice>,
    /// How many options had a gain.
    pub options: usize,
}

/// An option, in as few bytes as will rank it. There can be thousands at each turn.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    target: Who,
    pub step: &'a Move,
    aim: &'a Aim,
    gain: f64,
    /// That of the first move alone.
    early_gain: f64,
}

impl Minds {
    /// The options of `who` that have a positive gain, best first. Equal gains stay in the order
    /// of the individuals, and then of the model's actions.
    pub fn options(&self, who: Who, surroundings: &dyn Surroundings) -> Vec<Choice> {
        let (situation, moves) = (Situation::new(self, surroundings, who), self.looks_ahead(who));
        let mut all = candidates(&situation, moves);
        all.sort_unstable_by(Candidate::rank);
        all.iter().map(|one| one.in_full(&situation, moves)).collect()
    }

    /// What `who` would do now, with `random` to draw the lot among near ties.
    pub fn decide(
        &self,
        who: Who,
        surroundings: &dyn Surroundings,
        random: &mut Random,
    ) -> Option<Decision> {
        let (situation, moves) = (Situation::new(self, surroundings, who), self.looks_ahead(who));
        let mut all = candidates(&situation, moves);
        let ties = near_ties(&all, self.culture.rules.near_tie);
        if ties.is_empty() {
            return None;
        }
        let (options, lot) = (all.len(), random.below(ties.len()));
        let choice = all.swap_remove(ties[lot]).in_full(&situation, moves);
        if all.len() > MOST_PASSED_OVER {
            let mut gains: Vec<u64> = all.iter().map(Candidate::order).collect();
            let (_, &mut least, _) = gains.select_nth_unstable(all.len() - MOST_PASSED_OVER);
            all.retain(|one| one.order() >= least);
        }
        all.sort_unstable_by(Candidate::rank);
        all.truncate(MOST_PASSED_OVER);
        let passed_over = all.iter().map(|one| one.in_full(&situation, moves)).collect();
        Some(Decision { choice, passed_over, options })
    }

    pub(super) fn looks_ahead(&self, who: Who) -> u32 {
        self.culture.temperament(self.mind(who).kind).looks_ahead
    }
}

/// In the order of the individuals, and then of the model's actions.
fn candidates<'a>(situation: &'a Situation<'a>, moves: u32) -> Vec<Candidate<'a>> {
    pulp::Arch::new().dispatch(Survey { situation, moves })
}

/// Compiled for each width of vector, of which the processor's widest is used. They all round alike.
struct Survey<'a> {
    situation: &'a Situation<'a>,
    moves: u32,
}

impl<'a> pulp::WithSimd for Survey<'a> {
    type Output = Vec<Candidate<'a>>;

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> Self::Output {
        let Self { situation, moves } = self;
        let (mut all, shunned) =
            (Vec::with_capacity(8 * situation.sensed().len()), situation.feared());
        for &target in situation.sensed() {
            if shunned.iter().all(|&(one, _)| one != target) {
                let regard = situation.regarding(target);
                weigh(
                    &Foresight { regard: &regard, aim: regard.aim() },
                    regard.position,
                    moves,
                    &mut all,
                );
            }
        }
        all
    }
}

/// Adds each move that has a gain toward a target who stands `at` there.
#[inline(always)]
pub(super) fn weigh<'a>(
    foresight: &Foresight<'_, 'a>,
    at: Point,
    moves: u32,
    all: &mut Vec<Candidate<'a>>,
) {
    let (target, aim) = (foresight.regard.other, foresight.aim);
    let before = aim.goal.tension(at);
    if before == 0.0 {
        return;
    }
    foresight.outcomes(
        at,
        #[inline(always)]
        |step, expected, tension| {
            let early_gain = (before - tension) * aim.weight;
            let gain = match moves {
                1 => early_gain,
                _ => (before - foresight.sequel(expected, moves - 1).tension) * aim.weight,
            };
            if gain > LEAST_GAIN {
                all.push(Candidate { target, step, aim, gain, early_gain });
            }
        },
    );
}

/// The places of those that are within a share of the best gain. Of plans that end alike only those
/// that gain soonest count, or someone who looks ahead could put off the useful move for ever.
pub(super) fn near_ties(all: &[Candidate<'_>], share: f64) -> Vec<usize> {
    let near = |best: f64| best - best.abs() * share;
    let enough = near(f64::from_bits(all.iter().map(Candidate::order).max().unwrap_or(0)));
    let mut ties: Vec<usize> = (0..all.len()).filter(|&index| all[index].gain >= enough).collect();
    let enough = near(ties.iter().map(|&index| all[index].early_gain).fold(f64::MIN, f64::max));
    ties.retain(|&index| all[index].early_gain >= enough);
    ties
}

impl Candidate<'_> {
    /// Gains are positive, so their bits are in their order, and quicker to compare.
    fn order(&self) -> u64 {
        self.gain.to_bits()
    }

    fn rank(&self, other: &Self) -> std::cmp::Ordering {
        (other.gain.total_cmp(&self.gain))
            .then_with(|| other.early_gain.total_cmp(&self.early_gain))
            .then_with(|| (self.target, self.step.action).cmp(&(other.target, other.step.action)))
    }

    fn in_full(&self, situation: &Situation<'_>, moves: u32) -> Choice {
        let regard = situation.regarding(self.target);
        let (foresight, position) = (Foresight { regard: &regard, aim: self.aim }, regard.position);
        let expected = foresight.after(self.step, position).unwrap_or(position);
        let sequel = foresight.sequel(expected, moves - 1);
        Choice {
            action: self.step.action,
            target: self.target,
            strategy: self.aim.strategy,
            position,
            expected,
            reply: sequel.reply,
            next: sequel.next,
            tension_before: self.aim.goal.tension(position),
            tension_after: sequel.tension,
            gain: self.gain,
        }
    }
}
