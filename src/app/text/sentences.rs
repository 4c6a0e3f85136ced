//! The sentence that goes beside each number. They speak as "I", which needs nobody's gender.

use crate::locale::{Message, msg};
use crate::mind::{Outlook, Reach};
use crate::model::{Field, Model, PersonId, Source};
use crate::space::{Axis, Goal, Point, Shift, Span};

/// What a position means: "I dislike them, and they have some power over me."
pub fn view(position: Point) -> Message {
    msg!("view-sentence", feeling = feeling(position.affinity), power = power(position.dominance))
}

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

/// One of five steps of a movement on one axis, from −1 to 1.
pub fn step(axis: Axis, step: f64) -> Message {
    match (axis, (step * 2.0) as i8) {
        (Axis::Affinity, 0) => msg!("shift-same-warmth"),
        (Axis::Affinity, _) => movement(Shift::new(step * 0.3, 0.0)),
        (Axis::Dominance, 0) => msg!("shift-same-control"),
        (Axis::Dominance, ..=-2) => msg!("shift-much-less-control"),
        (Axis::Dominance, 2..) => msg!("shift-much-more-control"),
        (Axis::Dominance, _) => movement(Shift::new(0.0, step)),
    }
}

/// Where a field of `person`'s view of `other` comes from.
pub fn source(
    model: &Model,
    (person, other): (&PersonId, &PersonId),
    source: Option<Source<'_>>,
    field: &Field,
) -> Message {
    match source {
        None => msg!("source-unset"),
        Some(source) if source.is(person, other) => match source.entry.informants(field) {
            Some(informants) => msg!("count-informants", informants = informants),
            None => msg!("source-here"),
        },
        Some(Source { person, other, .. }) => {
            msg!(
                "source-inherited",
                person = model.person_name(person),
                other = model.person_name(other)
            )
        }
    }
}

/// What a goal asks for, by where its first area is.
pub fn wish(goal: &Goal) -> Message {
    let Some(area) = goal.areas.first() else { return msg!("goal-none") };
    let (centre, [across, up]) = (area.centre(), area.bounds());
    let matters = |span: Span| span.high - span.low < 1.5;
    let wish = match (matters(across), matters(up)) {
        (true, true) => view(centre),
        (true, false) => msg!("sentence", words = feeling(centre.affinity)),
        (false, true) => msg!("wish-power", power = power(centre.dominance)),
        (false, false) => return msg!("goal-anywhere"),
    };
    msg!("goal-wish", wish = wish)
}

/// What a Person would do about a relationship, and whether it would get them to their goal.
pub fn outlook(model: &Model, outlook: &Outlook) -> Message {
    let action = outlook.choice.as_ref().map(|action| model.action_name(action));
    match (outlook.reach, action) {
        (Reach::NoGoal, _) => msg!("outlook-no-goal"),
        (Reach::InMoves(moves), Some(action)) => {
            msg!("outlook-reaches", action = action, moves = moves)
        }
        (Reach::StopsAt(_), Some(action)) => msg!("outlook-falls-short", action = action),
        (Reach::StopsAt(_), None) => msg!("outlook-stuck"),
        (Reach::AlreadyThere | Reach::InMoves(_), _) => msg!("outlook-there"),
    }
}
