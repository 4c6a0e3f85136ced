use super::{ActionId, Condition, Found, Look, PersonId, Strategy, Tactic, TacticEntry, Trait};
use crate::space::{Area, Axis, Goal};
use std::collections::BTreeMap;

/// A place in a society, such as "herder woman". It stores only what differs from its parent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub name: Option<String>,
    /// `None` is the root.
    pub parent: Option<PersonId>,
    pub note: Option<String>,
    pub look: Look,
    /// A picture to show in place of the drawn face, by its path from the model's folder.
    pub photo: Option<String>,
    /// What a game calls the character that it shows for this Person. It is inherited.
    pub prefab: Option<String>,
    /// The part of a crowd of its parent that is of this Person, from 0 to 1.
    pub share: Option<f64>,
    pub found: Option<Found>,
    pub temperament: BTreeMap<Trait, f64>,
    pub relationships: BTreeMap<PersonId, Relationship>,
}

// No NaN gets past the readers or the edits. With `Eq`, `Arc` compares shared Persons by address.
impl Eq for Person {}

/// What one Person's own entry says about one Other. Whatever it leaves unset is inherited.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Relationship {
    /// Whom the Other is treated like, in place of the Other's real parent.
    pub like: Option<PersonId>,
    /// Hides what this Person's ancestors say about this Other.
    pub reset: bool,
    pub affinity: Option<f64>,
    pub dominance: Option<f64>,
    /// How much the relationship matters: it multiplies gains.
    pub weight: Option<f64>,
    /// An empty goal clears an inherited one.
    pub goal: Option<Goal>,
    /// The first whose condition holds is followed. The list is inherited whole, and an empty one
    /// clears it.
    pub strategies: Option<Vec<Strategy>>,
    pub tactics: BTreeMap<ActionId, TacticEntry>,
    /// What informants said, kept beside the values so that a later change by hand shows.
    pub measured: BTreeMap<Field, Measured>,
}

/// A part of a relationship that informants can be asked about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Affinity,
    Dominance,
    Goal,
    Response(ActionId),
}

/// The value that informants' answers gave a field.
#[derive(Clone, Debug, PartialEq)]
pub struct Measured {
    pub informants: u32,
    /// One number for an axis, two for a response, and a goal's box as two spans.
    pub value: Vec<f64>,
}

impl Relationship {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Every Person that it names, apart from the Other.
    pub fn persons(&self) -> impl Iterator<Item = &PersonId> {
        self.like.iter().chain(self.conditions().flat_map(Condition::persons))
    }

    /// Every action that it names.
    pub fn actions(&self) -> impl Iterator<Item = &ActionId> {
        let tactics = self.tactics.values().filter_map(TacticEntry::tactic);
        (self.tactics.keys())
            .chain(tactics.flat_map(|tactic| &tactic.then))
            .chain(self.strategies.iter().flatten().flat_map(|strategy| &strategy.without))
            .chain(self.conditions().flat_map(Condition::actions))
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let tactics = self.tactics.values().filter_map(TacticEntry::tactic);
        let strategies = self.strategies.iter().flatten();
        tactics.map(|tactic| &tactic.when).chain(strategies.map(|strategy| &strategy.when))
    }

    pub(super) fn conditions_mut(&mut self) -> impl Iterator<Item = &mut Condition> {
        let tactics = self.tactics.values_mut().filter_map(|entry| match entry {
            TacticEntry::Set(tactic) => Some(&mut tactic.when),
            TacticEntry::Removed => None,
        });
        tactics.chain(self.strategies.iter_mut().flatten().map(|strategy| &mut strategy.when))
    }

    /// How many informants a field's value rests on; `None` if it is unset or was set by hand.
    pub fn informants(&self, field: &Field) -> Option<u32> {
        let measured = self.measured.get(field)?;
        (self.numbers(field)? == measured.value).then_some(measured.informants)
    }

    pub fn is_set_by_hand(&self, field: &Field) -> bool {
        self.numbers(field).is_some() && self.informants(field).is_none()
    }

    /// A field in the form of [`Measured::value`]. It is empty for a value that answers never give.
    pub(super) fn numbers(&self, field: &Field) -> Option<Vec<f64>> {
        Some(match field {
            Field::Affinity => vec![self.affinity?],
            Field::Dominance => vec![self.dominance?],
            Field::Goal => match self.goal.as_ref()?.areas[..] {
                [Area::Box { affinity, dominance }] => {
                    vec![affinity.low, affinity.high, dominance.low, dominance.high]
                }
                _ => Vec::new(),
            },
            Field::Response(action) => match self.tactics.get(action)? {
                TacticEntry::Set(Tactic { response, .. }) => {
                    vec![response.affinity, response.dominance]
                }
                TacticEntry::Removed => Vec::new(),
            },
        })
    }
}

impl From<Axis> for Field {
    fn from(axis: Axis) -> Self {
        match axis {
            Axis::Affinity => Self::Affinity,
            Axis::Dominance => Self::Dominance,
        }
    }
}
