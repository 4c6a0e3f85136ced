use super::focus_ring;
use crate::locale::signed;
use crate::ui::text::Style;
use crate::ui::theme::{ROUNDING, palette};
use egui::{
    Align2, Id, Layout, Rect, SliderClamping, Stroke, Ui, UiBuilder, WidgetInfo, lerp, pos2,
    remap_clamp, vec2,
};
use std::ops::RangeInclusive;

const HEIGHT: f32 = 25.0;
const NUMBER_WIDTH: f32 = 54.0;

/// A scale with a knob. It runs from left to right in every language.
pub struct Slider {
    label: String,
    value: f64,
    range: RangeInclusive<f64>,
    step: f64,
    usual_most: f64,
    is_inherited: bool,
}

impl Slider {
    pub fn new(label: impl ToString, value: f64, range: RangeInclusive<f64>) -> Self {
        Self {
            label: label.to_string(),
            value,
            range,
            step: 0.01,
            usual_most: f64::INFINITY,
            is_inherited: false,
        }
    }

    /// One of 1, 0.1 and 0.01, which also sets how many decimals are shown.
    pub fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// For a long range: the scale ends here, and doubles each time the knob is left at its end.
    pub fn stretching_from(self, usual_most: f64) -> Self {
        Self { usual_most, ..self }
    }

    /// Makes the knob hollow.
    pub fn inherited(self, is_inherited: bool) -> Self {
        Self { is_inherited, ..self }
    }

    /// Returns the widget's id with the new value, if the knob was moved.
    pub fn show(mut self, ui: &mut Ui) -> Option<(Id, f64)> {
        let (id, place) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        self.range = *self.range.start()..=self.end(ui, id);
        let track = place.with_max_x(place.right() - NUMBER_WIDTH);
        // egui's slider does the pointer, the keys and the screen reader, unseen.
        let mut inner = ui.new_child(UiBuilder::new().max_rect(track).layout(Layout::default()));
        inner.set_opacity(0.0);
        // Its knob must be as wide as the painted one, or that would not lie under the pointer.
        inner.visuals_mut().handle_shape = egui::style::HandleShape::Circle;
        (inner.spacing_mut().slider_width, inner.spacing_mut().interact_size.y) =
            (track.width(), HEIGHT);
        let mut value = self.value;
        let slider =
            egui::Slider::new(&mut value, self.range.clone()).show_value(false).smart_aim(false);
        let response = inner.add(
            slider.step_by(self.step).max_decimals(self.decimals()).clamping(SliderClamping::Edits),
        );
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value, &self.label));
        self.paint(ui, place, track, value);
        focus_ring(ui, &response, ROUNDING);
        response.changed().then_some((response.id, value))
    }

    fn decimals(&self) -> usize {
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-6;
        (0..6).find(|&places| is_whole(self.step * 10_f64.powi(places))).unwrap_or(6) as usize
    }

    /// It stays put while the pointer is down, or the knob would run away from it.
    fn end(&self, ui: &Ui, id: Id) -> f64 {
        let most = *self.range.end();
        if self.usual_most >= most {
            return most;
        }
        let mut ends = std::iter::successors(Some(self.usual_most), |end| Some(end * 2.0));
        let fitting = ends.find(|&end| end > self.value || end >= most).unwrap_or(most).min(most);
        let is_held = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        ui.data_mut(|data| {
            let end = data.get_temp_mut_or(id, fitting);
            *end = if is_held { *end } else { fitting };
            *end
        })
    }

    fn paint(&self, ui: &Ui, place: Rect, track: Rect, value: f64) {
        let (colours, painter, radius) = (palette(ui.ctx()), ui.painter(), HEIGHT / 2.5);
        painter.rect_filled(track.shrink2(vec2(0.0, HEIGHT / 2.0 - 3.0)), 3.0, colours.line);
        let share = remap_clamp(value, self.range.clone(), 0.0..=1.0) as f32;
        let knob = pos2(lerp(track.x_range().shrink(radius), share), track.center().y);
        let fill = if self.is_inherited { colours.paper } else { colours.accent };
        painter.circle(knob, radius - 2.0, fill, Stroke::new(2.0, colours.accent));
        let number = if *self.range.start() < 0.0 {
            signed(value)
        } else {
            format!("{value:.*}", self.decimals())
        };
        Style::Body.text(number).paint(painter, place.right_center(), Align2::RIGHT_CENTER);
    }
}
