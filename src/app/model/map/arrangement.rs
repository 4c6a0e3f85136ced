//! Keeping faces and words off each other.

use crate::app::chart::Chart;
use crate::app::model::others::Other;
use crate::model::{PersonId, Standing};
use crate::space::Point;
use crate::ui::widgets::layout::push_inside;
use egui::{Context, Pos2, Rect, Vec2, vec2};
use indexmap::IndexMap;
use std::f32::consts::TAU;

pub const LARGEST: f32 = 52.0;
const SMALLEST: f32 = 26.0;
/// Faces may overlap until their centres are this share of a diameter apart.
const CLOSEST: f32 = 0.9;

/// How large a face that merely shares another's place is, beside that one.
const FOLLOWER: f32 = 0.78;

/// Where a face is drawn, which is beside its position if another face is already there.
pub struct Spot<'a> {
    pub other: &'a Other,
    pub centre: Pos2,
    pub diameter: f32,
    /// How many others inherit the very same position, and are folded away behind it.
    pub folded: usize,
}

/// Which piles of faces are spread out.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    None,
    /// That of the selected Other.
    Selected,
    All,
}

/// Those who inherit one position make a pile, of which only the top shows unless it is spread.
/// A face that must be moved aside is not moved under `arrow`.
pub fn arrange<'a>(
    context: &Context,
    chart: &Chart,
    others: &[&'a Other],
    (selected, arrow): (&PersonId, Option<[Pos2; 2]>),
    spread: Spread,
) -> Vec<Spot<'a>> {
    let mut piles: IndexMap<[u64; 2], Vec<&Other>> = IndexMap::new();
    for &other in others {
        let Point { affinity, dominance } = other.placing.position;
        piles
            .entry([affinity, dominance].map(|value| (value + 0.0).to_bits()))
            .or_default()
            .push(other);
    }
    let diameter = (chart.square().width() * 0.33 / (piles.len() as f32).sqrt())
        .clamp(SMALLEST, LARGEST)
        .round();
    let (mut tops, mut followers) = (Vec::new(), Vec::new());
    for mut pile in piles.into_values() {
        let chosen = pile.iter().position(|other| other.id == *selected);
        let spreads = spread == Spread::All || spread == Spread::Selected && chosen.is_some();
        pile.swap(0, chosen.filter(|_| !spreads).unwrap_or(0));
        let is_shown = |other: &&&Other| other.placing.standing == Standing::SetHere || spreads;
        let before = followers.len();
        followers.extend(
            pile[1..]
                .iter()
                .filter(is_shown)
                .map(|&other| (other, (diameter * FOLLOWER).round().max(SMALLEST), 0)),
        );
        tops.push((pile[0], diameter, pile.len() - 1 - (followers.len() - before)));
    }

    let (mut spots, dragged) = (Vec::<Spot<'a>>::new(), context.dragged_id());
    let is_held = |other: &Other| dragged == Some(other.widget_id());
    for (other, diameter, folded) in tops.into_iter().chain(followers) {
        let own = chart.screen(other.placing.position);
        let around = |steps: u8, reach: f32| {
            (0..steps).map(move |step| {
                own + Vec2::angled(TAU * (0.5 - f32::from(step) / f32::from(steps)))
                    * diameter
                    * reach
            })
        };
        // Only those within the longest leap can be in the way.
        let near: Vec<&Spot<'_>> = spots
            .iter()
            .filter(|one| {
                one.centre.distance_sq(own) < (3.5 * one.diameter).powi(2) && !is_held(one.other)
            })
            .collect();
        let is_free = |&(at, closest): &(Pos2, f32)| {
            let is_clear = |one: &&Spot<'_>| {
                one.centre.distance_sq(at) > ((one.diameter + diameter) / 2.0 * closest).powi(2)
            };
            let is_under_arrow = at != own
                && arrow.is_some_and(|[from, to]| {
                    (1..=4).any(|quarter| {
                        from.lerp(to, quarter as f32 / 4.0).distance(at) < diameter * 0.7
                    })
                });
            chart.square().expand(1.0).contains(at) && !is_under_arrow && near.iter().all(is_clear)
        };
        // A small step is enough for one that only brushes another.
        let steps =
            [own].into_iter().chain(around(8, 0.3)).chain(around(8, 0.6)).map(|at| (at, CLOSEST));
        let leaps = around(6, 1.35).chain(around(12, 2.3)).map(|at| (at, 1.05));
        let centre =
            steps.chain(leaps).find(is_free).filter(|_| !is_held(other)).map_or(own, |(at, _)| at);
        spots.push(Spot { other, centre, diameter, folded });
    }
    spots
}

