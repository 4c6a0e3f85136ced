use crate::locale::Message;
use crate::model::scenery::kinds;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

kinds! {
    /// A constant of town life. `docs/town.md` says what each does.
    #[derive(PartialOrd, Ord)]
    Dial "town-dial" {
        Atypical, Quarter, Rising, Bedtime, Haste,
        TalkMinutes, Kinship, Friendship, Gossip, Newsworthy, Fading, Outsiders, NewsHours, Blame,
        CouncilThreat, BrewingHours, Persuasion, Levelling, Reconciliation
    }
}

impl Dial {
    pub fn usual(self) -> f64 {
        self.facts().0
    }

    pub fn range(self) -> RangeInclusive<f64> {
        self.facts().1
    }

    /// The least change that is worth making.
    pub fn step(self) -> f64 {
        match self {
            Self::Quarter => 10.0,
            _ if *self.range().end() > 1.0 => 0.5,
            _ => 0.01,
        }
    }

    fn facts(self) -> (f64, RangeInclusive<f64>) {
        match self {
            Self::Atypical => (0.03, 0.0..=1.0),
            Self::Quarter => (200.0, 20.0..=5000.0),
            Self::Rising => (6.0, 0.0..=11.0),
            Self::Bedtime => (21.5, 13.0..=23.0),
            Self::Haste => (0.4, 0.0..=1.0),
            Self::TalkMinutes => (5.0, 0.5..=240.0),
            Self::Kinship => (0.3, 0.0..=1.0),
            Self::Friendship => (0.3, 0.0..=1.0),
            Self::Gossip => (0.6, 0.0..=1.0),
            Self::Newsworthy => (0.08, 0.01..=1.0),
            Self::Fading => (0.06, 0.0..=0.5),
            Self::Outsiders => (0.85, 0.0..=1.0),
            Self::NewsHours => (36.0, 1.0..=240.0),
            Self::Blame => (0.1, 0.0..=1.0),
            Self::CouncilThreat => (0.4, 0.05..=1.0),
            Self::BrewingHours => (3.0, 0.5..=240.0),
            Self::Persuasion => (0.04, 0.01..=1.0),
            Self::Levelling => (0.8, 0.0..=1.0),
            Self::Reconciliation => (0.25, 0.0..=1.0),
        }
    }
}
