//! Lines on the ground.

use crate::model::Ground;
use glam::DVec2;

/// Half the width of a body, in metres.
pub(super) const RADIUS: f64 = 0.2;

impl From<Ground> for DVec2 {
    fn from(Ground { x, y }: Ground) -> Self {
        Self { x, y }
    }
}

impl From<DVec2> for Ground {
    fn from(DVec2 { x, y }: DVec2) -> Self {
        Self { x, y }
    }
}

/// One metre, this many radians anticlockwise from +x.
pub(super) fn direction(angle: f64) -> DVec2 {
    DVec2::new(libm::cos(angle), libm::sin(angle))
}

pub(super) fn bearing(along: DVec2) -> f64 {
    libm::atan2(along.y, along.x)
}

/// How far a point is from the stretch between two ends.
pub(super) fn distance_to(point: DVec2, [start, end]: [DVec2; 2]) -> f64 {
    let (along, offset) = (end - start, point - start);
    let squared = along.length_squared();
    let share = if squared > 0.0 { (offset.dot(along) / squared).clamp(0.0, 1.0) } else { 0.0 };
    (offset - along * share).length()
}

/// Touching counts, so that nothing slips through where two walls meet.
pub(super) fn cross(one: [DVec2; 2], other: [DVec2; 2]) -> bool {
    let sides = |[start, end]: [DVec2; 2], ends: [DVec2; 2]| {
        ends.map(|point| (end - start).perp_dot(point - start))
    };
    let straddles = |[first, second]: [f64; 2]| first * second <= 0.0 && first != second;
    straddles(sides(one, other)) && straddles(sides(other, one))
}

/// How near two stretches come to each other.
pub(super) fn gap(one: [DVec2; 2], other: [DVec2; 2]) -> f64 {
    if cross(one, other) {
        return 0.0;
    }
    let ends = [one.map(|end| distance_to(end, other)), other.map(|end| distance_to(end, one))];
    ends.into_iter().flatten().fold(f64::INFINITY, f64::min)
}
