//! All that stands in the way in a scene, and the way round it.

use super::Wall;
use super::doors::Leaf;
use super::geometry::{RADIUS, cross, direction, distance_to, gap};
use crate::model::{Barrier, DoorKind, Ground, Prop, Scene};
use glam::DVec2;
use pathfinding::directed::astar::astar;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};
use std::f64::consts::FRAC_PI_4;

/// How far wide of a barrier a way goes, beyond the width of the body.
const BERTH: f64 = 0.25;
/// A way is sought round this many of the barriers that lie within this far of the straight line.
const MOST_SKIRTED: usize = 48;
const WIDEST_DETOUR: f64 = 15.0;

pub(super) struct Site {
    shapes: Vec<Shape>,
    tree: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
}

struct Shape {
    ends: [DVec2; 2],
    radius: f64,
    sort: Sort,
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Low,
    Wall,
    /// By its place in the scene's list. It is no hindrance to a walker.
    Door(usize),
}

impl Site {
    pub fn new(scene: &Scene, walls: &[Wall]) -> Self {
        let shape = |(ends, radius): ([Ground; 2], f64), sort| Shape {
            ends: ends.map(Into::into),
            radius,
            sort,
        };
        let wall = |ends, sort| shape(Barrier::Wall(ends).ends_and_radius(), sort);
        let doors = scene.doors.iter().enumerate().map(|(index, door)| {
            wall(
                door.posts(),
                if door.kind == DoorKind::Locked { Sort::Wall } else { Sort::Door(index) },
            )
        });
        let obstacles = scene.barriers.iter().filter(|one| !matches!(one, Barrier::Wall(_)));
        let props = scene.props.iter().filter(|prop| !prop.kind.is_flat()).map(footprint);
        let low = obstacles.map(|one| one.ends_and_radius()).chain(props);
        let shapes: Vec<Shape> = (walls.iter().map(|one| wall(one.ends, Sort::Wall)))
            .chain(doors)
            .chain(low.map(|one| shape(one, Sort::Low)))
            .collect();
        let boxes = (shapes.iter().enumerate())
            .map(|(index, one)| GeomWithData::new(bounds(one.ends, one.radius).into(), index));
        Self { tree: RTree::bulk_load(boxes.collect()), shapes }
    }

    /// The ends of each wall and shut door that a line crosses.
    pub fn screens_across(
        &self,
        line: [DVec2; 2],
        doors: &[Leaf],
    ) -> impl Iterator<Item = [DVec2; 2]> {
        let screens = move |one: &&Shape| match one.sort {
            Sort::Door(index) => doors[index].is_shut(),
            sort => sort == Sort::Wall,
        };
        self.across(line).filter(screens).map(|one| one.ends)
    }

    pub fn doors_across(&self, line: [DVec2; 2]) -> impl Iterator<Item = usize> {
        self.across(line)
            .filter_map(|one| if let Sort::Door(index) = one.sort { Some(index) } else { None })
    }

    /// Whether a body can stand here.
    pub fn is_free(&self, spot: DVec2) -> bool {
        let is_clear = |(_, one): (_, &Shape)| distance_to(spot, one.ends) >= one.radius + RADIUS;
        self.near([spot; 2], RADIUS).all(is_clear)
    }

    /// Whether a body can walk this line. One that starts too near a barrier may go no nearer.
    pub fn is_open(&self, line: [DVec2; 2]) -> bool {
        self.hindrances(line, RADIUS).all(|(_, one)| {
            let room = (one.radius + RADIUS).min(distance_to(line[0], one.ends));
            gap(line, one.ends) >= room - 1e-9
        })
    }

    /// Whether walking along a line leads to within `short` of its end, with no wall in between.
    pub fn leads(&self, line @ [from, to]: [DVec2; 2], short: f64) -> bool {
        self.is_open([from, to.move_towards(from, short)])
            && self.across(line).all(|one| one.sort != Sort::Wall)
    }

    /// The first corner to make for on the shortest way to within `short` of a spot, if there is a way.
    pub fn first_corner(&self, line @ [from, to]: [DVec2; 2], short: f64) -> Option<DVec2> {
        let near =
            self.hindrances(line, WIDEST_DETOUR).map(|(index, one)| (gap(line, one.ends), index));
        let mut near: Vec<_> = near.collect();
        near.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        let corners = near.iter().take(MOST_SKIRTED).flat_map(|one| self.shapes[one.1].corners());
        // The spot may be on furniture, and within reach only from one side.
        let around = (0..8).map(|eighth| to + direction(f64::from(eighth) * FRAC_PI_4) * short);
        let corners = corners.chain(around);
        let is_of_use =
            |corner: &DVec2| corner.distance(from) > BERTH / 2.0 && self.is_free(*corner);
        let spots: Vec<DVec2> = [from, to].into_iter().chain(corners.filter(is_of_use)).collect();
        let millimetres =
            |one: usize, other: usize| (spots[one].distance(spots[other]) * 1e3) as u64;
        let onward = |&here: &usize| {
            let is_open = |&next: &usize| match next {
                1 => self.leads([spots[here], to], short),
                _ => next != here && self.is_open([spots[here], spots[next]]),
            };
            let open = (1..spots.len()).filter(is_open);
            open.map(|next| (next, millimetres(here, next))).collect::<Vec<_>>()
        };
        let (way, _) = astar(&0, onward, |&here| millimetres(here, 1), |&here| here == 1)?;
        Some(spots[*way.get(1)?])
    }

    fn across(&self, line: [DVec2; 2]) -> impl Iterator<Item = &Shape> {
        let is_crossed = move |one: &&Shape| one.sort != Sort::Low && cross(one.ends, line);
        self.near(line, 0.0).map(|(_, one)| one).filter(is_crossed)
    }

    fn hindrances(&self, line: [DVec2; 2], reach: f64) -> impl Iterator<Item = (usize, &Shape)> {
        self.near(line, reach).filter(|(_, one)| !matches!(one.sort, Sort::Door(_)))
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

/// A stretch and a radius that nearly cover it.
fn footprint(prop: &Prop) -> ([Ground; 2], f64) {
    let size = prop.kind.size();
    let narrow = size[0].min(size[1]);
    let reach = size.map(|side| if side > narrow { (side - 0.75 * narrow) / 2.0 } else { 0.0 });
    ([-1.0, 1.0].map(|end| prop.at.offset(prop.facing, reach.map(|it| it * end))), narrow / 2.0)
}

fn bounds([one, other]: [DVec2; 2], margin: f64) -> AABB<[f64; 2]> {
    AABB::from_corners((one.min(other) - margin).into(), (one.max(other) + margin).into())
}
