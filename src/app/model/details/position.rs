use super::{Bench, outlook, provenance};
use crate::app::sentences;
use crate::locale::tr;
use crate::model::{Change, Standing};
use crate::space::Axis;
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Choice, Picker, Slider, Toggle, layout};
use egui::Ui;

pub fn show(ui: &mut Ui, bench: &Bench<'_>, is_beside_map: bool) {
    ui.add(Style::Heading.text(sentences::view(bench.view.position())));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        Axis::BOTH.into_iter().for_each(|axis| on_axis(ui, bench, axis));
    });
    like(ui, bench);
    ui.separator();
    outlook(ui, bench);
    their_view(ui, bench, is_beside_map);
    reset(ui, bench);
}

fn on_axis(ui: &mut Ui, bench: &Bench<'_>, axis: Axis) {
    let label = if axis == Axis::Affinity { tr!("affinity") } else { tr!("dominance") };
    let source = bench.view.on(axis).map(|set| set.source);
    provenance(ui, bench, (&label, Some(&axis.into())), source, Change::Axis(axis, None));
    let slider = Slider::new(label, bench.view.position().on(axis), -1.0..=1.0)
        .inherited(!bench.owns(source));
    if let Some((id, value)) = slider.show(ui) {
        bench.drag(id, Change::Axis(axis, Some(value)));
    }
}

fn like(ui: &mut Ui, bench: &Bench<'_>) {
    let (model, person, other) = (bench.model, &bench.focus.person, &bench.focus.other);
    let Some(like) = model.treated_like(person, other) else { return };
    let picker = Picker::new(tr!("details-like"), model.person_name(like));
    let choices = || {
        model.persons.keys().filter(|id| *id != other).map(|id| Choice::person(model, id)).collect()
    };
    layout::line(ui, CONTROL, |ui| {
        layout::tooltip(ui.add(Style::Strong.text(tr!("details-like"))), tr!("details-like-help"));
        if let Some(like) = picker.show(ui, choices) {
            bench.desk.attempt(model.treating_like(person, other, like));
        }
    });
}

fn their_view(ui: &mut Ui, bench: &Bench<'_>, is_beside_map: bool) {
    let (model, person, other) = (bench.model, &bench.focus.person, &bench.focus.other);
    let theirs = model.placing(other, person);
    if person == other || theirs.standing == Standing::Missing {
        return;
    }
    let heading = match model.placing(person, other).gap(theirs) {
        Some(_) => tr!("details-differently", other = bench.other_name()),
        None => tr!("details-their-view", other = bench.other_name()),
    };
    ui.separator();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(Style::Caption.text(heading));
    ui.add(Style::Body.text(tr!("quoted", words = sentences::view(theirs.position))));
    let mut shows_mirror = bench.focus.shows_mirror;
    if is_beside_map && ui.add(Toggle::new(tr!("details-mirror"), &mut shows_mirror)).changed() {
        bench.refocus(|focus| focus.shows_mirror = shows_mirror);
    }
}

/// Offered only where an ancestor has an entry that it would hide.
fn reset(ui: &mut Ui, bench: &Bench<'_>) {
    let (model, person, other) = (bench.model, &bench.focus.person, &bench.focus.other);
    let mut is_reset = model.entry(person, other).is_some_and(|entry| entry.reset);
    let hidden = model
        .line(person)
        .into_iter()
        .skip(1)
        .find(|ancestor| model.entry(ancestor, other).is_some());
    let Some(ancestor) = hidden.or(model.parent(person).filter(|_| is_reset)) else { return };
    let label = tr!("details-reset", ancestor = model.person_name(ancestor));
    if ui.add(Toggle::new(label, &mut is_reset)).changed() {
        bench.change(Change::Reset(is_reset));
    }
}
