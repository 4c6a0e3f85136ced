//! How a figure holds itself, whatever its size. In all of it x runs away from the body's middle,
//! so that one description serves either side.

use super::Expression;
use glam::{FloatExt, Vec3, Vec4, vec3};
use serde::Deserialize;

/// Angles are radians, and lengths are the metres of a medium adult.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pose {
    pub arms: Pair<Arm>,
    /// How far each foot is from where it stands at rest.
    pub feet: Pair<Vec3>,
    /// How far the hips are lowered. The knees bend to suit.
    pub sink: f32,
    /// Of the knees, outward, from 0 to 1.
    pub splay: f32,
    /// Of the whole body: forward, and round to its left.
    pub advance: f32,
    pub turn: f32,
    /// Of the trunk: forward, over to its left, and round to its left.
    pub lean: f32,
    pub sway: f32,
    pub twist: f32,
    /// Of the shoulders, upward.
    pub shrug: f32,
    /// Of the head: downward, over to its left, and round to its left.
    pub nod: f32,
    pub tilt: f32,
    pub glance: f32,
    pub face: Expression,
    pub holds: Option<Held>,
    /// From 0 to 1, how far the cartoon turns what points forward to the left of the picture,
    /// where it can be seen. Solid figures ignore it.
    #[serde(skip)]
    pub profile: f32,
}

/// Right, then left. Data gives `right`, `left` or `both`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Sides<T>", bound = "T: Deserialize<'de> + Copy + Default")]
pub struct Pair<T>(pub [T; 2]);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sides<T> {
    right: Option<T>,
    left: Option<T>,
    both: Option<T>,
}

/// An arm is placed by its wrist, so that a hand finds the heart or the ear on any body.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(from = "Reach")]
pub struct Arm {
    /// The wrist is the sum of a point of the trunk, from between the hips, and one of the head, in
    /// its radii. The head's share is `w`, and both are already multiplied by their shares.
    pub on_trunk: Vec3,
    pub on_head: Vec4,
    /// The way that the elbow bends.
    pub elbow: Vec3,
    /// The way that the hand points. What it lacks of a length of 1 is along the forearm.
    pub fingers: Vec3,
    /// The way that the palm faces.
    pub palm: Vec3,
    /// Of the thumb, the forefinger and the rest, from 0, straight, to 1.
    pub curls: Vec3,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Reach {
    at: Option<Vec3>,
    head: Option<Vec3>,
    elbow: Option<Vec3>,
    fingers: Vec3,
    palm: Option<Vec3>,
    grip: Grip,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Grip {
    #[default]
    Loose,
    Open,
    Flat,
    Fist,
    Point,
    Thumb,
}

/// What is in the hands.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Held {
    /// Between the two.
    Gift,
    Dish,
    /// In the right.
    Cup,
    /// A pad in the left, and a pen in the right.
    Notes,
}

impl<T: Copy + Default> From<Sides<T>> for Pair<T> {
    fn from(Sides { right, left, both }: Sides<T>) -> Self {
        Self([right, left].map(|side| side.or(both).unwrap_or_default()))
    }
}

impl<T: Copy> Pair<T> {
    pub(super) fn mixed(self, other: Self, mix: impl Fn(T, T) -> T) -> Self {
        Self([0, 1].map(|side| mix(self.0[side], other.0[side])))
    }
}

impl From<Reach> for Arm {
    fn from(reach: Reach) -> Self {
        let hanging = vec3(0.275, -0.034, 0.04);
        Self {
            on_trunk: reach.head.map_or(reach.at.unwrap_or(hanging), |_| Vec3::ZERO),
            on_head: reach.head.map_or(Vec4::ZERO, |at| at.extend(1.0)),
            elbow: reach.elbow.unwrap_or(vec3(0.7, -0.8, -0.5)),
            fingers: reach.fingers.normalize_or_zero(),
            palm: reach.palm.unwrap_or(Vec3::NEG_X),
            curls: match reach.grip {
                Grip::Loose => vec3(0.45, 0.25, 0.35),
                Grip::Open => Vec3::ZERO,
                Grip::Flat => vec3(0.4, 0.06, 0.06),
                Grip::Fist => Vec3::ONE,
                Grip::Point => vec3(1.0, 0.0, 1.0),
                Grip::Thumb => vec3(0.0, 1.0, 1.0),
            },
        }
    }
}

impl Default for Arm {
    /// Hanging at rest.
    fn default() -> Self {
        Reach::default().into()
    }
}

impl Arm {
    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        // A hand that rises to the head swings out in front, not through the chest.
        let swing = (self.on_head.w - other.on_head.w).powi(2) * share * (1.0 - share) * 0.7;
        Self {
            on_trunk: self.on_trunk.lerp(other.on_trunk, share) + Vec3::Z * swing,
            on_head: self.on_head.lerp(other.on_head, share),
            elbow: self.elbow.lerp(other.elbow, share),
            fingers: self.fingers.lerp(other.fingers, share),
            palm: self.palm.lerp(other.palm, share),
            curls: self.curls.lerp(other.curls, share),
        }
    }
}

