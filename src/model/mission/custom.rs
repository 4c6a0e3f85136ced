use super::{Nearness, Party, When};
use crate::model::{ActionId, Feeling, LineId, PlaceId};
use crate::space::Shift;
use std::collections::BTreeMap;

/// A cultural rule: a named response to what the player does, with its explanation.
#[derive(Clone, Debug, PartialEq)]
pub struct Custom {
    pub name: String,
    /// What the trainee reads.
    pub explanation: String,
    /// Who holds to it. Nobody else cares.
    pub among: Party,
    /// Whether the adviser warns of it even at normal difficulty.
    pub is_grave: bool,
    /// The first that fits decides.
    pub cases: Vec<Case>,
    pub kept: Reaction,
    pub broken: Reaction,
}

/// In this situation, this conduct keeps the custom or breaks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub keeps: bool,
    pub conduct: Conduct,
    pub when: When,
}

/// Something that the player does.
#[derive(Clone, Debug, PartialEq)]
pub enum Conduct {
    /// As a gesture, or with a line.
    Action(ActionId),
    Line(LineId),
    Enter(PlaceId),
    /// Starting a conversation from so near.
    Stand(Nearness),
    /// Walking off in the middle of a thread.
    BreakOff,
}

/// Of the one to whom it is done. Those who stand by take a share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reaction {
    /// How the player moves on their map.
    pub shift: Shift,
    /// In points.
    pub feelings: BTreeMap<Feeling, f64>,
}

impl Default for Custom {
    fn default() -> Self {
        let reaction = |affinity, trust, anger| Reaction {
            shift: Shift::new(affinity, 0.0),
            feelings: [(Feeling::Trust, trust), (Feeling::Anger, anger)].into(),
        };
        Self {
            name: String::new(),
            explanation: String::new(),
            among: Party::Everyone,
            is_grave: false,
            cases: Vec::new(),
            kept: reaction(0.1, 1.5, -0.5),
            broken: reaction(-0.2, -2.0, 2.0),
        }
    }
}
