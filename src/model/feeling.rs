use crate::locale::{Message, msg};
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// One of the seven things that an individual feels.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Feeling {
    Happiness,
    Sadness,
    Anger,
    Fear,
    Disgust,
    Surprise,
    /// It alone is held toward each Other.
    Trust,
}

impl Feeling {
    pub const RANGE: RangeInclusive<f64> = 0.0..=10.0;
    /// All but trust.
    pub const MOODS: [Self; 6] =
        [Self::Happiness, Self::Sadness, Self::Anger, Self::Fear, Self::Disgust, Self::Surprise];

    pub fn description(self) -> Message {
        match self {
            Self::Happiness => msg!("happiness"),
            Self::Sadness => msg!("sadness"),
            Self::Anger => msg!("anger"),
            Self::Fear => msg!("fear"),
            Self::Disgust => msg!("disgust"),
            Self::Surprise => msg!("surprise"),
            Self::Trust => msg!("trust"),
        }
    }
}
