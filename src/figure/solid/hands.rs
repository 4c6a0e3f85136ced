//! The hands, and what is in them.

use super::{Kit, Shape, spanning};
use crate::figure::bone::Limb;
use crate::figure::pose::Held;
use crate::figure::skeleton::{SIDES, digits};
use crate::figure::{Bone, Paint, Pose, Skeleton};
use glam::{Affine3A, Quat, Vec3, vec3};

pub(super) fn build(kit: &mut Kit<'_>, root: Affine3A, skeleton: &Skeleton, pose: &Pose) {
    for (index, side) in SIDES.into_iter().enumerate() {
        kit.frame = root * skeleton.hands[index];
        kit.bone = Bone::Paired(index as u8, Limb::Hand);
        let curls = pose.arms.0[index].curls;
        let palm = vec3(0.3, 0.33, 0.13 + 0.06 * curls.z);
        kit.add(Shape::Bead, vec3(0.0, 0.3, 0.04 * curls.z), palm, Paint::Skin);
        let digits = digits(curls, side);
        if kit.is_fine() {
            for (digit, [root, knuckle, tip]) in (0..).zip(digits) {
                kit.bone = Bone::Paired(index as u8, Limb::Digit(digit, 0));
                kit.stroke([root, knuckle], 0.078, Paint::Skin);
                kit.bone = Bone::Paired(index as u8, Limb::Digit(digit, 1));
                kit.stroke([knuckle, tip], 0.074, Paint::Skin);
            }
        } else {
            let ([root, _, tip], [_, _, pointing]) = (digits[3], digits[1]);
            let mitten =
                spanning([root.with_x(0.0) - Vec3::Y * 0.15, tip.with_x(0.0)], [0.27, 0.11]);
            kit.put(Shape::Pill, mitten, Paint::Skin);
            if curls.z - curls.y > 0.5 {
                kit.stroke([digits[1][0], pointing], 0.09, Paint::Skin);
            }
        }
    }
    kit.frame = root;
    if let Some(held) = pose.holds {
        hold(kit, held, skeleton.palms());
    }
}

fn hold(kit: &mut Kit<'_>, held: Held, [right, left]: [Vec3; 2]) {
    let (between, half) = (right.midpoint(left), right.distance(left) / 2.0);
    match held {
        Held::Gift => {
            let (base, half) = (between - Vec3::Y * 0.08, (half - 0.02).clamp(0.06, 0.12));
            kit.add(Shape::Block, base, vec3(half, 0.18, 0.09), Paint::Gift);
            for ribbon in [vec3(0.018, 0.19, 0.094), vec3(half + 0.004, 0.19, 0.018)] {
                kit.add(Shape::Block, base - Vec3::Y * 0.004, ribbon, Paint::White);
            }
            for side in SIDES {
                let bow = base + vec3(0.035 * side, 0.205, 0.0);
                kit.add(Shape::Bead, bow, vec3(0.04, 0.025, 0.02), Paint::White);
            }
        }
        Held::Dish => {
            let rim = between + vec3(0.0, 0.07, 0.04);
            let over = Quat::from_rotation_x(std::f32::consts::PI);
            kit.add_turned(Shape::Dome, rim, vec3(0.17, 0.07, 0.17), over, Paint::White);
            kit.add(Shape::Dome, rim, vec3(0.13, 0.07, 0.13), Paint::Gift);
        }
        Held::Cup => {
            let ends = [0.13, -0.04].map(|height| right + vec3(0.035, height, 0.0));
            kit.between(Shape::Taper, ends, 0.055, Paint::White);
            kit.add(Shape::Drum, ends[0], vec3(0.046, 0.002, 0.046), Paint::Gift);
        }
        Held::Notes => {
            let (at, tipped) = (left + vec3(-0.04, 0.03, 0.0), Quat::from_rotation_x(-0.4));
            kit.add_turned(Shape::Block, at, vec3(0.11, 0.012, 0.14), tipped, Paint::Gift);
            kit.add_turned(Shape::Block, at, vec3(0.095, 0.016, 0.125), tipped, Paint::White);
            let pen = [vec3(0.05, -0.06, 0.02), vec3(-0.01, 0.11, 0.0)].map(|end| right + end);
            kit.between(Shape::Rod, pen, 0.009, Paint::Ink);
        }
    }
}
