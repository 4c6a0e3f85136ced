//! Where the camera goes when nobody is steering it.

use super::{Camera, Playback};
use crate::figure::on_ground;
use crate::mind::Who;
use glam::{Quat, Vec2, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

/// Among up to this many, the camera looks for the side from which they hide each other least.
const MOST_COMPOSED: usize = 12;
/// Things within this many metres of someone are kept in view.
const WORKPLACE: f64 = 6.0;
/// Of a town, the camera takes in what is within this many metres of its first venue.
const NEIGHBOURHOOD: f64 = 75.0;
/// Of a larger crowd, the camera takes in a sample.
const MOST_FRAMED: usize = 2_000;

/// What the camera is about.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Angle {
    #[default]
    Everyone,
    /// It stays where it was put.
    Free,
    Follow(Who),
    Eyes(Who),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Director {
    angle: Angle,
    camera: Option<Camera>,
    /// Of the run, when it last aimed.
    seconds: f64,
}

impl Director {
    pub fn angle(&self) -> Angle {
        self.angle
    }

    pub fn cut_to(&mut self, angle: Angle) {
        if angle != self.angle {
            *self = Self { angle, ..Self::default() };
        }
    }

    /// The camera for this moment. It glides while the run plays, and cuts when the run jumps.
    pub fn aim(&mut self, playback: &Playback, size: Vec2) -> Camera {
        let passed =
            (playback.seconds() - std::mem::replace(&mut self.seconds, playback.seconds())) as f32;
        let glide =
            |lag: f32| if (0.0..3.0).contains(&passed) { 1.0 - (-passed / lag).exp() } else { 1.0 };
        let camera = match (self.angle, self.camera) {
            (Angle::Free, Some(camera)) => camera,
            (Angle::Everyone, _) if playback.seconds() == 0.0 => on_everyone(playback, 0.0, size),
            (Angle::Eyes(who), _) => through_eyes(playback, who),
            (Angle::Follow(who), Some(camera)) => Camera::new(
                camera.target.lerp(chest(playback, who), glide(0.3)),
                camera.yaw,
                camera.pitch,
                camera.distance,
            ),
            (Angle::Follow(who), None) => {
                let (yaw, is_indoors) =
                    (playback.body(who).facing as f32 + FRAC_PI_2 + 0.8, is_indoors(playback, who));
                Camera::new(chest(playback, who), yaw, if is_indoors { 0.55 } else { 0.25 }, 5.0)
            }
            (_, Some(camera)) => camera.toward(on_everyone(playback, camera.yaw, size), glide(1.0)),
            (_, None) => on_everyone(playback, 0.0, size),
        };
        *self.camera.insert(camera)
    }

    /// The user has moved the camera. One who is followed stays so, unless the view was panned.
    pub fn steer(&mut self, camera: Camera) {
        match (self.angle, self.camera) {
            (Angle::Eyes(_), _) => return,
            (_, Some(old)) if old == camera => return,
            (Angle::Follow(_), Some(old)) if old.target == camera.target => {}
            _ => self.angle = Angle::Free,
        }
        self.camera = Some(camera);
    }
}

fn chest(playback: &Playback, who: Who) -> Vec3 {
    playback.crown(who) * Vec3::new(1.0, 0.6, 1.0)
}

fn is_indoors(playback: &Playback, who: Who) -> bool {
    let at = playback.body(who).at;
    playback.stage().scene().buildings.iter().any(|building| building.holds(at, 0.0))
}

/// From just before the face, and steadier than the head.
fn through_eyes(playback: &Playback, who: Who) -> Camera {
    let (skeleton, look) = (playback.skeleton(who, &playback.pose(who)), playback.look(who));
    let yaw = playback.body(who).facing as f32 - FRAC_PI_2 + look.x.clamp(-1.4, 1.4);
    let head = skeleton.root.transform_point3(skeleton.head.translation.into());
    let eye = head - Quat::from_rotation_y(yaw) * Vec3::Z * 0.17;
    Camera::through(eye, yaw, 0.08 + look.y.clamp(-0.5, 0.5))
}

/// From near `yaw`, if that serves.
fn on_everyone(playback: &Playback, yaw: f32, size: Vec2) -> Camera {
    if playback.moment().world.town().is_some() {
        return on_the_town(playback, yaw, size);
    }
    let bodies = playback.moment().world.bodies();
    let spots = bodies.iter().step_by(bodies.len() / MOST_FRAMED + 1).map(|body| body.at);
    // People at work are shown with what they work on, or the camera would chase them from one thing to the next.
    let things = playback.stage().scene().articles.iter().take(MOST_FRAMED).map(|it| it.at);
    let spots = spots
        .chain(things.filter(|&at| {
            bodies.iter().take(MOST_COMPOSED).any(|it| it.at.distance(at) <= WORKPLACE)
        }))
        .map(on_ground);
    let [low, high] =
        [Vec3::min, Vec3::max].map(|bound| spots.clone().reduce(bound).unwrap_or_default());
    let (mut yaw, mut pitch) = (yaw, (0.14 + 0.028 * low.distance(high)).min(0.6));
    if bodies.len() <= MOST_COMPOSED {
        yaw = clearest_side(playback, yaw);
        pitch = if playback.stage().everyone().any(|who| is_indoors(playback, who)) {
            pitch.max(0.5)
        } else {
            pitch
        };
    }
    // There is room for arms at the sides, for a name below and for words above.
    let room =
        [vec3(-0.75, 1.2, 0.0), vec3(0.75, 1.2, 0.0), vec3(0.0, -0.3, 0.3), vec3(0.0, 2.4, 0.0)];
    let room = room.map(|point| Quat::from_rotation_y(yaw) * point);
    Camera::taking_in(spots.flat_map(|spot| room.map(|point| spot + point)), [yaw, pitch], size)
}

fn on_the_town(playback: &Playback, yaw: f32, size: Vec2) -> Camera {
    let scene = playback.stage().scene();
    let homes = scene.buildings.iter().filter(|it| it.is_home).map(|it| it.at);
    let all = scene.places.iter().filter(|it| it.venue.is_some()).map(|it| it.at).chain(homes);
    let first = all.clone().next().unwrap_or_default();
    let near = all.filter(|it| it.distance(first) <= NEIGHBOURHOOD).map(on_ground);
    Camera::taking_in(
        near.flat_map(|it| [-5.0, 5.0].map(|out| it + vec3(out, 0.0, out))),
        [yaw, 0.9],
        size,
    )
}

/// The side from which people hide each other least, and fewest turn their backs.
fn clearest_side(playback: &Playback, yaw: f32) -> f32 {
    let bodies = playback.moment().world.bodies();
    let hidden = |yaw: f32| {
        let across: Vec<f32> = bodies
            .iter()
            .map(|body| on_ground(body.at).dot(Quat::from_rotation_y(yaw) * Vec3::X))
            .collect();
        let pairs = across
            .iter()
            .enumerate()
            .flat_map(|(index, one)| across[..index].iter().map(move |other| one - other));
        let backs = bodies.iter().map(|body| (body.facing as f32 - yaw).sin().max(0.0).powi(2));
        pairs.map(|apart| (0.85 - apart.abs()).max(0.0).powi(2)).sum::<f32>()
            + 0.03 * backs.sum::<f32>()
    };
    // The sun is in the south, and scenes are laid out to be seen from there.
    let cost = |tried: f32| hidden(tried) + 0.03 * tried.abs() + 0.06 * (tried - yaw).abs();
    let sides = (-14..=14).map(|step| step as f32 * 0.075).map(|side| (cost(side), side));
    sides.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(yaw, |(_, side)| side)
}
