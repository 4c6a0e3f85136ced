//! The sentence that goes beside each number. They speak as "I", which needs nobody's gender.

pub use crate::model::meaning::{feeling, movement, power};

use crate::locale::{Message, msg};
use crate::mind::{Outlook, Reach};
use crate::model::{Field, Model, PersonId, Source};
use crate::space::{Axis, Goal, Point, Shift, Span};

/// What a position means: "I dislike them, and they have some power over me."
pub fn view(position: Point) -> Message {
    msg!("view-sentence", feeling = feeling(position.affinity), power = power(position.dominance))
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
