//! Keeping faces and words off each other.

use crate::app::chart::Chart;
use crate::app::model::others::Other;
use crate::app::text::{Block, Style};
use crate::app::theme::palette;
use eframe::egui::{Align2, Context, Pos2, Rect, Ui, Vec2, vec2};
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
        let own = chart.screen(other.position);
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

/// Paints words only where there is room for them.
pub struct Labels {
    bounds: Rect,
    taken: Vec<Rect>,
}

impl Labels {
    pub fn new(chart: &Chart, spots: &[Spot<'_>]) -> Self {
        let faces = spots
            .iter()
            .map(|spot| Rect::from_center_size(spot.centre, Vec2::splat(spot.diameter * 0.85)));
        Self {
            bounds: chart.square(),
            taken: faces.chain(chart.captions.iter().copied()).collect(),
        }
    }

    pub fn name(&mut self, ui: &Ui, spot: &Spot<'_>, is_selected: bool) {
        let style = if is_selected { Style::Strong } else { Style::Small };
        let text = style.text(&spot.other.name).colour(palette(ui.ctx()).ink);
        let reach = spot.diameter / 2.0 + if is_selected { 8.0 } else { 2.0 };
        let first = if is_selected { -Vec2::Y } else { Vec2::Y };
        if !self.beside(
            ui,
            &text.clone().one_line().set(ui.ctx(), 160.0),
            spot.centre,
            reach,
            first,
        ) && is_selected
        {
            self.taken.push(text.paint_on_paper(
                ui.painter(),
                spot.centre + first * reach,
                Align2::CENTER_BOTTOM,
            ));
        }
    }

    /// Paints at `reach` from a point, in the direction given if it can. Returns whether it could at all.
    pub fn beside(&mut self, ui: &Ui, words: &Block, point: Pos2, reach: f32, first: Vec2) -> bool {
        let places = [first, -first, first.rot90(), -first.rot90()].map(|way| {
            let way = way / way.abs().max_elem().max(f32::EPSILON);
            Rect::from_center_size(
                point + way * (words.size() / 2.0 + vec2(reach, reach)),
                words.size(),
            )
        });
        let is_free = |place: &Rect| {
            self.bounds.contains_rect(*place)
                && !self.taken.iter().any(|one| one.intersects(place.shrink2(vec2(-2.0, 2.0))))
        };
        let Some(place) = places.into_iter().find(is_free) else { return false };
        self.taken.push(words.paint(ui.painter(), place.min, Align2::LEFT_TOP));
        true
    }
}
