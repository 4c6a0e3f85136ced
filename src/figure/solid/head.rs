//! The head, with a radius of 1 about the origin.

use super::{Kit, Shape};
use crate::figure::{Expression, Form, Paint};
use crate::model::{Beard, Hair, Headwear};
use glam::{Quat, Vec3, vec3};

const SKULL: Vec3 = vec3(0.92, 1.0, 0.94);

pub(super) fn build(kit: &mut Kit, form: Form, face: Expression) {
    kit.add(Shape::Ball, Vec3::ZERO, SKULL, Paint::Skin);
    kit.add(Shape::Bead, on_face(0.0, -0.2), Vec3::splat(0.13), Paint::Skin);
    let [inner, outer] = face.brow_heights();
    for side in [-1.0, 1.0] {
        if form.shows_ears() {
            kit.add(Shape::Bead, vec3(0.92 * side, -0.1, 0.0), vec3(0.14, 0.2, 0.14), Paint::Skin);
        }
        let (eye, outward) = (on_face(0.34 * side, 0.04), Quat::from_rotation_y(0.36 * side));
        kit.add_turned(Shape::Bead, eye, vec3(0.18, 0.18, 0.06), outward, Paint::White);
        kit.add_turned(Shape::Bead, eye * 1.045, vec3(0.1, 0.1, 0.04), outward, Paint::Ink);
        let brow = [on_face(0.15 * side, inner), on_face(0.52 * side, outer)];
        kit.between(Shape::Rod, brow.map(|end| end * 1.02), 0.05, Paint::Ink);
    }
    mouth(kit, face);
    beard(kit, form.beard);
    hair(kit, form);
    headwear(kit, form.headwear);
}

/// The point of the skull that is seen at this spot from the front.
fn on_face(x: f32, y: f32) -> Vec3 {
    let flat = vec3(x, y, 0.0);
    flat.with_z((1.0 - (flat / SKULL).length_squared()).max(0.0).sqrt() * SKULL.z)
}

fn mouth(kit: &mut Kit, face: Expression) {
    let [corners, upper, lower] = face.mouth_heights();
    let lip =
        |middle: f32, along: f32| on_face(0.3 * along, middle + (corners - middle) * along * along);
    for middle in [lower].into_iter().chain((face.open > 0.1).then_some(upper)) {
        for start in [-1.0, -0.5, 0.0, 0.5] {
            kit.between(
                Shape::Rod,
                [lip(middle, start - 0.04), lip(middle, start + 0.54)],
                0.042,
                Paint::Ink,
            );
        }
    }
    if face.open > 0.1 {
        let inside = if face.smile > 0.0 { Paint::White } else { Paint::Ink };
        let size = vec3(0.24, (upper - lower) * 0.6, 0.045);
        kit.add_turned(
            Shape::Bead,
            lip((upper + lower) / 2.0, 0.0) * 0.99,
            size,
            Quat::from_rotation_x(0.6),
            inside,
        );
    }
}

fn beard(kit: &mut Kit, beard: Beard) {
    if beard != Beard::None {
        kit.add(Shape::Bead, on_face(0.0, -0.35) * 0.94, vec3(0.42, 0.08, 0.13), Paint::Hair);
    }
    match beard {
        Beard::Goatee => {
            kit.add(Shape::Bead, vec3(0.0, -0.92, 0.5), vec3(0.3, 0.3, 0.22), Paint::Hair)
        }
        Beard::Full => {
            kit.add(Shape::Ball, vec3(0.0, -0.62, 0.1), vec3(0.84, 0.7, 0.66), Paint::Hair)
        }
        Beard::None | Beard::Moustache => {}
    }
}

fn hair(kit: &mut Kit, form: Form) {
    let Some(cut) = form.visible_hair() else { return };
    let swell = if form.headwear == Headwear::None { 1.09 } else { 1.03 };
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

fn headwear(kit: &mut Kit, headwear: Headwear) {
    use Paint::{Headwear as Main, HeadwearShade as Trim};
    // A shape, the height and the depth at which it sits, its width and height, and its paint.
    let pieces: &[(Shape, [f32; 2], [f32; 2], Paint)] = match headwear {
        Headwear::None => &[],
        Headwear::Cap => &[(Shape::Dome, [0.55, 0.0], [0.86, 0.6], Main)],
        Headwear::Fez => &[(Shape::Taper, [0.6, 0.0], [0.8, 0.8], Main)],
        Headwear::Turban => &[
            (Shape::Ball, [0.72, -0.08], [1.1, 0.42], Main),
            (Shape::Ball, [1.02, -0.08], [0.86, 0.44], Trim),
        ],
        Headwear::Headscarf => &[
            (Shape::Ball, [0.02, -0.2], [1.06, 1.16], Main),
            (Shape::Dome, [-1.5, -0.1], [1.2, 1.0], Main),
        ],
        Headwear::Helmet => &[
            (Shape::Dome, [0.5, -0.04], [1.08, 0.8], Main),
            (Shape::Drum, [0.46, -0.02], [1.13, 0.1], Trim),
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
