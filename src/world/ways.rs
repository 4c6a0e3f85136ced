//! Finding the way round barriers, from corner to corner. What can be seen from a corner is worked out
//! when a way first passes it, and is then shared by every run of the scene.

use super::geometry::direction;
use super::site::{BERTH, Site};
use crate::progress::Progress;
use glam::DVec2;
use pathfinding::directed::astar::astar;
use std::f64::consts::FRAC_PI_4;
use std::sync::OnceLock;

/// From each spot, the corners of so many of the nearest barriers are tried, and of the first few that
/// lie toward the goal.
const NEAREST: usize = 20;
const AHEAD: usize = 3;
/// A search gives up after looking on from so many corners.
const MOST_TRIED: usize = 1_500;
/// From within this many metres, a goal is also tried from each side.
const LAST_STRETCH: f64 = 8.0;

/// For each corner of each barrier, the corners near it that can be walked to in a straight line.
pub(super) struct Corners(Vec<[OnceLock<Vec<Node>>; 4]>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Node {
    Start,
    Goal,
    /// An eighth of a turn round the goal, which may be on furniture and within reach only from one side.
    Beside(u8),
    Corner(u32, u8),
}

impl Corners {
    pub fn new(barriers: usize) -> Self {
        Self((0..barriers).map(|_| Default::default()).collect())
    }
}

impl Site {
    /// The corners on the way to within `short` of a spot, the last first, if there is a way. Of a
    /// straight way, the spot itself.
    pub fn way(&self, line: [DVec2; 2], short: f64) -> Option<Vec<DVec2>> {
        let roadmap = self.has_roadmap().then(|| self.roadmap(&Progress::default()).ok()).flatten();
        roadmap
            .and_then(|it| it.way(self, line, short))
            .or_else(|| self.way_by_corners(line, short))
    }

    fn way_by_corners(&self, [from, to]: [DVec2; 2], short: f64) -> Option<Vec<DVec2>> {
        let spot = |node: Node| match node {
            Node::Start => from,
            Node::Goal => to,
            Node::Beside(eighth) => to + direction(f64::from(eighth) * FRAC_PI_4) * short,
            Node::Corner(barrier, corner) => self.corners_of(barrier as usize)[usize::from(corner)],
        };
        let millimetres = |one: Node, other: Node| (spot(one).distance(spot(other)) * 1e3) as u64;
        let mut tried = 0;
        let onward = |&here: &Node| {
            let at = spot(here);
            let is_open = |&next: &Node| {
                spot(next).distance(at) > BERTH / 2.0
                    && self.is_free(spot(next))
                    && self.is_open([at, spot(next)])
            };
            let near = || {
                corners(self.barriers_around(at).take(NEAREST)).filter(is_open).collect::<Vec<_>>()
            };
            tried += 1;
            let mut all = match here {
                _ if tried > MOST_TRIED => return Vec::new(),
                _ if self.leads([at, to], short) => {
                    return vec![(Node::Goal, millimetres(here, Node::Goal))];
                }
                Node::Corner(barrier, corner) => {
                    self.corners.0[barrier as usize][usize::from(corner)].get_or_init(near).clone()
                }
                _ => near(),
            };
            let beside =
                (0..8).map(Node::Beside).filter(|_| at.distance(to) < LAST_STRETCH + short);
            all.extend(
                corners(self.barriers_on([at, to]).into_iter().take(AHEAD))
                    .chain(beside)
                    .filter(is_open),
            );
            all.sort_unstable();
            all.dedup();
            all.into_iter().map(|next| (next, millimetres(here, next))).collect()
        };
        let (way, _) = astar(
            &Node::Start,
            onward,
            |&here| millimetres(here, Node::Goal),
            |&here| here == Node::Goal,
        )?;
        let turns = if way.len() > 2 { &way[1..way.len() - 1] } else { &way[1..] };
        Some(turns.iter().rev().map(|&node| spot(node)).collect())
    }
}

fn corners(barriers: impl Iterator<Item = usize>) -> impl Iterator<Item = Node> {
    barriers.flat_map(|barrier| (0..4).map(move |corner| Node::Corner(barrier as u32, corner)))
}
