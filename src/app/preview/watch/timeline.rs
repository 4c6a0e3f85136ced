//! The whole run as a line, from left to right in every language. Hostile acts hang below it and
//! the rest stand above.

use crate::diorama::Playback;
use crate::locale::tr;
use crate::ui::text::Style;
use crate::ui::theme::{ROUNDING, TOUCH, palette};
use crate::ui::widgets::{arrow_keys, focus_ring};
use egui::{Align2, Rect, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2};

const KNOB: f32 = 8.0;
/// Of the marks, in points.
const TALLEST: f32 = 13.0;
const NARROWEST: f32 = 4.0;

/// Returns the time that the user has moved to.
pub fn show(ui: &mut Ui, playback: &Playback) -> Option<f64> {
    let (place, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), TOUCH), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, playback.wanted(), tr!("preview-timeline")));
    let (colours, painter, length) = (palette(ui.ctx()), ui.painter(), playback.length());
    let end = Style::Small.text(playback.date(length)).paint(
        painter,
        place.right_center(),
        Align2::RIGHT_CENTER,
    );
    let track = place.with_max_x(end.left() - 4.0).x_range().shrink(KNOB);
    let (x, y) = (|seconds: f64| lerp(track, (seconds / length) as f32), place.center().y);

    let seconds_each = (length as f32 * NARROWEST / track.span()).ceil().max(1.0) as usize;
    let sum = |marks: &[[u32; 2]]| {
        [0, 1].map(|sort| marks.iter().map(|one| one[sort]).sum::<u32>() as f32)
    };
    let bars: Vec<[f32; 2]> = playback.marks().chunks(seconds_each).map(sum).collect();
    let most = bars.as_flattened().iter().copied().fold(2.0, f32::max);
    for (index, counts) in bars.into_iter().enumerate() {
        let [left, right] = [index, index + 1].map(|edge| x((edge * seconds_each) as f64));
        for (count, (way, colour)) in
            counts.into_iter().zip([(-1.0, colours.warm), (1.0, colours.hostile)])
        {
            let bar = Rect::from_two_pos(
                pos2(left, y + 4.0 * way),
                pos2(right - 1.5, y + way * (4.0 + TALLEST * count / most)),
            );
            if count > 0.0 {
                painter.rect_filled(
                    bar,
                    1.0,
                    colour.gamma_multiply(if left < x(playback.wanted()) { 1.0 } else { 0.4 }),
                );
            }
        }
    }
    painter.hline(track, y, Stroke::new(4.0, colours.line));
    painter.hline(
        track.min..=x(playback.seeking().unwrap_or(playback.seconds())),
        y,
        Stroke::new(4.0, colours.accent),
    );
    painter.circle(
        pos2(x(playback.wanted()), y),
        KNOB,
        colours.accent,
        Stroke::new(2.0, colours.paper),
    );
    focus_ring(ui, &response, ROUNDING);

    let keys = arrow_keys(ui, &response);
    let keyed = Some(
        f64::from(keys.x - 10.0 * keys.y)
            * playback.stage().clock().map_or(1.0, |it| it.span(0.1).seconds()),
    )
    .filter(|&by| by != 0.0)
    .map(|by| playback.wanted() + by);
    let pointed = response
        .interact_pointer_pos()
        .map(|at| f64::from(remap_clamp(at.x, track, 0.0..=1.0)) * length);
    pointed.or(keyed).map(|seconds| (seconds * 10.0).round() / 10.0)
}
