use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// Where a Person sees the Other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// From −1 (hate) to +1 (love).
    pub affinity: f64,
    /// From −1 (I control them) to +1 (they control me).
    pub dominance: f64,
}

/// A movement on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    pub affinity: f64,
    pub dominance: f64,
}

/// One of the map's two directions.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Axis {
    Affinity,
    Dominance,
}

/// A quarter of the map, named for what the Other is to me.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quadrant {
    Leader,
    Ward,
    Captive,
    Enemy,
}

impl Point {
    pub const fn new(affinity: f64, dominance: f64) -> Self {
        Self { affinity, dominance }
    }

    /// The nearest point that is on the map.
    pub fn clamped(self) -> Self {
        Self::new(self.affinity.clamp(-1.0, 1.0), self.dominance.clamp(-1.0, 1.0))
    }

    /// This point after a shift, stopped at the edge of the map.
    pub fn shifted(self, shift: Shift) -> Self {
        Self::new(self.affinity + shift.affinity, self.dominance + shift.dominance).clamped()
    }

    /// The same relationship as the Other would hold it, if the two agreed.
    pub fn mirrored(self) -> Self {
        Self::new(self.affinity, -self.dominance)
    }

    /// To two places, which is as finely as anyone places a face.
    #[must_use]
    pub fn rounded(self) -> Self {
        let round = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
        Self::new(round(self.affinity), round(self.dominance))
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    pub fn on(self, axis: Axis) -> f64 {
        match axis {
            Axis::Affinity => self.affinity,
            Axis::Dominance => self.dominance,
        }
    }
}

impl Shift {
    pub const NONE: Self = Self::new(0.0, 0.0);

    pub const fn new(affinity: f64, dominance: f64) -> Self {
        Self { affinity, dominance }
    }

    /// Turns my response to an action into what I expect of performing it myself, and back.
    pub fn mirrored(self) -> Self {
        Self::new(self.affinity, -self.dominance)
    }

    /// To two places, as [`Point::rounded`].
    #[must_use]
    pub fn rounded(self) -> Self {
        let point = Point::new(self.affinity, self.dominance).rounded();
        Self::new(point.affinity, point.dominance)
    }

    pub fn on(self, axis: Axis) -> f64 {
        Point::new(self.affinity, self.dominance).on(axis)
    }

    /// With another length along one axis.
    #[must_use]
    pub fn with(self, axis: Axis, value: f64) -> Self {
        match axis {
            Axis::Affinity => Self { affinity: value, ..self },
            Axis::Dominance => Self { dominance: value, ..self },
        }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.affinity * other.affinity + self.dominance * other.dominance
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Affinity, Self::Dominance];
}

impl Quadrant {
    pub const ALL: [Self; 4] = [Self::Leader, Self::Ward, Self::Captive, Self::Enemy];

    /// The corner of the map that lies in this quadrant.
    pub fn corner(self) -> Point {
        match self {
            Self::Leader => Point::new(1.0, 1.0),
            Self::Ward => Point::new(1.0, -1.0),
            Self::Captive => Point::new(-1.0, -1.0),
            Self::Enemy => Point::new(-1.0, 1.0),
        }
    }
}

impl Sub for Point {
    type Output = Shift;

    fn sub(self, from: Self) -> Shift {
        Shift::new(self.affinity - from.affinity, self.dominance - from.dominance)
    }
}

impl Add for Shift {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.affinity + other.affinity, self.dominance + other.dominance)
    }
}

impl Mul<f64> for Shift {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.affinity * factor, self.dominance * factor)
    }
}
