//! The controls that all workspaces share. Each has a label for screen readers.

mod button;
mod face;
mod field;
mod handle;
pub mod layout;
mod marker;
mod picker;
mod row;
mod slider;
mod stepper;
mod tile;
mod toggle;

pub use button::{Button, segments};
pub use face::{Face, Ring};
pub use field::TextField;
pub use handle::{carried, handle};
pub use marker::paint_marker;
pub use picker::{Choice, Picker};
pub use row::Row;
pub use slider::Slider;
pub use stepper::stepper;
pub use tile::tile;
pub use toggle::Toggle;

use super::theme::palette;
use egui::{EventFilter, Key, Response, Stroke, StrokeKind, Ui, Vec2};

/// Shows where the keyboard is.
pub fn focus_ring(ui: &Ui, response: &Response, rounding: f32) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, palette(ui.ctx()).accent);
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            rounding + 1.0,
            stroke,
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Which way the arrow keys were pressed while a widget has the focus, in steps on the screen.
pub fn arrow_keys(ui: &Ui, response: &Response) -> Vec2 {
    if !response.has_focus() {
        return Vec2::ZERO;
    }
    let filter =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    Vec2::new(
        presses(Key::ArrowRight) - presses(Key::ArrowLeft),
        presses(Key::ArrowDown) - presses(Key::ArrowUp),
    )
}
