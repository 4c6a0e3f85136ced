use super::{Effect, Party, When};
use crate::model::{FactId, ObjectiveId, PlaceId};
use crate::space::Span;

/// Something that the player is asked to do, or to avoid.
#[derive(Clone, Debug, PartialEq)]
pub struct Objective {
    pub text: String,
    /// What the adviser says of it when asked.
    pub hint: String,
    pub aim: Aim,
    /// One that is optional counts for the score, but neither wins nor loses.
    pub is_optional: bool,
    /// It is hidden, and cannot be met, until this one is done.
    pub after: Option<ObjectiveId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    Reach(PlaceId),
    Learn(FactId),
    /// Their mean view of the player must be within these spans of affinity and dominance. It alone can
    /// be undone again.
    Sway(Party, [Span; 2]),
    Achieve(When),
    /// It fails once this holds.
    Avoid(When),
    /// It fails after so many seconds.
    Within(f64),
}

/// Something that happens once, as soon as its condition holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Incident {
    /// What the trainee is told, if anything.
    pub text: String,
    pub when: When,
    pub effects: Vec<Effect>,
}

impl Objective {
    pub fn new(text: String, aim: Aim) -> Self {
        Self { text, hint: String::new(), aim, is_optional: false, after: None }
    }
}

impl Aim {
    /// Whether it is met by not failing.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::Avoid(_) | Self::Within(_))
    }
}
