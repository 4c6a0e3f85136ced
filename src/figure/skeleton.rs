use super::pose::Arm;
use super::{Form, Pose};
use crate::model::{Age, Build, Clothes, Ground};
use glam::{Affine3A, EulerRot, Mat3, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

/// The x of the figure's right side, and of its left.
pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];

/// Where the joints of a posed figure are, before its whole body turns and advances. Pairs are
/// right, then left.
pub struct Skeleton {
    pub(super) size: Size,
    /// The turn and the advance.
    pub root: Affine3A,
    /// Its origin is between the hips.
    pub trunk: Affine3A,
    /// In this the head has its centre at the origin and a radius of 1.
    pub head: Affine3A,
    /// Shoulder, elbow and wrist.
    pub arms: [[Vec3; 3]; 2],
    /// From the wrist, with y along the fingers and z out of the palm, in lengths of the hand.
    pub hands: [Affine3A; 2],
    /// Hip, knee and ankle.
    pub legs: [[Vec3; 3]; 2],
    /// What the elbows bend about, and the knees, even while they are straight.
    pub(super) hinges: [[Vec3; 2]; 2],
}

/// The three joints of a limb, and what the middle one bends about.
type Bent = ([Vec3; 3], Vec3);

/// The measurements of a body.
#[derive(Clone, Copy)]
pub(super) struct Size {
    /// Of its lengths, and of its widths, beside a medium adult's.
    pub scale: f32,
    pub girth: f32,
    pub head_radius: f32,
    pub hip_height: f32,
    /// From the hips to the base of the neck.
    pub trunk_length: f32,
    pub half_width: f32,
    pub limb_radius: f32,
    /// Of the trunk, forward, in radians.
    pub stoop: f32,
    /// How high above the ground the main garment ends, and its half-width there.
    pub hem: (f32, f32),
}

/// The ground's y runs along −z, so that it looks like a plan from above.
pub fn on_ground(spot: Ground) -> Vec3 {
    Vec3::new(spot.x as f32, 0.0, -spot.y as f32)
}

/// Puts a figure on a spot of the ground, facing `facing` radians anticlockwise from +x.
pub fn standing_at(spot: Ground, facing: f32) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_y(facing + FRAC_PI_2), on_ground(spot))
}

impl Size {
    /// The heights of a medium adult's hips and ankles.
    pub const HIPS: f32 = 0.78;
    pub const ANKLES: f32 = 0.06;
    /// How deep a body is for its width.
    pub const DEPTH: f32 = 0.74;

    pub fn of(form: Form) -> Self {
        let (scale, head_radius) = match form.age {
            Age::Child => (0.62, 0.15),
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
            scale,
            girth,
            head_radius,
            hip_height: Self::HIPS * scale,
            trunk_length: 0.58 * scale,
            half_width: 0.2 * girth,
            limb_radius: 0.056 * girth.sqrt(),
            stoop: if form.age == Age::Elder { 0.1 } else { 0.0 },
            hem: (hem * scale, 0.2 * girth * flare),
        }
    }

    /// Above the hips.
    pub fn shoulder_height(self) -> f32 {
        self.trunk_length - 0.095
    }

    /// A point by a medium adult's trunk, on this body: within the trunk it goes by girth.
    fn fitted(self, at: Vec3) -> Vec3 {
        let trunk = vec3(0.2, 0.0, 0.2 * Self::DEPTH);
        let within = at.clamp(-trunk, trunk);
        within * self.girth + (at - within) * self.scale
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
        let ((hips, legs), stoop) = (legs(size, pose), size.stoop);
        let bend =
            |round, forward, over: f32| Quat::from_euler(EulerRot::YXZ, round, forward, -over);
        let trunk = Affine3A::from_rotation_translation(
            bend(pose.twist, pose.lean + stoop, pose.sway),
            hips,
        );
        let skull = Affine3A::from_scale_rotation_translation(
            Vec3::splat(size.head_radius),
            bend(pose.glance, pose.nod - stoop, pose.tilt),
            Vec3::Y * size.trunk_length,
        ) * Affine3A::from_translation(Vec3::Y * 0.95);
        let arms = [0, 1].map(|side| arm(size, skull, pose.arms.0[side], SIDES[side], pose.shrug));
        Self {
            size,
            root: Affine3A::from_rotation_translation(
                Quat::from_rotation_y(pose.turn),
                Vec3::Z * pose.advance * size.scale,
            ),
            trunk,
            head: trunk * skull,
            arms: arms.map(|((joints, _), _)| joints.map(|joint| trunk.transform_point3(joint))),
            hands: arms.map(|(_, hand)| trunk * hand),
            legs: legs.map(|(joints, _)| joints),
            hinges: [
                arms.map(|((_, hinge), _)| trunk.transform_vector3(hinge)),
                legs.map(|(_, hinge)| hinge),
            ],
        }
    }

    pub(super) fn transformed(self, by: Affine3A) -> Self {
        let moved =
            |limbs: [[Vec3; 3]; 2]| limbs.map(|all| all.map(|one| by.transform_point3(one)));
        Self {
            trunk: by * self.trunk,
            head: by * self.head,
            arms: moved(self.arms),
            hands: self.hands.map(|hand| by * hand),
            legs: moved(self.legs),
            ..self
        }
    }

    /// How far behind its usual place a shoe is, since the toes of one who kneels point backward.
    pub(super) fn toes_back(&self, side: usize) -> f32 {
        let ([_, knee, ankle], scale) = (self.legs[side], self.size.scale);
        0.1 * scale * ((knee.z - ankle.z) / scale / 0.12 - 1.7).clamp(0.0, 1.0)
    }

