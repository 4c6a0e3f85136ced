//! Putting everyone into a picture, each in as much detail as can be seen.

use super::acting::resting;
use super::buildings::FURTHEST_LOOK;
use super::{Frame, Lens, Playback};
use crate::figure::on_ground;
use crate::figure::solid::Detail;
use crate::mind::Who;
use crate::model::Colour;
use glam::{Quat, Vec2, Vec3};

/// For each level of detail, the least units of the view to a metre and the most figures.
const FINE: (f32, usize) = (48.0, 20);
const POSED: (f32, usize) = (7.0, 400);
const MOST_DRAWN: usize = 60_000;
/// Someone this far outside the view may cast a shadow into it.
const SHADOW_LENGTH: f32 = 2.2;

impl Playback {
    /// The scene with every roof either on or off.
    pub fn frame(&self, lens: Lens) -> Frame {
        self.frame_with(lens, &mut |_, is_looked_into| f32::from(is_looked_into))
    }

    /// `lift` is given a building's place in the scene's list and whether the camera looks into it,
    /// and says how far its roof has lifted, from 0 to 1.
    pub fn frame_with(&self, lens: Lens, lift: &mut dyn FnMut(usize, bool) -> f32) -> Frame {
        let mut frame = Frame::new(lens, self.stage().scene().terrain);
        frame.daylight = self.daylight();
        self.add_shutters(&mut frame);
        self.add_buildings(&mut frame, lift);
        frame.scenery(self.stage().scene());
        self.add_lying_things(&mut frame);
        let roofed = self.moment().world.town().filter(|_| lens.camera.distance >= FURTHEST_LOOK);
        let seen = self
            .in_sight(&lens, MOST_DRAWN)
            .into_iter()
            .filter(|&(_, who)| !roofed.is_some_and(|it| it.is_home(who)));
        for (rank, (scale, who)) in seen.enumerate() {
            let (likeness, place) = (self.moment().likeness(who), self.place(who));
            let fits = |(least, most): (f32, usize)| scale >= least && rank < most;
            if fits(POSED) {
                let detail = if fits(FINE) { Detail::Fine } else { Detail::Coarse };
                let pose = self.pose(who);
                frame.figure(likeness, &pose, place, detail);
                self.add_things_held(&mut frame, who, &pose);
                frame.footing(place.translation.into(), detail);
            } else {
                frame.far_figure(
                    likeness,
                    resting(self.moment(), who).map_or(0.0, |low| low.sink),
                    place,
                );
            }
        }
        frame
    }

    /// Up to so many, the nearest first, each with the units of the view to a metre there.
    pub fn in_sight(&self, lens: &Lens, most: usize) -> Vec<(f32, Who)> {
        let bodies = self.moment().world.bodies().iter().zip(self.stage().everyone());
        let seen = bodies.filter_map(|(body, who)| {
            Some((lens.scale_at(on_ground(body.at) + Vec3::Y * 0.9, SHADOW_LENGTH)?, who))
        });
        let mut seen: Vec<_> = seen.collect();
        let nearer = |one: &(f32, Who), other: &(f32, Who)| {
            other.0.total_cmp(&one.0).then(one.1.cmp(&other.1))
        };
        if seen.len() > most {
            seen.select_nth_unstable_by(most, nearer);
            seen.truncate(most);
        }
        seen.sort_unstable_by(nearer);
        seen
    }

    /// The top of someone's head, as it is when they make no gesture.
    pub fn crown(&self, who: Who) -> Vec3 {
        let (own, sink) =
            (self.moment().likeness(who), resting(self.moment(), who).map_or(0.0, |low| low.sink));
        on_ground(self.body(who).at) + Vec3::Y * own.height() * (1.0 - sink / 1.7)
    }

    /// Whether someone else's head is at `eye` with no wall in between.
    pub fn is_seen_from(&self, eye: Vec3, who: Who) -> bool {
        let away = (eye - self.crown(who)).with_y(0.0);
        let [sight, _] = self.moment().world.horizon(who, (-away.z).atan2(away.x).into());
        (0.4..=sight as f32).contains(&away.length())
    }

    /// The nearest who is seen at a spot of the view.
    pub fn pick(&self, lens: &Lens, spot: Vec2) -> Option<Who> {
        let covers = |&(scale, who): &(f32, Who)| {
            let crown = self.crown(who);
            let (top, feet) = (lens.project(crown)?, lens.project(crown.with_y(0.0))?);
            let share = ((spot - feet).dot(top - feet) / feet.distance_squared(top).max(1e-3))
                .clamp(0.05, 0.9);
            (feet.lerp(top, share).distance(spot) <= (0.3 * scale).max(5.0)).then_some(who)
        };
        let is_another = |one: &&(f32, Who)| lens.camera.eye().distance(self.crown(one.1)) > 0.45;
        let seen = || self.in_sight(lens, MOST_DRAWN).iter().filter(is_another).find_map(covers);
        self.pick_by_mark(lens, spot).or_else(seen)
    }
}

impl Frame {
    /// A soft shade under the feet, which grounds a figure where the sun casts no shadow.
    pub(super) fn footing(&mut self, at: Vec3, detail: Detail) {
        let (radii, sides): (&[f32], u8) = match detail {
            Detail::Fine => (&[0.2, 0.27, 0.34], 16),
            Detail::Coarse => (&[0.27], 6),
        };
        let (at, turn) =
            (at + Vec3::Y * 0.012, Quat::from_rotation_y(std::f32::consts::TAU / f32::from(sides)));
        for &radius in radii {
            let mut spoke = Vec3::X * radius;
            for _ in 0..sides {
                self.veil(
                    [at, at + spoke, at + turn * spoke],
                    Colour::hex(0x3a2e20),
                    0.16 / radii.len() as f32,
                );
                spoke = turn * spoke;
            }
        }
    }
}
