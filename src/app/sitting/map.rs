//! A question on the map, for an expert who prefers it or a researcher who answers for her.

use super::hand::Hand;
use super::{Move, Screen};
use crate::app::chart::{Chart, Zoom};
use crate::app::drawing::Drawing;
use crate::app::sentences;
use crate::locale::{msg, tr};
use crate::space::Point;
use crate::study::{Item, Means, Measure, Rating, Reply, Round, Step};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Face, Ring, layout};
use egui::{Id, Sense, Stroke, Ui, WidgetInfo, WidgetType};

const FACE: f32 = 56.0;
const SMALL_FACE: f32 = 34.0;

/// The other steps have no map, and stay as pictures.
pub fn suits(screen: &Screen<'_>) -> bool {
    let is_rating =
        matches!(screen.step, Some(Step::Question { round, .. }) if *round != Round::Willingness);
    is_rating && screen.interview.uses_map && !screen.is_paused
}

pub fn show(ui: &mut Ui, screen: &Screen<'_>, hand: &mut Hand) -> Option<Move> {
    let (Some(step @ Step::Question { item, .. }), mut made) = (screen.step, None) else {
        return None;
    };
    layout::centre(ui, |ui| {
        layout::line_from_end(ui, CONTROL, |ui| {
            made = Button::quiet(tr!("sitting-researcher"))
                .pressed(ui)
                .then_some(Move::CallResearcher);
            let [done, all] = screen.interview.progress();
            layout::progress(ui, done as f32 / all as f32);
        });
        ui.add(Style::Title.text(sentences::asked(screen.cast, Some(step))));
        layout::footer(ui, "answer", |ui| {
            ui.add(Style::Body.text(sentences::answer(hand.rating, screen.frame.is_change())));
            layout::line_from_end(ui, CONTROL, |ui| {
                let confirms = ui
                    .add_enabled(!hand.rating.is_blank(), Button::primary(tr!("sitting-confirm")));
                made = confirms.clicked().then_some(Move::Confirm).or(made.take());
                for (label, skip) in [
                    (msg!("sitting-decline"), Move::Skip(Reply::Declined)),
                    (msg!("sitting-dont-know"), Move::Skip(Reply::DontKnow)),
                    (msg!("sitting-back"), Move::Back),
                ] {
                    if Button::plain(label).pressed(ui) {
                        (made, hand.means) = (Some(skip), Some(Means::Map));
                    }
                }
            });
        });
        ui.add_space(GAP);
        chart(ui, screen, item, hand);
    });
    made
}

fn chart(ui: &mut Ui, screen: &Screen<'_>, item: &Item, hand: &mut Hand) {
    let chart = Chart::show(ui, ui.available_rect_before_wrap(), &mut Zoom::default());
    let response = ui.interact(chart.square(), Id::new("answer-map"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("chart")));
    if let Some(pointer) = response.interact_pointer_pos() {
        (hand.rating, hand.means) = (Rating::from(chart.point(pointer)), Some(Means::Map));
    }
    let (colours, answer) = (palette(ui.ctx()), hand.rating.or(screen.frame.resting));
    chart.paint(ui, &chart.backdrop(ui.ctx(), colours).0);
    let (mut drawing, face) = (Drawing::default(), |other| Face::of(screen.cast, other));
    // She places each among the others, but a repeat must not show where she put them before.
    for (other, rating) in screen.interview.positions() {
        if item.measure == Measure::Position && *other != item.other && !rating.is_blank() {
            let at = rating.or(Point::default());
            drawing.face(face(other).mood(at.affinity).faded(true), chart.screen(at), SMALL_FACE);
        }
    }
    // A response is a movement, which is shown from the middle of the map.
    let start = if screen.frame.is_change() { Some(Point::default()) } else { screen.frame.today };
    if let Some(start) = start.filter(|start| *start != answer) {
        let [from, to] = [start, answer].map(|point| chart.screen(point));
        let tip = to - (to - from).normalized() * (FACE / 2.0 + 6.0).min(from.distance(to) / 2.0);
        drawing.arrow([from, tip], Stroke::new(2.5, colours.accent), false);
        drawing.face(face(&item.other).mood(start.affinity).faded(true), from, SMALL_FACE);
    }
    let ring = if hand.rating.is_blank() { Ring::Dashed } else { Ring::Selected };
    drawing.face(face(&item.other).mood(answer.affinity).ring(ring), chart.screen(answer), FACE);
    chart.paint(ui, &drawing);
}
