use super::{focus_ring, layout};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, ROUNDING, palette};
use egui::{Align2, Response, Sense, Ui, Widget, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular::{CHECK_SQUARE, SQUARE};

const BOX_WIDTH: f32 = 28.0;

/// A tick box.
pub struct Toggle<'a> {
    label: String,
    is_on: &'a mut bool,
}

impl<'a> Toggle<'a> {
    pub fn new(label: impl ToString, is_on: &'a mut bool) -> Self {
        Self { label: label.to_string(), is_on }
    }
}

impl Widget for Toggle<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let words = Style::Body.text(&self.label).set(ui.ctx(), ui.max_rect().width() - BOX_WIDTH);
        let size = vec2(words.size().x + BOX_WIDTH, words.size().y.max(CONTROL));
        let (place, mut response) = ui.allocate_exact_size(size, Sense::click());
        if response.clicked() {
            *self.is_on = !*self.is_on;
            response.mark_changed();
        }
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, ui.is_enabled(), *self.is_on, &self.label)
        });
        let colours = palette(ui.ctx());
        let (icon, colour) =
            if *self.is_on { (CHECK_SQUARE, colours.accent) } else { (SQUARE, colours.muted) };
        let (at, _) = layout::from_start_of(place, 10.0, place.center().y);
        Style::Title.text(icon).colour(colour).paint(ui.painter(), at, Align2::CENTER_CENTER);
        let (at, anchor) = layout::from_start_of(place, BOX_WIDTH, place.center().y);
        words.paint(ui.painter(), at, anchor);
        focus_ring(ui, &response, ROUNDING);
        response
    }
}
