//! The head, with a radius of 1 about the origin.

use super::{Kit, Shape};
use crate::figure::bone::Limb;
use crate::figure::skeleton::SIDES;
use crate::figure::{Bone, Expression, Form, Paint};
use crate::model::{Beard, Hair, Headwear};
use glam::{Quat, Vec3, vec3};

const SKULL: Vec3 = vec3(0.92, 1.0, 0.94);
/// The middle and the size of a full beard.
const BEARD: [Vec3; 2] = [vec3(0.0, -0.62, 0.12), vec3(0.84, 0.68, 0.74)];

/// The points by which bones move a face. Pairs are right, then left.
pub(in crate::figure) struct Features {
    pub eyes: [Vec3; 2],
    /// The inner and the outer end of each.
    pub brows: [[Vec3; 2]; 2],
    pub corners: [Vec3; 2],
    /// The middle of the upper, and of the lower.
    pub lips: [Vec3; 2],
}

impl Features {
    pub fn of(face: Expression, beard: Beard) -> Self {
        let [corners, upper, lower] = face.mouth_heights();
        Self {
            eyes: SIDES.map(eye_centre),
            brows: SIDES.map(|side| brow(face, side)),
            corners: SIDES.map(|side| lip(face, beard, corners, side)),
            lips: [upper, lower].map(|middle| lip(face, beard, middle, 0.0)),
        }
    }
}

pub(super) fn build(kit: &mut Kit<'_>, form: Form, face: Expression) {
    kit.add(Shape::Ball, Vec3::ZERO, SKULL, Paint::Skin);
    if kit.is_fine() {
        kit.add(Shape::Bead, on_face(0.0, -0.19), vec3(0.13, 0.12, 0.13), Paint::Skin);
    }
    for side in SIDES {
        kit.bone = Bone::Head;
        if form.shows_ears() && kit.is_fine() {
            kit.add(Shape::Bead, vec3(0.92 * side, -0.1, 0.0), vec3(0.14, 0.2, 0.14), Paint::Skin);
        }
        eye(kit, face, side);
    }
    mouth(kit, face, form.beard);
    kit.bone = Bone::Head;
    beard(kit, form.beard);
    hair(kit, form);
    headwear(kit, form.headwear);
    if form.headwear == Headwear::Headscarf && kit.is_fine() {
        hem(kit);
    }
}

fn brow(face: Expression, side: f32) -> [Vec3; 2] {
    let [inner, outer] = face.brow_heights();
    [on_face(0.15 * side, inner - 0.02), on_face(0.52 * side, outer - 0.02)].map(|end| end * 1.005)
}

fn eye_centre(side: f32) -> Vec3 {
    on_face(0.33 * side, 0.04)
}

fn eye(kit: &mut Kit<'_>, face: Expression, side: f32) {
    kit.bone = Bone::Paired(u8::from(side > 0.0), Limb::Brow);
    kit.stroke(brow(face, side), 0.05, Paint::Ink);
    kit.bone = Bone::Paired(u8::from(side > 0.0), Limb::Eye);
    let (opening, outward) = (face.eye_opening(), Quat::from_rotation_y(0.33 * side));
    if opening < 0.2 {
        let lid = [0.2, 0.46].map(|x| on_face(x * side, 0.03));
        return kit.stroke(lid, 0.03, Paint::Ink);
    }
    let (round, tall) = (if kit.is_fine() { Shape::Ball } else { Shape::Bead }, 0.135 * opening);
    kit.add_turned(round, eye_centre(side), vec3(0.17, tall, 0.04), outward, Paint::White);
    let pupil = on_face(0.325 * side + 0.06 * face.gaze, 0.045) * 1.025;
    kit.add_turned(round, pupil, vec3(0.1, tall.min(0.108), 0.035), outward, Paint::Ink);
}

/// The point of the skull that is seen at this spot from the front.
fn on_face(x: f32, y: f32) -> Vec3 {
    on_ball([Vec3::ZERO, SKULL], x, y)
}

fn on_ball([middle, size]: [Vec3; 2], x: f32, y: f32) -> Vec3 {
    let flat = (vec3(x, y, middle.z) - middle) / size;
    vec3(x, y, middle.z + (1.0 - flat.length_squared()).max(0.0).sqrt() * size.z)
}

/// A point of the lip whose middle is at this height, from −1 to 1 of the way along it. It lies on the
/// face, or on a beard.
fn lip(face: Expression, beard: Beard, middle: f32, along: f32) -> Vec3 {
    // A mouth that is open and not smiling is rounder.
    let (round, [corners, ..]) = (face.open * (1.0 - face.smile.abs()), face.mouth_heights());
    let bend = along * along + round * (1.0 - (1.0 - along * along).sqrt() - along * along);
    let height = middle + (corners - middle) * bend + 0.07 * face.sneer * along;
    let skin = on_face((0.32 - 0.13 * round) * along, height + 0.04);
    let bearded = || skin.max(on_ball(BEARD, skin.x, skin.y) + Vec3::Z * 0.02);
    1.008 * if beard == Beard::Full { bearded() } else { skin }
}

