use super::{Point, Shift};
use std::array::from_fn;

/// Several points, or shifts, laid out so that the processor can work on them side by side. Each
/// comes out exactly as it would alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points<const N: usize> {
    pub affinity: [f64; N],
    pub dominance: [f64; N],
}

impl Points<1> {
    pub fn one(point: Point) -> Self {
        Self { affinity: [point.affinity], dominance: [point.dominance] }
    }
}

impl<const N: usize> Points<N> {
    /// The ends of the first `N` of these shifts from the origin, even off the map. Any that are
    /// lacking are the origin.
    pub fn of_shifts(shifts: impl IntoIterator<Item = Shift>) -> Self {
        let mut points = Self { affinity: [0.0; N], dominance: [0.0; N] };
        for (at, shift) in shifts.into_iter().take(N).enumerate() {
            points.set(at, Point::new(shift.affinity, shift.dominance));
        }
        points
    }

    /// Where each of these shifts would take `start`, stopped at the edge of the map.
    #[inline(always)]
    #[must_use]
    pub fn applied_to(&self, start: Point) -> Self {
        let along = |start: f64, shifts: &[f64; N]| {
            from_fn(|at| greater(-1.0, lesser(start + shifts[at], 1.0)))
        };
        Self {
            affinity: along(start.affinity, &self.affinity),
            dominance: along(start.dominance, &self.dominance),
        }
    }

    pub fn get(&self, at: usize) -> Point {
        Point::new(self.affinity[at], self.dominance[at])
    }

    pub fn set(&mut self, at: usize, point: Point) {
        (self.affinity[at], self.dominance[at]) = (point.affinity, point.dominance);
    }
}

// `f64::min` and `max` take several instructions to deal with NaN, which is never on the map.
pub(super) fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

pub(super) fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}
