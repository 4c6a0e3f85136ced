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
    /// The mean time between the turns of an individual whom nobody addresses, in seconds.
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
    /// The share of the range of hearing that is left beyond each wall.
    ThroughWalls,
    /// How long it takes to turn or to reply to an action.
    ReactionSeconds,
    /// A response at least this long makes the target break off what they are doing.
    Interrupting,
    /// How long someone tries to get near enough to act.
    PatienceSeconds,
    /// The points of feeling for a movement of 1 on the map.
    Stirring,
    /// How much of that kindness takes off anger, fear, sadness and disgust.
    Soothing,
    /// Above this dominance, an Other frightens where another would anger.
    Frightening,
    /// The share of the way back to its baseline that a feeling goes at each turn.
    FeelingFade,
    /// The same, for trust.
    TrustFade,
    /// Above this fear, someone leaves those who frighten them.
    FlightFear,
    /// How far off they go, in metres.
    SafeDistance,
    /// 1 if each individual is remembered alone, and 0 if all of one Person are taken as one.
    TellApart,
    /// After this long with no dealings, a faint change of view fades.
    ForgetSeconds,
    /// How far a view may be from where it began, and be faint.
    FaintChange,
    /// How many things one person can carry.
    Carried,
    /// What is added to someone's willingness to hand a thing over.
    Generosity,
    /// How long someone keeps at a task that is getting nowhere.
    GiveUpSeconds,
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

    /// Whether it is only on, at 1, or off, at 0.
    pub fn is_switch(self) -> bool {
        self == Self::TellApart
    }

    pub fn is_whole(self) -> bool {
        self.is_switch() || self == Self::Carried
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
            Self::ReactionSeconds => msg!("setting-reaction-seconds"),
            Self::Interrupting => msg!("setting-interrupting"),
            Self::PatienceSeconds => msg!("setting-patience-seconds"),
            Self::Stirring => msg!("setting-stirring"),
            Self::Soothing => msg!("setting-soothing"),
            Self::Frightening => msg!("setting-frightening"),
            Self::FeelingFade => msg!("setting-feeling-fade"),
            Self::TrustFade => msg!("setting-trust-fade"),
            Self::FlightFear => msg!("setting-flight-fear"),
            Self::SafeDistance => msg!("setting-safe-distance"),
            Self::TellApart => msg!("setting-tell-apart"),
            Self::ForgetSeconds => msg!("setting-forget-seconds"),
            Self::FaintChange => msg!("setting-faint-change"),
            Self::ThroughWalls => msg!("setting-through-walls"),
            Self::Carried => msg!("setting-carried"),
            Self::Generosity => msg!("setting-generosity"),
            Self::GiveUpSeconds => msg!("setting-give-up-seconds"),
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
            Self::ReactionSeconds => (0.5, 0.1..=5.0),
            Self::Interrupting => (0.3, 0.0..=3.0),
            Self::PatienceSeconds => (15.0, 1.0..=120.0),
            Self::Stirring => (10.0, 0.0..=30.0),
            Self::Soothing => (1.0, 0.0..=3.0),
            Self::Frightening => (0.5, -1.0..=1.0),
            Self::FeelingFade => (0.08, 0.0..=1.0),
            Self::TrustFade => (0.01, 0.0..=1.0),
            Self::FlightFear => (7.0, 0.0..=10.0),
            Self::SafeDistance => (7.0, 1.0..=50.0),
            Self::TellApart => (1.0, 0.0..=1.0),
            Self::ForgetSeconds => (300.0, 10.0..=3600.0),
            Self::FaintChange => (0.1, 0.0..=1.0),
            Self::ThroughWalls => (0.3, 0.0..=1.0),
            Self::Carried => (4.0, 1.0..=20.0),
            Self::Generosity => (0.15, -1.0..=1.0),
            Self::GiveUpSeconds => (180.0, 10.0..=3600.0),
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
