//! Signs drawn from lines, since a font of icons is still text.

use crate::ui::theme::LIGHT;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use std::f32::consts::TAU;

/// Draws a sign to fill a disc of this centre and radius.
pub type Icon = fn(&Painter, Pos2, f32, Color32);

/// Lines with round ends, in a square that runs from −1 to 1.
struct Pen<'a>(&'a Painter, Pos2, f32, Color32);

impl Pen<'_> {
    fn at(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.1 + vec2(x, y) * self.2
    }

    fn line(&self, width: f32, points: &[[f32; 2]]) {
        for pair in points.windows(2) {
            self.0.line_segment(
                [self.at(pair[0]), self.at(pair[1])],
                Stroke::new(width * self.2, self.3),
            );
        }
        points.iter().for_each(|&point| self.dot(width / 2.0, point));
    }

    fn dot(&self, radius: f32, at: [f32; 2]) {
        self.0.circle_filled(self.at(at), radius * self.2, self.3);
    }

    fn slab(&self, [from, to]: [[f32; 2]; 2], rounding: f32) {
        self.0.rect_filled(
            Rect::from_two_pos(self.at(from), self.at(to)),
            rounding * self.2,
            self.3,
        );
    }
}

/// Part of a circle, between two shares of a turn clockwise from the top.
pub fn arc(painter: &Painter, centre: Pos2, radius: f32, [from, to]: [f32; 2], stroke: Stroke) {
    let point = |step: u8| {
        centre + Vec2::angled((from + (to - from) * f32::from(step) / 32.0 - 0.25) * TAU) * radius
    };
    painter.line((0..=32).map(point).collect(), stroke);
}

pub fn back(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    Pen(painter, centre, radius, ink).line(0.16, &[[0.2, -0.45], [-0.28, 0.0], [0.2, 0.45]]);
}

pub fn tick(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    Pen(painter, centre, radius, ink).line(0.17, &[[-0.48, 0.02], [-0.15, 0.36], [0.48, -0.34]]);
}

pub fn shrug(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    let pen = Pen(painter, centre, radius, ink);
    pen.dot(0.2, [0.04, -0.38]);
    pen.slab([[-0.19, -0.1], [0.19, 0.58]], 0.12);
    for side in [-1.0, 1.0] {
        pen.line(
            0.12,
            &[[0.15 * side, -0.05], [0.38 * side, 0.24], [0.56 * side, -0.08], [0.74 * side, -0.1]],
        );
    }
}

pub fn palm(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    let pen = Pen(painter, centre, radius, ink);
    pen.slab([[-0.3, -0.08], [0.39, 0.58]], 0.24);
    for (x, top) in [(-0.23, -0.42), (-0.05, -0.56), (0.135, -0.5), (0.32, -0.32)] {
        pen.line(0.14, &[[x, 0.2], [x, top]]);
    }
    pen.line(0.16, &[[-0.18, 0.4], [-0.52, 0.04]]);
}

pub fn speaker(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    let pen = Pen(painter, centre, radius, ink);
    pen.slab([[-0.52, -0.18], [-0.2, 0.18]], 0.04);
    let cone = [[-0.24, -0.18], [0.08, -0.46], [0.08, 0.46], [-0.24, 0.18]];
    painter.add(Shape::convex_polygon(cone.map(|point| pen.at(point)).into(), ink, Stroke::NONE));
    for reach in [0.32, 0.54] {
        arc(painter, centre, reach * radius, [0.14, 0.36], Stroke::new(0.09 * radius, ink));
    }
}

pub fn again(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    arc(painter, centre, 0.42 * radius, [0.17, 1.0], Stroke::new(0.13 * radius, ink));
    let head = [[-0.02, -0.66], [0.3, -0.42], [-0.02, -0.18]]
        .map(|point| Pen(painter, centre, radius, ink).at(point));
    painter.add(Shape::convex_polygon(head.into(), ink, Stroke::NONE));
}

pub fn pause(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    for x in [-0.6, 0.2] {
        Pen(painter, centre, radius, ink).slab([[x, -0.8], [x + 0.4, 0.8]], 0.12);
    }
}

pub fn microphone(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    let pen = Pen(painter, centre, radius, ink);
    pen.line(0.44, &[[0.0, -0.45], [0.0, 0.0]]);
    arc(painter, centre, 0.42 * radius, [0.25, 0.75], Stroke::new(0.1 * radius, ink));
    pen.line(0.1, &[[0.0, 0.44], [0.0, 0.7], [-0.22, 0.7], [0.22, 0.7]]);
}

pub fn cross(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    for side in [-0.36, 0.36] {
        Pen(painter, centre, radius, ink).line(0.17, &[[side, -0.36], [-side, 0.36]]);
    }
}

/// A hand whose forefinger touches `tip`.
pub fn pointing(painter: &Painter, tip: Pos2, size: f32, skin: Color32) {
    for (ink, more) in [(LIGHT.paper, 0.17), (LIGHT.ink, 0.07), (skin, 0.0)] {
        let (pen, half) = (Pen(painter, tip, size, ink), more / 2.0);
        pen.slab([[-0.13 - half, 0.62 - half], [0.76 + half, 1.5 + half]], 0.32 + half);
        pen.line(0.26 + more, &[[0.0, 0.1], [0.0, 0.9]]);
        pen.line(0.24 + more, &[[0.08, 1.26], [-0.36, 0.86]]);
        for (x, top) in [(0.24, 0.54), (0.45, 0.6), (0.65, 0.68)] {
            pen.line(0.22 + more, &[[x, top], [x, 0.9]]);
        }
    }
}
