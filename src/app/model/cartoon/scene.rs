use crate::app::cartoon::{self, Stage, mime};
use crate::figure::Mime;
use crate::locale::tr;
use crate::space::{Point, Shift};
use crate::ui::text::Style;
use crate::ui::theme::{ROUNDING, palette};
use crate::ui::widgets::{arrow_keys, focus_ring};
use egui::{
    Align2, CornerRadius, CursorIcon, Id, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};

/// The room for names below the figures' feet.
pub const FOOT: f32 = 46.0;

/// The stage in its frame, with names under the two of us.
pub struct Scene {
    pub place: Rect,
    pub stage: Stage,
    pub names: [String; 2],
    /// Where the Other is drawn.
    pub shown: Point,
    /// Where they are now, drawn faintly when something else is asked.
    pub before: Option<Point>,
    /// What they do on the way from the one to the other.
    pub gesture: Option<Mime>,
}

impl Scene {
    pub fn id() -> Id {
        Id::new("cartoon")
    }

    /// Returns what `answer` has been dragged to.
    pub fn show(&self, ui: &Ui, answer: Point) -> Option<(Id, Point)> {
        let (painter, id) = (ui.painter().with_clip_rect(self.place), Self::id());
        let (colours, stage) = (palette(ui.ctx()), &self.stage);
        painter.rect_filled(self.place, ROUNDING, colours.backdrop);
        let ground = self.place.with_min_y(stage.place.bottom() - 22.0);
        painter.rect_filled(
            ground,
            CornerRadius { nw: 0, ne: 0, ..ROUNDING.into() },
            colours.ground,
        );

        let performance = self.gesture.zip(mime::progress(ui.ctx(), id));
        let wanted = self.before.filter(|_| performance.is_some()).unwrap_or(self.shown);
        stage.paint_me(&painter, None);
        if let Some(before) = self.before.filter(|before| *before != wanted) {
            stage.paint_ghost(&painter, before);
        }
        let at = cartoon::eased(&painter, id, wanted, ui.ctx().is_being_dragged(id));
        let body = stage.paint_other(&painter, at, performance);
        for (name, feet) in self.names.iter().zip([stage.my_feet(), body.center_bottom()]) {
            let words = Style::Strong.text(name).colour(colours.stage_ink).one_line();
            let words = words.set(ui.ctx(), self.place.width() * 0.3);
            words.paint(&painter, feet + vec2(0.0, 28.0), Align2::CENTER_CENTER);
        }

        let response = ui.interact(body, id, Sense::drag()).on_hover_cursor(CursorIcon::Grab);
        let label = || tr!("cartoon-other", other = &self.names[1]);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, label()));
        focus_ring(ui, &response, ROUNDING);
        self.follow(ui, &response, answer).map(|answer| (id, answer))
    }

    /// The arrow keys go the way of the row of faces, as they do in an interview.
    fn follow(&self, ui: &Ui, response: &Response, answer: Point) -> Option<Point> {
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(response.id, answer));
        }
        if let Some(moved) = response.total_drag_delta().filter(|moved| *moved != Vec2::ZERO) {
            let start: Point = ui.data(|data| data.get_temp(response.id))?;
            return Some(start.shifted(self.stage.shift(moved)).rounded());
        }
        let keys = arrow_keys(ui, response);
        (keys != Vec2::ZERO)
            .then(|| answer.shifted(Shift::new(keys.x.into(), (-keys.y).into()) * 0.1).rounded())
    }
}
