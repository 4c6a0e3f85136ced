//! Picking and moving faces.

use super::arrangement::{LARGEST, Spot};
use super::{Bench, Chart, Other, carried, nudged};
use crate::app::model::others;
use crate::app::sentences;
use crate::locale::tr;
use crate::model::{Change, Edit, Standing};
use crate::ui::text::Style;
use crate::ui::widgets::{focus_ring, layout};
use egui::{CursorIcon, LayerId, Order, Rect, Response, Sense, Ui, Vec2};

pub fn on_map(ui: &Ui, bench: &Bench<'_>, chart: &Chart, spot: &Spot<'_>) {
    let other = spot.other;
    // Narrower than the face, so that one which another overlaps keeps a part of its own.
    let place = Rect::from_center_size(spot.centre, Vec2::splat(spot.diameter * 0.8));
    let response = ui
        .interact(place, other.widget_id(), Sense::click_and_drag())
        .on_hover_cursor(CursorIcon::Grab);
    other.announce(&response, other.id == bench.focus.other);
    focus_ring(
        ui,
        &response.clone().with_new_rect(place.expand(spot.diameter * 0.14)),
        spot.diameter,
    );
    follow(ui, bench, chart, other, &response);
    if response.hovered() {
        layout::tooltip(
            response,
            format!("{}\n{}", other.name, sentences::view(other.placing.position)),
        );
    }
}

/// The strip of those who are seen as just anyone is.
pub fn unplaced(ui: &mut Ui, bench: &Bench<'_>, chart: &Chart, others: &[Other]) {
    let is_waiting = |other: &&Other| {
        other.placing.standing == Standing::Missing
            && other.id != bench.focus.other
            && !other.id.is_root()
    };
    let mut waiting = others.iter().filter(is_waiting).peekable();
    if waiting.peek().is_some() {
        layout::tooltip(ui.add(Style::Caption.text(tr!("map-unplaced"))), tr!("map-unplaced-help"));
        others::strip(ui, waiting, &bench.focus.other, |ui, other, response| {
            follow(ui, bench, chart, other, response)
        });
    }
}

/// Selects and moves an Other as the pointer and the keys say.
fn follow(ui: &Ui, bench: &Bench<'_>, chart: &Chart, other: &Other, response: &Response) {
    let position = match carried(ui, response, response.rect.center()) {
        // One who is carried from the strip has not been placed until they reach the map.
        Some(at) if other.placing.standing == Standing::Missing && !chart.square().contains(at) => {
            return other.face(true).paint(
                &ui.ctx().layer_painter(LayerId::new(Order::Tooltip, response.id)),
                at,
                LARGEST,
            );
        }
        Some(at) => Some(chart.point(at)),
        None => nudged(ui, response).map(|step| other.placing.position.shifted(step).rounded()),
    };
    if let Some(position) = position {
        bench.desk.gesture(
            response.id,
            Edit::relationship(&bench.focus.person, &other.id, Change::Position(position)),
        );
    }
    if response.clicked() || position.is_some() {
        bench.select_other(&other.id);
    }
    if response.clicked() {
        response.request_focus();
    }
}
