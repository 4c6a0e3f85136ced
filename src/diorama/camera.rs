use crate::model::Ground;
use glam::camera::rh::{proj::directx as projection, view::look_at_mat4};
use glam::{Mat4, Quat, Vec2, Vec3, vec2};
use std::f32::consts::{PI, TAU};

/// In metres. Nearer than this, a view is of particular people, and keeps them in its middle.
pub(super) const AFAR: f32 = 25.0;
/// The heights of the view, in radians: from outside, and through someone's eyes.
const NARROW: f32 = 0.52;
const WIDE: f32 = 1.0;
/// How far ahead one who looks through someone's eyes is taken to be looking.
const GAZE: f32 = 4.0;

/// Looks at a spot from somewhere around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub target: Vec3,
    /// From the south at 0, and anticlockwise from there.
    pub yaw: f32,
    /// Downward.
    pub pitch: f32,
    pub distance: f32,
    is_eye: bool,
}

/// A camera on a view of some size. Spots of the view are from its top left.
#[derive(Clone, Copy)]
pub struct Lens {
    pub camera: Camera,
    pub size: Vec2,
    pub to_screen: Mat4,
    /// How many units of the view something 1 m tall and 1 m away would fill.
    focal: f32,
}

impl Camera {
    /// From the scene toward the sun.
    pub const SUN: Vec3 = Vec3::new(-0.42, 0.78, 0.464);

    pub fn new(target: Vec3, yaw: f32, pitch: f32, distance: f32) -> Self {
        Self { target, yaw, pitch, distance, is_eye: false }
    }

    /// As near as it can be with all these points in a view of this size.
    pub fn taking_in(
        points: impl Iterator<Item = Vec3> + Clone,
        [yaw, pitch]: [f32; 2],
        size: Vec2,
    ) -> Self {
        let turn = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch);
        let seen = points.map(|point| turn.inverse() * point);
        let slopes = size.max(Vec2::ONE)
            / 2.0
            / Lens::new(Self::new(Vec3::ZERO, yaw, pitch, 1.0), size).focal;
        // Each edge of the view is brought in until it touches a point.
        let edge = |sign: f32| {
            seen.clone()
                .map(|at| at.truncate() * sign + at.z * slopes)
                .reduce(Vec2::max)
                .unwrap_or_default()
        };
        let (far, near) = (edge(1.0), edge(-1.0));
        let eye = ((far - near) / 2.0).extend(((far + near) / 2.0 / slopes).max_element());
        let (sum, count) =
            seen.clone().fold((0.0, 0.0), |(sum, count), at| (sum + at.z, count + 1.0));
        let depth = sum / f32::max(count, 1.0);
        Self::new(turn * eye.with_z(depth), yaw, pitch, (eye.z - depth).max(3.0))
    }

    pub fn through(eye: Vec3, yaw: f32, pitch: f32) -> Self {
        let camera = Self { target: Vec3::ZERO, yaw, pitch, distance: GAZE, is_eye: true };
        Self { target: eye - camera.eye(), ..camera }
    }

    pub fn eye(&self) -> Vec3 {
        let turn = Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(-self.pitch);
        self.target + turn * Vec3::Z * self.distance
    }

    pub fn is_eye(&self) -> bool {
        self.is_eye
    }

    /// The spot of the ground that it looks at.
    pub fn focus(&self) -> Ground {
        Ground::new(self.target.x.into(), (-self.target.z).into())
    }

    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            target: self.target.lerp(other.target, share),
            yaw: self.yaw + ((other.yaw - self.yaw + PI).rem_euclid(TAU) - PI) * share,
            pitch: mix(self.pitch, other.pitch),
            distance: mix(self.distance, other.distance),
            is_eye: other.is_eye,
        }
    }

    /// By so many radians to the right and down.
    pub fn orbit(&mut self, by: Vec2) {
        (self.yaw, self.pitch) = (self.yaw - by.x, (self.pitch + by.y).clamp(0.02, 1.55));
    }

    /// Drags the ground by these shares of the view's height.
    pub fn pan(&mut self, by: Vec2) {
        let by = by * self.distance * NARROW;
        let along = Vec3::new(by.x, 0.0, by.y / self.pitch.sin().max(0.3));
        self.target -= Quat::from_rotation_y(self.yaw) * along;
    }

    /// From afar, what is aimed at stays where it is in the picture.
    pub fn zoom(&mut self, factor: f32, aim: Option<Ground>) {
        let distance = (self.distance / factor).clamp(1.5, 20_000.0);
        let aim = aim.map(crate::figure::on_ground).filter(|it| {
            distance.min(self.distance) > AFAR && it.distance(self.target) < 2.0 * self.distance
        });
        if let Some(aim) = aim {
            self.target = aim.lerp(self.target, distance / self.distance);
        }
        self.distance = distance;
    }

    /// How far from the target things begin to fade into the sky, and where they are gone.
    pub fn haze(&self) -> [f32; 2] {
        [self.distance * 1.1 + 9.0, self.distance * 3.5 + 40.0]
    }

    /// How far from the target shadows are cast.
    pub fn reach(&self) -> f32 {
        self.distance * 0.75 + 3.0
    }

    /// The sun's view of what is within reach.
    pub fn to_sun(&self) -> Mat4 {
        let reach = self.reach();
        let lens = projection::orthographic(-reach, reach, -reach, reach, 0.0, 6.0 * reach);
        lens * look_at_mat4(self.target + Self::SUN * 3.0 * reach, self.target, Vec3::Y)
    }
}

