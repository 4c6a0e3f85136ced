//! The flat figure, seen from the front, as outlines to be filled or stroked in order.
//!
//! As on a screen, y runs downward, so a figure's head is at a negative y.

mod head;
mod limbs;

use super::{Expression, Form, Paint, Pose, Skeleton};
use crate::model::Clothes;
use glam::{Affine3A, Mat3, Vec3};
use kurbo::{Affine, BezPath, Ellipse, Point, Rect, Shape};

/// How far to the left a metre forward is drawn, in full profile.
const SLANT: f32 = 0.75;
/// How closely curves follow circles.
const TOLERANCE: f64 = 1e-3;

/// One shape of a drawing.
#[derive(Clone, Debug)]
pub struct Mark {
    pub path: BezPath,
    pub paint: Paint,
    /// The width of a line with round ends. Without one the path is filled.
    pub stroke: Option<f64>,
}

/// What a [`portrait`] shows, in radii of the head.
pub const PORTRAIT_FRAME: Rect = Rect::new(-1.62, -1.62, 1.62, 1.62);

/// The smallest box that holds all of a drawing, with a hair to spare.
pub fn bounds(marks: &[Mark]) -> Rect {
    let reach = |mark: &Mark| mark.stroke.unwrap_or(0.0) / 2.0 + 0.02;
    let boxes = marks.iter().map(|mark| mark.path.bounding_box().inflate(reach(mark), reach(mark)));
    boxes.reduce(|one, other| one.union(other)).unwrap_or_default()
}

/// Head and shoulders.
pub fn portrait(form: Form, face: Expression) -> Vec<Mark> {
    let mut pen = Pen::default();
    head::behind(&mut pen, form);
    pen.edged(
        Ellipse::new((0.0, 2.1), (1.5, 1.1), 0.0),
        0.1,
        [Paint::Clothes, Paint::ClothesShade],
    );
    head::front(&mut pen, form, face, 0.0);
    pen.marks
}

/// The whole figure, with its feet at the origin.
pub fn figure(form: Form, pose: &Pose) -> Vec<Mark> {
    // A deep bow would hide the trunk behind the head, so it is shown more from the side.
    let slant = (SLANT + 0.4 * (pose.lean - 0.4).clamp(0.0, 1.0)) * pose.profile;
    let slant = Affine3A::from_mat3(Mat3::from_cols(Vec3::X, Vec3::Y, Vec3::new(-slant, 0.0, 1.0)));
    let skeleton = Skeleton::new(form, &Pose { glance: 0.0, ..*pose }).transformed(slant);
    let on_head = Affine::translate(flat(skeleton.head.translation.into()).to_vec2())
        * Affine::rotate((pose.tilt + pose.sway - 0.6 * (pose.lean - 0.3).max(0.0)).into())
        * Affine::scale(skeleton.size.head_radius.into());
    let mut pen = Pen { frame: on_head, marks: Vec::new() };
    head::behind(&mut pen, form);
    pen.frame = Affine::IDENTITY;
    // Hands behind the back are drawn before it.
    let is_behind = |side: &usize| skeleton.arms[*side][2].z < -0.17;
    (0..2).filter(is_behind).for_each(|side| limbs::arm(&mut pen, &skeleton, pose, side));
    limbs::legs(&mut pen, &skeleton);
    garment(&mut pen, form, &skeleton);
    pen.frame = on_head;
    head::front(
        &mut pen,
        form,
        pose.face,
        (pose.glance + pose.twist + pose.turn - 0.6 * pose.profile).clamp(-1.0, 1.0).into(),
    );
    pen.frame = Affine::IDENTITY;
    limbs::held(&mut pen, &skeleton, pose);
    for side in [1, 0].into_iter().filter(|side| !is_behind(side)) {
        limbs::arm(&mut pen, &skeleton, pose, side);
    }
    pen.marks
}

