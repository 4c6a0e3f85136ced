//! The camera that goes with a player: behind them, or in their eyes. It turns to whoever they talk to.

use super::{Camera, Playback};
use crate::mind::Who;
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// How far round from behind the player a conversation is seen, in radians.
const OVER_THE_SHOULDER: f32 = 0.75;
/// It takes about this long to catch up, in seconds.
const LAG: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Chase {
    pub is_in_eyes: bool,
    /// The yaw, once there has been a frame, and how the user has tilted and zoomed it.
    yaw: Option<f32>,
    tilt: f32,
    zoom: f32,
    camera: Option<Camera>,
    partner: Option<Who>,
    /// The yaw that it is turning to, until the user turns it.
    wanted: Option<f32>,
}

impl Chase {
    /// Which way it looks, in degrees anticlockwise from +x.
    pub fn heading(&self) -> f64 {
        f64::from(self.yaw.unwrap_or(0.0) + FRAC_PI_2).to_degrees()
    }

    /// By so many radians to the right and down.
    pub fn turn(&mut self, by: Vec2) {
        if by != Vec2::ZERO {
            (self.yaw, self.tilt, self.wanted) =
                (self.yaw.map(|yaw| yaw - by.x), (self.tilt + by.y).clamp(-0.35, 0.7), None);
        }
    }

    pub fn zoom(&mut self, factor: f32) {
        self.zoom = (self.zoom + factor.ln()).clamp(-1.2, 0.6);
    }

    /// `is_guided` is whether the player is finding their own way somewhere, and `seconds` have passed.
    pub fn aim(
        &mut self,
        playback: &Playback,
        (player, partner): (Who, Option<Who>),
        is_guided: bool,
        seconds: f32,
    ) -> Camera {
        let (head, body) = (playback.crown(player), playback.body(player));
        let (behind, other) =
            (body.facing as f32 - FRAC_PI_2, partner.map(|who| playback.crown(who)));
        let turned = |from: f32, to: f32| (to - from + PI).rem_euclid(TAU) - PI;
        let mut yaw = self.yaw.unwrap_or(behind);
        if std::mem::replace(&mut self.partner, partner) != partner
            || self.camera.is_none_or(|it| it.is_eye() != self.is_in_eyes)
        {
            self.wanted = other.map(|other| {
                let facing = (head.x - other.x).atan2(head.z - other.z);
                facing
                    + if self.is_in_eyes {
                        0.0
                    } else {
                        OVER_THE_SHOULDER.copysign(turned(facing, yaw))
                    }
            });
        }
        let share =
            |lag: f32| if self.camera.is_some() { 1.0 - (-seconds / lag).exp() } else { 1.0 };
        match self.wanted {
            Some(wanted) => yaw += turned(yaw, wanted) * share(LAG),
            None if is_guided && body.speed > 0.0 => {
                yaw += turned(yaw, behind) * share(if self.is_in_eyes { LAG } else { 1.6 })
            }
            None => {}
        }
        self.yaw = Some(yaw);
        let is_indoors =
            playback.stage().scene().buildings.iter().any(|building| building.holds(body.at, 0.0));
        let camera = match (self.is_in_eyes, other) {
            (true, _) => {
                let eye = head - Vec3::Y * 0.14 - Quat::from_rotation_y(yaw) * Vec3::Z * 0.22;
                let drop = other.map_or(0.1, |other| {
                    (eye.y - other.y + 0.3).atan2(eye.with_y(0.0).distance(other.with_y(0.0)))
                });
                let wanted = Camera::through(eye, yaw, drop + self.tilt);
                Camera::through(
                    eye,
                    yaw,
                    self.camera
                        .filter(Camera::is_eye)
                        .map_or(wanted, |it| it.toward(wanted, share(LAG)))
                        .pitch,
                )
            }
            (false, _) => {
                let (target, pitch, distance) = match other {
                    Some(other) => (
                        head.lerp(other, 0.6) - Vec3::Y * 0.5,
                        0.22,
                        2.4 + 0.7 * head.distance(other),
                    ),
                    None => (head + Vec3::Y * 0.15, 0.3, 9.0),
                };
                let pitch = (pitch + self.tilt + if is_indoors { 0.12 } else { 0.0 }).max(0.05);
                let wanted = Camera::new(target, yaw, pitch, distance * (-self.zoom).exp());
                let eased = self
                    .camera
                    .filter(|it| !it.is_eye())
                    .map_or(wanted, |it| it.toward(wanted, share(LAG)));
                Camera::new(eased.target, yaw, eased.pitch, eased.distance)
            }
        };
        *self.camera.insert(camera)
    }

    /// The next frame does not glide from the last, as after a jump in time.
    pub fn cut(&mut self) {
        (self.camera, self.yaw) = (None, None);
    }
}