impl Lens {
    pub fn new(camera: Camera, size: Vec2) -> Self {
        let size = size.max(Vec2::ONE);
        // A tall view widens, so that what is framed stays in it.
        let widening = (size.x / size.y / 1.4).clamp(0.5, 1.0);
        let (field, near) =
            if camera.is_eye { (WIDE, 0.06) } else { (NARROW, camera.distance * 0.05) };
        let (field, far) = (field / widening, camera.distance + camera.haze()[1]);
        let lens = projection::perspective(field, size.x / size.y, near, far);
        let to_screen = lens * look_at_mat4(camera.eye(), camera.target, Vec3::Y);
        Self { camera, size, to_screen, focal: size.y / 2.0 / (field / 2.0).tan() }
    }

    /// Where a point is seen, unless it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.to_screen * point.extend(1.0);
        (clip.w > 0.1).then(|| (vec2(clip.x, -clip.y) / clip.w + 1.0) * self.size / 2.0)
    }

    /// How many units of the view a metre fills at a point, unless nothing within `radius` of it
    /// is in sight.
    pub fn scale_at(&self, point: Vec3, radius: f32) -> Option<f32> {
        let clip = self.to_screen * point.extend(1.0);
        let margin = clip.w + radius * (2.0 * self.focal / self.size + 1.0);
        let is_near = point.distance(self.camera.target) - radius < self.camera.haze()[1];
        (is_near && clip.w > -radius && vec2(clip.x, clip.y).abs().cmple(margin).all())
            .then(|| self.focal / clip.w.max(0.1))
    }

    /// From the eye through a spot of the view.
    pub fn ray(&self, spot: Vec2) -> (Vec3, Vec3) {
        let (camera, offset) = (self.camera, spot - self.size / 2.0);
        let turn = Quat::from_rotation_y(camera.yaw) * Quat::from_rotation_x(-camera.pitch);
        (camera.eye(), turn * Vec3::new(offset.x, -offset.y, -self.focal).normalize())
    }

    /// The ground under a spot of the view, unless that is sky or haze.
    pub fn ground(&self, spot: Vec2) -> Option<Ground> {
        let (eye, along) = self.ray(spot);
        let at = eye - along * eye.y / along.y;
        (along.y < 0.0 && at.distance(self.camera.target) < self.camera.haze()[1])
            .then(|| Ground::new(at.x.into(), (-at.z).into()))
    }
}
