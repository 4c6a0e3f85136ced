use crate::locale::{Message, msg};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A constant of the simulation that a model may tune.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    /// Options within this share of the best gain count as ties.
    NearTie,
    /// The mean time between one individual's turns, in seconds.
    TurnSeconds,
    /// What is left of a response each time its action is repeated.
    Habituation,
    /// The share of habituation that wears off at each turn.
    Recovery,
    /// The share of an unconfirmed belief that is lost at each turn.
    BeliefFade,
    /// The share of their own response that a bystander takes.
    BystanderShare,
    /// How far a bystander's response follows their liking for the target.
    SideTaking,
    /// The width of the view cone, in degrees.
    ViewAngle,
    /// In metres.
    SightRange,
    /// In metres.
    HearingRange,
}

/// The settings that a model states. The rest take their defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub stated: BTreeMap<Setting, f64>,
}

impl Setting {
    pub fn default_value(self) -> f64 {
        self.facts().0
    }

    pub fn range(self) -> RangeInclusive<f64> {
        self.facts().1
    }

    /// What it is, for people.
    pub fn description(self) -> Message {
        match self {
            Self::NearTie => msg!("setting-near-tie"),
            Self::TurnSeconds => msg!("setting-turn-seconds"),
            Self::Habituation => msg!("setting-habituation"),
            Self::Recovery => msg!("setting-recovery"),
            Self::BeliefFade => msg!("setting-belief-fade"),
            Self::BystanderShare => msg!("setting-bystander-share"),
            Self::SideTaking => msg!("setting-side-taking"),
            Self::ViewAngle => msg!("setting-view-angle"),
            Self::SightRange => msg!("setting-sight-range"),
            Self::HearingRange => msg!("setting-hearing-range"),
        }
    }

    fn facts(self) -> (f64, RangeInclusive<f64>) {
        match self {
            Self::NearTie => (0.1, 0.0..=0.5),
            Self::TurnSeconds => (4.0, 1.0..=60.0),
            Self::Habituation => (0.6, 0.0..=1.0),
            Self::Recovery => (0.04, 0.0..=1.0),
            Self::BeliefFade => (0.15, 0.0..=1.0),
            Self::BystanderShare => (0.35, 0.0..=1.0),
            Self::SideTaking => (0.8, 0.0..=1.0),
            Self::ViewAngle => (150.0, 0.0..=360.0),
            Self::SightRange => (12.0, 0.0..=100.0),
            Self::HearingRange => (5.0, 0.0..=100.0),
        }
    }
}

impl Settings {
    /// Within its range, even where a damaged file says otherwise.
    pub fn get(&self, setting: Setting) -> f64 {
        let (low, high) = setting.range().into_inner();
        self.stated
            .get(&setting)
            .map_or_else(|| setting.default_value(), |value| value.clamp(low, high))
    }
}
