use crate::app::widgets::arrow_keys;
use eframe::egui::{self, Key, PointerButton, Pos2, Rect, Response, Ui, vec2};
use glam::camera::rh::{proj::directx as projection, view::look_at_mat4};
use glam::{Mat4, Quat, Vec3};

const FIELD_OF_VIEW: f32 = 0.56;
/// From the scene toward the sun.
pub(super) const SUN: Vec3 = Vec3::new(-0.42, 0.78, 0.464);

/// Looks at a spot from somewhere around it.
#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    target: Vec3,
    yaw: f32,
    pitch: f32,
    distance: f32,
}

impl Camera {
    /// One that takes in people standing within `radius` of `centre`, from the side where those at
    /// `spots` hide each other least.
    pub fn framing(centre: Vec3, radius: f32, spots: &[Vec3]) -> Self {
        let narrowest_gap = |yaw: f32| {
            let mut across: Vec<f32> =
                spots.iter().map(|spot| spot.dot(Quat::from_rotation_y(yaw) * Vec3::X)).collect();
            across.sort_by(f32::total_cmp);
            across.array_windows().map(|[left, right]| right - left).fold(radius, f32::min)
        };
        let yaws = (0..24).map(|step| (step as f32 - 12.0) * 0.06);
        let merit = |yaw: &f32| narrowest_gap(*yaw) - 0.05 * yaw.abs();
        let yaw = yaws.max_by(|one, other| merit(one).total_cmp(&merit(other))).unwrap_or(0.0);
        Self::taking_in(centre, radius, yaw)
    }

    /// Moves for this many seconds toward a view of people who have moved.
    pub fn drift(&mut self, centre: Vec3, radius: f32, seconds: f32) {
        let (wanted, share) =
            (Self::taking_in(centre, radius, self.yaw), 1.0 - (-seconds / 1.5).exp());
        self.target = self.target.lerp(wanted.target, share);
        self.pitch += (wanted.pitch - self.pitch) * share;
        self.distance += (wanted.distance - self.distance) * share;
    }

    pub fn eye(&self) -> Vec3 {
        self.target + self.turn() * Vec3::Z * self.distance
    }

    /// A drag or the arrow keys orbit, a drag with another button pans, and the wheel zooms.
    pub fn steer(&mut self, ui: &Ui, view: &Response) {
        let mut orbit = if view.dragged_by(PointerButton::Primary) {
            view.drag_delta()
        } else {
            egui::Vec2::ZERO
        };
        if view.dragged() && !view.dragged_by(PointerButton::Primary) {
            let pan = view.drag_delta() * self.distance * FIELD_OF_VIEW / view.rect.height();
            self.target -= Quat::from_rotation_y(self.yaw)
                * Vec3::new(pan.x, 0.0, pan.y / self.pitch.sin().max(0.3));
        }
        let mut zoom = 1.0;
        if view.contains_pointer() {
            zoom =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp());
        }
        if view.has_focus() {
            orbit -= arrow_keys(ui, view) * 20.0;
            zoom *= ui.input(|input| {
                1.2_f32.powi(
                    input.num_presses(Key::PageUp) as i32 - input.num_presses(Key::PageDown) as i32,
                )
            });
        }
        self.yaw -= orbit.x * 0.008;
        self.pitch = (self.pitch + orbit.y * 0.006).clamp(0.02, 1.5);
        self.distance = (self.distance / zoom).clamp(1.5, 20_000.0);
    }

    /// Where a point is seen in a view that fills `place`, unless it is behind the camera.
    pub fn project(&self, point: Vec3, place: Rect) -> Option<Pos2> {
        let clip = self.to_screen(place.aspect_ratio()) * point.extend(1.0);
        (clip.w > 0.1).then(|| place.center() + vec2(clip.x, -clip.y) / clip.w * place.size() / 2.0)
    }

    pub(super) fn to_screen(self, aspect: f32) -> Mat4 {
        // A tall view widens, so that what is framed stays in it.
        let field = FIELD_OF_VIEW / (aspect / 1.15).clamp(0.5, 1.0);
        let lens = projection::perspective(
            field,
            aspect,
            self.distance * 0.05,
            self.distance * 8.0 + 200.0,
        );
        lens * look_at_mat4(self.eye(), self.target, Vec3::Y)
    }

    /// The sun's view of what is near the target, which is where shadows are cast.
    pub(super) fn to_sun(self) -> Mat4 {
        let reach = self.reach();
        let lens = projection::orthographic(-reach, reach, -reach, reach, 0.0, 4.0 * reach);
        lens * look_at_mat4(self.target + SUN * 2.0 * reach, self.target, Vec3::Y)
    }

    pub(super) fn reach(self) -> f32 {
        self.distance * 0.6 + 2.0
    }

    fn taking_in(centre: Vec3, radius: f32, yaw: f32) -> Self {
        let pitch = (0.2 + 0.2 * radius).min(0.6);
        Self { target: centre + Vec3::Y * 0.85, yaw, pitch, distance: 3.8 + radius * 3.5 }
    }

    fn turn(&self) -> Quat {
        Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(-self.pitch)
    }
}
