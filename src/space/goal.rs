use super::points::{greater, lesser};
use super::{Axis, Point, Points, Shift};
use std::array::from_fn;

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
    #[inline(always)]
    pub fn tension(&self, point: Point) -> f64 {
        self.tensions(&Points::one(point))[0]
    }

    /// As [`Self::tension`], for each of several points.
    #[inline(always)]
    pub fn tensions<const N: usize>(&self, points: &Points<N>) -> [f64; N] {
        let mut squares = [if self.areas.is_empty() { 0.0 } else { f64::INFINITY }; N];
        for area in &self.areas {
            area.bring_nearer(points, &mut squares);
        }
        from_fn(|at| squares[at].sqrt())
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
        let mut square = [f64::INFINITY];
        self.bring_nearer(&Points::one(point), &mut square);
        square[0].sqrt()
    }

    /// Lowers each of `squares` to the square of its point's distance from this area, if that is less.
    #[inline(always)]
    fn bring_nearer<const N: usize>(&self, points: &Points<N>, squares: &mut [f64; N]) {
        let own = match self {
            Self::Box { affinity, dominance } => from_fn(|at| {
                let gap = Shift::new(
                    affinity.gap(points.affinity[at]),
                    dominance.gap(points.dominance[at]),
                );
                gap.dot(gap)
            }),
            Self::Polygon(corners) => squared_distances_to_polygon(corners, points),
        };
        *squares = from_fn(|at| lesser(squares[at], own[at]));
    }
}

impl Span {
    pub const WHOLE: Self = Self { low: -1.0, high: 1.0 };

    /// The span between two ends, given in either order.
    pub fn between(one: f64, other: f64) -> Self {
        Self { low: one.min(other), high: one.max(other) }
    }

    /// How far above it a value is, or below it.
    fn gap(self, value: f64) -> f64 {
        value - greater(self.low, lesser(value, self.high))
    }
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// It has no branch that depends on a point, since choosing spends most of its time here.
#[inline(always)]
fn squared_distances_to_polygon<const N: usize>(corners: &[Point], points: &Points<N>) -> [f64; N] {
    let Some(&(mut start)) = corners.last() else { return [0.0; N] };
    let Points { affinity: xs, dominance: ys } = points;
    let (mut nearest, mut outside) = ([f64::INFINITY; N], [u64::MAX; N]);
    for &end in corners {
        let (edge, rises) = (end - start, end.dominance > start.dominance);
        let inverse = 1.0 / greater(edge.dot(edge), f64::MIN_POSITIVE);
        for at in 0..N {
            let offset = Shift::new(xs[at] - start.affinity, ys[at] - start.dominance);
            let rest = offset + edge * -greater(0.0, lesser(offset.dot(edge) * inverse, 1.0));
            nearest[at] = lesser(nearest[at], rest.dot(rest));
            let straddles = (start.dominance > ys[at]) != (end.dominance > ys[at]);
            let is_left = edge.affinity * offset.dominance > edge.dominance * offset.affinity;
            outside[at] ^= if straddles & (is_left == rises) { u64::MAX } else { 0 };
        }
        start = end;
    }
    from_fn(|at| if outside[at] == 0 { 0.0 } else { nearest[at] })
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