fn garment(pen: &mut Pen, form: Form, skeleton: &Skeleton) {
    let size = skeleton.size;
    let Point { x: lean, y: neck } =
        flat(skeleton.trunk.transform_point3(Vec3::Y * size.trunk_length));
    let hips = skeleton.trunk.translation.y;
    let hem = (size.hem.0 - size.hip_height + hips).max(0.05);
    let (half, hem, flare) = (f64::from(size.half_width), -f64::from(hem), f64::from(size.hem.1));
    let waist = -f64::from(hips) - 0.12;
    let mut outline = BezPath::new();
    outline.move_to((-flare, hem));
    outline.line_to((-half * 0.96, waist));
    outline.line_to((lean - half, neck + 0.1));
    outline.curve_to(
        (lean - half, neck - 0.03),
        (lean + half, neck - 0.03),
        (lean + half, neck + 0.1),
    );
    outline.line_to((half * 0.96, waist));
    outline.line_to((flare, hem));
    outline.quad_to((0.0, hem + 0.05), (-flare, hem));
    pen.edged(outline, 0.012, [Paint::Clothes, Paint::ClothesShade]);
    match form.clothes {
        Clothes::Jacket => {
            let collar =
                [(lean - 0.07, neck + 0.01), (lean * 0.7, neck + 0.17), (lean + 0.07, neck + 0.01)];
            pen.fill(polyline(collar), Paint::White);
            pen.line(collar, 0.022, Paint::ClothesShade);
            pen.line([collar[1], (0.0, waist), (0.0, hem + 0.015)], 0.014, Paint::ClothesShade);
        }
        Clothes::Dress => {
            pen.line([(-half * 0.87, waist), (half * 0.87, waist)], 0.04, Paint::ClothesShade)
        }
        Clothes::Tunic | Clothes::Robe => {
            pen.line([(lean, neck), (lean * 0.6, neck + 0.2)], 0.014, Paint::ClothesShade)
        }
        Clothes::Shirt => {}
    }
}

fn flat(joint: Vec3) -> Point {
    Point::new(joint.x.into(), (-joint.y).into())
}

fn polyline(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
    }
    path
}

#[derive(Default)]
struct Pen {
    frame: Affine,
    marks: Vec<Mark>,
}

impl Pen {
    fn fill(&mut self, shape: impl Shape, paint: Paint) {
        self.marks.push(Mark {
            path: self.frame * shape.into_path(TOLERANCE),
            paint,
            stroke: None,
        });
    }

    fn stroke(&mut self, path: BezPath, width: f64, paint: Paint) {
        let stroke = Some(width * self.frame.determinant().abs().sqrt());
        self.marks.push(Mark { path: self.frame * path, paint, stroke });
    }

    /// The edge keeps pale cloth from vanishing against the backdrop.
    fn edged(&mut self, shape: impl Shape, width: f64, [fill, edge]: [Paint; 2]) {
        self.stroke(shape.to_path(TOLERANCE), width, edge);
        self.fill(shape, fill);
    }

    fn line(
        &mut self,
        points: impl IntoIterator<Item = impl Into<Point>>,
        width: f64,
        paint: Paint,
    ) {
        self.stroke(polyline(points), width, paint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::{Appearance, Gesture, Mime};
    use crate::model::{Beard, Hair, Headwear, Look};
    use std::collections::HashSet;
    use strum::VariantArray;

    #[test]
    fn every_choice_of_look_and_every_gesture_is_drawn_whole_and_differently() {
        let mut plain = Appearance::completing(Look::default(), &"a".into()).form;
        (plain.hair, plain.clothes) = (Hair::Bald, Clothes::Shirt);
        let forms = (Hair::VARIANTS.iter().map(|&hair| Form { hair, ..plain }))
            .chain(Beard::VARIANTS[1..].iter().map(|&beard| Form { beard, ..plain }))
            .chain(Headwear::VARIANTS[1..].iter().map(|&headwear| Form { headwear, ..plain }))
            .chain(Clothes::VARIANTS[1..].iter().map(|&clothes| Form { clothes, ..plain }));
        let gestures =
            Gesture::all().iter().map(|gesture| figure(plain, &Mime::from(gesture).key_pose()));
        let mut seen = HashSet::new();
        for marks in forms.map(|form| figure(form, &Pose::default())).chain(gestures) {
            assert!(
                marks.iter().all(|mark| !mark.path.is_empty()) && bounds(&marks).height() < 2.2
            );
            assert!(seen.insert(format!("{marks:?}")));
        }
    }
}
