//! The square of affinity and dominance, on which faces and answers are drawn. It is never mirrored.

use super::text::Style;
use super::theme::{GAP, palette};
use crate::locale::{Message, msg, tr};
use crate::space::{Point, Quadrant, Shift};
use eframe::egui::{
    Align, Align2, Color32, Layout, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, WidgetType, vec2,
};
use egui_plot::{Plot, PlotBounds, PlotPoint, PlotTransform, PlotUi};

const LABEL_HEIGHT: f32 = 26.0;
const MOST_ZOOM: f64 = 12.0;

/// The square as it is in this frame.
pub struct Chart {
    transform: PlotTransform,
    /// Where the names of the quadrants are.
    pub captions: Vec<Rect>,
}

/// The part of the square that is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Zoom {
    centre: Point,
    factor: f64,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { centre: Point::new(0.0, 0.0), factor: 1.0 }
    }
}

impl Zoom {
    /// Zooms in by `factor`, or out below 1, leaving `fixed` where it is on screen.
    pub fn scale(&mut self, factor: f64, fixed: Option<Point>) {
        let (fixed, before) = (fixed.unwrap_or(self.centre), self.factor);
        self.factor = (before * factor).clamp(1.0, MOST_ZOOM);
        let offset = (self.centre - fixed) * (before / self.factor);
        self.move_to(fixed.affinity + offset.affinity, fixed.dominance + offset.dominance);
    }

    fn move_to(&mut self, affinity: f64, dominance: f64) {
        let reach = 1.0 - 1.0 / self.factor;
        self.centre = Point::new(affinity.clamp(-reach, reach), dominance.clamp(-reach, reach));
    }

    /// The wheel and pinching zoom, and a drag pans.
    fn follow(&mut self, plot: &PlotUi<'_>, may_pan: bool) {
        if plot.response().contains_pointer() {
            let change = plot
                .ctx()
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
            self.scale(change.into(), plot.pointer_coordinate().map(|at| Point::new(at.x, at.y)));
        }
        let pan = if may_pan { plot.pointer_coordinate_drag_delta() } else { Vec2::ZERO };
        self.move_to(
            self.centre.affinity - f64::from(pan.x),
            self.centre.dominance - f64::from(pan.y),
        );
    }

    fn bounds(self) -> PlotBounds {
        let corner = |sign: f64| {
            [self.centre.affinity, self.centre.dominance].map(|at| at + sign / self.factor)
        };
        PlotBounds::from_min_max(corner(-1.0), corner(1.0))
    }
}

impl Chart {
    /// Draws the largest square that fits in `room` with its labels.
    pub fn show(ui: &mut Ui, room: Rect, zoom: &mut Zoom, may_pan: bool) -> Self {
        let ends = [tr!("axis-hate"), tr!("axis-love")]
            .map(|end| Style::Small.text(end).set(ui.ctx(), 90.0));
        let margin = ends[0].size().x.max(ends[1].size().x) + GAP;
        let side =
            (room.width() - 2.0 * margin).min(room.height() - 2.0 * LABEL_HEIGHT).max(64.0).floor();
        let square = Rect::from_center_size(room.center(), Vec2::splat(side));

        let plot = Plot::new("chart")
            .width(side)
            .height(side)
            .show_axes(false)
            .show_grid(false)
            .show_background(false)
            .show_x(false)
            .show_y(false)
            .show_crosshair(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false)
            .sense(Sense::click_and_drag());
        let mut inner = ui.new_child(UiBuilder::new().max_rect(square).layout(Layout::default()));
        let shown = plot.show(&mut inner, |plot| {
            zoom.follow(plot, may_pan);
            plot.set_plot_bounds(zoom.bounds());
        });
        shown.response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("chart")));
        let mut chart = Self { transform: shown.transform, captions: Vec::new() };

        let painter = ui.painter();
        chart.paint_quadrants(&chart.painter(ui));
        ends[0].paint(painter, square.left_center() - vec2(GAP, 0.0), Align2::RIGHT_CENTER);
        ends[1].paint(painter, square.right_center() + vec2(GAP, 0.0), Align2::LEFT_CENTER);
        Style::Small.text(tr!("axis-they-control")).paint(
            painter,
            square.center_top() - vec2(0.0, 4.0),
            Align2::CENTER_BOTTOM,
        );
        Style::Small.text(tr!("axis-i-control")).paint(
            painter,
            square.center_bottom() + vec2(0.0, 4.0),
            Align2::CENTER_TOP,
        );
        chart
    }

    pub fn square(&self) -> Rect {
        *self.transform.frame()
    }

    /// One that paints only inside the square.
    pub fn painter(&self, ui: &Ui) -> Painter {
        ui.painter().with_clip_rect(self.square())
    }

    pub fn screen(&self, point: Point) -> Pos2 {
        self.transform.position_from_point(&PlotPoint::new(point.affinity, point.dominance))
    }

    /// How far a shift reaches on the screen.
    pub fn stretch(&self, shift: Shift) -> Vec2 {
        self.screen(Point::new(shift.affinity, shift.dominance)) - self.screen(Point::new(0.0, 0.0))
    }

    /// The point under a spot of the screen, to the two places that users see.
    pub fn point(&self, screen: Pos2) -> Point {
        let at = self.transform.value_from_position(self.square().clamp(screen));
        Point::new(at.x, at.y).clamped().rounded()
    }

    pub fn shows(&self, point: Point) -> bool {
        self.square().expand(1.0).contains(self.screen(point))
    }

    fn paint_quadrants(&mut self, painter: &Painter) {
        let (colours, origin) = (palette(painter.ctx()), self.screen(Point::new(0.0, 0.0)));
        for quadrant in Quadrant::ALL {
            let corner = quadrant.corner();
            let colour = colours.of_affinity(corner.affinity);
            let place = Rect::from_two_pos(origin, self.screen(corner)).intersect(self.square());
            painter.rect_filled(
                place,
                0.0,
                colour.gamma_multiply(if corner.dominance > 0.0 { 0.1 } else { 0.045 }),
            );
            let side = |is_max| if is_max { Align::Max } else { Align::Min };
            let anchor = Align2([side(corner.affinity > 0.0), side(corner.dominance < 0.0)]);
            if place.width() > 110.0 && place.height() > 40.0 {
                let at = anchor.pos_in_rect(&place.shrink2(vec2(12.0, 9.0)));
                self.captions.push(
                    Style::Strong
                        .text(quadrant_name(quadrant))
                        .colour(colour)
                        .paint(painter, at, anchor),
                );
            }
        }
        let axis = Stroke::new(1.0, colours.strong_line);
        painter.hline(self.square().x_range(), origin.y, axis);
        painter.vline(origin.x, self.square().y_range(), axis);
        painter.rect_stroke(self.square(), 0.0, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    }
}

pub fn quadrant_name(quadrant: Quadrant) -> Message {
    match quadrant {
        Quadrant::Leader => msg!("quadrant-leader"),
        Quadrant::Ward => msg!("quadrant-ward"),
        Quadrant::Captive => msg!("quadrant-captive"),
        Quadrant::Enemy => msg!("quadrant-enemy"),
    }
}

pub fn arrow(painter: &Painter, [from, to]: [Pos2; 2], width: f32, colour: Color32) {
    let (back, stroke) =
        ((from - to).normalized() * (6.0 + 2.0 * width), Stroke::new(width, colour));
    painter.line_segment([from, to], stroke);
    painter.line(vec![to + back + back.rot90() * 0.5, to, to + back - back.rot90() * 0.5], stroke);
}
