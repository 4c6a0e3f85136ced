use super::{Axis, Point, Shift};

/// Where a Person wants the Other: anywhere in the union of its areas.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Goal {
    pub areas: Vec<Area>,
}

/// One piece of a goal.
#[derive(Clone, Debug, PartialEq)]
pub enum Area {
    Box {
        affinity: Span,
        dominance: Span,
    },
    /// Corners in order. Where the outline crosses itself, the even-odd rule says what is inside.
    Polygon(Vec<Point>),
}

/// A stretch of one axis, ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

impl Goal {
    /// A goal of one box.
    pub fn within(affinity: Span, dominance: Span) -> Self {
        Self { areas: vec![Area::Box { affinity, dominance }] }
    }

    /// The distance from `point` to the goal: 0 inside it, and 0 when it has no areas.
    pub fn tension(&self, point: Point) -> f64 {
        self.areas.iter().map(|area| area.distance(point)).reduce(f64::min).unwrap_or(0.0)
    }
}

impl Area {
    /// The outline, in order.
    pub fn corners(&self) -> Vec<Point> {
        match self {
            Self::Box { affinity, dominance } => vec![
                Point::new(affinity.low, dominance.low),
                Point::new(affinity.high, dominance.low),
                Point::new(affinity.high, dominance.high),
                Point::new(affinity.low, dominance.high),
            ],
            Self::Polygon(corners) => corners.clone(),
        }
    }

    /// The smallest box that holds it, as its spans of affinity and dominance.
    pub fn bounds(&self) -> [Span; 2] {
        let corners = self.corners();
        Axis::BOTH.map(|axis| {
            let values = || corners.iter().map(|corner| corner.on(axis));
            Span::between(
                values().reduce(f64::min).unwrap_or(0.0),
                values().reduce(f64::max).unwrap_or(0.0),
            )
        })
    }

    /// The middle of its bounds.
    pub fn centre(&self) -> Point {
        let [affinity, dominance] = self.bounds().map(|span| (span.low + span.high) / 2.0);
        Point::new(affinity, dominance)
    }

    /// The box that has these two opposite corners.
    pub fn spanning(one: Point, other: Point) -> Self {
        Self::Box {
            affinity: Span::between(one.affinity, other.affinity),
            dominance: Span::between(one.dominance, other.dominance),
        }
    }

    /// With one of its [`Self::corners`] moved. A box stays a box.
    #[must_use]
    pub fn with_corner(&self, index: usize, to: Point) -> Self {
        let mut corners = self.corners();
        if matches!(self, Self::Box { .. }) {
            return Self::spanning(corners[(index + 2) % 4], to);
        }
        corners.iter_mut().skip(index).take(1).for_each(|corner| *corner = to);
        Self::Polygon(corners)
    }

    /// The same shape, with its centre as near to `centre` as the edges of the map allow.
    #[must_use]
    pub fn centred_on(&self, centre: Point) -> Self {
        let (wanted, [across, up]) = (centre - self.centre(), self.bounds());
        let within = |shift: f64, span: Span| shift.max(-1.0 - span.low).min(1.0 - span.high);
        let shift = Shift::new(within(wanted.affinity, across), within(wanted.dominance, up));
        let moved: Vec<Point> =
            self.corners().into_iter().map(|corner| corner.shifted(shift).rounded()).collect();
        if matches!(self, Self::Box { .. }) {
            Self::spanning(moved[0], moved[2])
        } else {
            Self::Polygon(moved)
        }
    }

