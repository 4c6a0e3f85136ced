//! The sentence that goes beside each number. They speak as "I", which needs nobody's gender.

use crate::locale::{Message, msg};
use crate::model::{Field, Model, PersonId, Source};
use crate::space::{Point, Shift};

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
