//! Where the types differ or, in one people, where they agree least.

use super::View;
use crate::analysis::Wording;
use crate::locale::{msg, tr};
use crate::space::Axis;
use crate::ui::text::Style;
use crate::ui::theme::{GAP, TOUCH, palette};
use crate::ui::widgets::paint_marker;
use crate::ui::widgets::{Face, Row, layout};
use egui::{Align2, Rect, ScrollArea, Stroke, Ui, pos2, remap, vec2};

impl View {
    pub(super) fn differences(&mut self, ui: &mut Ui, group: &Wording<'_>) {
        let finding = group.finding;
        let all = if finding.types.len() > 1 { finding.disputed() } else { finding.by_spread() };
        if all.is_empty() && finding.types.len() > 1 {
            ui.add(Style::Body.text(tr!("analyse-no-differences")));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            TOUCH + 4.0,
            all.len(),
            |ui, rows| {
                for &(question, axis) in &all[rows] {
                    let (_, place) = ui.allocate_space(vec2(ui.available_width(), TOUCH + 4.0));
                    let [name, strip] = layout::split(place, place.width() * 0.46, GAP);
                    let face = Face::of(group.model, &finding.group.questions[question].other);
                    let row = Row::new(group.question(question))
                        .face(face)
                        .selected(self.question == Some(question));
                    if layout::within(ui, name, |ui| {
                        layout::tooltip(ui.add(row), group.question(question))
                    })
                    .clicked()
                    {
                        self.question = Some(question);
                    }
                    self.paint_strip(ui, group, strip.shrink2(vec2(14.0, 0.0)), (question, axis));
                    ui.advance_cursor_after_rect(place);
                }
            },
        );
    }

    /// Each type's mean on one axis, on a bar of its confidence interval. A scale is never mirrored.
    fn paint_strip(
        &self,
        ui: &Ui,
        group: &Wording<'_>,
        place: Rect,
        (question, axis): (usize, Axis),
    ) {
        let (colours, painter, finding) = (palette(ui.ctx()), ui.painter(), group.finding);
        let spot =
            |value: f64| pos2(remap(value as f32, -1.0..=1.0, place.x_range()), place.top() + 16.0);
        painter.line_segment([spot(-1.0), spot(1.0)], Stroke::new(2.0, colours.line));
        let tick = |value, stroke| {
            painter.vline(spot(value).x, spot(value).y - 9.0..=spot(value).y + 9.0, stroke)
        };
        tick(0.0, Stroke::new(1.0, colours.strong_line));
        let ends = match axis {
            Axis::Affinity => [msg!("axis-hate"), msg!("axis-love")],
            Axis::Dominance => [msg!("axis-i-control"), msg!("axis-they-control")],
        };
        for ((words, value), anchor) in
            ends.into_iter().zip([-1.0, 1.0]).zip([Align2::LEFT_TOP, Align2::RIGHT_TOP])
        {
            Style::Small.text(words).paint(painter, spot(value) + vec2(0.0, 8.0), anchor);
        }
        let picked = self
            .picked
            .iter()
            .take(40)
            .filter_map(|&who| finding.group.respondents[who].rating(question).on(axis));
        picked.for_each(|value| _ = tick(value, Stroke::new(1.5, colours.ink)));
        for (kind, figure) in finding
            .types
            .iter()
            .enumerate()
            .filter_map(|(kind, own)| Some((kind, own.summaries[question].on(axis)?)))
        {
            let bar = Stroke::new(6.0, colours.of_type(Some(kind)).gamma_multiply(0.4));
            painter.line_segment(figure.interval().unwrap_or([figure.mean; 2]).map(spot), bar);
            paint_marker(painter, spot(figure.mean), 6.5, Some(kind), false);
        }
    }
}
