//! What a Person is like toward everyone.

use super::{Feeling, Model, PersonId};
use crate::locale::{Message, msg};
use std::ops::RangeInclusive;
use strum::VariantArray;

/// One number of a Person's temperament. Each is inherited by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Trait {
    /// Where a feeling starts, and what it returns to.
    Baseline(Feeling),
    /// The most that they can come to trust anyone.
    TrustCap,
    /// Multiplies every stirring of their feelings.
    Excitability,
    /// How many of their own moves they think through.
    LooksAhead,
    /// In metres, from the middle of one body to the middle of the other.
    SpeakingDistance,
    /// In metres a second.
    WalkingSpeed,
    /// How far an individual's starting views may lie from the Person's, on each axis. Baselines
    /// vary by the same share of their range.
    Variation,
}

impl Trait {
    /// Those that are not the baseline of a feeling.
    pub const MANNERS: [Self; 6] = [
        Self::TrustCap,
        Self::Excitability,
        Self::LooksAhead,
        Self::SpeakingDistance,
        Self::WalkingSpeed,
        Self::Variation,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Feeling::VARIANTS.iter().copied().map(Self::Baseline).chain(Self::MANNERS)
    }

    /// As files spell it.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    pub fn default_value(self) -> f64 {
        self.facts().1
    }

    pub fn range(self) -> RangeInclusive<f64> {
        self.facts().2
    }

    /// Whether it takes only whole numbers.
    pub fn is_whole(self) -> bool {
        self == Self::LooksAhead
    }

    pub fn description(self) -> Message {
        match self {
            Self::Baseline(feeling) => feeling.description(),
            Self::TrustCap => msg!("trait-trust-cap"),
            Self::Excitability => msg!("trait-excitability"),
            Self::LooksAhead => msg!("trait-looks-ahead"),
            Self::SpeakingDistance => msg!("trait-speaking-distance"),
            Self::WalkingSpeed => msg!("trait-walking-speed"),
            Self::Variation => msg!("trait-variation"),
        }
    }

    fn facts(self) -> (&'static str, f64, RangeInclusive<f64>) {
        match self {
            Self::Baseline(feeling @ (Feeling::Happiness | Feeling::Trust)) => {
                (feeling.into(), 5.0, Feeling::RANGE)
            }
            Self::Baseline(feeling) => (feeling.into(), 0.0, Feeling::RANGE),
            Self::TrustCap => ("trust-cap", 10.0, Feeling::RANGE),
            Self::Excitability => ("excitability", 1.0, 0.0..=3.0),
            Self::LooksAhead => ("looks-ahead", 1.0, 1.0..=3.0),
            Self::SpeakingDistance => ("speaking-distance", 1.3, 0.6..=3.0),
            Self::WalkingSpeed => ("walking-speed", 1.2, 0.0..=3.0),
            Self::Variation => ("variation", 0.0, 0.0..=0.5),
        }
    }
}

impl Model {
    /// A trait with inheritance applied. It is within its range, even where a damaged file says
    /// otherwise.
    pub fn temperament(&self, person: &PersonId, which: Trait) -> f64 {
        let (low, high) = which.range().into_inner();
        self.stated_trait(person, which)
            .map_or_else(|| which.default_value(), |(_, value)| value.clamp(low, high))
    }

    /// The nearest of a Person's line who sets a trait, and to what.
    pub fn stated_trait(&self, person: &PersonId, which: Trait) -> Option<(&PersonId, f64)> {
        let stated = |id| Some((id, *self.persons.get(id)?.temperament.get(&which)?));
        self.line(person).into_iter().find_map(stated)
    }
}
