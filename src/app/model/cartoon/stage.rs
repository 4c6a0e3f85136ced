use crate::app::model::mime;
use crate::app::pictures;
use crate::app::text::Style;
use crate::app::theme::{ROUNDING, palette};
use crate::app::widgets::{arrow_keys, focus_ring};
use crate::figure::{Appearance, Gesture, Pose};
use crate::locale::tr;
use crate::space::{Axis, Point, Shift};
use eframe::egui::{
    Align2, CornerRadius, CursorIcon, Id, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui,
    Vec2, WidgetInfo, WidgetType, pos2, remap, vec2,
};

/// How many times my size the Other is when they wholly control me.
pub const TALLEST: f32 = 1.6;
/// How long the Other takes to follow a button, in seconds.
const EASING: f32 = 0.35;

/// Me and the Other, side by side. It is never mirrored.
pub struct Stage {
    pub place: Rect,
    pub me: Appearance,
    pub them: Appearance,
    pub names: [String; 2],
    /// Where the Other is drawn.
    pub shown: Point,
    /// Where they are now, drawn faintly when something else is asked.
    pub before: Option<Point>,
    /// What they do on the way from the one to the other.
    pub gesture: Option<&'static Gesture>,
}

impl Stage {
    pub fn id() -> Id {
        Id::new("cartoon")
    }

    /// Returns what `answer` has been dragged to.
    pub fn show(&self, ui: &Ui, answer: Point) -> Option<(Id, Point)> {
        let (painter, id) = (ui.painter().with_clip_rect(self.place), Self::id());
        self.paint_setting(&painter);
        let performance = self.gesture.zip(mime::progress(ui.ctx(), id));
        let wanted = self.before.filter(|_| performance.is_some()).unwrap_or(self.shown);
        let easing = if ui.ctx().is_being_dragged(id) { 0.0 } else { EASING };
        let [affinity, dominance] = Axis::BOTH.map(|axis| {
            ui.ctx().animate_value_with_time(id.with(axis as u8), wanted.on(axis) as f32, easing)
        });

        let mine = pos2(self.place.left() + self.place.width() * 0.15, self.floor());
        pictures::figure(
            &painter,
            mine,
            self.my_height() / self.me.form.height(),
            &self.me,
            &Pose { glance: 0.5, ..Pose::default() },
        );
        if let Some(before) = self.before.filter(|before| *before != wanted) {
            let mut faint = painter.clone();
            faint.multiply_opacity(0.25);
            self.paint_other(&faint, [before.affinity as f32, before.dominance as f32], None);
        }
        let body = self.paint_other(&painter, [affinity, dominance], performance);
        for (name, feet) in self.names.iter().zip([mine, body.center_bottom()]) {
            let words = Style::Strong
                .text(name)
                .colour(palette(ui.ctx()).stage_ink)
                .one_line()
                .set(ui.ctx(), self.place.width() * 0.3);
            words.paint(&painter, feet + vec2(0.0, 28.0), Align2::CENTER_CENTER);
        }

        let response = ui.interact(body, id, Sense::drag()).on_hover_cursor(CursorIcon::Grab);
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Other,
                true,
                tr!("cartoon-other", other = &self.names[1]),
            )
        });
        focus_ring(ui, &response, ROUNDING);
        self.follow(ui, &response, answer).map(|answer| (id, answer))
    }

    fn paint_setting(&self, painter: &Painter) {
        let colours = palette(painter.ctx());
        painter.rect_filled(self.place, ROUNDING, colours.backdrop);
        painter.rect_filled(
            self.place.with_min_y(self.floor() - 22.0),
            CornerRadius { nw: 0, ne: 0, ..ROUNDING.into() },
            colours.ground,
        );
        let level = [self.place.left(), self.place.right()]
            .map(|x| pos2(x, self.floor() - self.my_height()));
        painter.extend(Shape::dashed_line(
            &level,
            Stroke::new(1.5, colours.stage_ink.gamma_multiply(0.45)),
            8.0,
            7.0,
        ));
    }

    /// Returns where their body is.
    fn paint_other(
        &self,
        painter: &Painter,
        [affinity, dominance]: [f32; 2],
        performance: Option<(&Gesture, f32)>,
    ) -> Rect {
        let (feet, height): (Pos2, _) =
            (pos2(self.x_of(affinity), self.floor()), self.my_height() * TALLEST.powf(dominance));
        let stance = Pose { glance: -0.5, ..Pose::attitude(affinity) };
        let pose = performance.map_or(stance, |(gesture, progress)| gesture.at(progress, stance));
        pictures::figure(painter, feet, height / self.them.form.height(), &self.them, &pose);
        Rect::from_center_size(feet - vec2(0.0, height / 2.0), vec2(height * 0.55, height))
    }

    /// Dragging toward me is warmer, and upward is more powerful.
    fn follow(&self, ui: &Ui, response: &Response, answer: Point) -> Option<Point> {
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(response.id, answer));
        }
        if let Some(moved) = response.total_drag_delta().filter(|moved| *moved != Vec2::ZERO) {
            let start: Point = ui.data(|data| data.get_temp(response.id))?;
            let shift = Shift::new(
                (moved.x / (self.x_of(1.0) - self.x_of(0.0))).into(),
                (-moved.y / (self.my_height() * 0.5)).into(),
            );
            return Some(start.shifted(shift).rounded());
        }
        let keys = arrow_keys(ui, response);
        (keys != Vec2::ZERO)
            .then(|| answer.shifted(Shift::new(keys.x.into(), keys.y.into()) * -0.1).rounded())
    }

    fn floor(&self) -> f32 {
        self.place.bottom() - 46.0
    }

    fn my_height(&self) -> f32 {
        ((self.floor() - self.place.top()) / (TALLEST * 1.08)).min(self.place.width() * 0.4)
    }

    fn x_of(&self, affinity: f32) -> f32 {
        self.place.left() + self.place.width() * remap(affinity, -1.0..=1.0, 0.8..=0.5)
    }
}
