//! What a mission's conditions can ask, and what its effects can do.

use crate::model::levels::GRIEVANCE;
use crate::model::{
    Condition, CustomId, FactId, FactionId, Feeling, IndividualId, ItemId, ObjectiveId, PersonId,
    PlaceId, TaskId,
};
use crate::space::{Axis, Shift};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use strum::VariantArray;

pub type When = Condition<Circumstance>;

/// Some of the people of a scene.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Party {
    /// Whoever is being spoken to. Outside a conversation it is nobody.
    Them,
    /// All but the player's team.
    #[default]
    Everyone,
    Individual(IndividualId),
    /// Or a kind of that Person.
    Person(PersonId),
    Faction(FactionId),
}

/// A number that holds of a mission at some moment. Those that are only true or false are 1 or 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Circumstance {
    Knows(FactId),
    Done(ObjectiveId),
    /// Whether the player is within a place.
    At(PlaceId),
    /// Whether the player carries one.
    Has(ItemId),
    /// Whether anyone has finished it.
    Finished(TaskId),
    /// Whether the one who is being spoken to is of this party.
    With(Party),
    /// Their mean. Trust is toward the player.
    Feels(Party, Feeling),
    /// Where, on average, they see the player.
    Opinion(Party, Axis),
    /// Their mean, toward the player.
    Grievance(Party),
    /// From the player to the nearest of them, in metres.
    Near(Party),
    /// How many of them the player has spoken to.
    Met(Party),
    /// How many times.
    Kept(CustomId),
    Broken(CustomId),
    /// How many times any custom has been broken.
    Blunders,
    /// How many companions are under orders to follow the player everywhere.
    Escort,
    /// In seconds. The clock stops while the player is choosing what to say.
    Time,
}

/// Something that a line or an incident brings about.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Learn(FactId),
    /// Changes a feeling by so many points.
    Stir(Party, Feeling, f64),
    /// Moves the player on their maps.
    Sway(Party, Shift),
    Send(IndividualId, PlaceId),
    Win,
    Lose,
}

impl Circumstance {
    /// One of every sort, about nothing yet.
    pub fn sorts() -> impl Iterator<Item = Self> {
        let switches = [
            Self::Knows("".into()),
            Self::Done("".into()),
            Self::At("".into()),
            Self::Has("".into()),
            Self::Finished("".into()),
            Self::With(Party::Everyone),
        ];
        let counts = [
            Self::Grievance(Party::Everyone),
            Self::Near(Party::Everyone),
            Self::Met(Party::Everyone),
            Self::Kept("".into()),
            Self::Broken("".into()),
        ];
        (switches.into_iter())
            .chain(Feeling::VARIANTS.iter().map(|&feeling| Self::Feels(Party::Them, feeling)))
            .chain(Axis::BOTH.map(|axis| Self::Opinion(Party::Them, axis)))
            .chain(counts)
            .chain([Self::Blunders, Self::Escort, Self::Time])
    }

    /// As files spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Knows(_) => "knows",
            Self::Done(_) => "done",
            Self::At(_) => "at",
            Self::Has(_) => "has",
            Self::Finished(_) => "finished",
            Self::With(_) => "with",
            Self::Feels(_, feeling) => feeling.into(),
            Self::Opinion(_, axis) => (*axis).into(),
            Self::Grievance(_) => "grievance",
            Self::Near(_) => "distance",
            Self::Met(_) => "met",
            Self::Kept(_) => "kept",
            Self::Broken(_) => "broken",
            Self::Blunders => "blunders",
            Self::Escort => "escort",
            Self::Time => "time",
        }
    }

    pub fn is_switch(&self) -> bool {
        matches!(
            self,
            Self::Knows(_)
                | Self::Done(_)
                | Self::At(_)
                | Self::Has(_)
                | Self::Finished(_)
                | Self::With(_)
        )
    }

    /// The numbers that it may be compared with.
    pub fn range(&self) -> RangeInclusive<f64> {
        match self {
            _ if self.is_switch() => 0.0..=1.0,
            Self::Feels(..) => Feeling::RANGE,
            Self::Opinion(..) => -1.0..=1.0,
            Self::Grievance(_) => GRIEVANCE,
            Self::Time => 0.0..=86_400.0,
            _ => 0.0..=1000.0,
        }
    }

    pub fn party_mut(&mut self) -> Option<&mut Party> {
        match self {
            Self::With(party) | Self::Grievance(party) | Self::Near(party) | Self::Met(party) => {
                Some(party)
            }
            Self::Feels(party, _) | Self::Opinion(party, _) => Some(party),
            _ => None,
        }
    }
}

/// As files spell it: `them`, `everyone`, or a sort and an id, such as `faction:elders`.
impl fmt::Display for Party {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Them => formatter.write_str("them"),
            Self::Everyone => formatter.write_str("everyone"),
            Self::Individual(id) => write!(formatter, "individual:{id}"),
            Self::Person(id) => write!(formatter, "person:{id}"),
            Self::Faction(id) => write!(formatter, "faction:{id}"),
        }
    }
}

impl FromStr for Party {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once(':').ok_or(text.trim()) {
            Err("them") => Ok(Self::Them),
            Err("everyone") => Ok(Self::Everyone),
            Ok(("individual", id)) => Ok(Self::Individual(id.into())),
            Ok(("person", id)) => Ok(Self::Person(id.into())),
            Ok(("faction", id)) => Ok(Self::Faction(id.into())),
            _ => Err(()),
        }
    }
}
