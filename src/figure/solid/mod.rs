//! The solid figure, as stretched copies of a few round shapes.

mod body;
mod hands;
mod head;
mod mesh;

pub(super) use head::Features;
pub use mesh::{Mesh, Shape};

use super::skeleton::Size;
use super::{Bone, Form, Paint, Pose, Skeleton};
use crate::model::Headwear;
use glam::{Affine3A, Mat3, Quat, Vec3, vec3};
use std::collections::BTreeMap;

/// One shape, placed and painted.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub shape: Shape,
    pub transform: Affine3A,
    pub paint: Paint,
    /// What it moves with.
    pub bone: Bone,
}

/// How much of a figure or a shape is worth drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Fine,
    /// With fewer faces, mittens for hands, and plain features.
    Coarse,
}

/// Adds the whole figure to `parts`.
pub fn build(form: Form, pose: &Pose, detail: Detail, place: Affine3A, parts: &mut Vec<Part>) {
    let skeleton = Skeleton::new(form, pose);
    let root = place * skeleton.root;
    let mut kit = Kit { frame: root, bone: Bone::Hips, detail, parts };
    body::limbs(&mut kit, form, &skeleton);
    body::skirt(&mut kit, &skeleton);
    (kit.frame, kit.bone) = (root * skeleton.trunk, Bone::Spine);
    body::trunk(&mut kit, form, skeleton.size);
    hands::build(&mut kit, root, &skeleton, pose);
    (kit.frame, kit.bone) = (root * skeleton.head, Bone::Head);
    head::build(&mut kit, form, pose.face);
}

/// Adds a figure of three parts, for one too far away or among too many to pose. `sink` is as in a
/// [`Pose`].
pub fn build_far(form: Form, sink: f32, place: Affine3A, parts: &mut Vec<Part>) {
    let size = Size::of(form);
    let (neck, radius) =
        (size.hip_height + size.trunk_length - sink * size.scale, size.head_radius);
    let mut kit = Kit { frame: place, bone: Bone::Hips, detail: Detail::Coarse, parts };
    let trunk = vec3(size.half_width * 1.25, neck, size.half_width);
    kit.add(Shape::Rod, Vec3::ZERO, trunk, Paint::Clothes);
    kit.add(Shape::Bead, Vec3::Y * (neck + radius), Vec3::splat(radius), Paint::Skin);
    let crown = if form.headwear == Headwear::None { Paint::Hair } else { Paint::Headwear };
    kit.add(Shape::Bead, vec3(0.0, neck + 1.3 * radius, -0.04), Vec3::splat(radius), crown);
}

/// The figure as one mesh for each paint.
pub fn baked(form: Form, pose: &Pose) -> BTreeMap<Paint, Mesh> {
    let (mut parts, mut meshes) = (Vec::new(), BTreeMap::<Paint, Mesh>::new());
    build(form, pose, Detail::Fine, Affine3A::IDENTITY, &mut parts);
    for part in parts {
        meshes
            .entry(part.paint)
            .or_default()
            .append(&part.shape.mesh(Detail::Fine), part.transform);
    }
    meshes
}

/// Lays a shape that stands on its origin between two points, with these radii across and in depth.
pub fn spanning([from, to]: [Vec3; 2], [across, deep]: [f32; 2]) -> Affine3A {
    let along = (to - from).normalize_or(Vec3::Y);
    let side = Vec3::X.reject_from_normalized(along).normalize_or(Vec3::Z);
    let axes = Mat3::from_cols(side * across, to - from, side.cross(along) * deep);
    Affine3A::from_mat3_translation(axes, from)
}

struct Kit<'a> {
    frame: Affine3A,
    bone: Bone,
    detail: Detail,
    parts: &'a mut Vec<Part>,
}

impl Kit<'_> {
    fn is_fine(&self) -> bool {
        self.detail == Detail::Fine
    }

    fn put(&mut self, shape: Shape, transform: Affine3A, paint: Paint) {
        self.parts.push(Part { shape, transform: self.frame * transform, paint, bone: self.bone });
    }

    fn add(&mut self, shape: Shape, at: Vec3, size: Vec3, paint: Paint) {
        self.put(shape, Affine3A::from_mat3_translation(Mat3::from_diagonal(size), at), paint);
    }

    fn add_turned(&mut self, shape: Shape, at: Vec3, size: Vec3, turn: Quat, paint: Paint) {
        self.put(shape, Affine3A::from_scale_rotation_translation(size, turn, at), paint);
    }

    fn between(&mut self, shape: Shape, ends: [Vec3; 2], radius: f32, paint: Paint) {
        self.put(shape, spanning(ends, [radius; 2]), paint);
    }

    /// Flat, between an upper and a lower edge that both run from left to right, as seen.
    fn strip(&mut self, [[a, b], [c, d]]: [[Vec3; 2]; 2], paint: Paint) {
        for [origin, first, second] in [[a, c, d], [a, d, b]] {
            let (z, x) = (first - origin, second - origin);
            if let Some(normal) = Some(z.cross(x)).filter(|normal| normal.length() > 1e-4) {
                self.put(
                    Shape::Shard,
                    Affine3A::from_mat3_translation(
                        Mat3::from_cols(x, normal.normalize(), z),
                        origin,
                    ),
                    paint,
                );
            }
        }
    }

    /// A line with round ends.
    fn stroke(&mut self, [from, to]: [Vec3; 2], radius: f32, paint: Paint) {
        let beyond = (to - from).normalize_or_zero() * radius * 0.9;
        self.between(Shape::Pill, [from - beyond, to + beyond], radius, paint);
    }
}
