//! The map: every Other as a face, which is dragged to where the Person sees them.

mod arrangement;
mod goal;
mod tactics;

use super::Pair;
use super::others::{self, Other, STRIP_HEIGHT, Standing};
use crate::app::Desk;
use crate::app::chart::{Chart, Zoom};
use crate::app::text::{Style, sentences};
use crate::app::theme::palette;
use crate::app::widgets::{arrow_keys, focus_ring, layout};
use crate::locale::tr;
use crate::model::{Change, Edit, PersonId};
use crate::space::Shift;
use arrangement::{Labels, Spot};
use eframe::egui::{CursorIcon, LayerId, Order, Rect, Response, Sense, Stroke, Ui, Vec2};

/// How far one press of an arrow key moves something on the map.
const NUDGE: f64 = 0.05;

#[derive(Default)]
pub struct Map {
    zoom: Zoom,
    /// From the pointer to the middle of the face that it holds.
    grip: Vec2,
}

impl Map {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        pair: &Pair,
        others: &[Other],
        selected: &mut PersonId,
    ) {
        let room = ui.available_rect_before_wrap();
        let (above, below) = room.split_top_bottom_at_y(room.bottom() - STRIP_HEIGHT);
        let chart = Chart::show(ui, above, &mut self.zoom, true);
        let is_on_map =
            |other: &&Other| other.standing != Standing::Unplaced || other.id == pair.other;
        let mut shown: Vec<_> =
            others.iter().filter(is_on_map).filter(|other| chart.shows(other.position)).collect();
        shown.sort_by_key(|other| other.standing);
        let spots = arrangement::arrange(ui.ctx(), &chart, &shown);
        let mut labels = Labels::new(&chart, &spots);

        let view = pair.view(&desk.model);
        goal::paint(ui, &chart, view.goal());
        for spot in &spots {
            let tether = [chart.screen(spot.other.position), spot.centre];
            ui.painter().line_segment(tether, Stroke::new(1.5, palette(ui.ctx()).muted));
        }
        // The selected face is painted last, and so is on top.
        let (chosen, rest): (Vec<_>, Vec<_>) =
            spots.iter().partition(|spot| spot.other.id == pair.other);
        for spot in rest.iter().chain(&chosen) {
            if spot.other.id == pair.other {
                labels.name(ui, spot, true);
                tactics::paint(ui, &chart, &desk.model, &view, spot, &mut labels);
            }
            let response = face(ui, spot, spot.other.id == pair.other);
            if response.is_pointer_button_down_on() && ui.input(|input| input.pointer.any_pressed())
            {
                self.grip = ui
                    .input(|input| input.pointer.press_origin())
                    .map_or(Vec2::ZERO, |at| spot.centre - at);
            }
            self.attend(ui, desk, (&chart, pair), (spot.other, &response), selected);
        }
        rest.iter().for_each(|spot| labels.name(ui, spot, false));
        goal::label(ui, &chart, view.goal(), &mut labels);

        let mut unplaced = others.iter().filter(|other| !is_on_map(other)).peekable();
        if unplaced.peek().is_some() {
            let mut touched = Vec::new();
            layout::within(ui, below, |ui| {
                layout::line(ui, STRIP_HEIGHT, |ui| {
                    layout::tooltip(
                        ui.add(Style::Caption.text(tr!("map-unplaced"))),
                        tr!("map-unplaced-help"),
                    );
                    others::strip(ui, unplaced, &pair.other, |other, response| {
                        touched.push((other, response.clone()))
                    });
                });
            });
            for (other, response) in touched {
                self.grip = if response.drag_started() { Vec2::ZERO } else { self.grip };
                self.attend(ui, desk, (&chart, pair), (other, &response), selected);
            }
        }
    }

    /// Selects and moves an Other as the pointer and the keys say.
    fn attend(
        &self,
        ui: &Ui,
        desk: &Desk,
        (chart, pair): (&Chart, &Pair),
        (other, response): (&Other, &Response),
        selected: &mut PersonId,
    ) {
        let held = response
            .interact_pointer_pos()
            .filter(|_| response.dragged() || response.drag_stopped())
            .map(|at| at + self.grip);
        let nudge = arrow_keys(ui, response);
        let position = match held {
            // One who is carried from the strip has not been placed until they reach the map.
            Some(at) if other.standing == Standing::Unplaced && !chart.square().contains(at) => {
                return other.face(true).paint(
                    &ui.ctx().layer_painter(LayerId::new(Order::Tooltip, response.id)),
                    at,
                    arrangement::LARGEST,
                );
            }
            Some(at) => Some(chart.point(at)),
            None => (nudge != Vec2::ZERO).then(|| {
                other
                    .position
                    .shifted(Shift::new(nudge.x.into(), (-nudge.y).into()) * NUDGE)
                    .rounded()
            }),
        };
        if let Some(position) = position {
            desk.gesture(
                response.id,
                Edit::relationship(&pair.person, &other.id, Change::Position(position)),
            );
        }
        if response.clicked() || position.is_some() {
            selected.clone_from(&other.id);
        }
    }
}

fn face(ui: &Ui, spot: &Spot<'_>, is_selected: bool) -> Response {
    let (other, place) =
        (spot.other, Rect::from_center_size(spot.centre, Vec2::splat(spot.diameter)));
    let response = ui.interact(place, other.widget_id(), Sense::click_and_drag());
    other.announce(&response, is_selected);
    other.face(is_selected).paint(ui.painter(), spot.centre, spot.diameter);
    focus_ring(ui, &response, spot.diameter / 2.0);
    let response = response.on_hover_cursor(CursorIcon::Grab);
    match response.hovered() {
        true => layout::tooltip(
            response,
            format!("{}\n{}", other.name, sentences::view(other.position)),
        ),
        false => response,
    }
}
