//! Ready-made actions and goals. The responses are model-written starting points, not field data.

use super::{Action, ActionId, Sensed, Tactic, TacticEntry};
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

impl StockAction {
    /// From the warmest to the most hostile, named in the language on screen.
    pub fn all() -> Vec<Self> {
        use Sensed::{Both, Heard, Seen};
        let table = [
            ("greet", msg!("action-greet"), "wave", Both, 0.12, 0.0),
            ("welcome", msg!("action-welcome"), "open-arms", Both, 0.2, 0.03),
            ("shake-hands", msg!("action-shake-hands"), "shake-hands", Seen, 0.15, 0.0),
            ("offer-help", msg!("action-offer-help"), "offer", Both, 0.11, 0.07),
            ("give-a-gift", msg!("action-give-a-gift"), "present", Seen, 0.25, 0.1),
            ("thank", msg!("action-thank"), "hand-on-heart", Both, 0.11, -0.07),
            ("praise", msg!("action-praise"), "clap", Both, 0.18, -0.04),
            ("joke", msg!("action-joke"), "laugh", Heard, 0.12, 0.02),
            ("comfort", msg!("action-comfort"), "pat", Both, 0.2, 0.08),
            ("chat", msg!("action-chat"), "talk", Heard, 0.06, 0.0),
            ("bow", msg!("action-bow"), "bow", Seen, 0.08, -0.2),
            ("ask-for-help", msg!("action-ask-for-help"), "plead", Both, 0.05, -0.15),
            ("apologise", msg!("action-apologise"), "hang-head", Both, 0.15, -0.15),
            ("give-way", msg!("action-give-way"), "hands-up", Seen, 0.03, -0.25),
            ("advise", msg!("action-advise"), "raise-finger", Heard, 0.05, 0.12),
            ("summon", msg!("action-summon"), "beckon", Both, -0.02, 0.12),
            ("give-an-order", msg!("action-give-an-order"), "point", Both, -0.05, 0.15),
            ("boast", msg!("action-boast"), "hands-on-hips", Heard, -0.1, 0.08),
            ("complain", msg!("action-complain"), "shrug", Heard, -0.1, -0.08),
            ("refuse", msg!("action-refuse"), "cross-arms", Both, -0.14, 0.12),
            ("turn-away", msg!("action-turn-away"), "turn-away", Seen, -0.12, 0.0),
            ("dismiss", msg!("action-dismiss"), "wave-away", Both, -0.22, 0.12),
            ("threaten", msg!("action-threaten"), "shake-fist", Both, -0.3, 0.25),
            ("shove", msg!("action-shove"), "shove", Seen, -0.42, 0.3),
        ];
        let stock =
            |(id, name, gesture, sensed, affinity, dominance): (&str, Message, &str, _, _, _)| {
                Self {
                    id: id.into(),
                    action: Action {
                        name: Some(name.plain()),
                        sensed,
                        gesture: Some(gesture.into()),
                    },
                    response: Shift::new(affinity, dominance),
                }
            };
        table.map(stock).into()
    }

    pub fn tactic(&self) -> TacticEntry {
        TacticEntry::Set(Tactic { response: self.response, performs: true })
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
