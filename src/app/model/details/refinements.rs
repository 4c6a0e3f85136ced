//! What a tactic may have beyond its response: a condition, a scale and a chain.

use super::Bench;
use crate::app::condition;
use crate::app::desk::Revision;
use crate::app::model::bench::setting;
use crate::app::sentences;
use crate::locale::tr;
use crate::model::{ActionId, Gauge, Scale, Tactic, meaning};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, ROUNDING, palette};
use crate::ui::widgets::{Button, Choice, Picker, arrow_keys, handle, layout};
use egui::{Align2, Id, Shape, Stroke, StrokeKind, Ui, pos2, remap, vec2};
use egui_phosphor::regular as icons;

const GRAPH_HEIGHT: f32 = 150.0;

pub fn show(ui: &mut Ui, bench: &Bench<'_>, id: &ActionId, tactic: &Tactic) {
    let revise = |revision: Revision<Tactic>| bench.revise(revision.map(|it| setting(id, it)));
    ui.spacing_mut().item_spacing.y = 2.0;
    if tactic.performs {
        ui.add_space(GAP);
        condition::heading(ui, tr!("tactic-when"), &tactic.when, tr!("tactic-any-time"));
        if let Some(revision) = condition::edit(ui, bench.model, &tactic.when) {
            revise(revision.map(|when| Tactic { when, ..tactic.clone() }));
        }
        ui.add_space(GAP);
        if let Some(then) = chain(ui, bench, &tactic.then) {
            revise(Revision::once(Tactic { then, ..tactic.clone() }));
        }
    }
    ui.add_space(GAP);
    if let Some(revision) = scale(ui, tactic.scale) {
        revise(revision.map(|scale| Tactic { scale, ..tactic.clone() }));
    }
    ui.add_space(GAP);
}

fn chain(ui: &mut Ui, bench: &Bench<'_>, then: &[ActionId]) -> Option<Vec<ActionId>> {
    let performs = |id: &ActionId| bench.view.tactic(id).is_some_and(|tactic| tactic.performs);
    let mut revised = then.to_vec();
    ui.add(Style::Strong.text(tr!("chain")));
    for (index, next) in then.iter().enumerate() {
        layout::line_from_end(ui, CONTROL, |ui| {
            let remover = Button::quiet(tr!("chain-remove", number = index + 1));
            if remover.icon_only(icons::TRASH).pressed(ui) {
                revised.remove(index);
            }
            let words =
                tr!("chain-step", number = index + 1, action = bench.model.action_name(next));
            layout::rest(ui, |ui| ui.add(Style::Body.text(words).one_line()));
        });
        if !performs(next) {
            ui.add(Style::Small.text(tr!("chain-broken")).colour(palette(ui.ctx()).hostile));
        }
    }
    if then.len() < Tactic::LONGEST_CHAIN {
        let opener = ui.add(Button::link(tr!("chain-add")).icon(icons::PLUS));
        revised.extend(Picker::list_under(&opener, || {
            let own = bench.view.tactics().filter(|(id, _)| performs(id));
            own.map(|(id, _)| Choice::action(bench.model, id)).collect()
        }));
    }
    (revised != then).then_some(revised)
}

fn scale(ui: &mut Ui, scale: Option<Scale>) -> Option<Revision<Option<Scale>>> {
    ui.add(Style::Strong.text(tr!("scale")));
    let name = |by: Option<Gauge>| {
        by.map_or_else(|| tr!("scale-none"), |by| meaning::gauge(by).to_string())
    };
    let choices = || {
        [None]
            .into_iter()
            .chain(Gauge::all().map(Some))
            .map(|by| Choice::new(by, name(by)))
            .collect()
    };
    let chosen = Picker::new(tr!("scale"), name(scale.map(|scale| scale.by))).show(ui, choices);
    let factors = scale.map_or([0.5, 1.5], |scale| scale.factors);
    let pulled = scale.and_then(|scale| graph(ui, scale));
    chosen.map(|by| Revision::once(by.map(|by| Scale { by, factors }))).or(pulled)
}

/// The factor along the gauge, with a handle at each end. It is never mirrored.
fn graph(ui: &mut Ui, scale: Scale) -> Option<Revision<Option<Scale>>> {
    let (colours, (least, most)) = (palette(ui.ctx()), Scale::FACTORS.into_inner());
    let (_, frame) = ui.allocate_space(vec2(ui.available_width(), GRAPH_HEIGHT));
    let (plot, painter) =
        (frame.shrink2(vec2(18.0, 12.0)).with_min_x(frame.left() + 48.0), ui.painter());
    painter.rect(
        frame,
        ROUNDING,
        colours.paper,
        Stroke::new(1.0, colours.line),
        StrokeKind::Inside,
    );
    let (factors, heights) = (least as f32..=most as f32, plot.bottom()..=plot.top());
    let height = |factor: f64| remap(factor as f32, factors.clone(), heights.clone());
    for factor in [-2.0, -1.0, 0.0, 1.0, 2.0] {
        let colour = if factor == 0.0 { colours.strong_line } else { colours.line };
        painter.hline(plot.x_range(), height(factor), Stroke::new(1.0, colour));
        let at = pos2(plot.left() - 12.0, height(factor));
        Style::Small.text(tr!("preview-speed", times = factor)).paint(
            painter,
            at,
            Align2::RIGHT_CENTER,
        );
    }
    let ends = [0, 1].map(|end| pos2([plot.left(), plot.right()][end], height(scale.factors[end])));
    painter.add(Shape::line_segment(ends, Stroke::new(3.0, colours.accent)));

    let mut revision = None;
    for (end, at) in ends.into_iter().enumerate() {
        let (id, words) = (Id::new(("factor", end)), sentences::scale_end(scale, end));
        let response = handle(ui, id, at, || words.to_string(), Some(colours.accent));
        let dragged = response.interact_pointer_pos().filter(|_| response.dragged());
        let dragged = dragged.map(|to| f64::from(remap(to.y, heights.clone(), factors.clone())));
        let steps = f64::from(-arrow_keys(ui, &response).y);
        if let Some(factor) =
            dragged.or((steps != 0.0).then_some(scale.factors[end] + steps / 10.0))
        {
            let mut revised = scale;
            revised.factors[end] = (factor.clamp(least, most) * 10.0).round() / 10.0 + 0.0;
            revision = Some(Revision { value: Some(revised), gesture: Some(id) });
        }
        ui.add(Style::Small.text(words));
    }
    revision
}
