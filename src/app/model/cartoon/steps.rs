//! Five faces below the stage and five sizes beside it, for answering without dragging.

use super::scene::Scene;
use crate::app::sentences;
use crate::space::{Axis, Point};
use crate::study::Steps;
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::{Face, layout, tile};
use egui::{Painter, Rect, Ui, Vec2, vec2};

pub const BUTTON: f32 = 64.0;

/// Returns the step that was pressed. Those nearest `answer` are marked.
pub fn show(ui: &mut Ui, scene: &Scene, answer: Point, is_change: bool) -> Option<(Axis, f64)> {
    let mut pressed = None;
    for (axis, step) in Axis::BOTH
        .into_iter()
        .flat_map(|axis| Steps::Five.marked().iter().map(move |&step| (axis, step)))
    {
        let along = |room: f32| step as f32 * ((room - BUTTON) / 2.0).min(2.0 * (BUTTON + GAP));
        let centre = match axis {
            Axis::Affinity => {
                scene.place.center_bottom() + vec2(along(scene.place.width()), GAP + BUTTON / 2.0)
            }
            Axis::Dominance => {
                scene.place.right_center() + vec2(GAP + BUTTON / 2.0, -along(scene.place.height()))
            }
        };
        let draw = |painter: &Painter, place: Rect, _: &_| match axis {
            Axis::Affinity => {
                Face::new(scene.stage.them).mood(step).paint(painter, place.center(), BUTTON - 10.0)
            }
            Axis::Dominance => {
                painter.rect_filled(place.shrink(4.0), 6.0, palette(painter.ctx()).backdrop);
                scene.stage.paint_sizes(painter, place.shrink(4.0), step);
            }
        };
        let (is_current, size) =
            ((answer.on(axis) * 2.0).round() == step * 2.0, Vec2::splat(BUTTON));
        if layout::within(ui, Rect::from_center_size(centre, size), |ui| {
            tile(ui, size, sentences::button(axis, step, is_change), is_current, draw)
        }) {
            pressed = Some((axis, step));
        }
    }
    pressed
}
