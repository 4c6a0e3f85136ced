//! What numbers mean, in the words of the Person whose view it is.

use super::{
    Bound, Clause, Company, Condition, Fact, Feeling, Gauge, Model, Occasion, Scale, Strategy,
    Tactic,
};
use crate::locale::{Message, listed, msg, signed, tr};
use crate::space::{Axis, Shift};

/// "I dislike them".
pub fn feeling(affinity: f64) -> Message {
    match affinity {
        ..=-0.75 => msg!("feeling-hate"),
        ..=-0.35 => msg!("feeling-dislike"),
        ..=-0.12 => msg!("feeling-cool"),
        ..0.12 => msg!("feeling-none"),
        ..0.35 => msg!("feeling-warm"),
        ..0.75 => msg!("feeling-like"),
        _ => msg!("feeling-love"),
    }
}

/// "we are equals".
pub fn power(dominance: f64) -> Message {
    match dominance {
        ..=-0.55 => msg!("power-mine"),
        ..=-0.15 => msg!("power-somewhat-mine"),
        ..0.15 => msg!("power-equal"),
        ..0.55 => msg!("power-somewhat-theirs"),
        _ => msg!("power-theirs"),
    }
}

/// What a movement of the Other on my map means: "Warmer, less in control".
pub fn movement(shift: Shift) -> Message {
    let warmth = match shift.affinity {
        ..=-0.25 => Some(msg!("shift-much-colder")),
        ..=-0.03 => Some(msg!("shift-colder")),
        ..0.03 => None,
        ..0.25 => Some(msg!("shift-warmer")),
        _ => Some(msg!("shift-much-warmer")),
    };
    let control = match shift.dominance {
        ..=-0.03 => Some(msg!("shift-less-control")),
        ..0.03 => None,
        _ => Some(msg!("shift-more-control")),
    };
    match (warmth, control) {
        (Some(warmth), Some(control)) => msg!("shift-both", warmth = warmth, control = control),
        (one, other) => one.or(other).unwrap_or_else(|| msg!("shift-none")),
    }
}

/// A movement on one axis, from −1 to 1.
pub fn step(axis: Axis, step: f64) -> Message {
    match (axis, (step * 2.0).round() as i8) {
        (Axis::Affinity, 0) => msg!("shift-same-warmth"),
        (Axis::Affinity, _) => movement(Shift::new(step * 0.3, 0.0)),
        (Axis::Dominance, 0) => msg!("shift-same-control"),
        (Axis::Dominance, ..=-2) => msg!("shift-much-less-control"),
        (Axis::Dominance, 2..) => msg!("shift-much-more-control"),
        (Axis::Dominance, _) => movement(Shift::new(0.0, step)),
    }
}

pub fn axis(axis: Axis) -> Message {
    match axis {
        Axis::Affinity => msg!("affinity"),
        Axis::Dominance => msg!("dominance"),
    }
}

/// "my anger".
pub fn gauge(gauge: Gauge) -> Message {
    match gauge {
        Gauge::Feeling(Feeling::Happiness) => msg!("gauge-happiness"),
        Gauge::Feeling(Feeling::Sadness) => msg!("gauge-sadness"),
        Gauge::Feeling(Feeling::Anger) => msg!("gauge-anger"),
        Gauge::Feeling(Feeling::Fear) => msg!("gauge-fear"),
        Gauge::Feeling(Feeling::Disgust) => msg!("gauge-disgust"),
        Gauge::Feeling(Feeling::Surprise) => msg!("gauge-surprise"),
        Gauge::Feeling(Feeling::Trust) => msg!("gauge-trust"),
        Gauge::Position(Axis::Affinity) => msg!("gauge-affinity"),
        Gauge::Position(Axis::Dominance) => msg!("gauge-dominance"),
    }
}

/// "my anger is at least 6".
pub fn clause(model: &Model, Clause { fact, bound, value }: &Clause) -> Message {
    let number = if *fact.range().start() < 0.0 { signed(*value) } else { value.to_string() };
    let amount = match bound {
        Bound::AtLeast => msg!("clause-at-least", value = &number),
        Bound::AtMost => msg!("clause-at-most", value = &number),
    };
    match fact.about(|id| model.person_name(id), |id| model.action_name(id)) {
        Fact::Gauge(read) => msg!("clause-gauge", gauge = gauge(read), amount = amount),
        Fact::Company(asked, person) => match asked {
            Company::Present => msg!("clause-present"),
            Company::Strongest => msg!("clause-strongest"),
            Company::Lead => msg!("clause-lead"),
        }
        .with("person", person)
        .with("amount", amount),
        Fact::Since(occasion, action) => match (occasion, bound) {
            (Occasion::DoneToMe, Bound::AtMost) => msg!("clause-done-to-me"),
            (Occasion::DoneToMe, Bound::AtLeast) => msg!("clause-not-done-to-me"),
            (Occasion::DoneByMe, Bound::AtMost) => msg!("clause-done-by-me"),
            (Occasion::DoneByMe, Bound::AtLeast) => msg!("clause-not-done-by-me"),
            (Occasion::Witnessed, Bound::AtMost) => msg!("clause-witnessed"),
            (Occasion::Witnessed, Bound::AtLeast) => msg!("clause-not-witnessed"),
        }
        .with("action", action)
        .with("seconds", number),
        Fact::Distance => msg!("clause-distance", amount = amount),
        Fact::Time => msg!("clause-time", amount = amount),
    }
}

/// "when my anger is at least 6 and …", unless the condition always holds.
pub fn only_when(model: &Model, condition: &Condition) -> Option<Message> {
    let clauses: Vec<_> =
        condition.clauses.iter().map(|one| clause(model, one).to_string()).collect();
    let between = if condition.any { tr!("clause-or") } else { tr!("clause-and") };
    (!condition.is_empty()).then(|| msg!("only-when", clauses = clauses.join(&between)))
}

/// "scaled by my anger, from 0.5 to 2 times".
pub fn scale(Scale { by, factors: [low, high] }: Scale) -> Message {
    msg!("scaled-by", gauge = gauge(by), low = low.to_string(), high = high.to_string())
}

/// What a tactic has beyond its response: a condition, a scale and a chain.
pub fn refinements(model: &Model, tactic: &Tactic) -> impl Iterator<Item = Message> + use<> {
    let steps = tactic.then.iter().map(|next| model.action_name(next));
    let chain = (!tactic.then.is_empty()).then(|| msg!("chain-then", actions = listed(steps)));
    [only_when(model, &tactic.when), tactic.scale.map(scale), chain].into_iter().flatten()
}

/// What to call the strategy at this place in its list.
pub fn strategy_name(strategy: &Strategy, index: usize) -> Message {
    match strategy.name.as_deref().filter(|name| !name.trim().is_empty()) {
        Some(name) => msg!("verbatim", words = name),
        None => msg!("strategy-number", number = index + 1),
    }
}