/// Finds room for words.
pub struct Labels {
    bounds: Rect,
    taken: Vec<Rect>,
    faces: Vec<Rect>,
    /// Faint lines, which words keep off if they can.
    lines: Vec<Rect>,
}

impl Labels {
    pub fn new(bounds: Rect, taken: Vec<Rect>, spots: &[Spot<'_>]) -> Self {
        let faces: Vec<_> = spots
            .iter()
            .map(|spot| Rect::from_center_size(spot.centre, Vec2::splat(spot.diameter * 0.95)))
            .collect();
        Self { bounds, taken: [taken, faces.clone()].concat(), faces, lines: Vec::new() }
    }

    pub fn avoid(&mut self, centre: Pos2, size: f32) {
        self.taken.push(Rect::from_center_size(centre, Vec2::splat(size)));
    }

    pub fn avoid_line(&mut self, ends: [Pos2; 2]) {
        self.taken.extend(pieces(ends));
    }

    pub fn rather_avoid_line(&mut self, ends: [Pos2; 2]) {
        self.lines.extend(pieces(ends));
    }

    /// Takes a free place at `reach` from a point, as nearly as can be in the direction given.
    pub fn claim(&mut self, size: Vec2, point: Pos2, reach: f32, first: Vec2) -> Option<Rect> {
        let around = Rect::from_center_size(point, 2.0 * (size + Vec2::splat(reach + 4.0)));
        let near: Vec<Rect> =
            self.taken.iter().copied().filter(|one| one.intersects(around)).collect();
        // A thread to the place must not run across a face.
        let is_reachable = |place: &Rect| {
            let thread = [0.35, 0.6, 0.85].map(|share| point.lerp(place.clamp(point), share));
            !self
                .faces
                .iter()
                .any(|face| !face.contains(point) && thread.iter().any(|&at| face.contains(at)))
        };
        let is_free =
            |place: &Rect| !near.iter().any(|one| one.intersects(place.shrink2(vec2(-2.0, 2.0))));
        let free = ways(first)
            .into_iter()
            .map(|way| self.toward(size, point, reach, way))
            .filter(is_free)
            .filter(is_reachable);
        let place = free
            .min_by_key(|place| self.lines.iter().any(|line| line.intersects(place.shrink(2.0))))?;
        self.taken.push(place);
        Some(place)
    }

    /// Takes the place about a point that covers least.
    pub fn seize(&mut self, size: Vec2, point: Pos2, reach: f32, first: Vec2) -> Rect {
        let covered = |place: &Rect| {
            self.taken
                .iter()
                .map(|one| one.intersect(*place))
                .filter(Rect::is_positive)
                .map(|both| both.area())
                .sum::<f32>()
        };
        let places = [reach, reach + 24.0]
            .into_iter()
            .flat_map(|reach| ways(first).map(|way| self.toward(size, point, reach, way)));
        let place = places
            .min_by(|one, other| covered(one).total_cmp(&covered(other)))
            .unwrap_or(Rect::from_center_size(point, size));
        self.taken.push(place);
        place
    }

    /// Pushed back inside the map, if need be.
    fn toward(&self, size: Vec2, point: Pos2, reach: f32, way: Vec2) -> Rect {
        let squared = way / way.abs().max_elem().max(f32::EPSILON);
        let place =
            Rect::from_center_size(point + way.normalized() * reach + squared * size / 2.0, size);
        place.translate(push_inside(place, self.bounds.shrink(2.0)))
    }
}

/// Eight directions, in order of preference.
fn ways(first: Vec2) -> [Vec2; 8] {
    let (ahead, aside) = (first.normalized(), first.normalized().rot90());
    [ahead, -ahead, aside, -aside, ahead + aside, ahead - aside, aside - ahead, -ahead - aside]
}

/// Boxes that together cover a line.
fn pieces([from, to]: [Pos2; 2]) -> impl Iterator<Item = Rect> {
    let count = if from.x == to.x || from.y == to.y {
        1
    } else {
        (from.distance(to) / 14.0).clamp(1.0, 60.0) as u8
    };
    let along = move |piece: u8| from.lerp(to, f32::from(piece) / f32::from(count));
    (0..count).map(move |piece| Rect::from_two_pos(along(piece), along(piece + 1)).expand(1.0))
}
