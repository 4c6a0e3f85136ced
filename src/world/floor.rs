//! The walls of a scene as they stand, with a gap at each door.

use super::geometry::{direction, distance_to};
use crate::model::{Barrier, Door, Ground, Scene};
use glam::DVec2;
use rstar::primitives::GeomWithData;
use rstar::{AABB, RTree};

/// How far from the middle of a wall a door may be and still stand in it, in metres.
const TOLERANCE: f64 = 0.3;

/// An unbroken stretch of wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub ends: [Ground; 2],
    /// Its place in the scene's list, if it is a side of one.
    pub building: Option<usize>,
}

/// Every whole wall: those that stand free, and then the sides of buildings.
pub fn uncut_walls(scene: &Scene) -> impl Iterator<Item = Wall> {
    let free = scene.barriers.iter().filter_map(|barrier| match *barrier {
        Barrier::Wall(ends) => Some(Wall { ends, building: None }),
        Barrier::Obstacle { .. } => None,
    });
    let sides = scene.buildings.iter().enumerate().flat_map(|(index, building)| {
        let corners = building.corners();
        let side = move |side: usize| [corners[side], corners[(side + 1) % 4]];
        (0..4).map(side).map(move |ends| Wall { ends, building: Some(index) })
    });
    free.chain(sides)
}

pub(super) fn walls(scene: &Scene) -> Vec<Wall> {
    let doors =
        scene.doors.iter().map(|door| GeomWithData::new([door.at.x, door.at.y], door.facing));
    let (doors, mut all) = (RTree::bulk_load(doors.collect()), Vec::new());
    for wall in uncut_walls(scene) {
        let line @ [start, end]: [DVec2; 2] = wall.ends.map(Into::into);
        let (along, length) = ((end - start).normalize_or(DVec2::X), start.distance(end));
        let corners = [start.min(end) - TOLERANCE, start.max(end) + TOLERANCE].map(Into::into);
        let near =
            doors.locate_in_envelope_intersecting(AABB::from_corners(corners[0], corners[1]));
        let gap = |door: &GeomWithData<[f64; 2], f64>| {
            let at = DVec2::from(*door.geom());
            let is_square = direction(door.data.to_radians()).dot(along).abs() < 0.3;
            (is_square && distance_to(at, line) <= TOLERANCE).then(|| (at - start).dot(along))
        };
        let mut gaps: Vec<f64> = near.filter_map(gap).collect();
        if gaps.is_empty() {
            all.push(wall);
            continue;
        }
        gaps.sort_by(f64::total_cmp);
        let half = Door::WIDTH / 2.0;
        let starts = [0.0].into_iter().chain(gaps.iter().map(|middle| middle + half));
        let ends = gaps.iter().map(|middle| middle - half).chain([length]);
        all.extend(starts.zip(ends).filter(|(from, to)| from < to).map(|(from, to)| Wall {
            ends: [from, to].map(|metres| (start + along * metres).into()),
            ..wall
        }));
    }
    all
}
