//! Me and the Other, side by side: size is dominance, and attitude and nearness are affinity. The
//! workbench and the informant's screen both show it, and it is never mirrored.

pub mod mime;

use crate::figure::{Appearance, Mime, Pose};
use crate::space::{Axis, Point, Shift};
use crate::ui::pictures;
use crate::ui::theme::palette;
use egui::{Id, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, remap, vec2};

/// How many times my size the Other is when they wholly control me.
pub const TALLEST: f32 = 1.6;
/// How long the Other takes to follow a button, in seconds.
const EASING: f32 = 0.35;

/// A gesture, and how far through it the figure is.
pub type Performance = Option<(Mime, f32)>;

#[derive(Clone, Copy)]
pub struct Stage {
    /// They stand on its bottom edge.
    pub place: Rect,
    pub me: Appearance,
    pub them: Appearance,
}

impl Stage {
    pub fn my_feet(&self) -> Pos2 {
        self.place.lerp_inside([0.15, 1.0])
    }

    pub fn my_height(&self) -> f32 {
        (self.place.height() / (TALLEST * 1.08)).min(self.place.width() * 0.4)
    }

    /// Draws me, and a line at my height to measure the Other by.
    pub fn paint_me(&self, painter: &Painter, performance: Performance) {
        let level = [self.place.left(), self.place.right()]
            .map(|x| pos2(x, self.place.bottom() - self.my_height()));
        let ink = palette(painter.ctx()).stage_ink.gamma_multiply(0.45);
        painter.extend(Shape::dashed_line(&level, Stroke::new(1.5, ink), 8.0, 7.0));
        let (scale, pose) =
            (self.my_height() / self.me.form.height(), facing(Pose::default(), performance));
        pictures::flipped_figure(painter, self.my_feet(), scale, &self.me, &pose);
    }

    /// Returns where their body is.
    pub fn paint_other(&self, painter: &Painter, at: Point, performance: Performance) -> Rect {
        let (body, stance) = (self.body(at), Pose::attitude(at.affinity as f32));
        let scale = body.height() / self.them.form.height();
        pictures::figure(
            painter,
            body.center_bottom(),
            scale,
            &self.them,
            &facing(stance, performance),
        );
        body
    }

    /// The Other as they are now, while something else is asked.
    pub fn paint_ghost(&self, painter: &Painter, at: Point) {
        let mut faint = painter.clone();
        faint.multiply_opacity(0.28);
        self.paint_other(&faint, at, None);
    }

    pub fn body(&self, at: Point) -> Rect {
        let height = self.my_height() * TALLEST.powf(at.dominance as f32);
        let centre = pos2(self.x_of(at.affinity as f32), self.place.bottom() - height / 2.0);
        Rect::from_center_size(centre, vec2(height * 0.55, height))
    }

    /// Dragging toward me is warmer, and upward is more powerful.
    pub fn shift(&self, dragged: Vec2) -> Shift {
        let across = dragged.x / (self.x_of(1.0) - self.x_of(0.0));
        Shift::new(across.into(), (-dragged.y / (self.my_height() * 0.5)).into())
    }

    /// The two of us, small enough for a button. Size says nothing of power unless I stand beside them.
    pub fn paint_sizes(&self, painter: &Painter, place: Rect, dominance: f64) {
        let sizes = [(&self.me, 0.25, 1.0), (&self.them, 0.66, TALLEST.powf(dominance as f32))];
        for (looks, x, size) in sizes {
            let scale = place.height() * 0.56 * size / looks.form.height();
            pictures::figure(painter, place.lerp_inside([x, 0.95]), scale, looks, &Pose::default());
        }
    }

    fn x_of(&self, affinity: f32) -> f32 {
        self.place.left() + self.place.width() * remap(affinity, -1.0..=1.0, 0.8..=0.5)
    }
}

/// Where a figure has got to on its way to `wanted`. It follows a drag at once.
pub fn eased(painter: &Painter, figure: Id, wanted: Point, is_held: bool) -> Point {
    let [affinity, dominance] = Axis::BOTH.map(|axis| {
        let seconds = if is_held { 0.0 } else { EASING };
        painter.ctx().animate_value_with_time(
            figure.with(axis as u8),
            wanted.on(axis) as f32,
            seconds,
        )
    });
    Point::new(affinity.into(), dominance.into())
}

/// Turned toward whoever is on the left of the picture.
fn facing(stance: Pose, performance: Performance) -> Pose {
    let stance = Pose { glance: -0.5, ..stance };
    performance.map_or(stance, |(gesture, progress)| gesture.at(progress, stance))
}
