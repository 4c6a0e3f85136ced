use crate::figure::marker;
use crate::ui::theme::palette;
use egui::{Painter, Pos2, Shape, Stroke, vec2};

/// The shape and colour of a type, or of a series in a plot. Someone of no type is hollow, and
/// someone who is picked has a ring.
pub fn paint_marker(
    painter: &Painter,
    at: Pos2,
    radius: f32,
    kind: Option<usize>,
    is_picked: bool,
) {
    let colours = palette(painter.ctx());
    if is_picked {
        painter.circle_stroke(at, radius * 1.3 + 2.0, Stroke::new(1.5, colours.ink));
    }
    let corners =
        marker(kind.unwrap_or(0)).map(|[x, y]| at + vec2(x as f32, y as f32) * radius).collect();
    painter.add(match kind {
        Some(_) => Shape::convex_polygon(
            corners,
            colours.of_type(kind),
            Stroke::new(radius / 6.0, colours.paper),
        ),
        None => Shape::convex_polygon(corners, colours.paper, Stroke::new(1.5, colours.muted)),
    });
}
