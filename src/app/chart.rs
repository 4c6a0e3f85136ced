//! The square of affinity and dominance, on which faces and answers are drawn. It is never mirrored.

use super::drawing::Drawing;
use crate::locale::{Message, msg, tr};
use crate::space::{Point, Quadrant, Shift};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, Palette};
use egui::{
    Align, Align2, Context, Layout, Pos2, Rect, Sense, Stroke, Ui, UiBuilder, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};
use egui_plot::{Plot, PlotBounds, PlotPoint, PlotTransform, PlotUi};

const LABEL_HEIGHT: f32 = 23.0;
const MOST_ZOOM: f64 = 12.0;

/// The square as it is in this frame.
pub struct Chart {
    transform: PlotTransform,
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

    pub fn is_whole(self) -> bool {
        self.factor == 1.0
    }

    fn move_to(&mut self, affinity: f64, dominance: f64) {
        let reach = 1.0 - 1.0 / self.factor;
        self.centre = Point::new(affinity.clamp(-reach, reach), dominance.clamp(-reach, reach));
    }

    /// The wheel and pinching zoom, and a drag pans.
    fn follow(&mut self, plot: &PlotUi<'_>) {
        if plot.response().contains_pointer() {
            let change = plot
                .ctx()
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
            self.scale(change.into(), plot.pointer_coordinate().map(|at| Point::new(at.x, at.y)));
        }
        let pan = plot.pointer_coordinate_drag_delta();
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
    /// Fills `room` with a map that the pointer can zoom.
    pub fn show(ui: &mut Ui, room: Rect, zoom: &mut Zoom) -> Self {
        let square = Self::fitted(ui, room);
        let plot = Plot::new("chart")
            .width(square.width())
            .height(square.height())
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
            zoom.follow(plot);
            plot.set_plot_bounds(zoom.bounds());
        });
        shown.response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("chart")));
        Self { transform: shown.transform }
    }

    /// The whole map in a square, with nothing for the pointer to do.
    pub fn detached(square: Rect) -> Self {
        Self { transform: PlotTransform::new(square, Zoom::default().bounds(), false) }
    }

    /// The largest square that fits in `room` with its labels.
    pub fn fitted(ui: &Ui, room: Rect) -> Rect {
        let ends = [tr!("axis-hate"), tr!("axis-love")]
            .map(|end| Style::Small.text(end).set(ui.ctx(), 90.0));
        let margin = ends[0].size().x.max(ends[1].size().x).max(CONTROL) + GAP;
        let side =
            (room.width() - 2.0 * margin).min(room.height() - 2.0 * LABEL_HEIGHT).max(64.0).floor();
        Rect::from_center_size(room.center(), Vec2::splat(side))
    }

    pub fn square(&self) -> Rect {
        *self.transform.frame()
    }

    pub fn paint(&self, ui: &Ui, drawing: &Drawing) {
        drawing.paint(&ui.painter().with_clip_rect(self.square().expand(1.0)), ui.painter());
    }

    pub fn screen(&self, point: Point) -> Pos2 {
        // A damaged file can hold any number, and a dashed line that far would never end.
        let [x, y] = [point.affinity, point.dominance]
            .map(|value| if value.is_nan() { 0.0 } else { value.clamp(-2.0, 2.0) });
        self.transform.position_from_point(&PlotPoint::new(x, y))
    }

    /// How far a shift reaches on the screen.
    pub fn stretch(&self, shift: Shift) -> Vec2 {
        self.screen(Point::new(shift.affinity, shift.dominance)) - self.screen(Point::new(0.0, 0.0))
    }

    /// The shift that reaches so far on the screen.
    pub fn shift(&self, reach: Vec2) -> Shift {
        let [across, up] = self.transform.dvalue_dpos();
        Shift::new(f64::from(reach.x) * across, f64::from(reach.y) * up).rounded()
    }

    /// The point under a spot of the screen, to the two places that users see.
    pub fn point(&self, screen: Pos2) -> Point {
        let at = self.transform.value_from_position(self.square().clamp(screen));
        Point::new(at.x, at.y).clamped().rounded()
    }

    pub fn shows(&self, point: Point) -> bool {
        self.square().expand(1.0).contains(self.screen(point))
    }

    /// The empty map, and where the names of its quadrants are.
    pub fn backdrop(&self, context: &Context, colours: &Palette) -> (Drawing, Vec<Rect>) {
        let (square, origin) = (self.square(), self.screen(Point::new(0.0, 0.0)));
        let (mut drawing, mut captions) = (Drawing::default(), Vec::new());
        for quadrant in Quadrant::ALL {
            let corner = quadrant.corner();
            let colour = colours.of_affinity(corner.affinity);
            let place = Rect::from_two_pos(square.clamp(origin), square.clamp(self.screen(corner)));
            drawing.fill_rect(
                place,
                colour.gamma_multiply(if corner.dominance > 0.0 { 0.1 } else { 0.045 }),
            );
            let side = |is_max| if is_max { Align::Max } else { Align::Min };
            let (anchor, inside) = (
                Align2([side(corner.affinity > 0.0), side(corner.dominance < 0.0)]),
                place.shrink2(vec2(12.0, 9.0)),
            );
            let fitting = |size| {
                Some(anchor.align_size_within_rect(size, inside))
                    .filter(|name| inside.contains_rect(*name))
            };
            captions.extend(drawing.words(
                context,
                Style::Strong.text(quadrant_name(quadrant)).colour(colour),
                fitting,
            ));
        }
        let axis = Stroke::new(1.0, colours.strong_line);
        drawing.line([pos2(square.left(), origin.y), pos2(square.right(), origin.y)], axis);
        drawing.line([pos2(origin.x, square.top()), pos2(origin.x, square.bottom())], axis);
        for (end, at, anchor) in [
            (msg!("axis-hate"), square.left_center() - vec2(GAP, 0.0), Align2::RIGHT_CENTER),
            (msg!("axis-love"), square.right_center() + vec2(GAP, 0.0), Align2::LEFT_CENTER),
            (
                msg!("axis-they-control"),
                square.center_top() - vec2(0.0, 4.0),
                Align2::CENTER_BOTTOM,
            ),
            (msg!("axis-i-control"), square.center_bottom() + vec2(0.0, 4.0), Align2::CENTER_TOP),
        ] {
            drawing.words(context, Style::Small.text(end).colour(colours.muted), |size| {
                Some(anchor.anchor_size(at, size))
            });
        }
        (drawing, captions)
    }
}

fn quadrant_name(quadrant: Quadrant) -> Message {
    match quadrant {
        Quadrant::Leader => msg!("quadrant-leader"),
        Quadrant::Ward => msg!("quadrant-ward"),
        Quadrant::Captive => msg!("quadrant-captive"),
        Quadrant::Enemy => msg!("quadrant-enemy"),
    }
}
