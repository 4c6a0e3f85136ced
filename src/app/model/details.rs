//! The selected relationship, in words and numbers.

use super::Pair;
use crate::app::desk::Request;
use crate::app::text::{Style, sentences};
use crate::app::theme::{CONTROL, GAP, ROUNDING, palette};
use crate::app::widgets::{Button, Choice, Face, Picker, Slider, layout};
use crate::app::{Desk, pictures};
use crate::figure::{Appearance, Gesture};
use crate::locale::tr;
use crate::model::{Change, Model, View};
use crate::space::Axis;
use eframe::egui::{ScrollArea, Stroke, StrokeKind, Ui, vec2};

/// Two views that are further than this from mirroring each other are a misunderstanding.
const MISREADING: f64 = 0.35;

pub fn show(ui: &mut Ui, desk: &Desk, pair: &Pair) {
    let (model, view) = (&desk.model, pair.view(&desk.model));
    layout::footer(ui, "try", |ui| {
        if Button::primary(tr!("details-try")).wide().pressed(ui) {
            desk.ask(Request::TryOut(vec![pair.person.clone(), pair.other.clone()]));
        }
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        layout::line(ui, 52.0, |ui| {
            Face::of(model, &pair.person).show(ui, 52.0);
            ui.add(Style::Title.text(layout::arrow()).colour(palette(ui.ctx()).muted));
            Face::of(model, &pair.other).mood(view.position().affinity).show(ui, 52.0);
            ui.add(Style::Strong.text(model.person_name(&pair.other)));
        });
        ui.add(Style::Heading.text(sentences::view(view.position())));
        Axis::BOTH.into_iter().for_each(|axis| axis_field(ui, desk, pair, &view, axis));
        like(ui, desk, pair, &view);
        their_view(ui, model, pair, &view);
        ui.separator();
        tactics(ui, model, pair, &view);
    });
}

fn axis_field(ui: &mut Ui, desk: &Desk, pair: &Pair, view: &View<'_>, axis: Axis) {
    let label = if axis == Axis::Affinity { tr!("affinity") } else { tr!("dominance") };
    let source = view.on(axis).map(|set| set.source);
    let is_own = source.is_some_and(|source| source.is(&pair.person, &pair.other));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        layout::line(ui, CONTROL, |ui| {
            ui.add(Style::Strong.text(&label));
            layout::line_from_end(ui, CONTROL, |ui| {
                if is_own && Button::link(tr!("reset")).pressed(ui) {
                    desk.edit(pair.edit(Change::Axis(axis, None)));
                }
                let source = sentences::source(
                    &desk.model,
                    (&pair.person, &pair.other),
                    source,
                    &axis.into(),
                );
                ui.add(Style::Small.text(source).one_line());
            });
        });
        if let Some((id, value)) =
            Slider::new(label, view.position().on(axis), -1.0..=1.0).inherited(!is_own).show(ui)
        {
            desk.gesture(id, pair.edit(Change::Axis(axis, Some(value))));
        }
    });
}

fn like(ui: &mut Ui, desk: &Desk, pair: &Pair, view: &View<'_>) {
    let model = &desk.model;
    let Some(parent) = model.parent(&pair.other) else { return };
    let picker = Picker::new(
        tr!("details-like"),
        model.person_name(view.like.map_or(parent, |set| set.value)),
    );
    let choices = || {
        model
            .persons
            .keys()
            .filter(|id| **id != pair.other)
            .map(|id| Choice::person(model, id))
            .collect()
    };
    layout::line(ui, CONTROL, |ui| {
        ui.add(Style::Strong.text(tr!("details-like")));
        if let Some(like) = picker.show(ui, choices) {
            desk.edit(model.treating_like(&pair.person, &pair.other, like));
        }
    });
}

fn their_view(ui: &mut Ui, model: &Model, pair: &Pair, view: &View<'_>) {
    let theirs = model.view(&pair.other, &pair.person).position();
    if pair.person != pair.other && theirs.mirrored().distance(view.position()) > MISREADING {
        ui.add(
            Style::Caption.text(tr!("details-differently", other = model.person_name(&pair.other))),
        );
        ui.add(Style::Body.text(tr!("quoted", words = sentences::view(theirs))));
    }
}

fn tactics(ui: &mut Ui, model: &Model, pair: &Pair, view: &View<'_>) {
    layout::section(ui, tr!("tactics"), |_| ());
    let (colours, looks) = (palette(ui.ctx()), Appearance::of(model, &pair.person));
    for (id, tactic) in view.tactics() {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), 62.0));
        let Some(action) = model.actions.get(id).filter(|_| ui.is_rect_visible(place)) else {
            continue;
        };
        let (painter, response) = (ui.painter(), tactic.value.response);
        painter.rect(
            place,
            ROUNDING,
            colours.paper,
            Stroke::new(1.0, colours.line),
            StrokeKind::Inside,
        );
        let (feet, _) = layout::from_start_of(place, 32.0, place.bottom() - 6.0);
        pictures::figure(painter, feet, 28.0, &looks, &Gesture::of(action, response).key_pose());
        let meaning = match tactic.value.performs {
            true => tr!("tactic-hope", shift = sentences::movement(response.mirrored())),
            false => tr!("tactic-reaction", shift = sentences::movement(response)),
        };
        for (text, drop) in
            [(Style::Strong.text(model.action_name(id)), -10.0), (Style::Small.text(meaning), 10.0)]
        {
            let (at, anchor) = layout::from_start_of(place, 64.0, place.center().y + drop);
            text.one_line().set(ui.ctx(), place.width() - 64.0 - GAP).paint(painter, at, anchor);
        }
    }
}
