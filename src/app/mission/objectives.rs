//! Objectives, and the facts that the player can learn.

use super::form::{Form, first, heading, or_none, page};
use crate::locale::{Message, msg, tr};
use crate::model::mission::{
    Aim, Circumstance, Mission, Objective, Part, Party, TextKey, When, unused_id,
};
use crate::model::{Bound, Clause, FactId, ObjectiveId};
use crate::space::{Axis, Span};
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Choice, Picker, Toggle, layout};
use egui::Ui;
use egui_phosphor::regular as icons;
use std::mem::discriminant;

pub fn show(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission, selected: &mut Option<Part>) {
    if let Some(part @ Part::Objective(id)) = &*selected
        && let Some(objective) = mission.objectives.get_mut(id)
        && form.details(ui, part, |ui| details(ui, form, id, objective))
    {
        mission.objectives.shift_remove(id);
        mission
            .objectives
            .values_mut()
            .for_each(|other| _ = other.after.take_if(|first| first == id));
        mission.forget([TextKey::objective(id), TextKey::hint(id)]);
    }
    page(ui, |ui| {
        let rows = mission.objectives.iter().map(|(id, it)| {
            (
                Part::Objective(id.clone()),
                form.words.objective(id),
                form.words.aim(&it.aim).to_string(),
            )
        });
        if form.list(
            ui,
            [msg!("page-objectives"), msg!("objectives-help"), msg!("objective-add")],
            rows.collect(),
            selected,
        ) {
            let id: ObjectiveId = unused_id("", "objective", mission.objectives.keys());
            mission.objectives.extend(
                first(aims(form)).map(|aim| (id.clone(), Objective::new(String::new(), aim))),
            );
            *selected = Some(Part::Objective(id));
        }
        ui.add_space(GAP);
        facts(ui, form, mission);
    });
}

fn facts(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission) {
    if heading(ui, msg!("facts"), msg!("facts-help"), Some(msg!("fact-add"))) {
        mission.facts.insert(unused_id("", "fact", mission.facts.keys()), String::new());
    }
    let mut gone: Option<FactId> = None;
    for (id, text) in &mut mission.facts {
        layout::line_from_end(ui, CONTROL, |ui| {
            gone = gone.take().or(Button::quiet(tr!("fact-delete"))
                .icon_only(icons::TRASH)
                .pressed(ui)
                .then(|| id.clone()));
            ui.push_id(id, |ui| form.field(ui, msg!("field-fact"), text, 1));
        });
    }
    if let Some(id) = gone {
        mission.facts.shift_remove(&id);
        mission.forget([TextKey::fact(&id)]);
    }
}

fn details(ui: &mut Ui, form: &Form<'_>, id: &ObjectiveId, objective: &mut Objective) {
    form.text(ui, msg!("field-text"), &mut objective.text, 2);
    ui.add(crate::ui::text::Style::Caption.text(tr!("objective-aim")));
    let chosen = Picker::new(tr!("objective-aim"), sort(&objective.aim)).show(ui, || aims(form));
    chosen.into_iter().for_each(|aim| {
        if discriminant(&aim) != discriminant(&objective.aim) {
            objective.aim = aim;
        }
    });
    match &mut objective.aim {
        Aim::Reach(place) => form.pick(ui, msg!("field-place"), place, form.places()),
        Aim::Learn(fact) => form.pick(ui, msg!("field-fact"), fact, form.facts()),
        Aim::Sway(party, spans) => {
            form.party(ui, msg!("field-who"), party, false);
            for (axis, span) in Axis::BOTH.into_iter().zip(spans) {
                let (mut ends, name) = ([span.low, span.high], crate::model::meaning::axis(axis));
                for (end, bound) in ends.iter_mut().zip([msg!("at-least"), msg!("at-most")]) {
                    form.number(
                        ui,
                        msg!("part-choice", part = name.clone(), choice = bound),
                        end,
                        (-1.0..=1.0, 0.01),
                    );
                }
                *span = Span::between(ends[0], ends[1]);
            }
        }
        Aim::Achieve(when) | Aim::Avoid(when) => form.when(ui, when),
        Aim::Within(seconds) => {
            form.number(ui, msg!("field-seconds"), seconds, (1.0..=86_400.0, 1.0))
        }
    }
    ui.add(Toggle::new(tr!("objective-optional"), &mut objective.is_optional));
    let others = form.objectives().into_iter().filter(|other| other.value != *id);
    form.choose(ui, msg!("objective-after"), &mut objective.after, or_none(others.collect()));
    form.text(ui, msg!("objective-hint"), &mut objective.hint, 2);
}

/// One of each sort that this mission allows.
fn aims(form: &Form<'_>) -> Vec<Choice<Aim>> {
    let at_least = |fact, value| When {
        any: false,
        clauses: vec![Clause { fact, bound: Bound::AtLeast, value }],
    };
    let all = [
        first(form.facts()).map(Aim::Learn),
        first(form.places()).map(Aim::Reach),
        Some(Aim::Sway(Party::Everyone, [Span::between(0.3, 1.0), Span::between(-1.0, 1.0)])),
        Some(Aim::Achieve(at_least(Circumstance::Met(Party::Everyone), 3.0))),
        Some(Aim::Avoid(at_least(Circumstance::Blunders, 5.0))),
        Some(Aim::Within(600.0)),
    ];
    all.into_iter().flatten().map(|aim| Choice::new(aim.clone(), sort(&aim))).collect()
}

fn sort(aim: &Aim) -> Message {
    match aim {
        Aim::Reach(_) => msg!("aim-reach"),
        Aim::Learn(_) => msg!("aim-learn"),
        Aim::Sway(..) => msg!("aim-sway"),
        Aim::Achieve(_) => msg!("aim-achieve"),
        Aim::Avoid(_) => msg!("aim-avoid"),
        Aim::Within(_) => msg!("aim-within"),
    }
}
