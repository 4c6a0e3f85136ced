//! The head, with a radius of 1 about the origin. Outlines are SVG paths.

use super::Pen;
use crate::figure::{Expression, Form, Paint};
use crate::model::{Age, Beard, Hair, Headwear};
use kurbo::{BezPath, Circle, Ellipse};

/// What hangs behind the head and shoulders.
pub(super) fn behind(pen: &mut Pen, form: Form) {
    let outline = match form.visible_hair() {
        Some(Hair::Bob) => "M-1.1 .7C-1.35-.6-.8-1.15 0-1.15S1.35-.6 1.1 .7Q0 1.05-1.1 .7Z",
        Some(Hair::Long) => "M-1.15 1.6C-1.35-.6-.9-1.15 0-1.15S1.35-.6 1.15 1.6Z",
        Some(Hair::Bun) => "M-.4-1.15A.4 .4 0 1 1 .4-1.15A.4 .4 0 1 1-.4-1.15Z",
        _ => return,
    };
    pen.fill(svg(outline), Paint::Hair);
}

/// `aside` moves the features, from −1 to 1, for a head that is turned.
pub(super) fn front(pen: &mut Pen, form: Form, face: Expression, aside: f64) {
    if form.headwear == Headwear::Headscarf {
        let scarf = svg("M-1.2 1.25C-1.35-.5-.95-1.2 0-1.2S1.35-.5 1.2 1.25Q0 2-1.2 1.25Z");
        pen.edged(scarf, 0.1, [Paint::Headwear, Paint::HeadwearShade]);
        pen.fill(Ellipse::new((0.0, 0.08), (0.87, 0.95), 0.0), Paint::HeadwearShade);
        pen.fill(Ellipse::new((0.0, 0.1), (0.8, 0.87), 0.0), Paint::Skin);
    } else {
        for side in [-1.0, 1.0].into_iter().filter(|_| form.shows_ears()) {
            pen.fill(Circle::new((0.93 * side, 0.1), 0.2), Paint::SkinShade);
        }
        pen.fill(Ellipse::new((0.0, 0.0), (0.92, 1.0), 0.0), Paint::Skin);
    }
    hair(pen, form);
    headwear(pen, form.headwear);
    beard(pen, form.beard);
    let frame = pen.frame;
    pen.frame = frame * kurbo::Affine::translate((0.16 * aside, 0.0));
    eyes(pen, form, face, aside);
    pen.stroke(svg("M-.09 .24Q0 .31 .09 .24"), 0.07, Paint::SkinShade);
    mouth(pen, face);
    pen.frame = frame;
}

fn eyes(pen: &mut Pen, form: Form, face: Expression, aside: f64) {
    let [inner, outer] = face.brow_heights().map(|height| -f64::from(height));
    let opening = f64::from(face.eye_opening());
    for side in [-1.0, 1.0] {
        if opening < 0.2 {
            pen.line([(0.22 * side, -0.02), (0.48 * side, -0.02)], 0.07, Paint::Ink);
        } else {
            let pupil =
                (0.35 * side + 0.07 * (aside + f64::from(face.gaze)).clamp(-1.0, 1.0), -0.04);
            pen.fill(
                Ellipse::new((0.35 * side, -0.04), (0.175, 0.175 * opening), 0.0),
                Paint::White,
            );
            pen.fill(Ellipse::new(pupil, (0.1, (0.16 * opening).min(0.1)), 0.0), Paint::Ink);
        }
        // A frown brings the lids down over the eyes, which shows on any skin.
        let lid = |x: f64, brow: f64| (x * side, brow + 0.04 - 0.05 * f64::from(face.brow));
        pen.line([lid(0.2, inner), lid(0.5, outer)], 0.1, Paint::Skin);
        pen.line([(0.16 * side, inner), (0.54 * side, outer)], 0.105, Paint::Ink);
        if form.age == Age::Elder {
            pen.line([(0.34 * side, 0.23), (0.56 * side, 0.18)], 0.045, Paint::SkinShade);
        }
    }
}

fn mouth(pen: &mut Pen, face: Expression) {
    let [corners, upper, lower] = face.mouth_heights().map(|height| -f64::from(height));
    let mut lips = BezPath::new();
    let lifted = 0.07 * f64::from(face.sneer);
    lips.move_to((-0.31, corners + lifted));
    lips.quad_to((0.0, 2.0 * upper - corners), (0.31, corners - lifted));
    lips.quad_to((0.0, 2.0 * lower - corners), (-0.31, corners + lifted));
    pen.fill(lips.clone(), Paint::White);
    pen.stroke(lips, 0.085 - 0.025 * f64::from(face.open), Paint::Ink);
}

