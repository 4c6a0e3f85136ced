//! Ready-made actions and goals. They are starting points, not field data: `docs/actions.md` says
//! where the responses come from.

use super::scenery::kinds;
use super::{Action, ActionId, Tactic, TacticEntry};
use crate::locale::{Message, msg};
use crate::space::{Goal, Shift, Span};
use std::sync::LazyLock;
use strum::{IntoStaticStr, VariantArray};

/// An action that can be copied into any model.
#[derive(Clone, Debug, PartialEq)]
pub struct StockAction {
    pub id: ActionId,
    pub group: ActionGroup,
    pub action: Action,
    pub response: Shift,
}

kinds! {
    /// A shelf of the library, from the warmest to the most hostile.
    ActionGroup "group" {
        Greeting, Hospitality, Talk, Praise, Care, Peace, Dealing, Deference, Authority, Protest,
        Contempt, Force
    }
}

/// A goal that is often wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalPreset {
    pub name: Message,
    pub goal: Goal,
}

/// A test counts the rows, so none is malformed. Each is named in `locales/`, as `action-ID`.
static STOCK: LazyLock<Vec<StockAction>> =
    LazyLock::new(|| include_str!("actions.csv").lines().filter_map(StockAction::read).collect());

impl StockAction {
    /// They have no names of their own, so that each user reads them in their own language.
    pub fn all() -> &'static [Self] {
        &STOCK
    }

    pub fn find(id: &ActionId) -> Option<&'static Self> {
        Self::all().iter().find(|stock| stock.id == *id)
    }

    pub(super) fn name(id: &ActionId) -> Option<Message> {
        Self::find(id).map(|_| Message::new(format!("action-{id}")))
    }

    fn read(row: &str) -> Option<Self> {
        fn word<T: VariantArray + Copy + Into<&'static str>>(text: &str) -> Option<T> {
            T::VARIANTS.iter().copied().find(|&one| one.into() == text)
        }
        let [id, group, gesture, posture, face, sensed, range, affinity, dominance, ..] =
            row.split(',').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let action = Action {
            sensed: word(sensed)?,
            gesture: Some(gesture.into()),
            posture: word(posture)?,
            expression: if face.is_empty() { None } else { Some(word(face)?) },
            range: word(range)?,
            ..Action::default()
        };
        let response = Shift::new(affinity.parse().ok()?, dominance.parse().ok()?);
        Some(Self { id: id.into(), group: word(group)?, action, response })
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