/// As strips between the lips.
fn mouth(kit: &mut Kit<'_>, face: Expression, beard: Beard) {
    let [_, upper, lower] = face.mouth_heights();
    let (steps, is_open) = (if kit.is_fine() { 8 } else { 2 }, face.open > 0.12);
    for step in 0..steps {
        let ends = [step, step + 1].map(|at| 2.0 * at as f32 / steps as f32 - 1.0);
        let [top, bottom] =
            [upper, lower].map(|height| ends.map(|along| lip(face, beard, height, along)));
        kit.bone = Bone::LowerLip;
        kit.stroke(bottom, if is_open { 0.022 } else { 0.034 }, Paint::Ink);
        if beard == Beard::Full {
            // Or a dark mouth would be lost in a dark beard.
            kit.stroke(bottom.map(|end| end - vec3(0.0, 0.02, 0.045)), 0.07, Paint::Skin);
        }
        if is_open {
            let teeth = (face.smile.abs() - 0.4).max(0.0) * (1.6 - face.open);
            let edge = [0, 1].map(|end| top[end].lerp(bottom[end], teeth) * 1.012);
            kit.bone = Bone::UpperLip;
            kit.stroke(top, 0.022, Paint::Ink);
            kit.strip([top, edge], Paint::White);
            kit.strip([edge, bottom], Paint::Mouth);
        }
    }
}

/// The edge of a headscarf, round the face.
fn hem(kit: &mut Kit<'_>) {
    let point = |step: u8| {
        let (across, up) = (f32::from(step) * std::f32::consts::TAU / 16.0).sin_cos();
        on_face(0.76 * across, 0.76 * up - 0.1)
    };
    for step in 0..16 {
        kit.between(Shape::Drum, [point(step), point(step + 1)], 0.1, Paint::Headwear);
        kit.add(Shape::Bead, point(step), Vec3::splat(0.1), Paint::Headwear);
    }
}

fn beard(kit: &mut Kit<'_>, beard: Beard) {
    if beard != Beard::None {
        kit.add(Shape::Bead, on_face(0.0, -0.31) * 0.93, vec3(0.36, 0.06, 0.12), Paint::Hair);
    }
    match beard {
        Beard::Goatee => {
            kit.add(Shape::Bead, vec3(0.0, -0.92, 0.5), vec3(0.3, 0.3, 0.22), Paint::Hair)
        }
        Beard::Full => kit.add(Shape::Ball, BEARD[0], BEARD[1], Paint::Hair),
        Beard::None | Beard::Moustache => {}
    }
}

fn hair(kit: &mut Kit<'_>, form: Form) {
    let Some(cut) = form.visible_hair() else { return };
    let swell = if form.headwear == Headwear::None { 1.09 } else { 1.045 };
    kit.add_turned(
        Shape::Dome,
        Vec3::ZERO,
        SKULL * swell,
        Quat::from_rotation_x(-0.62),
        Paint::Hair,
    );
    match cut {
        Hair::Parted => {
            kit.add(Shape::Ball, vec3(0.2, 0.8, 0.3), vec3(0.66, 0.34, 0.6), Paint::Hair)
        }
        Hair::Bob => {
            kit.add(Shape::Trunk, vec3(0.0, -0.75, -0.3), vec3(1.08, 1.55, 0.78), Paint::Hair)
        }
        Hair::Long => {
            kit.add(Shape::Trunk, vec3(0.0, -1.6, -0.42), vec3(1.05, 2.4, 0.7), Paint::Hair)
        }
        Hair::Bun => kit.add(Shape::Ball, vec3(0.0, 1.0, -0.55), Vec3::splat(0.42), Paint::Hair),
        Hair::Curly => {
            for (count, height, reach) in [(9, 0.5, 0.78), (5, 0.88, 0.42)] {
                for curl in 0..count {
                    let round =
                        Quat::from_rotation_y(curl as f32 * std::f32::consts::TAU / count as f32);
                    let at = Quat::from_rotation_x(-0.5) * round * vec3(0.0, height, reach);
                    kit.add(Shape::Bead, at, Vec3::splat(0.34), Paint::Hair);
                }
            }
        }
        Hair::Short | Hair::Bald => {}
    }
}

fn headwear(kit: &mut Kit<'_>, headwear: Headwear) {
    use Paint::{Headwear as Main, HeadwearShade as Trim};
    // A shape, the height and the depth at which it sits, its width and height, and its paint.
    let pieces: &[(Shape, [f32; 2], [f32; 2], Paint)] = match headwear {
        Headwear::None => &[],
        Headwear::Cap => &[(Shape::Dome, [0.55, 0.0], [0.86, 0.6], Main)],
        Headwear::Fez => &[(Shape::Taper, [0.6, 0.0], [0.8, 0.8], Main)],
        Headwear::Turban => &[
            (Shape::Ball, [0.8, -0.1], [1.05, 0.38], Main),
            (Shape::Ball, [1.05, -0.1], [0.84, 0.4], Trim),
        ],
        Headwear::Headscarf => &[
            (Shape::Ball, [0.02, -0.2], [1.06, 1.16], Main),
            (Shape::Dome, [-1.5, -0.1], [1.2, 1.0], Main),
        ],
        Headwear::Helmet => &[
            (Shape::Dome, [0.5, -0.04], [1.1, 0.85], Main),
            (Shape::Drum, [0.48, -0.04], [1.12, 0.1], Trim),
            (Shape::Dome, [-0.15, -0.27], [1.06, 1.4], Main),
        ],
        Headwear::Hat => &[
            (Shape::Drum, [0.6, 0.0], [1.45, 0.07], Main),
            (Shape::Trunk, [0.6, 0.0], [0.82, 0.8], Main),
            (Shape::Drum, [0.67, 0.0], [0.84, 0.18], Trim),
        ],
        Headwear::PeakedCap => &[
            (Shape::Drum, [0.55, 0.0], [0.86, 0.35], Trim),
            (Shape::Dome, [0.88, 0.0], [1.08, 0.36], Main),
            (Shape::Drum, [0.55, 0.55], [0.7, 0.06], Trim),
        ],
    };
    for &(shape, [height, depth], [width, tall], paint) in pieces {
        kit.add(shape, vec3(0.0, height, depth), vec3(width, tall, width), paint);
    }
}
