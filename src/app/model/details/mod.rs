//! The selected relationship, in words and numbers.

mod goal;
mod position;
mod refinements;
mod strategies;
mod tactics;

use super::dialogs::{Dialog, Library};
use super::{Aspect, Bench};
use crate::app::desk::Request;
use crate::app::sentences;
use crate::locale::tr;
use crate::mind::Reach;
use crate::model::{Change, Field, Source, meaning};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Choice, Face, Picker, layout, segments};
use egui::{ScrollArea, Ui};

const FACE: f32 = 48.0;

pub fn show(ui: &mut Ui, bench: &Bench<'_>, is_beside_map: bool) {
    let (model, focus, position) = (bench.model, &bench.focus, bench.view.position());
    layout::footer(ui, "try", |ui| {
        if Button::primary(tr!("details-try")).wide().pressed(ui) {
            bench.desk.ask(Request::TryOut(vec![focus.person.clone(), focus.other.clone()]));
        }
    });
    layout::line(ui, FACE, |ui| {
        Face::of(model, &focus.person).show(ui, FACE);
        ui.add(Style::Title.text(layout::arrow()).colour(palette(ui.ctx()).muted));
        Face::of(model, &focus.other).mood(position.affinity).show(ui, FACE);
        let everyone = || model.family().iter().map(|(id, _)| Choice::person(model, id)).collect();
        if let Some(other) =
            Picker::new(tr!("details-other"), bench.other_name()).show(ui, everyone)
        {
            bench.select_other(&other);
        }
    });
    let mut aspect = focus.aspect;
    let aspects = [
        (Aspect::Position, tr!("position")),
        (Aspect::Goal, tr!("goal")),
        (Aspect::Tactics, tr!("tactics")),
    ];
    if layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut aspect, aspects)) {
        bench.refocus(|focus| focus.aspect = aspect);
    }
    if focus.aspect == Aspect::Tactics
        && Button::plain(tr!("tactic-add")).icon(egui_phosphor::regular::PLUS).wide().pressed(ui)
    {
        bench.open(Dialog::Library(Library::new(bench)));
    }
    if focus.aspect == Aspect::Goal && focus.tool.is_none() {
        strategies::adder(ui, bench);
    }
    ScrollArea::vertical().id_salt(focus.aspect as u8).auto_shrink(false).show(
        ui,
        |ui| match focus.aspect {
            Aspect::Position => position::show(ui, bench, is_beside_map),
            Aspect::Goal => goal::show(ui, bench),
            Aspect::Tactics => tactics::show(ui, bench),
        },
    );
}

/// A field's name, where its value came from, and a way to reset it if it is set here.
fn provenance(
    ui: &mut Ui,
    bench: &Bench<'_>,
    (label, field): (&str, Option<&Field>),
    source: Option<Source<'_>>,
    unset: Change,
) {
    let words =
        sentences::source(bench.model, (&bench.focus.person, &bench.focus.other), source, field);
    layout::line(ui, CONTROL, |ui| {
        ui.add(Style::Strong.text(label));
        layout::line_from_end(ui, CONTROL, |ui| {
            if bench.owns(source)
                && Button::link(tr!("reset")).label(tr!("reset-field", field = label)).pressed(ui)
            {
                bench.change(unset);
            }
            ui.add(Style::Small.text(words));
        });
    });
}

/// As [`provenance`], for a field that informants are never asked about.
fn origin(ui: &mut Ui, bench: &Bench<'_>, label: &str, source: Option<Source<'_>>, unset: Change) {
    provenance(ui, bench, (label, None), source, unset);
}

/// What the Person would do, as a warning if no tactic can reach the goal.
fn outlook(ui: &mut Ui, bench: &Bench<'_>) {
    let (colours, words) =
        (palette(ui.ctx()), Style::Body.text(sentences::outlook(bench.model, &bench.outlook)));
    if matches!(bench.outlook.reach, Reach::StopsAt(_)) {
        layout::card(ui, colours.notice, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Style::Strong.text(tr!("outlook-warning")).colour(colours.hostile));
            ui.add(words);
        });
    } else {
        ui.add(words);
    }
    let opening = bench.outlook.opening.filter(|_| bench.focus.strategy.is_none());
    if let Some((index, strategy)) =
        opening.and_then(|it| Some((it, bench.view.strategies().get(it)?)))
    {
        let name = meaning::strategy_name(strategy, index);
        ui.add(Style::Small.text(tr!("outlook-opening", strategy = name)));
    }
}
