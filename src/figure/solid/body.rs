//! The trunk and the limbs, in their clothes.

use super::{Kit, Shape, spanning};
use crate::figure::bone::Limb;
use crate::figure::skeleton::Size;
use crate::figure::{Bone, Form, Paint, Skeleton};
use crate::model::Clothes;
use glam::{Vec3, vec3};

pub(super) fn limbs(kit: &mut Kit<'_>, form: Form, skeleton: &Skeleton) {
    let (size, radius) = (skeleton.size, skeleton.size.limb_radius);
    // A leg within a long garment takes its colour, and so looks like cloth where it pushes out.
    let paint = |height: f32| {
        if size.hem.0 < height * size.scale { Paint::Clothes } else { Paint::Trousers }
    };
    for (side, [hip, knee, ankle]) in (0..).zip(skeleton.legs) {
        kit.bone = Bone::Paired(side, Limb::UpperLeg);
        kit.between(Shape::Taper, [hip, knee], radius * 1.5, paint(0.4));
        kit.bone = Bone::Paired(side, Limb::LowerLeg);
        kit.add(Shape::Ball, knee, Vec3::splat(radius * 1.27), paint(0.4));
        kit.between(Shape::Taper, [knee, ankle], radius * 1.26, paint(0.2));
        kit.bone = Bone::Paired(side, Limb::Foot);
        let sole = ankle + vec3(0.0, -Size::ANKLES, 0.045) * size.scale
            - Vec3::Z * skeleton.toes_back(side.into());
        kit.add(
            Shape::Dome,
            sole,
            vec3(radius * 1.35, 0.1 * size.scale, 0.14 * size.scale),
            Paint::Shoes,
        );
    }
    let forearm = if form.clothes == Clothes::Jacket { 1.02 } else { 0.98 };
    for (side, [shoulder, elbow, wrist]) in (0..).zip(skeleton.arms) {
        kit.bone = Bone::Paired(side, Limb::UpperArm);
        kit.add(Shape::Ball, shoulder, Vec3::splat(radius * 1.2), Paint::Sleeve);
        kit.between(Shape::Taper, [shoulder, elbow], radius * 1.19, Paint::Sleeve);
        kit.bone = Bone::Paired(side, Limb::LowerArm);
        kit.add(Shape::Ball, elbow, Vec3::splat(radius * 1.01), Paint::Sleeve);
        kit.between(
            Shape::Taper,
            [elbow, elbow.lerp(wrist, 0.94)],
            radius * forearm,
            Paint::Sleeve,
        );
        kit.add(Shape::Bead, wrist, Vec3::splat(radius * 0.66), Paint::Skin);
    }
}

/// It hangs from the hips, and follows the legs.
pub(super) fn skirt(kit: &mut Kit<'_>, skeleton: &Skeleton) {
    kit.bone = Bone::Hips;
    let (size, [right, left]) = (skeleton.size, skeleton.legs);
    let [hips, knees, ankles] = [0, 1, 2].map(|joint| right[joint].midpoint(left[joint]));
    let (half, thigh) = (size.half_width, (Size::HIPS - Size::ANKLES) * size.scale / 2.0);
    let drop = (size.hip_height - size.hem.0) / thigh;
    // Cloth lies flatter on a lap.
    let depth = Size::DEPTH * (0.55 + 0.45 * (hips - knees).normalize_or_zero().y.abs());
    let apart =
        |joint: usize| (right[joint].z - left[joint].z).abs() * 0.62 + size.limb_radius * 1.7;
    let width = if drop < 0.6 { half * 1.02 } else { half / Shape::TAPER };
    let shape = if drop < 0.6 { Shape::Drum } else { Shape::Taper };
    let deep = (width * depth).max(apart(1) * drop.min(1.0));
    let hem = hips.lerp(knees, drop.min(1.0));
    kit.put(shape, spanning([hem, hips], [width, deep]), Paint::Clothes);
    if drop > 1.0 {
        let (hem, flared) = (knees.lerp(ankles, drop - 1.0), width / Shape::TAPER);
        let sizes =
            [flared, (flared * depth).max(deep / Shape::TAPER).max(apart(2) * (drop - 1.0))];
        // Of one who kneels, it would go through the ground.
        if hem.y + 0.1 * size.scale < knees.y {
            kit.put(Shape::Taper, spanning([hem, knees], sizes), Paint::Clothes);
        }
        let lap = vec3(width, size.limb_radius * 1.35, deep) * 0.995;
        kit.add(Shape::Ball, knees, lap, Paint::Clothes);
    }
    // This fills the gap that opens at the hips when the trunk leans.
    let seat = vec3(half, (hips.y - 0.005).min(0.11 * size.scale), half * Size::DEPTH);
    kit.bone = Bone::Spine;
    kit.add(Shape::Ball, hips, seat * 0.995, Paint::Clothes);
}

pub(super) fn trunk(kit: &mut Kit<'_>, form: Form, size: Size) {
    let (half, length) = (size.half_width, size.trunk_length);
    kit.add(Shape::Trunk, Vec3::ZERO, vec3(half, length, half * Size::DEPTH), Paint::Clothes);
    let front = |height: f32| vec3(0.0, height * length, half * Size::DEPTH);
    if form.clothes == Clothes::Dress {
        let belt = vec3(half * 1.03, 0.045, half * Size::DEPTH * 1.04);
        kit.add(Shape::Drum, Vec3::Y * 0.08, belt, Paint::ClothesShade);
    }
    if !kit.is_fine() {
        return;
    }
    let collar = vec3(half * 0.55, 0.035, half * 0.5);
    kit.add(Shape::Ball, Vec3::Y * (length - 0.015), collar, Paint::ClothesShade);
    match form.clothes {
        Clothes::Jacket => {
            kit.between(Shape::Rod, [front(0.0), front(0.7)], 0.008, Paint::ClothesShade);
            let shirt = vec3(0.05, 0.09, 0.04) * size.scale;
            kit.add(Shape::Bead, front(0.8) - Vec3::Z * 0.03 * size.scale, shirt, Paint::White);
        }
        Clothes::Tunic | Clothes::Robe => {
            kit.between(Shape::Rod, [front(0.5), front(0.75)], 0.008, Paint::ClothesShade);
        }
        Clothes::Shirt | Clothes::Dress => {}
    }
}