    /// The middle of each palm.
    pub fn palms(&self) -> [Vec3; 2] {
        self.hands.map(|hand| hand.transform_point3(Vec3::Y * 0.4))
    }

    /// Balls that fill the head, the chest and the belly, each as its centre and its radius.
    pub fn bulk(&self) -> [(Vec3, f32); 3] {
        let (size, trunk) = (self.size, self.root * self.trunk);
        let stature = self.root.x_axis.length();
        let level = |share: f32| {
            let centre = trunk.transform_point3(Vec3::Y * size.trunk_length * share);
            (centre, size.half_width * Size::DEPTH * stature)
        };
        let head = self.root.transform_point3(self.head.translation.into());
        [(head, 0.94 * size.head_radius * stature), level(0.7), level(0.15)]
    }
}

/// Of the thumb and then each finger: its root, its knuckle and its tip, in the frame of the hand.
pub(super) fn digits(curls: Vec3, side: f32) -> [[Vec3; 3]; 5] {
    let finger = |place: f32, length: f32, curl: f32| {
        let root = vec3(-side * place * 0.135, 0.52 - 0.02 * place.abs(), 0.0);
        let fan = -side * place * 0.13 * (1.0 - 8.0 * curl).max(0.0);
        let along = |angle: f32| vec3(fan, angle.cos(), angle.sin()) * length;
        let knuckle = root + along(curl * 1.45);
        [root, knuckle, knuckle + along(curl * 3.1)]
    };
    let root = vec3(-side * 0.2, 0.2, 0.03);
    let knuckle = root + vec3(-side * 0.24, 0.07, 0.0).lerp(vec3(-side * 0.03, 0.14, 0.2), curls.x);
    let tip = knuckle + vec3(-side * 0.16, 0.06, 0.0).lerp(vec3(side * 0.16, 0.1, 0.07), curls.x);
    [
        [root, knuckle, tip],
        finger(1.5, 0.25, curls.y),
        finger(0.5, 0.26, curls.z),
        finger(-0.5, 0.24, curls.z),
        finger(-1.5, 0.2, curls.z),
    ]
}

/// The hips come down as far as they must for both feet to be where the pose puts them.
fn legs(size: Size, pose: &Pose) -> (Vec3, [Bent; 2]) {
    let length = (Size::HIPS - Size::ANKLES) * size.scale;
    let offsets = [0, 1].map(|side| pose.feet.0[side] * vec3(SIDES[side], 1.0, 1.0) * size.scale);
    let ankles = offsets.map(|foot| foot.with_y(foot.y.max(0.0) + Size::ANKLES * size.scale));
    let highest = |ankle: Vec3| {
        ankle.y + (length * length - ankle.with_y(0.0).length_squared()).max(0.0).sqrt()
    };
    let wanted = (size.hip_height - pose.sink * size.scale).max(size.limb_radius * 1.5);
    let hips = Vec3::Y * wanted.min(highest(ankles[0])).min(highest(ankles[1]));
    let leg = |side: usize| {
        let aside = Vec3::X * SIDES[side] * size.half_width * 0.47;
        let toward = vec3(SIDES[side] * (0.08 + 2.0 * pose.splay), 0.02 + pose.splay, 1.0);
        let ([hip, knee, ankle], hinge) =
            limb(hips + aside, ankles[side] + aside, [length / 2.0; 2], toward);
        ([hip, knee.with_y(knee.y.max(size.limb_radius * 1.2)), ankle], hinge)
    };
    (hips, [0, 1].map(leg))
}

/// The joints and the frame of the hand, all within the trunk's.
fn arm(size: Size, skull: Affine3A, arm: Arm, side: f32, shrug: f32) -> (Bent, Affine3A) {
    let own = |vector: Vec3| vector * vec3(side, 1.0, 1.0);
    let shoulder = vec3(side * size.half_width * 0.88, size.shoulder_height() + shrug, 0.0);
    let by_head = skull.transform_vector3(own(arm.on_head.truncate()))
        + Vec3::from(skull.translation) * arm.on_head.w;
    let lengths = [0.49, 0.43].map(|share| share * size.trunk_length);
    let joints @ ([_, elbow, wrist], _) =
        limb(shoulder, own(size.fitted(arm.on_trunk)) + by_head, lengths, own(arm.elbow));
    let forearm = (wrist - elbow) / lengths[1];
    let fingers = (own(arm.fingers) + forearm * (1.0 - arm.fingers.length())).normalize_or(forearm);
    let across = fingers.cross(own(arm.palm)).try_normalize();
    let across = across.unwrap_or_else(|| fingers.any_orthonormal_vector());
    let frame = Mat3::from_cols(across, fingers, across.cross(fingers));
    (joints, Affine3A::from_mat3_translation(frame * 0.2 * (0.3 + 0.7 * size.scale), wrist))
}

/// Two bones from `root` that come as near to `end` as they can, bending `toward` one side.
fn limb(root: Vec3, end: Vec3, [upper, lower]: [f32; 2], toward: Vec3) -> Bent {
    let along = (end - root).normalize_or(Vec3::NEG_Y);
    let span = root.distance(end).clamp((upper - lower).abs() + 0.01, upper + lower);
    let level = (upper * upper - lower * lower + span * span) / (2.0 * span);
    let out = toward.reject_from_normalized(along).normalize_or(Vec3::Z);
    let bend = (upper * upper - level * level).max(0.0).sqrt();
    ([root, root + along * level + out * bend, root + along * span], out.cross(along))
}
