//! Every informant's answer to one question, on the map.

use crate::analysis::{Group, Question};
use crate::app::chart::{Chart, Zoom};
use crate::app::text::{Style, sentences};
use crate::app::theme::{CONTROL, palette};
use crate::app::widgets::{Choice, Face, Picker, Row, layout};
use crate::locale::{Message, msg, signed, tr};
use crate::model::Model;
use crate::space::{Point, Shift};
use crate::study::{FULL_RESPONSE, Measure, Rating};
use eframe::egui::{Align2, Rect, ScrollArea, Stroke, Ui, vec2};

pub fn choose_question(ui: &mut Ui, model: &Model, group: &Group, chosen: &mut usize) {
    let Some(question) = group.questions.get(*chosen) else { return };
    let choice = |(index, question): (usize, &Question)| Choice {
        face: Some(Face::of(model, &question.other)),
        ..Choice::new(index, wording(model, question))
    };
    layout::line(ui, CONTROL, |ui| {
        ui.add(Style::Strong.text(tr!("analyse-question")));
        let picker = Picker::new(tr!("analyse-question"), wording(model, question));
        *chosen = picker
            .show(ui, || group.questions.iter().enumerate().map(choice).collect())
            .unwrap_or(*chosen);
    });
}

/// `picked` are the respondents to mark out, in order.
pub fn show(ui: &mut Ui, group: &Group, question: usize, picked: &[usize], zoom: &mut Zoom) {
    let Some(mean) = group.means.get(question) else { return };
    ui.add(Style::Small.text(summary(group, question)));
    let room = ui.available_rect_before_wrap();
    let chart =
        Chart::show(ui, room.with_max_y(room.bottom().min(room.top() + room.width())), zoom);
    let (colours, painter) =
        (palette(ui.ctx()), ui.painter().with_clip_rect(chart.square().expand(7.0)));
    chart.paint(ui, &chart.backdrop(ui.ctx(), colours).0);
    let radius = if mean.informants > 60 { 4.0 } else { 6.0 };
    for is_picked in [false, true] {
        let respondents = group.respondents.iter().enumerate();
        let wanted =
            respondents.filter(|(index, _)| picked.binary_search(index).is_ok() == is_picked);
        for at in
            wanted.filter_map(|(_, one)| point(one.rating(question))).map(|at| chart.screen(at))
        {
            // Picked ones differ in shape as well as colour.
            let rim = Stroke::new(1.0, colours.paper);
            if is_picked {
                let square = Rect::from_center_size(at, vec2(radius, radius) * 2.0);
                painter.rect(
                    square,
                    1.0,
                    colours.goal,
                    Stroke::new(1.0, colours.goal_ink),
                    eframe::egui::StrokeKind::Inside,
                );
            } else {
                painter.circle(at, radius, colours.warm.gamma_multiply(0.75), rim);
            }
        }
    }
    if let Some(at) = point(mean.rating).map(|at| chart.screen(at)) {
        for stroke in [Stroke::new(6.0, colours.paper), Stroke::new(2.5, colours.ink)] {
            for arm in [vec2(8.0, 8.0), vec2(8.0, -8.0)] {
                painter.line_segment([at - arm, at + arm], stroke);
            }
        }
        Style::Caption.text(tr!("analyse-average")).colour(colours.ink).paint_on_paper(
            &painter,
            at + vec2(0.0, 13.0),
            Align2::CENTER_TOP,
        );
    }
}

/// The mean of each question, as a list to choose from.
pub fn means(ui: &mut Ui, model: &Model, group: &Group, chosen: &mut usize) {
    layout::line(ui, CONTROL, |ui| ui.add(Style::Strong.text(tr!("analyse-means"))));
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().show_rows(
        ui,
        Row::DETAILED_HEIGHT,
        group.questions.len(),
        |ui, rows| {
            for index in rows {
                let (question, mean) = (&group.questions[index], group.means[index]);
                let face =
                    Face::of(model, &question.other).mood(mean.rating.affinity.unwrap_or(0.0));
                let row = Row::new(wording(model, question))
                    .face(face)
                    .detail(Some(meaning(question, mean.rating)));
                if ui.add(row.selected(index == *chosen)).clicked() {
                    *chosen = index;
                }
            }
        },
    );
}

fn wording(model: &Model, question: &Question) -> Message {
    let other = model.person_name(&question.other);
    match &question.measure {
        Measure::Position => msg!("question-position", other = other),
        Measure::Goal => msg!("question-goal", other = other),
        Measure::Response(action) => {
            msg!("question-response", other = other, action = model.action_name(action))
        }
    }
}

fn meaning(question: &Question, rating: Rating) -> Message {
    let [affinity, dominance] = rating.axes().map(|value| value.unwrap_or(0.0));
    match question.measure {
        Measure::Response(_) => {
            sentences::movement(Shift::new(affinity, dominance) * FULL_RESPONSE)
        }
        _ => sentences::view(Point::new(affinity, dominance)),
    }
}

fn summary(group: &Group, question: usize) -> Message {
    let mean = group.means[question];
    let [affinity, dominance] =
        mean.rating.axes().map(|value| value.map_or_else(|| "–".into(), signed));
    msg!(
        "analyse-summary",
        informants = mean.informants,
        affinity = affinity,
        dominance = dominance,
        meaning = meaning(&group.questions[question], mean.rating),
    )
}

/// An answer on one axis alone has no place on the map, though it counts toward that axis's mean.
fn point(rating: Rating) -> Option<Point> {
    Some(Point::new(rating.affinity?, rating.dominance?))
}
