//! Five faces below the stage and five sizes beside it, for answering without dragging.

use super::stage::{Stage, TALLEST};
use crate::app::pictures;
use crate::app::theme::{GAP, palette};
use crate::app::widgets::{Face, layout, tile};
use crate::figure::Pose;
use crate::locale::Message;
use crate::space::{Axis, Point};
use eframe::egui::{Painter, Rect, Ui, Vec2, vec2};

pub const BUTTON: f32 = 64.0;
const STEPS: [f64; 5] = [-1.0, -0.5, 0.0, 0.5, 1.0];

/// Returns the step that was pressed. Those nearest `answer` are marked.
pub fn show(
    ui: &mut Ui,
    stage: &Stage,
    answer: Point,
    meaning: impl Fn(Axis, f64) -> Message,
) -> Option<(Axis, f64)> {
    let mut pressed = None;
    for (axis, step) in Axis::BOTH.into_iter().flat_map(|axis| STEPS.map(|step| (axis, step))) {
        let along = |room: f32| step as f32 * ((room - BUTTON) / 2.0).min(2.0 * (BUTTON + GAP));
        let centre = match axis {
            Axis::Affinity => {
                stage.place.center_bottom() + vec2(along(stage.place.width()), GAP + BUTTON / 2.0)
            }
            Axis::Dominance => {
                stage.place.right_center() + vec2(GAP + BUTTON / 2.0, -along(stage.place.height()))
            }
        };
        let draw = |painter: &Painter, place: Rect, _: &_| match axis {
            Axis::Affinity => {
                Face::new(stage.them).mood(step).paint(painter, place.center(), BUTTON - 10.0)
            }
            Axis::Dominance => sizes(painter, place.shrink(4.0), stage, step as f32),
        };
        let (is_current, size) =
            ((answer.on(axis) * 2.0).round() == step * 2.0, Vec2::splat(BUTTON));
        if layout::within(ui, Rect::from_center_size(centre, size), |ui| {
            tile(ui, size, meaning(axis, step), is_current, draw)
        }) {
            pressed = Some((axis, step));
        }
    }
    pressed
}

/// Size says nothing of power unless I stand beside them.
fn sizes(painter: &Painter, place: Rect, stage: &Stage, dominance: f32) {
    painter.rect_filled(place, 6.0, palette(painter.ctx()).backdrop);
    for (looks, x, size) in [(&stage.me, -14.0, 1.0), (&stage.them, 10.0, TALLEST.powf(dominance))]
    {
        pictures::figure(
            painter,
            place.center_bottom() + vec2(x, -3.0),
            31.0 * size / looks.form.height(),
            looks,
            &Pose::default(),
        );
    }
}
