//! The walls and obstacles of a scene, and the way round them.

use super::geometry::{RADIUS, cross, distance_to, gap};
use crate::model::Barrier;
use glam::DVec2;
use pathfinding::directed::astar::astar;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

/// How far wide of a barrier a way goes, beyond the width of the body.
const BERTH: f64 = 0.25;
/// A way is sought round this many of the barriers that lie within this far of the straight line.
const MOST_SKIRTED: usize = 32;
const WIDEST_DETOUR: f64 = 15.0;

pub(super) struct Site {
    shapes: Vec<Shape>,
    tree: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
}

struct Shape {
    ends: [DVec2; 2],
    radius: f64,
    is_wall: bool,
}

impl Site {
    pub fn new(barriers: &[Barrier]) -> Self {
        let shape = |barrier: &Barrier| {
            let (ends, radius) = barrier.ends_and_radius();
            Shape {
                ends: ends.map(Into::into),
                radius,
                is_wall: matches!(barrier, Barrier::Wall(_)),
            }
        };
        let shapes: Vec<Shape> = barriers.iter().map(shape).collect();
        let boxes = (shapes.iter().enumerate())
            .map(|(index, one)| GeomWithData::new(bounds(one.ends, one.radius).into(), index));
        Self { tree: RTree::bulk_load(boxes.collect()), shapes }
    }

    pub fn walls_across(&self, line: [DVec2; 2]) -> usize {
        self.near(line, 0.0).filter(|(_, one)| one.is_wall && cross(one.ends, line)).count()
    }

    /// Whether a body can stand here.
    pub fn is_free(&self, spot: DVec2) -> bool {
        let is_clear = |(_, one): (_, &Shape)| distance_to(spot, one.ends) >= one.radius + RADIUS;
        self.near([spot; 2], RADIUS).all(is_clear)
    }

    /// Whether a body can walk this line. One that starts too near a barrier may go no nearer.
    pub fn is_open(&self, line: [DVec2; 2]) -> bool {
        self.near(line, RADIUS).all(|(_, one)| {
            let room = (one.radius + RADIUS).min(distance_to(line[0], one.ends));
            gap(line, one.ends) >= room - 1e-9
        })
    }

    /// The first corner to make for on the shortest way between two spots, if there is a way.
    pub fn first_corner(&self, line @ [from, to]: [DVec2; 2]) -> Option<DVec2> {
        let near = self.near(line, WIDEST_DETOUR).map(|(index, one)| (gap(line, one.ends), index));
        let mut near: Vec<_> = near.collect();
        near.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        let corners = near.iter().take(MOST_SKIRTED).flat_map(|one| self.shapes[one.1].corners());
        let is_of_use =
            |corner: &DVec2| corner.distance(from) > BERTH / 2.0 && self.is_free(*corner);
        let spots: Vec<DVec2> = [from, to].into_iter().chain(corners.filter(is_of_use)).collect();
        let millimetres =
            |one: usize, other: usize| (spots[one].distance(spots[other]) * 1e3) as u64;
        let onward = |&here: &usize| {
            let is_open = |&next: &usize| next != here && self.is_open([spots[here], spots[next]]);
            let open = (1..spots.len()).filter(is_open);
            open.map(|next| (next, millimetres(here, next))).collect::<Vec<_>>()
        };
        let (way, _) = astar(&0, onward, |&here| millimetres(here, 1), |&here| here == 1)?;
        Some(spots[*way.get(1)?])
    }

    fn near(&self, line: [DVec2; 2], reach: f64) -> impl Iterator<Item = (usize, &Shape)> {
        let found = self.tree.locate_in_envelope_intersecting(bounds(line, reach));
        found.map(|one| (one.data, &self.shapes[one.data]))
    }
}

impl Shape {
    /// Of a box round it, with room to pass.
    fn corners(&self) -> [DVec2; 4] {
        let [start, end] = self.ends;
        let along = (end - start).normalize_or(DVec2::X) * (self.radius + RADIUS + BERTH);
        let (before, beyond, across) = (start - along, end + along, along.perp());
        [before + across, before - across, beyond + across, beyond - across]
    }
}

fn bounds([one, other]: [DVec2; 2], margin: f64) -> AABB<[f64; 2]> {
    AABB::from_corners((one.min(other) - margin).into(), (one.max(other) + margin).into())
}
