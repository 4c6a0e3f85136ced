//! An action tried out by itself, with no run behind it.

use super::{Camera, Frame, Lens};
use crate::figure::solid::Detail;
use crate::figure::{Appearance, Likeness, Mime, Pose, smooth, standing_at};
use crate::model::{Action, Ground, Range, Terrain};
use crate::space::Shift;
use glam::{Vec2, Vec3};
use std::f32::consts::PI;

/// How far off something is shown that can be done from afar, in metres.
const AFAR: f64 = 2.6;
/// A longer action is cut to this many seconds.
const LONGEST: f32 = 5.0;

/// One figure doing an action to another, from the distance at which it is done.
pub struct Rehearsal {
    pair: [Likeness; 2],
    mime: Mime,
    gap: f64,
    length: f32,
}

impl Rehearsal {
    /// `pair` is the actor and the target.
    pub fn new(
        action: &Action,
        response: Shift,
        pair: [Appearance; 2],
        speaking_distance: f64,
    ) -> Self {
        Self {
            pair: pair.map(|looks| Likeness { looks, stature: 1.0 }),
            mime: Mime::of(action, response),
            gap: if action.range == Range::Afar {
                AFAR
            } else {
                action.range.metres(speaking_distance)
            },
            length: (action.duration() as f32).min(LONGEST),
        }
    }

    /// The time at which it is best seen.
    pub fn key_second(&self) -> f32 {
        self.mime.key_moment() * self.length.min(Mime::SLOWEST)
    }

    pub fn length(&self) -> f32 {
        self.length
    }

    /// From the side and a little before the actor, turned by so many radians more.
    pub fn frame(&self, seconds: f32, turned: f32, size: Vec2) -> Frame {
        let camera = Camera::new(Vec3::Y * 0.95, turned - 0.65, 0.14, 3.7 + 0.6 * self.gap as f32);
        let mut frame = Frame::new(Lens::new(camera, size), Terrain::Sand);
        let rest = Pose::default();
        let (pose, gesture) = (self.mime.during(seconds, self.length, rest), self.mime.gesture);
        let landed = smooth((seconds - Mime::landing(self.length)) / 0.14)
            * Mime::weight(seconds, self.length);
        let answer = match gesture.impact.filter(|_| self.gap < 1.0) {
            Some(impact) => rest.toward(impact, landed),
            None if gesture.is_mutual => Mime::from(gesture).during(seconds, self.length, rest),
            None => rest,
        };
        // Nobody leans through the other.
        let room = self.gap as f32 - 0.3 - answer.excursion().min(0.0);
        let pose = if gesture.is_mutual {
            pose
        } else {
            pose.held_back((room / pose.excursion().max(1e-3)).min(1.0))
        };
        for ((likeness, pose), (side, facing)) in
            self.pair.iter().zip([pose, answer]).zip([(0.5, PI), (-0.5, 0.0)])
        {
            let place = standing_at(Ground::new(side * self.gap, 0.0), facing);
            frame.figure(likeness, &pose, place, Detail::Fine);
            frame.footing(place.translation.into(), Detail::Fine);
        }
        frame
    }
}
