//! The pointer and the keys on a 3D view.

use crate::diorama::{Camera, Lens};
use crate::model::Ground;
use crate::ui::widgets::arrow_keys;
use egui::{Key, PointerButton, Pos2, Rect, Response, Ui, Vec2};
use glam::Vec3;

/// How far an arrow key drags the view, in points.
const NUDGE: f32 = 20.0;

/// A lens, and where its picture is on the screen.
#[derive(Clone, Copy)]
pub struct View {
    pub lens: Lens,
    pub place: Rect,
}

impl View {
    pub fn new(camera: Camera, place: Rect) -> Self {
        Self { lens: Lens::new(camera, plain(place.size())), place }
    }

    pub fn project(&self, point: Vec3) -> Option<Pos2> {
        self.lens.project(point).map(|at| self.place.min + Vec2::new(at.x, at.y))
    }

    /// A spot of the screen, as the lens takes it.
    pub fn within(&self, spot: Pos2) -> glam::Vec2 {
        plain(spot - self.place.min)
    }

    pub fn ground(&self, spot: Pos2) -> Option<Ground> {
        self.lens.ground(self.within(spot))
    }
}

/// A drag or the arrow keys orbit, or pan with Shift or another button. The wheel, a pinch, and
/// Page Up and Page Down zoom, from afar toward the pointer.
pub fn steer(ui: &Ui, view: &Response, mut camera: Camera) -> Camera {
    let moved = plain(view.drag_delta() - arrow_keys(ui, view) * NUDGE);
    let pans = ui.input(|input| input.modifiers.shift || input.multi_touch().is_some())
        || view.dragged() && !view.dragged_by(PointerButton::Primary);
    match moved {
        glam::Vec2::ZERO => {}
        _ if pans => camera.pan(moved / view.rect.height()),
        _ => camera.orbit(moved * glam::vec2(0.008, 0.006)),
    }
    let (is_pointed_at, has_focus) = (view.contains_pointer(), view.has_focus());
    let zoom = ui.input(|input| {
        let pages = input.num_presses(Key::PageUp) as i32 - input.num_presses(Key::PageDown) as i32;
        let wheel = input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp();
        (if is_pointed_at { wheel } else { 1.0 }) * 1.2_f32.powi(if has_focus { pages } else { 0 })
    });
    if zoom != 1.0 {
        let aim = view.hover_pos().and_then(|at| View::new(camera, view.rect).ground(at));
        camera.zoom(zoom, aim);
    }
    camera
}

fn plain(Vec2 { x, y }: Vec2) -> glam::Vec2 {
    glam::Vec2::new(x, y)
}
