//! Keeping faces and words off each other.

use crate::app::chart::Chart;
use crate::app::model::others::Other;
use eframe::egui::{Context, Pos2, Rect, Vec2, vec2};
use std::f32::consts::TAU;

pub const LARGEST: f32 = 52.0;
const SMALLEST: f32 = 26.0;
/// Faces may overlap until their centres are this share of a diameter apart.
const CLOSEST: f32 = 0.7;

/// Where a face is drawn, which is beside its position if another face is already there.
pub struct Spot<'a> {
    pub other: &'a Other,
    pub centre: Pos2,
    pub diameter: f32,
}

/// Earlier ones get their own place first.
pub fn arrange<'a>(context: &Context, chart: &Chart, others: &[&'a Other]) -> Vec<Spot<'a>> {
    let square = chart.square();
    let diameter =
        (square.width() * 0.36 / (others.len() as f32).sqrt()).clamp(SMALLEST, LARGEST).round();
    let around = |steps: u8, reach: f32| {
        (0..steps).map(move |step| Vec2::angled(TAU * f32::from(step) / f32::from(steps)) * reach)
    };
    let offsets: Vec<Vec2> = [Vec2::ZERO]
        .into_iter()
        .chain(around(6, diameter * 1.1))
        .chain(around(12, diameter * 2.0))
        .collect();
    let (mut taken, dragged) = (Vec::<Pos2>::new(), context.dragged_id());
    let place = |&other: &&'a Other| {
        let own = chart.screen(other.placing.position);
        if dragged == Some(other.widget_id()) {
            return Spot { other, centre: own, diameter };
        }
        let is_free = |at: &Pos2| {
            square.expand(1.0).contains(*at)
                && taken.iter().all(|one| one.distance_sq(*at) > (diameter * CLOSEST).powi(2))
        };
        let centre = offsets.iter().map(|&offset| own + offset).find(is_free).unwrap_or(own);
        taken.push(centre);
        Spot { other, centre, diameter }
    };
    others.iter().map(place).collect()
}

/// Finds room for words.
pub struct Labels {
    bounds: Rect,
    taken: Vec<Rect>,
}

impl Labels {
    pub fn new(bounds: Rect, taken: Vec<Rect>, spots: &[Spot<'_>]) -> Self {
        let mut labels = Self { bounds, taken };
        spots.iter().for_each(|spot| labels.avoid(spot.centre, spot.diameter * 0.85));
        labels
    }

    pub fn avoid(&mut self, centre: Pos2, size: f32) {
        self.taken.push(Rect::from_center_size(centre, Vec2::splat(size)));
    }

    /// Takes a free place at `reach` from a point, as nearly as can be in the direction given.
    pub fn claim(&mut self, size: Vec2, point: Pos2, reach: f32, first: Vec2) -> Option<Rect> {
        let (ahead, aside) = (first.normalized(), first.normalized().rot90());
        let ways = [
            ahead,
            -ahead,
            aside,
            -aside,
            ahead + aside,
            ahead - aside,
            aside - ahead,
            -ahead - aside,
        ];
        let is_free = |place: &Rect| {
            !self.taken.iter().any(|one| one.intersects(place.shrink2(vec2(-2.0, 2.0))))
        };
        let place =
            ways.into_iter().map(|way| self.toward(size, point, reach, way)).find(is_free)?;
        self.taken.push(place);
        Some(place)
    }

    /// Takes the place in the direction given, free or not.
    pub fn seize(&mut self, size: Vec2, point: Pos2, reach: f32, way: Vec2) -> Rect {
        let place = self.toward(size, point, reach, way);
        self.taken.push(place);
        place
    }

    /// Pushed back inside the map, if need be.
    fn toward(&self, size: Vec2, point: Pos2, reach: f32, way: Vec2) -> Rect {
        let squared = way / way.abs().max_elem().max(f32::EPSILON);
        let place =
            Rect::from_center_size(point + way.normalized() * reach + squared * size / 2.0, size);
        let inside = self.bounds.shrink(2.0);
        place.translate(
            (inside.min - place.min).max(Vec2::ZERO) + (inside.max - place.max).min(Vec2::ZERO),
        )
    }
}
