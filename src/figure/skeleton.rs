use super::{Form, Pose};
use crate::model::{Age, Build, Clothes, Ground};
use glam::{Affine3A, Quat, Vec3};
use std::f32::consts::FRAC_PI_2;

/// Where the joints of a posed figure are. Pairs are right, then left.
pub(super) struct Skeleton {
    pub size: Size,
    /// Its origin is between the hips.
    pub trunk: Affine3A,
    /// In this the head has its centre at the origin and a radius of 1.
    pub head: Affine3A,
    /// Shoulder, elbow and hand.
    pub arms: [[Vec3; 3]; 2],
    /// Hip and ankle.
    pub legs: [[Vec3; 2]; 2],
}

/// The measurements of a body.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub head_radius: f32,
    pub hip_height: f32,
    /// From the hips to the base of the neck.
    pub trunk_length: f32,
    pub half_width: f32,
    pub limb_radius: f32,
    /// How high above the ground the main garment ends, and its half-width there.
    pub hem: (f32, f32),
}

/// Puts a figure on a spot of the ground, facing `facing` radians anticlockwise from +x. The
/// ground's y runs along −z, so that it looks like a plan from above.
pub fn standing_at(spot: Ground, facing: f32) -> Affine3A {
    let place = Vec3::new(spot.x as f32, 0.0, -spot.y as f32);
    Affine3A::from_rotation_translation(Quat::from_rotation_y(facing + FRAC_PI_2), place)
}

impl Size {
    pub fn of(form: Form) -> Self {
        let (scale, head_radius) = match form.age {
            Age::Child => (0.62, 0.16),
            Age::Youth => (0.87, 0.17),
            Age::Adult => (1.0, 0.175),
            Age::Elder => (0.95, 0.175),
        };
        let girth = match form.build {
            Build::Slight => 0.86,
            Build::Medium => 1.0,
            Build::Broad => 1.22,
        } * (0.35 + 0.65 * scale);
        let (hem, flare) = match form.clothes {
            Clothes::Shirt => (0.7, 1.0),
            Clothes::Jacket => (0.62, 1.06),
            Clothes::Tunic => (0.45, 1.16),
            Clothes::Dress => (0.26, 1.5),
            Clothes::Robe => (0.09, 1.34),
        };
        Self {
            head_radius,
            hip_height: 0.78 * scale,
            trunk_length: 0.58 * scale,
            half_width: 0.2 * girth,
            limb_radius: 0.056 * girth.sqrt(),
            hem: (hem * scale, 0.2 * girth * flare),
        }
    }
}

impl Form {
    /// From the ground to the crown, standing straight and without headwear.
    pub fn height(self) -> f32 {
        let size = Size::of(self);
        size.hip_height + size.trunk_length + 1.95 * size.head_radius
    }
}

impl Skeleton {
    pub fn new(form: Form, pose: &Pose) -> Self {
        let size = Size::of(form);
        let stoop = if form.age == Age::Elder { 0.1 } else { 0.0 };
        let hips = Vec3::Y * size.hip_height;
        let trunk =
            Affine3A::from_rotation_translation(Quat::from_rotation_x(pose.lean + stoop), hips);
        let head = trunk
            * Affine3A::from_translation(Vec3::Y * size.trunk_length)
            * Affine3A::from_rotation_y(pose.glance)
            * Affine3A::from_rotation_x(pose.nod - stoop)
            * Affine3A::from_scale(Vec3::splat(size.head_radius))
            * Affine3A::from_translation(Vec3::Y * 0.95);
        let arms = [(-1.0, pose.right), (1.0, pose.left)].map(|(side, arm)| {
            let along = |[x, y, z]: [f32; 3]| Vec3::new(x * side, y, z).normalize_or(Vec3::NEG_Y);
            let shoulder = Vec3::new(side * size.half_width * 0.88, size.trunk_length - 0.095, 0.0);
            let elbow = shoulder + along(arm.0) * size.trunk_length * 0.49;
            let hand = elbow + along(arm.1) * size.trunk_length * 0.47;
            [shoulder, elbow, hand].map(|joint| trunk.transform_point3(joint))
        });
        let legs = [-1.0, 1.0].map(|side| {
            let hip = Vec3::new(side * size.half_width * 0.47, size.hip_height, 0.0);
            [hip, hip.with_y(0.06) - Vec3::Z * side * pose.stride * size.hip_height]
        });
        Self { size, trunk, head, arms, legs }
    }
}
