//! Every informant's answer to one question, on the map.

use super::View;
use super::dendrogram::describe;
use crate::analysis::{Summary, Wording};
use crate::app::chart::Chart;
use crate::locale::{msg, signed, tr};
use crate::space::{Axis, Point};
use crate::study::Rating;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Choice, Face, Picker, layout, paint_marker};
use egui::{Align2, Id, Painter, Pos2, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, vec2};

/// More dots than this would only cover each other.
const MOST_DOTS: usize = 5000;
/// How many types have a line of their own below the map.
const MOST_KEYS: usize = 4;
const KEY: f32 = 22.0;

impl View {
    pub(super) fn spread(&mut self, ui: &mut Ui, group: &Wording<'_>) {
        self.choose_question(ui, group);
        let Some(question) = self.question else { return };
        let (finding, colours, room) =
            (group.finding, palette(ui.ctx()), ui.available_rect_before_wrap());
        let keys = finding.types.len().min(MOST_KEYS);
        let bottom = (room.bottom() - 2.0 * KEY * keys as f32)
            .clamp(room.top() + 200.0, room.top() + room.width().max(200.0));
        let chart = Chart::show(ui, room.with_max_y(bottom), &mut self.zoom);
        chart.paint(ui, &chart.backdrop(ui.ctx(), colours).0);
        let painter = ui.painter().with_clip_rect(chart.square().expand(26.0));
        for (kind, own) in finding.types.iter().enumerate() {
            paint_extent(
                &painter.with_clip_rect(chart.square()),
                &chart,
                kind,
                &own.summaries[question],
            );
        }
        let dots = self.dots(group, question, &chart);
        let radius = if dots.len() > 60 { 3.5 } else { 5.5 };
        for &(who, at, is_picked) in &dots {
            paint_marker(&painter, at, radius, finding.type_of(who), is_picked);
        }
        if finding.types.len() > 1 {
            paint_average(&painter, &chart, finding.group.summaries[question].rating());
        }
        self.touch(ui, group, &chart, &dots);
        layout::within(ui, room.with_min_y(bottom), |ui| {
            (0..keys).for_each(|kind| self.key(ui, group, kind, question))
        });
    }

    fn choose_question(&mut self, ui: &mut Ui, group: &Wording<'_>) {
        let (Some(shown), questions) = (self.question, &group.finding.group.questions) else {
            return;
        };
        let choice = |index: usize| Choice {
            face: Some(Face::of(group.model, &questions[index].other)),
            ..Choice::new(index, group.question(index))
        };
        layout::line(ui, CONTROL, |ui| {
            ui.add(Style::Strong.text(tr!("analyse-question")));
            let picker = Picker::new(tr!("analyse-question"), group.question(shown));
            self.question =
                picker.show(ui, || (0..questions.len()).map(choice).collect()).or(self.question);
        });
    }

    /// Each respondent with her place, and whether she is picked. Those who are come last.
    fn dots(
        &self,
        group: &Wording<'_>,
        question: usize,
        chart: &Chart,
    ) -> Vec<(usize, Pos2, bool)> {
        let stride = group.finding.group.respondents.len().div_ceil(MOST_DOTS).max(1);
        let shown = group
            .finding
            .group
            .spots(question)
            .filter(|(who, _)| who % stride == 0 || self.picked == [*who]);
        let dot = |(who, at)| (who, chart.screen(at), self.picked.binary_search(&who).is_ok());
        let mut dots: Vec<_> = shown.map(dot).collect();
        dots.sort_by_key(|&(_, _, is_picked)| is_picked);
        dots
    }

    fn touch(&mut self, ui: &Ui, group: &Wording<'_>, chart: &Chart, dots: &[(usize, Pos2, bool)]) {
        let response = ui.interact(chart.square().expand(8.0), Id::new("informants"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("analyse-dots")));
        let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else {
            return;
        };
        let near = dots.iter().map(|dot| (dot.1.distance(pointer), dot.0)).filter(|it| it.0 < 16.0);
        let nearest: Vec<_> = near
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|it| it.1)
            .into_iter()
            .collect();
        if response.clicked() {
            Self::pick(&mut self.picked, ui, nearest.clone());
        }
        if !nearest.is_empty() {
            layout::tooltip_at_pointer(response, describe(group, &nearest));
        }
    }

    /// A type's mark and name, and what it says of the question. Pressing it picks its informants.
    fn key(&mut self, ui: &mut Ui, group: &Wording<'_>, kind: usize, question: usize) {
        let (own, scale) = (&group.finding.types[kind], group.scale(question));
        let summary = &own.summaries[question];
        let figures = summary.axes.map(|figure| {
            let Some(figure) = figure else { return "–".to_owned() };
            let margin =
                figure.interval().map(|[low, high]| (high - figure.mean).max(figure.mean - low));
            signed(figure.mean * scale)
                + &margin.map(|margin| format!(" ±{:.2}", margin * scale)).unwrap_or_default()
        });
        let [affinity, dominance] = Axis::BOTH.map(|axis| {
            summary.on(axis).map_or_else(
                || msg!("answer-none"),
                |figure| group.meaning(question, axis, figure.mean),
            )
        });
        let title = tr!(
            "analyse-key",
            name = group.name(kind),
            informants = summary.informants,
            affinity = &figures[0],
            dominance = &figures[1]
        );
        let whole = tr!("answer-both", affinity = affinity, dominance = dominance);
        ui.spacing_mut().item_spacing.y = 0.0;
        let line = layout::line(ui, KEY, |ui| {
            paint_marker(
                &ui.painter().clone(),
                ui.allocate_space(vec2(14.0, KEY)).1.center(),
                5.5,
                Some(kind),
                false,
            );
            ui.add(Style::Body.text(&title).one_line())
        });
        let response = ui.interact(
            line.rect.expand2(vec2(3.0 * GAP, 0.0)),
            Id::new(("key", kind)),
            Sense::click(),
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &title));
        crate::ui::widgets::focus_ring(ui, &response, 4.0);
        if response.clicked() {
            Self::pick(&mut self.picked, ui, own.members.clone());
        }
        layout::tooltip(response, tr!("analyse-key-help"));
        ui.add(Style::Small.text(whole).one_line());
    }
}

/// Two standard deviations either way, which hold most of a type.
fn paint_extent(painter: &Painter, chart: &Chart, kind: usize, summary: &Summary) {
    let [Some(across), Some(up)] = summary.axes.map(|figure| Some(2.0 * figure?.spread?)) else {
        return;
    };
    let centre = summary.rating().or(Point::default());
    let corner = chart.screen(Point::new(centre.affinity + across, centre.dominance + up));
    let fill = palette(painter.ctx()).of_type(Some(kind)).gamma_multiply(0.14);
    painter.add(Shape::ellipse_filled(
        chart.screen(centre),
        (corner - chart.screen(centre)).abs(),
        fill,
    ));
}

/// Of a divided group, to show that it lies where nobody is.
fn paint_average(painter: &Painter, chart: &Chart, mean: Rating) {
    let [Some(x), Some(y)] = mean.axes() else { return };
    let (at, colours) = (chart.screen(Point::new(x, y)), palette(painter.ctx()));
    for stroke in [Stroke::new(6.0, colours.paper), Stroke::new(2.5, colours.ink)] {
        for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
            painter.line_segment([at - arm, at + arm], stroke);
        }
    }
    Style::Caption.text(tr!("analyse-average")).colour(colours.ink).paint(
        painter,
        at + vec2(0.0, 11.0),
        Align2::CENTER_TOP,
    );
}
