//! The one editor of conditions. Each clause reads as a sentence, and opens into pick-lists and a
//! slider.

use super::desk::Revision;
use super::text::{Style, sentences};
use super::theme::{CONTROL, GAP, palette};
use super::widgets::{Button, Choice, Picker, Row, Slider, layout, segments};
use crate::locale::tr;
use crate::model::{Bound, Clause, Company, Condition, Fact, Gauge, Model, PersonId, meaning};
use eframe::egui::{Id, Ui, vec2};
use egui_phosphor::regular as icons;

/// Returns the condition as it is to be, if it was changed.
pub fn edit(ui: &mut Ui, model: &Model, condition: &Condition) -> Option<Revision<Condition>> {
    let (memory, mut revised) = (ui.id().with("open-clause"), condition.clone());
    // Which clause is open, and which was last scrolled into view.
    let [mut open, mut shown] = ui.data(|data| data.get_temp(memory)).unwrap_or([None::<usize>; 2]);
    let mut gesture = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    if condition.clauses.len() > 1 {
        let joins = [(false, tr!("condition-all")), (true, tr!("condition-any"))];
        layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut revised.any, joins));
    }
    for (index, clause) in condition.clauses.iter().enumerate() {
        let is_open = open == Some(index);
        let row = Row::new(meaning::clause(model, clause)).wrapping().selected(is_open);
        if ui
            .add(row.icon(if is_open { icons::CARET_DOWN } else { icons::PENCIL_SIMPLE }))
            .clicked()
        {
            open = Some(index).filter(|_| !is_open);
        }
        if is_open {
            let (fill, mut is_kept) = (palette(ui.ctx()).paper, true);
            layout::card(ui, fill, |ui| {
                gesture = controls(ui, model, &mut revised.clauses[index], &mut is_kept);
                if shown != open {
                    ui.scroll_to_rect(ui.min_rect().expand2(vec2(0.0, GAP)), None);
                }
                shown = open;
            });
            if !is_kept {
                revised.clauses.remove(index);
                open = None;
            }
        }
    }
    let opener = ui.add(Button::link(tr!("condition-add")).icon(icons::PLUS));
    if let Some(fact) = Picker::list_under(&opener, || facts(model, None)) {
        open = Some(revised.clauses.len());
        revised.clauses.push(first_clause(fact));
    }
    ui.data_mut(|data| data.insert_temp(memory, [open, shown.filter(|_| shown == open)]));
    (revised != *condition).then_some(Revision { value: revised, gesture })
}

/// Returns the slider's id while it is what changes the clause.
fn controls(ui: &mut Ui, model: &Model, clause: &mut Clause, is_kept: &mut bool) -> Option<Id> {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let picker = Picker::new(tr!("condition-fact"), sentences::fact(&clause.fact));
    if let Some(fact) = picker.show(ui, || facts(model, Some(&clause.fact))) {
        // A number that still means something is kept.
        *clause = match fact.range() == clause.fact.range() {
            true => Clause { fact, ..*clause },
            false => first_clause(fact),
        };
    }
    match &mut clause.fact {
        Fact::Company(_, person) => {
            let everyone = || model.persons.keys().map(|id| Choice::person(model, id)).collect();
            let picker = Picker::new(tr!("condition-person"), model.person_name(person));
            picker.show(ui, everyone).into_iter().for_each(|chosen| *person = chosen);
        }
        Fact::Since(_, action) => {
            let all = || model.actions.keys().map(|id| Choice::action(model, id)).collect();
            let picker = Picker::new(tr!("condition-action"), model.action_name(action));
            picker.show(ui, all).into_iter().for_each(|chosen| *action = chosen);
        }
        _ => {}
    }
    layout::line_from_end(ui, CONTROL + 6.0, |ui| {
        *is_kept = !Button::quiet(tr!("condition-remove")).icon_only(icons::TRASH).pressed(ui);
        let bounds = [(Bound::AtLeast, tr!("at-least")), (Bound::AtMost, tr!("at-most"))];
        layout::rest(ui, |ui| segments(ui, &mut clause.bound, bounds));
    });
    let (gesture, value) = slider(clause).show(ui)?;
    clause.value = value;
    Some(gesture)
}

/// Every sort of fact, about the same Person or action as `present` where that can be.
fn facts(model: &Model, present: Option<&Fact>) -> Vec<Choice<Fact>> {
    let person = present.and_then(Fact::person).cloned().unwrap_or_else(PersonId::root);
    let action = present.and_then(Fact::action).or(model.actions.keys().next());
    let possible = Fact::sorts().filter(|sort| sort.action().is_none() || action.is_some());
    let choice = |sort: Fact<(), ()>| {
        let fact =
            sort.about(|()| person.clone(), |()| action.cloned().unwrap_or_else(|| "".into()));
        Choice::new(fact, sentences::fact(&sort))
    };
    possible.map(choice).collect()
}

fn first_clause(fact: Fact) -> Clause {
    let (bound, value) = match fact {
        Fact::Gauge(Gauge::Feeling(_)) => (Bound::AtLeast, 5.0),
        Fact::Company(Company::Present, _) => (Bound::AtLeast, 1.0),
        Fact::Gauge(Gauge::Position(_)) | Fact::Company(..) => (Bound::AtLeast, 0.3),
        Fact::Since(..) => (Bound::AtMost, 10.0),
        Fact::Distance => (Bound::AtMost, 3.0),
        Fact::Time => (Bound::AtLeast, 30.0),
    };
    Clause { fact, bound, value }
}

fn slider(Clause { fact, value, .. }: &Clause) -> Slider {
    let (usual_most, step) = match fact {
        Fact::Gauge(Gauge::Feeling(_)) | Fact::Distance => (15.0, 0.1),
        Fact::Company(Company::Present, _) => (20.0, 1.0),
        Fact::Gauge(Gauge::Position(_)) | Fact::Company(..) => (2.0, 0.01),
        Fact::Since(..) => (120.0, 1.0),
        Fact::Time => (600.0, 1.0),
    };
    Slider::new(tr!("condition-value"), *value, fact.range()).stretching_from(usual_most).step(step)
}

/// A caption, and what it means when there is no clause.
pub fn heading(ui: &mut Ui, caption: String, condition: &Condition, if_empty: String) {
    ui.add(Style::Strong.text(caption));
    if condition.is_empty() {
        ui.add(Style::Small.text(if_empty));
    }
}