    /// Four-cornered pieces that together cover just this area, however its outline winds.
    pub fn trapezoids(&self) -> Vec<[Point; 4]> {
        let corners = self.corners();
        // Edges can cross between corners, so a polygon is also cut into thin bands.
        let bands = if corners.len() > 3 && matches!(self, Self::Polygon(_)) { 200 } else { 0 };
        let cuts = (1..bands).map(|band| f64::from(band) * 2.0 / f64::from(bands) - 1.0);
        let mut levels: Vec<f64> =
            corners.iter().map(|corner| corner.dominance).chain(cuts).collect();
        levels.sort_unstable_by(f64::total_cmp);
        levels.dedup();
        let mut pieces = Vec::new();
        for &[low, high] in levels.array_windows() {
            let spanning = edges(&corners)
                .filter(|(start, end)| (start.dominance <= low) != (end.dominance <= low));
            let mut sides: Vec<[Point; 2]> = spanning
                .map(|(start, end)| {
                    let slope = (end.affinity - start.affinity) / (end.dominance - start.dominance);
                    [low, high].map(|level| {
                        Point::new(start.affinity + slope * (level - start.dominance), level)
                    })
                })
                .collect();
            sides.sort_unstable_by(|one, other| {
                (one[0].affinity + one[1].affinity)
                    .total_cmp(&(other[0].affinity + other[1].affinity))
            });
            pieces.extend(
                sides
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&[left, right]| [left[0], right[0], right[1], left[1]]),
            );
        }
        pieces
    }

    /// How far `point` is from this area.
    pub fn distance(&self, point: Point) -> f64 {
        match self {
            Self::Box { affinity, dominance } => {
                Shift::new(affinity.gap(point.affinity), dominance.gap(point.dominance)).length()
            }
            Self::Polygon(corners) if encloses(corners, point) => 0.0,
            Self::Polygon(corners) => edges(corners)
                .map(|(start, end)| distance_to_edge(point, start, end))
                .reduce(f64::min)
                .unwrap_or(0.0),
        }
    }
}

impl Span {
    pub const WHOLE: Self = Self { low: -1.0, high: 1.0 };

    /// The span between two ends, given in either order.
    pub fn between(one: f64, other: f64) -> Self {
        Self { low: one.min(other), high: one.max(other) }
    }

    fn gap(self, value: f64) -> f64 {
        (self.low - value).max(value - self.high).max(0.0)
    }
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn encloses(corners: &[Point], point: Point) -> bool {
    let crossings = edges(corners).filter(|&(start, end)| {
        let straddles = (start.dominance > point.dominance) != (end.dominance > point.dominance);
        straddles && {
            let along = (point.dominance - start.dominance) / (end.dominance - start.dominance);
            point.affinity < start.affinity + along * (end.affinity - start.affinity)
        }
    });
    crossings.count() % 2 == 1
}

fn distance_to_edge(point: Point, start: Point, end: Point) -> f64 {
    let (edge, offset) = (end - start, point - start);
    let squared = edge.dot(edge);
    let along = if squared > 0.0 { (offset.dot(edge) / squared).clamp(0.0, 1.0) } else { 0.0 };
    (offset + edge * -along).length()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(goal: &Goal, (affinity, dominance): (f64, f64), expected: f64) {
        let tension = goal.tension(Point::new(affinity, dominance));
        assert!((tension - expected).abs() < 1e-12, "{tension} is not {expected}");
    }

    fn polygon(corners: &[(f64, f64)]) -> Goal {
        let corners = corners.iter().map(|&(a, d)| Point::new(a, d)).collect();
        Goal { areas: vec![Area::Polygon(corners)] }
    }

    #[test]
    fn no_goal_means_no_tension() {
        check(&Goal::default(), (-1.0, 1.0), 0.0);
    }

    #[test]
    fn a_box_is_measured_to_its_nearest_side_or_corner() {
        let goal = Goal::within(Span::between(0.3, 1.0), Span::between(0.0, -1.0));
        check(&goal, (0.5, -0.5), 0.0);
        check(&goal, (0.3, 0.0), 0.0);
        check(&goal, (0.1, -0.5), 0.2);
        check(&goal, (0.0, 0.4), 0.5);
    }

    #[test]
    fn the_notch_of_a_concave_polygon_is_outside() {
        let ell = polygon(&[(0., 0.), (1., 0.), (1., 0.2), (0.2, 0.2), (0.2, 1.), (0., 1.)]);
        check(&ell, (0.1, 0.9), 0.0);
        check(&ell, (0.1, 0.2), 0.0);
        check(&ell, (0.5, 0.6), 0.3);
        check(&ell, (-0.3, -0.4), 0.5);
    }

    #[test]
    fn a_polygon_with_no_inside_is_still_measured() {
        check(&polygon(&[(0.3, 0.4); 3]), (0.0, 0.0), 0.5);
    }

    #[test]
    fn a_union_is_measured_to_its_nearest_area() {
        let mut goal = Goal::within(Span::between(0.8, 1.0), Span::WHOLE);
        goal.areas.extend(Goal::within(Span::between(-1.0, -0.3), Span::WHOLE).areas);
        check(&goal, (0.0, 0.0), 0.3);
        check(&goal, (0.7, 0.0), 0.1);
    }
}
