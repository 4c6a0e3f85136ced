//! All that stands in the way in a scene.

use super::Wall;
use super::doors::Leaf;
use super::geometry::{RADIUS, cross, distance_to, gap};
use super::roadmap::{self, Roadmap};
use super::tiles::Tiles;
use super::ways::Corners;
use crate::locale::Message;
use crate::model::{Barrier, DoorKind, Ground, Prop, Scene};
use crate::progress::Progress;
use glam::DVec2;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};
use std::sync::OnceLock;

/// How far wide of a barrier a way goes, beyond the width of the body.
pub(super) const BERTH: f64 = 0.25;

pub(super) struct Site {
    pub corners: Corners,
    /// Only a town has any. Their roadmap is made when it is first needed, or asked for.
    waypoints: Vec<DVec2>,
    roadmap: OnceLock<Roadmap>,
    shapes: Vec<Shape>,
    tiles: Tiles,
    /// Only for finding the nearest.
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
    /// `furniture` is the middle and the radius of each item that stands in the way.
    pub fn new(scene: &Scene, walls: &[Wall], furniture: &[(Ground, f64)]) -> Self {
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
        let low = obstacles
            .map(|one| one.ends_and_radius())
            .chain(props)
            .chain(furniture.iter().map(|&(at, radius)| ([at; 2], radius)));
        let shapes: Vec<Shape> = (walls.iter().map(|one| wall(one.ends, Sort::Wall)))
            .chain(doors)
            .chain(low.map(|one| shape(one, Sort::Low)))
            .collect();
        let boxes = (shapes.iter().enumerate())
            .map(|(index, one)| GeomWithData::new(bounds(one.ends, one.radius).into(), index));
        Self {
            corners: Corners::new(shapes.len()),
            waypoints: if scene.townsfolk.is_some() {
                roadmap::waypoints(scene)
            } else {
                Vec::new()
            },
            roadmap: OnceLock::new(),
            tree: RTree::bulk_load(boxes.collect()),
            tiles: Tiles::new(shapes.iter().map(|one| (one.ends, one.radius))),
            shapes,
        }
    }

    pub fn has_roadmap(&self) -> bool {
        !self.waypoints.is_empty()
    }

    /// It fails only if it is cancelled. Two threads may each make it at once, since one that waited for the other
    /// could be holding up the very work that it waited for.
    pub fn roadmap(&self, progress: &Progress) -> Result<&Roadmap, Message> {
        match self.roadmap.get() {
            Some(map) => Ok(map),
            None => Roadmap::new(self, &self.waypoints, progress)
                .map(|map| self.roadmap.get_or_init(|| map)),
        }
    }

    /// The ends of each wall and shut door that a line crosses.
    pub fn screens_across(
        &self,
        line: [DVec2; 2],
        doors: &[Leaf],
    ) -> impl Iterator<Item = [DVec2; 2]> {
        let mut all = Vec::new();
        self.across(line)
            .filter(|(_, one)| one.screens(doors))
            .for_each(|(index, _)| all.push(index));
        all.sort_unstable();
        all.dedup();
        all.into_iter().map(|index| self.shapes[index].ends)
    }

    /// Whether it crosses any.
    pub fn is_screened(&self, line: [DVec2; 2], doors: &[Leaf]) -> bool {
        self.across(line).any(|(_, one)| one.screens(doors))
    }

    /// Some may come more than once.
    pub fn doors_across(&self, line: [DVec2; 2]) -> impl Iterator<Item = usize> {
        self.across(line).filter_map(|(_, one)| {
            if let Sort::Door(index) = one.sort { Some(index) } else { None }
        })
    }

    /// One of three rounds of [fetching](crate::mind::fetching) what stands round a spot.
    #[inline]
    pub fn fetch(&self, round: usize, spot: DVec2) {
        self.tiles.fetch(round, spot, &self.shapes);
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
        self.is_open([from, to.move_towards(from, short)]) && !self.is_walled(line)
    }

    pub fn is_walled(&self, line: [DVec2; 2]) -> bool {
        self.across(line).any(|(_, one)| one.sort == Sort::Wall)
    }

    /// The barriers that are nearest to a spot, nearest first, by their numbers.
    pub fn barriers_around(&self, spot: DVec2) -> impl Iterator<Item = usize> {
        let nearest = self.tree.nearest_neighbor_iter(spot.into()).map(|one| one.data);
        nearest.filter(|&index| !matches!(self.shapes[index].sort, Sort::Door(_)))
    }

    /// Those that a body would meet on a line, in the order in which it would come near them.
    pub fn barriers_on(&self, line: [DVec2; 2]) -> Vec<usize> {
        let met = self
            .hindrances(line, RADIUS)
            .filter(|(_, one)| gap(line, one.ends) < one.radius + RADIUS);
        let mut met: Vec<_> =
            met.map(|(index, one)| (distance_to(line[0], one.ends), index)).collect();
        met.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        met.dedup();
        met.into_iter().map(|(_, index)| index).collect()
    }

    /// Of a box round a barrier, with room to pass.
    pub fn corners_of(&self, barrier: usize) -> [DVec2; 4] {
        let Shape { ends: [start, end], radius, .. } = self.shapes[barrier];
        let along = (end - start).normalize_or(DVec2::X) * (radius + RADIUS + BERTH);
        let (before, beyond, across) = (start - along, end + along, along.perp());
        [before + across, before - across, beyond + across, beyond - across]
    }

    fn across(&self, line: [DVec2; 2]) -> impl Iterator<Item = (usize, &Shape)> {
        self.near(line, 0.0).filter(move |(_, one)| one.sort != Sort::Low && cross(one.ends, line))
    }

    fn hindrances(&self, line: [DVec2; 2], reach: f64) -> impl Iterator<Item = (usize, &Shape)> {
        self.near(line, reach).filter(|(_, one)| !matches!(one.sort, Sort::Door(_)))
    }

    /// Those whose boxes the line's box meets. Some may come more than once.
    fn near(
        &self,
        line @ [from, to]: [DVec2; 2],
        reach: f64,
    ) -> impl Iterator<Item = (usize, &Shape)> {
        let (low, high) = (from.min(to) - reach, from.max(to) + reach);
        self.tiles.near(line, reach).map(|index| (index, &self.shapes[index])).filter(
            move |(_, it)| {
                let [one, other] = it.ends;
                (one.min(other) - it.radius).cmple(high).all()
                    && (one.max(other) + it.radius).cmpge(low).all()
            },
        )
    }
}

impl Shape {
    fn screens(&self, doors: &[Leaf]) -> bool {
        match self.sort {
            Sort::Door(index) => doors[index].is_shut(),
            sort => sort == Sort::Wall,
        }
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
