//! The plots of many runs. Each series has a colour and a shape, and no plot is ever mirrored.

use crate::app::preview::plot::{frame, mark, show};
use crate::experiment::{Measure, Spread};
use crate::locale::{Message, tr};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::{layout, paint_marker};
use egui::{Stroke, Ui, Vec2, vec2};
use egui_plot::{Bar, BarChart, FilledArea, Line, LineStyle, VLine};

const MOST_BINS: f64 = 24.0;

/// A line of words, after the mark of its series.
pub fn keyed(ui: &mut Ui, series: usize, words: Message) {
    layout::line(ui, 22.0, |ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(18.0));
        paint_marker(ui.painter(), place.center(), 6.5, Some(series), false);
        ui.add(Style::Body.text(words));
    });
}

/// A bar from none of the runs to all of them, with the interval of its end.
pub fn share(ui: &mut Ui, series: usize, spread: Spread) {
    let (colours, (_, track)) =
        (palette(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), 16.0)));
    let (painter, x) = (ui.painter(), |share: f64| track.left() + track.width() * share as f32);
    painter.rect_filled(track, 4.0, colours.panel);
    painter.rect_filled(track.with_max_x(x(spread.mean)), 4.0, colours.of_type(Some(series)));
    let (stroke, [low, high]) = (Stroke::new(1.5, colours.ink), spread.interval.map(x));
    painter.hline(low..=high, track.center().y, stroke);
    [low, high]
        .into_iter()
        .for_each(|end| _ = painter.vline(end, track.y_range().shrink(3.0), stroke));
    ui.add_space(GAP / 2.0);
}

/// How many runs gave each value, with the series side by side.
pub fn histogram(ui: &mut Ui, series: &[(usize, Vec<f64>)]) {
    let all = || series.iter().flat_map(|(_, values)| values.iter().copied());
    let Some((least, most)) = all().reduce(f64::min).zip(all().reduce(f64::max)) else { return };
    let (is_whole, wanted) = (all().all(|value| value.fract() == 0.0), (most - least) / MOST_BINS);
    let width = if is_whole { wanted.ceil().max(1.0) } else { wanted.max(0.01) };
    let (colours, each) = (palette(ui.ctx()), 0.86 * width / series.len() as f64);
    let bars = |place: usize, values: &[f64]| -> Vec<(f64, f64)> {
        let mut counts = vec![0.0; ((most - least) / width) as usize + 1];
        values.iter().for_each(|value| counts[((value - least) / width) as usize] += 1.0);
        let first = least + (width - f64::from(is_whole)) / 2.0;
        let aside = each * (place as f64 - (series.len() - 1) as f64 / 2.0);
        let bins = counts.into_iter().enumerate().filter(|&(_, count)| count > 0.0);
        bins.map(|(bin, count)| (first + width * bin as f64 + aside, count)).collect()
    };
    let tops: Vec<_> = series
        .iter()
        .enumerate()
        .map(|(place, (index, values))| (*index, bars(place, values)))
        .collect();
    let plot = frame("histogram")
        .include_y(0.0)
        .include_x(least - 2.0 * width)
        .include_x(most + 2.0 * width);
    let shown = show(ui, plot, tr!("runs-plot"), |plot| {
        for (index, tops) in &tops {
            let colour = colours.of_type(Some(*index));
            let bars = tops.iter().map(|&(x, count)| Bar::new(x, count).width(each).fill(colour));
            plot.bar_chart(BarChart::new("", bars.collect()).color(colour).allow_hover(false));
        }
    });
    for (index, tops) in tops.iter().filter(|_| series.len() > 1) {
        mark(ui, &shown, *index, tops.iter().copied());
    }
}

/// Each mean along a sweep with its interval, where it tips, and the value that the model has.
pub fn curves(
    ui: &mut Ui,
    curves: &[(Vec<(f64, Spread)>, Measure)],
    tips: &[(usize, f64)],
    present: f64,
) {
    let (colours, mut plot) = (palette(ui.ctx()), frame("curves").include_y(0.0));
    if let Some((_, measure)) = curves.first().filter(|(_, measure)| measure.is_share()) {
        plot = plot.include_y(1.0).y_axis_formatter(|mark, _| measure.amount(mark.value));
    }
    let shown = show(ui, plot, tr!("runs-plot"), |plot| {
        for (index, (curve, _)) in curves.iter().enumerate() {
            let column =
                |read: fn(&(f64, Spread)) -> f64| curve.iter().map(read).collect::<Vec<_>>();
            let (low, high) = (column(|it| it.1.interval[0]), column(|it| it.1.interval[1]));
            let (colour, band) = (
                colours.of_type(Some(index)),
                FilledArea::new("", &column(|it| it.0), &low, &high),
            );
            plot.add(band.fill_color(colour.gamma_multiply(0.18)).allow_hover(false));
            let means: Vec<_> = curve.iter().map(|(value, spread)| [*value, spread.mean]).collect();
            plot.line(Line::new("", means).color(colour).width(2.5).allow_hover(false));
        }
        for &(index, value) in tips {
            plot.vline(
                VLine::new("", value)
                    .color(colours.of_type(Some(index)))
                    .width(1.5)
                    .allow_hover(false),
            );
        }
        let dashed = VLine::new("", present).style(LineStyle::dashed_loose());
        plot.vline(dashed.color(colours.ink).width(1.5).allow_hover(false));
    });
    for (index, (curve, _)) in curves.iter().enumerate() {
        mark(ui, &shown, index, curve.iter().map(|(value, spread)| (*value, spread.mean)));
    }
}