fn hair(pen: &mut Pen, form: Form) {
    let outline = match form.visible_hair() {
        None | Some(Hair::Bald) => return,
        Some(Hair::Short) => {
            "M-.93-.05C-1.08-.8-.55-1.1 0-1.1S1.08-.8 .93-.05C.8-.5 .6-.66 0-.66S-.8-.5-.93-.05Z"
        }
        Some(Hair::Parted) => {
            "M-.94 0C-1.15-.75-.7-1.05-.4-1.06C.2-1.35 1.2-.95 .94 0L.78-.5Q0-.52-.42-.78Q-.8-.55-.94 0Z"
        }
        Some(Hair::Bob) => {
            "M-.98 .35C-1.15-.8-.6-1.12 0-1.12S1.15-.8 .98 .35L.76-.55Q0-.68-.76-.55Z"
        }
        Some(Hair::Long | Hair::Bun) => {
            "M-.96 .1C-1.1-.8-.6-1.1 0-1.1S1.1-.8 .96 .1Q.7-.55 0-.8Q-.7-.55-.96 .1Z"
        }
        Some(Hair::Curly) => {
            for curl in -4..=4 {
                let (across, up) = libm::sincos(f64::from(curl) * 0.34);
                pen.fill(Circle::new((0.9 * across, -0.12 - 0.8 * up), 0.29), Paint::Hair);
            }
            return;
        }
    };
    pen.fill(svg(outline), Paint::Hair);
}

fn beard(pen: &mut Pen, beard: Beard) {
    let outline = match beard {
        Beard::None => return,
        Beard::Moustache => "M-.44 .48Q-.3 .24 0 .31Q.3 .24 .44 .48Q.2 .4 0 .43Q-.2 .4-.44 .48Z",
        Beard::Goatee => "M-.46 .5Q-.42 .26 0 .3Q.42 .26 .46 .5Q.45 1.1 0 1.2Q-.45 1.1-.46 .5Z",
        Beard::Full => {
            "M-.92 .02Q-.75 .4-.45 .33Q0 .24 .45 .33Q.75 .4 .92 .02C1 .9 .5 1.35 0 1.35S-1 .9-.92 .02Z"
        }
    };
    pen.fill(svg(outline), Paint::Hair);
    if beard != Beard::Moustache {
        pen.fill(Ellipse::new((0.0, 0.58), (0.42, 0.23), 0.0), Paint::Skin);
    }
}

fn headwear(pen: &mut Pen, headwear: Headwear) {
    let (crown, trim) = match headwear {
        Headwear::None | Headwear::Headscarf => return,
        Headwear::Cap => (
            "M-.86-.52C-.8-1.35 .8-1.35 .86-.52Q0-.74-.86-.52Z",
            "M-.86-.52Q0-.74 .86-.52L.83-.68Q0-.9-.83-.68Z",
        ),
        Headwear::Fez => (
            "M-.8-.58L-.66-1.4Q0-1.56 .66-1.4L.8-.58Q0-.76-.8-.58Z",
            "M0-1.48Q.7-1.45 .92-.95L.78-.9Q.6-1.35 0-1.42Z",
        ),
        Headwear::Turban => (
            "M-.98-.25C-1.45-.95-.6-1.48 0-1.48S1.45-.95 .98-.25Q.5-.56 0-.66Q-.5-.56-.98-.25Z",
            "M0-.66Q-.3-1-.95-1.05L-.88-1.13Q-.2-1.05 .1-.64ZM-.25-.95Q.2-1.25 .7-1.27L.8-1.2Q.3-1.15-.17-.9Z",
        ),
        Headwear::Helmet => (
            "M-1.08-.15C-1.2-1.65 1.2-1.65 1.08-.15L.84-.2L.76-.55H-.76L-.84-.2Z",
            "M-1.02-.68Q0-.82 1.02-.68L1.05-.53Q0-.62-1.05-.53Z",
        ),
        Headwear::Hat => (
            "M-1.45-.55Q-1.2-.8-.8-.82L-.68-1.35Q0-1.55 .68-1.35L.8-.82Q1.2-.8 1.45-.55Q0-.62-1.45-.55Z",
            "M-.8-.8L-.76-1Q0-1.06 .76-1L.8-.8Q0-.86-.8-.8Z",
        ),
        Headwear::PeakedCap => {
            ("M-.86-.6L-1.1-1.1Q0-1.6 1.1-1.1L.86-.6Z", "M-.9-.8H.9L.88-.56Q0-.38-.88-.56Z")
        }
    };
    pen.edged(svg(crown), 0.1, [Paint::Headwear, Paint::HeadwearShade]);
    pen.fill(svg(trim), Paint::HeadwearShade);
}

/// A test draws every outline, so none is malformed.
fn svg(outline: &str) -> BezPath {
    BezPath::from_svg(outline).unwrap_or_default()
}
