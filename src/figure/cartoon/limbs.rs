//! Arms, hands and legs, and what is held.

use super::{Pen, flat};
use crate::figure::pose::Held;
use crate::figure::skeleton::{SIDES, digits};
use crate::figure::{Paint, Pose, Skeleton};
use glam::Vec3;
use kurbo::{Circle, Ellipse, Rect, Vec2};

pub(super) fn legs(pen: &mut Pen, skeleton: &Skeleton) {
    let (radius, scale) = (f64::from(skeleton.size.limb_radius), skeleton.size.scale);
    for ([hip, knee, ankle], side) in skeleton.legs.into_iter().zip(SIDES) {
        pen.line([hip, knee, ankle + Vec3::Y * 0.03].map(flat), radius * 2.4, Paint::Trousers);
        let shoe = |x: f32| flat(ankle + Vec3::new(x * side, 0.035 - 0.06 * scale, 0.0));
        pen.line([shoe(-0.03), shoe(0.06)], 0.075, Paint::Shoes);
    }
}

pub(super) fn arm(pen: &mut Pen, skeleton: &Skeleton, pose: &Pose, side: usize) {
    let (radius, [shoulder, elbow, wrist]) =
        (f64::from(skeleton.size.limb_radius), skeleton.arms[side]);
    // The edge starts below the shoulder, so that the sleeve grows out of the garment.
    let cuff = elbow.lerp(wrist, 0.88);
    let edge = [shoulder.lerp(elbow, 0.25), elbow, cuff].map(flat);
    pen.line(edge, radius * 2.0 + 0.012, Paint::ClothesShade);
    pen.line([shoulder, elbow, cuff].map(flat), radius * 2.0, Paint::Clothes);

    let on_hand = |at: Vec3| flat(skeleton.hands[side].transform_point3(at * 0.85));
    // A darker edge parts the hand from a face behind it.
    for (paint, more) in [(Paint::SkinShade, 0.012), (Paint::Skin, 0.0)] {
        pen.fill(Circle::new(on_hand(Vec3::Y * 0.33), radius * 0.88 + more / 2.0), paint);
        for digit in digits(pose.arms.0[side].curls, SIDES[side]) {
            pen.line(digit.map(on_hand), radius * 0.46 + more, paint);
        }
    }
}

pub(super) fn held(pen: &mut Pen, skeleton: &Skeleton, pose: &Pose) {
    let [right, left] = skeleton.palms().map(flat);
    let (between, up) = (right.midpoint(left), |metres: f64| Vec2::new(0.0, -metres));
    match pose.holds {
        Some(Held::Gift) => {
            let centre = between + up(0.05);
            pen.fill(Rect::from_center_size(centre, (0.24, 0.22)), Paint::Gift);
            pen.fill(Rect::from_center_size(centre, (0.04, 0.22)), Paint::White);
            pen.fill(Ellipse::new(centre + up(0.125), (0.07, 0.025), 0.0), Paint::White);
        }
        Some(Held::Dish) => {
            pen.fill(Ellipse::new(between + up(0.1), (0.13, 0.07), 0.0), Paint::Gift);
            let dish = Ellipse::new(between + up(0.055), (0.2, 0.045), 0.0);
            pen.edged(dish, 0.012, [Paint::White, Paint::Ink]);
        }
        Some(Held::Cup) => {
            let cup = Rect::from_center_size(right + up(0.07), (0.11, 0.18));
            pen.edged(cup, 0.012, [Paint::White, Paint::Ink]);
        }
        Some(Held::Notes) => {
            let pad = Rect::from_center_size(left + up(0.05), (0.22, 0.26));
            pen.edged(pad, 0.025, [Paint::White, Paint::Gift]);
            pen.line([right + up(0.13), right + Vec2::new(0.07, 0.05)], 0.018, Paint::Ink);
        }
        None => {}
    }
}
