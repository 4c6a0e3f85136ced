//! A figure as engines take one: a mesh that is bound to bones, and each pose as the bones' places.

use super::bone::Limb;
use super::pose::{Arm, Pair};
use super::skeleton::{SIDES, Size, digits};
use super::solid::{self, Detail, Features, Mesh, Part, Shape};
use super::{Bone, Expression, Form, Paint, Pose, Skeleton};
use glam::{Affine3A, Mat3, Quat, Vec3, Vec4, vec3};
use std::collections::BTreeMap;

/// How far below the hip joints the first bone starts, so that it has a length.
const PELVIS: f32 = 0.03;

/// A form's skeleton. It is bound in a T-pose, in which no bone is turned.
pub struct Rig {
    form: Form,
    /// Of each bone in that pose, as [`frames`] has them.
    bound: Vec<Affine3A>,
    parents: Vec<Option<usize>>,
}

/// Where a bone is within its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

/// The bones that move a vertex, by their places in [`Bone::all`], each with its share.
pub type Weights = [(u8, f32); 2];

impl Rig {
    pub fn new(form: Form) -> Self {
        let parents = Bone::all().iter().map(|bone| bone.parent().map(Bone::index)).collect();
        Self { form, bound: frames(form, &t_pose(form)), parents }
    }

    /// Where each bone starts in the T-pose.
    pub fn origins(&self) -> impl Iterator<Item = Vec3> {
        self.bound.iter().map(|frame| frame.translation.into())
    }

    /// In the T-pose if there is no other.
    pub fn joints(&self, pose: Option<&Pose>) -> Vec<Joint> {
        let posed = pose.map_or_else(|| self.bound.clone(), |pose| frames(self.form, pose));
        let unturned = |(posed, bound): (&Affine3A, &Affine3A)| Affine3A {
            matrix3: posed.matrix3 * bound.matrix3.transpose(),
            translation: posed.translation,
        };
        let placed: Vec<_> = posed.iter().zip(&self.bound).map(unturned).collect();
        let joint = |(parent, &own): (&Option<usize>, &Affine3A)| {
            let local = parent.map_or(own, |parent| placed[parent].inverse() * own);
            let (scale, rotation, translation) = local.to_scale_rotation_translation();
            Joint { translation, rotation: rotation.normalize(), scale }
        };
        self.parents.iter().zip(&placed).map(joint).collect()
    }

    /// A mesh for each paint, with the weights of its vertices.
    pub fn skin(&self) -> BTreeMap<Paint, (Mesh, Vec<Weights>)> {
        let (mut parts, mut skin) = (Vec::new(), BTreeMap::<_, (Mesh, Vec<_>)>::new());
        solid::build(self.form, &t_pose(self.form), Detail::Fine, Affine3A::IDENTITY, &mut parts);
        for part in parts {
            let (mesh, weights) = skin.entry(part.paint).or_default();
            mesh.append(&part.shape.mesh(Detail::Fine), part.transform);
            let added = &mesh.positions[weights.len()..];
            weights.extend(added.iter().map(|&at| self.weights(&part, at)));
        }
        skin
    }

    /// A part moves with its bone, as in the preview. Only the mouth and a skirt stretch.
    fn weights(&self, part: &Part, at: Vec3) -> Weights {
        let origin = |bone: Bone| self.bound[bone.index()].translation;
        let shared = |one: Bone, other: Bone, share: f32| {
            let share = (share.clamp(0.0, 1.0) * 64.0).round() / 64.0;
            let [one, other] = [one, other].map(|bone| bone.index() as u8);
            match share {
                0.0 => [(one, 1.0), (0, 0.0)],
                1.0 => [(other, 1.0), (0, 0.0)],
                _ => [(one, 1.0 - share), (other, share)],
            }
        };
        let size = Size::of(self.form);
        match part.bone {
            lip @ (Bone::UpperLip | Bone::LowerLip) => {
                let corner = Bone::Paired(u8::from(at.x > 0.0), Limb::MouthCorner);
                let is_low = part.shape == Shape::Shard && at.y < origin(corner).y;
                let along = at.x / origin(corner).x;
                shared(if is_low { Bone::LowerLip } else { lip }, corner, along * along)
            }
            Bone::Hips if at.y < size.hip_height - 0.01 => {
                let knee = origin(Bone::Paired(0, Limb::LowerLeg)).y;
                let is_shin = part.shape != Shape::Ball && at.y < knee - 0.01;
                let limb = if is_shin { Limb::LowerLeg } else { Limb::UpperLeg };
                shared(Bone::Paired(0, limb), Bone::Paired(1, limb), 0.5 + at.x / size.half_width)
            }
            bone => shared(bone, bone, 0.0),
        }
    }
}

