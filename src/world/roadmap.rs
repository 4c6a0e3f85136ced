//! Ways across a town. Searching from corner to corner of every wall is too slow for so many walkers, so they
//! first try a coarser map, of the corners of buildings, doorsteps and places.

use super::geometry::{bearing, direction};
use super::site::Site;
use crate::locale::Message;
use crate::model::{Building, Scene};
use crate::progress::Progress;
use glam::DVec2;
use pathfinding::directed::astar::astar;
use rayon::prelude::*;
use rstar::RTree;
use rstar::primitives::GeomWithData;
use std::f64::consts::{FRAC_PI_4, PI};

/// How far out from a wall or a door a waypoint is, in metres.
const STANDOFF: f64 = 1.1;
/// Of so many of its nearest, a waypoint is linked to the first that can be walked to in each eighth of a turn.
const NEIGHBOURS: usize = 40;
/// A way is begun and ended at any of the first few that can be walked to, among so many of the nearest.
const APPROACHES: (usize, usize) = (5, 24);
const MOST_TRIED: usize = 20_000;
/// A corner is cut if the stretch is then no longer than this.
const LONGEST_CUT: f64 = 30.0;

pub(super) struct Roadmap {
    tree: RTree<GeomWithData<[f64; 2], u32>>,
    spots: Vec<DVec2>,
    links: Vec<Vec<u32>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Start,
    Goal,
    Waypoint(u32),
}

/// Some may be where nobody can stand.
pub(super) fn waypoints(scene: &Scene) -> Vec<DVec2> {
    let corners = scene.buildings.iter().flat_map(|it| {
        Building { size: it.size.map(|side| side + 2.0 * STANDOFF), ..*it }.corners()
    });
    let steps = scene
        .doors
        .iter()
        .flat_map(|it| [-STANDOFF, STANDOFF].map(|out| it.at.offset(it.facing, [0.0, out])));
    let places = scene.places.iter().flat_map(|it| {
        let around =
            (0..8).map(|eighth| direction(f64::from(eighth) * FRAC_PI_4) * it.radius * 0.98);
        around.chain([DVec2::ZERO]).map(|offset| DVec2::from(it.at) + offset)
    });
    corners.chain(steps).map(Into::into).chain(places).collect()
}

impl Roadmap {
    /// It fails only if it is cancelled.
    pub fn new(site: &Site, waypoints: &[DVec2], progress: &Progress) -> Result<Self, Message> {
        let spots: Vec<DVec2> = waypoints.iter().copied().filter(|&it| site.is_free(it)).collect();
        let numbered =
            spots.iter().zip(0..).map(|(spot, index)| GeomWithData::new(spot.to_array(), index));
        let mut map = Self { tree: RTree::bulk_load(numbered.collect()), spots, links: Vec::new() };
        progress.expect(map.spots.len());
        let linked = map.spots.par_iter().map(|&spot| {
            progress.advance(1);
            progress.carry_on().map(|()| map.links_from(site, spot))
        });
        let mut links = linked.collect::<Result<Vec<_>, _>>()?;
        for from in 0..links.len() {
            for to in links[from].clone() {
                if !links[to as usize].contains(&(from as u32)) {
                    links[to as usize].push(from as u32);
                }
            }
        }
        map.links = links;
        Ok(map)
    }

    /// As [`Site::way`].
    pub fn way(&self, site: &Site, [from, to]: [DVec2; 2], short: f64) -> Option<Vec<DVec2>> {
        let approaches = |end: DVec2, serves: &dyn Fn(DVec2) -> bool| -> Vec<u32> {
            let near = self.nearest(end).take(APPROACHES.1);
            near.filter(|&it| serves(self.spots[it as usize])).take(APPROACHES.0).collect()
        };
        let last = Some(approaches(to, &|spot| site.leads([spot, to], short)))
            .filter(|it| !it.is_empty())?;
        let first =
            approaches(from, &|spot| spot.distance(from) > 0.1 && site.is_open([from, spot]));
        let spot = |node| match node {
            Node::Start => from,
            Node::Goal => to,
            Node::Waypoint(index) => self.spots[index as usize],
        };
        let millimetres = move |one, other| (spot(one).distance(spot(other)) * 1e3) as u64;
        let mut tried = 0;
        let onward = |&here: &Node| {
            tried += 1;
            let (links, is_last): (&[u32], _) = match here {
                _ if tried > MOST_TRIED => (&[], false),
                Node::Waypoint(index) => (&self.links[index as usize], last.contains(&index)),
                _ => (&first, false),
            };
            let all =
                links.iter().copied().map(Node::Waypoint).chain(is_last.then_some(Node::Goal));
            all.map(move |next| (next, millimetres(here, next)))
        };
        let (way, _) =
            astar(&Node::Start, onward, |&it| millimetres(it, Node::Goal), |&it| it == Node::Goal)?;
        let mut corners = vec![from];
        for next in way[1..way.len() - 1].iter().map(|&node| spot(node)) {
            if matches!(corners[..], [.., back, _] if back.distance(next) <= LONGEST_CUT && site.is_open([back, next]))
            {
                corners.pop();
            }
            corners.push(next);
        }
        Some(corners[1..].iter().rev().copied().collect())
    }

    fn links_from(&self, site: &Site, from: DVec2) -> Vec<u32> {
        let mut found = [None; 8];
        for other in self.nearest(from).take(NEIGHBOURS) {
            let to = self.spots[other as usize];
            let eighth = &mut found[((bearing(to - from) + PI) / FRAC_PI_4 + 0.5) as usize % 8];
            if eighth.is_none() && to != from && site.is_open([from, to]) {
                *eighth = Some(other);
            }
        }
        found.into_iter().flatten().collect()
    }

    fn nearest(&self, spot: DVec2) -> impl Iterator<Item = u32> {
        self.tree.nearest_neighbor_iter(spot.into()).map(|it| it.data)
    }
}
