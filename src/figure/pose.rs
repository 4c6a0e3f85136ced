use glam::{FloatExt, Vec3};
use serde::Deserialize;
use std::f32::consts::TAU;

/// In metres.
const TWO_PACES: f32 = 1.2;

/// How a figure holds itself, whatever its size. Angles are radians.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pose {
    pub right: Arm,
    pub left: Arm,
    /// Forward, from the hips.
    pub lean: f32,
    /// Of the whole body, to its left.
    pub turn: f32,
    /// Of the head, downward.
    pub nod: f32,
    /// Of the head, to its left.
    pub glance: f32,
    /// Of the right leg, forward. The left swings the other way.
    pub stride: f32,
    pub face: Expression,
    /// From 0 to 1, how far the cartoon turns what points forward to the left of the picture,
    /// where it can be seen. Solid figures ignore it.
    #[serde(skip)]
    pub profile: f32,
}

/// The directions of the upper arm and the forearm, with x away from the body.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Arm(pub [f32; 3], pub [f32; 3]);

/// A face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expression {
    /// From −1, turned down, to 1.
    pub smile: f32,
    /// From −1, knitted, to 1, raised.
    pub brow: f32,
    /// Of the mouth, from 0 to 1.
    pub open: f32,
}

impl Default for Arm {
    /// Hanging at rest.
    fn default() -> Self {
        Self([0.26, -1.0, 0.0], [0.06, -1.0, 0.16])
    }
}

impl Pose {
    /// The pose that is `share` of the way from this one to `other`.
    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to| from.lerp(to, share);
        Self {
            right: self.right.toward(other.right, share),
            left: self.left.toward(other.left, share),
            lean: mix(self.lean, other.lean),
            turn: mix(self.turn, other.turn),
            nod: mix(self.nod, other.nod),
            glance: mix(self.glance, other.glance),
            stride: mix(self.stride, other.stride),
            profile: mix(self.profile, other.profile),
            face: Expression {
                smile: mix(self.face.smile, other.face.smile),
                brow: mix(self.face.brow, other.face.brow),
                open: mix(self.face.open, other.face.open),
            },
        }
    }

    /// With legs and arms swinging, after this many metres at this many metres a second.
    #[must_use]
    pub fn walking(mut self, walked: f32, speed: f32) -> Self {
        self.stride = (walked * TAU / TWO_PACES).sin() * (0.33 * speed).min(0.5);
        for (arm, swing) in [(&mut self.right, -self.stride), (&mut self.left, self.stride)] {
            (arm.0[2], arm.1[2]) = (arm.0[2] + swing, arm.1[2] + swing);
        }
        self
    }

    /// At rest before someone whom I see at this affinity and dominance: stooped before those who
    /// control me, and with my chin up before those whom I control.
    pub fn regarding(affinity: f32, dominance: f32) -> Self {
        let face = Expression { open: 0.0, ..Expression::of_affinity(affinity) };
        Self { lean: 0.1 * dominance, nod: 0.16 * dominance, face, ..Self::default() }
    }
}

impl Arm {
    fn toward(self, other: Self, share: f32) -> Self {
        let mix = |from, to| {
            let [from, to] = [from, to].map(|one| Vec3::from_array(one).normalize_or(Vec3::NEG_Y));
            // An arm that reverses swings out in front, not through the body.
            let swing = from.dot(to).min(0.0) * share * (share - 1.0) * 3.0;
            (from.lerp(to, share) + Vec3::new(0.5, 0.0, 1.0) * swing).to_array()
        };
        Self(mix(self.0, other.0), mix(self.1, other.1))
    }
}

impl Expression {
    /// The face that goes with a feeling from −1, hate, to 1, love.
    pub fn of_affinity(affinity: f32) -> Self {
        Self {
            smile: (affinity * 1.5).clamp(-1.0, 1.0),
            brow: (affinity * 1.3).clamp(-1.0, 0.5),
            open: ((affinity.abs() - 0.55) * if affinity > 0.0 { 2.5 } else { 1.6 })
                .clamp(0.0, 1.0),
        }
    }

    /// Heights on the face, upward from the centre of a head of radius 1: the inner and the outer
    /// end of a brow.
    pub(super) fn brow_heights(self) -> [f32; 2] {
        [0.36 + 0.13 * self.brow, 0.36 + 0.07 * self.brow.abs()]
    }

    /// Likewise: the corners of the mouth, and the middle of the upper and of the lower lip.
    pub(super) fn mouth_heights(self) -> [f32; 3] {
        let (corners, middle) = (-0.52 + 0.09 * self.smile, -0.52 - 0.09 * self.smile);
        [corners, middle + 0.14 * self.open, middle - 0.14 * self.open]
    }
}