impl Joint {
    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            translation: self.translation.lerp(other.translation, share),
            rotation: self.rotation.lerp(other.rotation, share),
            scale: self.scale.lerp(other.scale, share),
        }
    }

    pub fn transform(self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }
}

/// Upright, with straight arms and the palms down. The lips are just apart, so that there are two.
fn t_pose(form: Form) -> Pose {
    let size = Size::of(form);
    let arm = Arm {
        on_trunk: vec3(2.0, size.shoulder_height() / size.scale, 0.0),
        on_head: Vec4::ZERO,
        elbow: Vec3::NEG_Z,
        fingers: Vec3::ZERO,
        palm: Vec3::NEG_Y,
        curls: Vec3::ZERO,
    };
    let face = Expression { open: 0.125, ..Expression::default() };
    Pose { arms: Pair([arm; 2]), lean: -size.stoop, nod: size.stoop, face, ..Pose::default() }
}

/// Where each bone is in a pose, with whichever axes are easiest to find.
fn frames(form: Form, pose: &Pose) -> Vec<Affine3A> {
    let skeleton = Skeleton::new(form, pose);
    let (size, trunk, face) = (skeleton.size, skeleton.trunk, Features::of(pose.face, form.beard));
    let unscaled = |frame: Affine3A| {
        let (_, rotation, translation) = frame.to_scale_rotation_translation();
        Affine3A::from_rotation_translation(rotation, translation)
    };
    let up = |share: f32| trunk * Affine3A::from_translation(Vec3::Y * share * size.trunk_length);
    let within = |frame: Affine3A, at: Vec3| Affine3A {
        translation: frame.transform_point3(at).into(),
        ..unscaled(frame)
    };
    let paired = |index: usize, limb| {
        let (side, hand) = (SIDES[index], skeleton.hands[index]);
        let ([shoulder, elbow, wrist], [hip, knee, ankle]) =
            (skeleton.arms[index], skeleton.legs[index]);
        let [elbow_hinge, knee_hinge] = skeleton.hinges.map(|pair| pair[index]);
        match limb {
            Limb::Shoulder => {
                let collar = trunk.transform_point3(vec3(side * 0.04, size.shoulder_height(), 0.0));
                aimed([collar, shoulder], trunk.z_axis.into())
            }
            Limb::UpperArm => aimed([shoulder, elbow], elbow_hinge),
            Limb::LowerArm => aimed([elbow, wrist], elbow_hinge),
            Limb::Hand => unscaled(hand),
            Limb::Digit(digit, joint) => {
                let points = digits(pose.arms.0[index].curls, side)[usize::from(digit)];
                let ends =
                    [joint, joint + 1].map(|at| hand.transform_point3(points[usize::from(at)]));
                let hinge = if digit == 0 { vec3(side * 0.3, 1.0, -0.4) } else { Vec3::X };
                aimed(ends, hand.transform_vector3(hinge))
            }
            Limb::UpperLeg => aimed([hip, knee], knee_hinge),
            Limb::LowerLeg => aimed([knee, ankle], knee_hinge),
            Limb::Foot => Affine3A::from_translation(ankle - Vec3::Z * skeleton.toes_back(index)),
            Limb::Eye => {
                let opening = vec3(1.0, pose.face.eye_opening().max(0.12), 1.0);
                within(skeleton.head, face.eyes[index]) * Affine3A::from_scale(opening)
            }
            Limb::Brow => {
                let ends = face.brows[index].map(|end| skeleton.head.transform_point3(end));
                aimed(ends, skeleton.head.z_axis.into())
            }
            Limb::MouthCorner => within(skeleton.head, face.corners[index]),
        }
    };
    let frame = |&bone: &Bone| match bone {
        Bone::Hips => Affine3A::from_translation(Vec3::from(trunk.translation) - Vec3::Y * PELVIS),
        Bone::Spine => trunk,
        Bone::Chest => up(0.5),
        Bone::Neck => up(0.93),
        Bone::Head => Affine3A { translation: up(1.0).translation, ..unscaled(skeleton.head) },
        Bone::UpperLip => within(skeleton.head, face.lips[0]),
        Bone::LowerLip => within(skeleton.head, face.lips[1]),
        Bone::Paired(side, limb) => paired(side.into(), limb),
    };
    Bone::all().iter().map(|bone| skeleton.root * frame(bone)).collect()
}

/// At the first of two points, with y toward the second and x as near as can be to `hinge`.
fn aimed([from, to]: [Vec3; 2], hinge: Vec3) -> Affine3A {
    let along = (to - from).normalize_or(Vec3::Y);
    let across = hinge.reject_from_normalized(along).normalize_or(along.any_orthonormal_vector());
    Affine3A::from_mat3_translation(Mat3::from_cols(across, along, across.cross(along)), from)
}
