use super::scenery::kinds;
use super::{Condition, Meaning};
use crate::locale::{Message, msg};
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Something that one individual can do to another. What it means is up to each Person's tactics.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    pub name: Option<String>,
    pub sensed: Sensed,
    /// The gesture that shows it. Without one, figures choose by the response to it.
    pub gesture: Option<String>,
    /// What a game calls the animation that it plays for it, if not its id.
    pub clip: Option<String>,
    pub posture: Posture,
    /// Without one, the face is the gesture's own.
    pub expression: Option<Countenance>,
    pub range: Range,
    /// How long it takes, if not [`Self::USUAL_SECONDS`].
    pub seconds: Option<f64>,
    /// When anyone at all can perform it.
    pub when: Condition,
    pub meaning: Meaning,
}

kinds! {
    /// How the body is held during an action.
    Posture "posture" { Standing, Proud, LeaningIn, Stooped, Recoiling, Crouching, Kneeling, Sitting }
    /// The look on a face.
    Countenance "face" {
        Calm, Happy, Delighted, Tender, Worried, Sad, Afraid, Surprised, Stern, Angry, Disgusted, Smug
    }
}

/// How near its actor must come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Range {
    Touch,
    /// Nearer than people speak, but not touching.
    Close,
    #[default]
    Speaking,
    /// From wherever the target can sense it.
    Afar,
}

/// How an action reaches those around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sensed {
    /// Seeing it or hearing it is enough.
    #[default]
    Both,
    Seen,
    Heard,
}

impl Action {
    pub const USUAL_SECONDS: f64 = 1.8;
    pub const SECONDS: RangeInclusive<f64> = 0.1..=600.0;

    /// In seconds. It is within its range, even where a damaged file says otherwise.
    pub fn duration(&self) -> f64 {
        let (shortest, longest) = Self::SECONDS.into_inner();
        self.seconds.map_or(Self::USUAL_SECONDS, |seconds| seconds.clamp(shortest, longest))
    }
}

impl Range {
    pub fn description(self) -> Message {
        match self {
            Self::Touch => msg!("range-touch"),
            Self::Close => msg!("range-close"),
            Self::Speaking => msg!("range-speaking"),
            Self::Afar => msg!("range-afar"),
        }
    }
}

impl Sensed {
    pub fn description(self) -> Message {
        match self {
            Self::Both => msg!("sensed-both"),
            Self::Seen => msg!("sensed-seen"),
            Self::Heard => msg!("sensed-heard"),
        }
    }
}
