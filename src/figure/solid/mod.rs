//! The solid figure, as stretched copies of a few round shapes.

mod head;
mod mesh;

pub use mesh::{Mesh, Shape};

use super::skeleton::{Size, Skeleton};
use super::{Form, Paint, Pose};
use crate::model::Clothes;
use glam::{Affine3A, Quat, Vec3, vec3};
use std::collections::BTreeMap;

/// How deep a body is for its width.
const DEPTH: f32 = 0.74;

/// One shape, placed and painted.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub shape: Shape,
    pub transform: Affine3A,
    pub paint: Paint,
}

/// The whole figure.
pub fn parts(form: Form, pose: &Pose) -> Vec<Part> {
    let skeleton = Skeleton::new(form, pose);
    let turned = Affine3A::from_rotation_y(pose.turn);
    let mut kit = Kit { frame: turned, parts: Vec::new() };
    limbs(&mut kit, &skeleton);
    skirt(&mut kit, skeleton.size);
    kit.frame = turned * skeleton.trunk;
    trunk(&mut kit, form, skeleton.size);
    kit.frame = turned * skeleton.head;
    head::build(&mut kit, form, pose.face);
    kit.parts
}

/// A figure in two parts, for those too far away or too many to draw in full.
pub fn far_parts(form: Form) -> Vec<Part> {
    let size = Size::of(form);
    let neck = size.hip_height + size.trunk_length;
    let mut kit = Kit { frame: Affine3A::IDENTITY, parts: Vec::new() };
    kit.add(Shape::Rod, Vec3::ZERO, vec3(size.half_width, neck, size.half_width), Paint::Clothes);
    kit.add(
        Shape::Bead,
        Vec3::Y * (neck + size.head_radius),
        Vec3::splat(size.head_radius),
        Paint::Skin,
    );
    kit.parts
}

/// The figure as one mesh for each paint.
pub fn baked(form: Form, pose: &Pose) -> BTreeMap<Paint, Mesh> {
    let mut meshes: BTreeMap<Paint, Mesh> = BTreeMap::new();
    for part in parts(form, pose) {
        meshes.entry(part.paint).or_default().append(&part.shape.mesh(), part.transform);
    }
    meshes
}

fn limbs(kit: &mut Kit, skeleton: &Skeleton) {
    let radius = skeleton.size.limb_radius;
    for [hip, ankle] in skeleton.legs {
        kit.between(Shape::Drum, [ankle, hip], radius * 1.2, Paint::Trousers);
        kit.add(
            Shape::Dome,
            ankle.with_y(0.0) + Vec3::Z * 0.04,
            vec3(radius * 1.4, 0.1, 0.14),
            Paint::Ink,
        );
    }
    for [shoulder, elbow, hand] in skeleton.arms {
        kit.between(Shape::Drum, [shoulder, elbow], radius, Paint::Clothes);
        kit.between(Shape::Drum, [elbow, elbow.lerp(hand, 0.85)], radius, Paint::Clothes);
        for joint in [shoulder, elbow] {
            kit.add(Shape::Bead, joint, Vec3::splat(radius * 1.04), Paint::Clothes);
        }
        kit.add(Shape::Bead, hand, Vec3::splat(radius * 1.15), Paint::Skin);
    }
}

fn skirt(kit: &mut Kit, size: Size) {
    let (hem, flare) = size.hem;
    let drop = size.hip_height - hem;
    let (shape, width) = match flare / size.half_width {
        ..1.1 => (Shape::Drum, size.half_width),
        ..1.25 => (Shape::Taper, size.half_width / Shape::TAPER),
        _ => (Shape::Bell, size.half_width / Shape::BELL),
    };
    kit.add(shape, Vec3::Y * hem, vec3(width, drop, width * DEPTH), Paint::Clothes);
    // This fills the gap that opens at the hips when the trunk leans.
    let hips = vec3(size.half_width, drop.min(0.12), size.half_width * DEPTH) * 0.99;
    kit.add(Shape::Ball, Vec3::Y * size.hip_height, hips, Paint::Clothes);
}

fn trunk(kit: &mut Kit, form: Form, size: Size) {
    let (half, length) = (size.half_width, size.trunk_length);
    kit.add(Shape::Trunk, Vec3::ZERO, vec3(half, length, half * DEPTH), Paint::Clothes);
    let front = |height: f32| vec3(0.0, height * length, half * DEPTH);
    match form.clothes {
        Clothes::Jacket => {
            kit.between(Shape::Rod, [front(0.0), front(0.7)], 0.008, Paint::ClothesShade);
            kit.add(
                Shape::Bead,
                front(0.8) - Vec3::Z * 0.035,
                vec3(0.05, 0.09, 0.04),
                Paint::White,
            );
        }
        Clothes::Dress => {
            let belt = vec3(half * 1.03, 0.045, half * DEPTH * 1.04);
            kit.add(Shape::Drum, Vec3::Y * 0.08, belt, Paint::ClothesShade);
        }
        Clothes::Tunic | Clothes::Robe => {
            kit.between(Shape::Rod, [front(0.5), front(0.75)], 0.008, Paint::ClothesShade);
        }
        Clothes::Shirt => {}
    }
}

struct Kit {
    frame: Affine3A,
    parts: Vec<Part>,
}

impl Kit {
    fn add(&mut self, shape: Shape, at: Vec3, size: Vec3, paint: Paint) {
        self.add_turned(shape, at, size, Quat::IDENTITY, paint);
    }

    fn add_turned(&mut self, shape: Shape, at: Vec3, size: Vec3, turn: Quat, paint: Paint) {
        let transform = self.frame * Affine3A::from_scale_rotation_translation(size, turn, at);
        self.parts.push(Part { shape, transform, paint });
    }

    fn between(&mut self, shape: Shape, [from, to]: [Vec3; 2], radius: f32, paint: Paint) {
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
        self.add_turned(shape, from, vec3(radius, from.distance(to), radius), turn, paint);
    }
}
