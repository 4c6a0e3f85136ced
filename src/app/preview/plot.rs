//! What the preview's plots have in common. None is ever mirrored.

use crate::ui::theme::palette;
use crate::ui::widgets::paint_marker;
use egui::{Layout, Ui, WidgetInfo, WidgetType};
use egui_plot::{GridInput, GridMark, Plot, PlotPoint, PlotResponse, PlotUi};
use std::ops::RangeInclusive;

/// A plot that shows all its data, and stays so.
pub fn frame<'a>(id: &'static str) -> Plot<'a> {
    let plot =
        Plot::new(id).show_x(false).show_y(false).show_crosshair(false).show_background(false);
    let plot = plot.allow_zoom(false).allow_scroll(false).allow_drag(false).allow_boxed_zoom(false);
    plot.allow_axis_zoom_drag(false)
        .y_axis_min_width(40.0)
        .grid_spacing(20.0..=21.0)
        .x_grid_spacer(round_steps)
        .y_grid_spacer(round_steps)
        .x_axis_formatter(number)
        .y_axis_formatter(number)
        .reset()
}

fn number(mark: GridMark, _: &RangeInclusive<f64>) -> String {
    ((mark.value * 1e6).round() / 1e6 + 0.0).to_string()
}

/// Lines at multiples of 1, 2 or 5 times a power of ten, so that there are about six.
fn round_steps(input: GridInput) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let power = 10_f64.powf(((high - low) / 8.0).log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|times| times * power);
    let step_size =
        steps.into_iter().find(|step| (high - low) / step <= 8.0).unwrap_or(10.0 * power);
    let values = (0..=8).map(|index| ((low / step_size).ceil() + f64::from(index)) * step_size);
    values.filter(|&value| value <= high).map(|value| GridMark { value, step_size }).collect()
}

pub fn show<'a>(
    ui: &mut Ui,
    plot: Plot<'a>,
    label: String,
    add: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> PlotResponse<()> {
    let plot = plot.grid_color(palette(ui.ctx()).line);
    let shown = ui.with_layout(Layout::default(), |ui| plot.show(ui, add)).inner;
    shown.response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, &label));
    shown
}

pub fn mark(
    ui: &Ui,
    plot: &PlotResponse<()>,
    series: usize,
    points: impl Iterator<Item = (f64, f64)>,
) {
    for (x, y) in points {
        let at = plot.transform.position_from_point(&PlotPoint::new(x, y));
        paint_marker(ui.painter(), at, 4.5, Some(series), false);
    }
}
