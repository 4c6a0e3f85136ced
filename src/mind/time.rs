use serde::{Deserialize, Serialize};
use std::ops::Add;

/// A moment or a length of simulated time, in tenths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u64);

impl Tick {
    pub const NEVER: Self = Self(u64::MAX);
    const PER_SECOND: f64 = 10.0;

    /// The nearest tick.
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * Self::PER_SECOND + 0.5) as u64)
    }

    /// The time from an earlier moment to this one.
    #[must_use]
    pub fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / Self::PER_SECOND
    }
}

impl Add for Tick {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}