impl Pose {
    /// The pose that is `share` of the way from this one to `other`.
    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            arms: self.arms.mixed(other.arms, |from, to| from.toward(to, share)),
            feet: self.feet.mixed(other.feet, |from, to| from.lerp(to, share)),
            face: self.face.toward(other.face, share),
            holds: if share < 0.5 { self.holds } else { other.holds },
            ..self.combined(other, |from, to| from.lerp(to, share))
        }
    }

    /// With so much of the other's carriage added: all but its arms, its face and what it holds.
    #[must_use]
    pub fn plus(self, other: Self, amount: f32) -> Self {
        Self {
            feet: self.feet.mixed(other.feet, |own, more| own + more * amount),
            ..self.combined(other, |own, more| own + more * amount)
        }
    }

    /// With the other's legs.
    #[must_use]
    pub fn on_legs_of(self, Self { feet, sink, splay, advance, turn, .. }: Self) -> Self {
        Self { feet, sink, splay, advance, turn, ..self }
    }

    /// With the lower foot on the ground, which two poses that each lift one would not leave it.
    #[must_use]
    pub fn grounded(mut self) -> Self {
        let lift = self.feet.0[0].y.min(self.feet.0[1].y);
        self.feet.0.iter_mut().for_each(|foot| foot.y -= lift);
        self
    }

    /// How far ahead of the feet the head is, in metres.
    pub fn excursion(&self) -> f32 {
        self.advance + 0.75 * self.lean.sin() + 0.15 * self.nod.max(0.0)
    }

    /// With only this share of its reach toward whoever is ahead.
    #[must_use]
    pub fn held_back(self, share: f32) -> Self {
        let less = |forward: f32| if forward > 0.0 { forward * share } else { forward };
        Self { advance: less(self.advance), lean: less(self.lean), nod: less(self.nod), ..self }
    }

    /// Where a round of evenly spaced poses has got to, after so many rounds.
    pub(super) fn in_cycle(poses: &[Self], rounds: f32, ease: impl Fn(f32) -> f32) -> Self {
        let step = rounds.rem_euclid(1.0) * poses.len() as f32;
        let pose = |index| poses.get(index % poses.len().max(1)).copied().unwrap_or_default();
        Self::toward(pose(step as usize), pose(step as usize + 1), ease(step.fract()))
    }

    fn combined(self, other: Self, mix: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            sink: mix(self.sink, other.sink),
            splay: mix(self.splay, other.splay),
            advance: mix(self.advance, other.advance),
            turn: mix(self.turn, other.turn),
            lean: mix(self.lean, other.lean),
            sway: mix(self.sway, other.sway),
            twist: mix(self.twist, other.twist),
            shrug: mix(self.shrug, other.shrug),
            nod: mix(self.nod, other.nod),
            tilt: mix(self.tilt, other.tilt),
            glance: mix(self.glance, other.glance),
            profile: mix(self.profile, other.profile),
            ..self
        }
    }
}

/// From 0 to 1, starting and stopping gently.
pub fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
