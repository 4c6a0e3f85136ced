//! Plots of a relationship and of feelings, over the last two minutes, and of a town over its hours.

use crate::app::preview::plot;
use crate::diorama::{Sample, Trace};
use crate::locale::{Message, clock, signed, time_of_day, tr};
use crate::mind::{Tick, Who};
use crate::model::{Feeling, meaning};
use crate::space::Axis;
use crate::ui::text::{Style, Text};
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::{layout, paint_marker};
use egui::{Ui, Vec2};
use egui_plot::{GridMark, Line, PlotBounds};

const HEIGHT: f32 = 112.0;
/// The marker and colour of each of [`Feeling::MOODS`], and then of trust. Anger is rust.
const KEYS: [usize; 7] = [2, 0, 1, 3, 4, 5, 6];

/// The latest last.
type Past<'a> = [(Tick, &'a Sample)];

pub struct Series {
    /// Of its marker and colour.
    pub key: usize,
    pub name: Message,
    pub points: Vec<[f64; 2]>,
}

/// An axis of time.
struct Times {
    span: [f64; 2],
    step: f64,
    words: fn(f64) -> String,
}

pub fn relationship(ui: &mut Ui, past: &Past<'_>, other: Who) {
    let axis = |axis: Axis| {
        series(past, axis as usize * 2, meaning::axis(axis), |sample| {
            Some(sample.of_other(other)?.0.on(axis))
        })
    };
    show(ui, "relationship", &Axis::BOTH.map(axis), [-1.0, 1.0], signed);
}

/// Trust is toward `other`.
pub fn feelings(ui: &mut Ui, past: &Past<'_>, other: Option<Who>) {
    let mood = |(index, mood): (usize, Feeling)| {
        series(past, KEYS[index], mood.description(), |sample| Some(sample.moods[index]))
    };
    let trust = series(past, KEYS[6], Feeling::Trust.description(), |sample| {
        Some(sample.of_other(other?)?.1)
    });
    let all: Vec<_> = Feeling::MOODS.into_iter().enumerate().map(mood).chain([trust]).collect();
    ui.add_space(GAP);
    ui.add(Style::Strong.text(tr!("inner-feelings")));
    show(ui, "feelings", &all, [0.0, 10.0], |value| format!("{value:.1}"));
}

fn series(
    past: &Past<'_>,
    key: usize,
    name: Message,
    read: impl Fn(&Sample) -> Option<f64>,
) -> Series {
    Series {
        key,
        name,
        points: past
            .iter()
            .filter_map(|(at, sample)| Some([at.seconds(), read(sample)?]))
            .collect(),
    }
}

/// Each series starts with the hour of a [`crate::world::town::Clock`].
pub fn over_hours(
    ui: &mut Ui,
    id: &'static str,
    all: &[Series],
    range: [f64; 2],
    amount: fn(f64) -> String,
) {
    let hours = || all.iter().flat_map(|one| &one.points).map(|[hour, _]| *hour);
    let start = hours().reduce(f64::min).unwrap_or(0.0);
    let end = hours().fold(start + 2.0, f64::max);
    let step = [1.0, 2.0, 3.0, 6.0, 12.0].into_iter().find(|step| (end - start) / step <= 4.0);
    let step = step.unwrap_or(((end - start) / 96.0).ceil() * 24.0);
    over(ui, id, all, (Times { span: [start, end], step, words: time_of_day }, range), amount);
}

fn show(ui: &mut Ui, id: &'static str, all: &[Series], range: [f64; 2], amount: fn(f64) -> String) {
    let end =
        all.iter().filter_map(|one| one.points.last()).map(|[time, _]| *time).fold(30.0, f64::max);
    let (start, step) =
        ((end - Trace::WINDOW.seconds()).max(0.0), if end > 60.0 { 30.0 } else { 10.0 });
    over(ui, id, all, (Times { span: [start, end], step, words: clock }, range), amount);
}

fn over(
    ui: &mut Ui,
    id: &'static str,
    all: &[Series],
    (times, [low, high]): (Times, [f64; 2]),
    amount: fn(f64) -> String,
) {
    let latest = || all.iter().filter_map(|one| Some((one, *one.points.last()?)));
    let (colours, margin, Times { span: [start, end], step, words }) =
        (palette(ui.ctx()), (high - low) * 0.1, times);
    let marks = |step: f64, [from, to]: [f64; 2]| -> Vec<GridMark> {
        let values =
            ((from / step).ceil() as i64..=(to / step) as i64).map(|index| index as f64 * step);
        values.map(|value| GridMark { value, step_size: step }).collect()
    };
    let frame = plot::frame(id)
        .height(HEIGHT)
        .y_axis_min_width(24.0)
        .x_grid_spacer(move |_| marks(step, [start, end]))
        .y_grid_spacer(move |_| marks((high - low) / 2.0, [low, high]))
        .x_axis_formatter(move |mark, _| words(mark.value));
    let shown = plot::show(ui, frame, tr!("inner-plot"), |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [start, low - margin],
            [end + (end - start) * 0.04, high + margin],
        ));
        for one in all {
            plot.line(
                Line::new("", one.points.clone())
                    .color(colours.of_type(Some(one.key)))
                    .width(2.0)
                    .allow_hover(false),
            );
        }
    });
    latest().for_each(|(one, [time, value])| {
        plot::mark(ui, &shown, one.key, [(time, value)].into_iter())
    });
    let entries = latest().map(|(one, [_, value])| {
        let words = tr!("part-choice", part = one.name.clone(), choice = amount(value));
        (one.key, Style::Small.text(words))
    });
    legend(ui, entries.collect());
}

/// In two columns, if all fit.
fn legend(ui: &mut Ui, entries: Vec<(usize, Text)>) {
    const KEY: f32 = 14.0;
    let width = ui.available_width();
    let is_wide =
        |(_, text): &(usize, Text)| text.set(ui.ctx(), width).size().x > width / 2.0 - KEY - 6.0;
    let columns = if entries.iter().any(is_wide) { 1 } else { 2 };
    let mut entries = entries.into_iter();
    while entries.len() > 0 {
        let (_, line) = ui.allocate_space(Vec2::new(width, 19.0));
        let places = layout::split(line, width / columns as f32, 0.0);
        for (place, (marker, text)) in places.into_iter().take(columns).zip(entries.by_ref()) {
            let [key, words] = layout::split(place, KEY, 4.0);
            paint_marker(ui.painter(), key.center(), 5.0, Some(marker), false);
            ui.new_child(egui::UiBuilder::new().max_rect(words).layout(layout::column()))
                .add(text.one_line());
        }
    }
}
