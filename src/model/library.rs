//! Ready-made actions and goals. The responses are model-written starting points, not field data.

use super::Sensed::{Both, Heard, Seen};
use super::{Action, ActionId, Range, Sensed, Tactic, TacticEntry};
use crate::locale::{Message, msg};
use crate::space::{Goal, Shift, Span};

/// An action that can be copied into any model.
#[derive(Clone, Debug, PartialEq)]
pub struct StockAction {
    pub id: ActionId,
    pub action: Action,
    pub response: Shift,
}

/// A goal that is often wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalPreset {
    pub name: Message,
    pub goal: Goal,
}

/// Id, gesture, how it is sensed, and the response's affinity and dominance, from the warmest to
/// the most hostile. Each is named in `locales/`, as `action-ID`.
const STOCK: [(&str, &str, Sensed, f64, f64); 25] = [
    ("greet", "wave", Both, 0.12, 0.0),
    ("welcome", "open-arms", Both, 0.2, 0.03),
    ("shake-hands", "shake-hands", Seen, 0.15, 0.0),
    ("offer-help", "offer", Both, 0.11, 0.07),
    ("give-a-gift", "present", Seen, 0.25, 0.1),
    ("thank", "hand-on-heart", Both, 0.11, -0.07),
    ("praise", "clap", Both, 0.18, -0.04),
    ("joke", "laugh", Heard, 0.12, 0.02),
    ("comfort", "pat", Both, 0.2, 0.08),
    ("chat", "talk", Heard, 0.06, 0.0),
    ("bow", "bow", Seen, 0.08, -0.2),
    ("ask-for-help", "plead", Both, 0.05, -0.15),
    ("apologise", "hang-head", Both, 0.15, -0.15),
    ("give-way", "hands-up", Seen, 0.03, -0.25),
    ("advise", "raise-finger", Heard, 0.05, 0.12),
    ("summon", "beckon", Both, -0.02, 0.12),
    ("give-an-order", "point", Both, -0.05, 0.15),
    ("boast", "hands-on-hips", Heard, -0.1, 0.08),
    ("complain", "shrug", Heard, -0.1, -0.08),
    ("refuse", "cross-arms", Both, -0.14, 0.12),
    ("turn-away", "turn-away", Seen, -0.12, 0.0),
    ("dismiss", "wave-away", Both, -0.22, 0.12),
    ("threaten", "shake-fist", Both, -0.3, 0.25),
    ("shove", "shove", Seen, -0.42, 0.3),
    ("strike", "strike", Both, -0.5, 0.35),
];
/// Those that need a hand laid on the target.
const TOUCHING: [&str; 5] = ["shake-hands", "give-a-gift", "comfort", "shove", "strike"];

impl StockAction {
    /// They have no names of their own, so that each user reads them in their own language.
    pub fn all() -> Vec<Self> {
        let stock = |(id, gesture, sensed, affinity, dominance): (&str, &str, _, _, _)| Self {
            id: id.into(),
            action: Action {
                sensed,
                gesture: Some(gesture.into()),
                range: if TOUCHING.contains(&id) { Range::Touch } else { Range::Speaking },
                ..Action::default()
            },
            response: Shift::new(affinity, dominance),
        };
        STOCK.map(stock).into()
    }

    pub(super) fn name(id: &ActionId) -> Option<Message> {
        STOCK
            .iter()
            .any(|stock| stock.0 == id.as_str())
            .then(|| Message::new(format!("action-{id}")))
    }

    pub fn tactic(&self) -> TacticEntry {
        TacticEntry::Set(Tactic::new(self.response))
    }
}

impl GoalPreset {
    pub fn all() -> Vec<Self> {
        let table = [
            (msg!("preset-win-over"), (0.5, 1.0), (-1.0, 1.0)),
            (msg!("preset-equals"), (0.3, 1.0), (-0.2, 0.2)),
            (msg!("preset-follow"), (0.3, 1.0), (0.4, 1.0)),
            (msg!("preset-look-after"), (0.4, 1.0), (-1.0, -0.3)),
            (msg!("preset-keep-down"), (-1.0, 1.0), (-1.0, -0.4)),
            (msg!("preset-get-free"), (-1.0, 1.0), (-1.0, 0.1)),
            (msg!("preset-keep-distance"), (-0.4, 0.1), (-0.3, 0.3)),
        ];
        let span = |(low, high)| Span { low, high };
        table
            .map(|(name, affinity, dominance)| Self {
                name,
                goal: Goal::within(span(affinity), span(dominance)),
            })
            .into()
    }
}
