//! The one editor of conditions. Each clause reads as a sentence, and opens into pick-lists and a
//! slider.

use super::desk::Revision;
use crate::app::sentences;
use crate::locale::{Message, tr};
use crate::model::{Bound, Clause, Company, Condition, Fact, Gauge, Model, PersonId, meaning};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Choice, Picker, Row, Slider, layout, segments};
use egui::{Id, Ui, vec2};
use egui_phosphor::regular as icons;
use std::ops::RangeInclusive;

/// A sort of facts, as the editor needs to know it.
pub trait Vocabulary {
    type Fact: Clone + PartialEq;

    fn sentence(&self, clause: &Clause<Self::Fact>) -> Message;
    fn name(&self, fact: &Self::Fact) -> Message;
    /// Every sort of fact, about the same thing as `present` where that can be.
    fn facts(&self, present: Option<&Self::Fact>) -> Vec<Choice<Self::Fact>>;
    /// Lets the user choose what a fact is about.
    fn subject(&self, ui: &mut Ui, fact: &mut Self::Fact);
    fn first_clause(fact: Self::Fact) -> Clause<Self::Fact>;
    /// Its range, where its slider usually ends, and its step. One that is only true or false has none.
    fn scale(fact: &Self::Fact) -> Option<(RangeInclusive<f64>, f64, f64)>;
}

/// Returns the condition as it is to be, if it was changed.
pub fn edit(ui: &mut Ui, model: &Model, condition: &Condition) -> Option<Revision<Condition>> {
    edit_in(ui, model, condition)
}

/// As [`edit`], for any sort of facts.
pub fn edit_in<V: Vocabulary>(
    ui: &mut Ui,
    words: &V,
    condition: &Condition<V::Fact>,
) -> Option<Revision<Condition<V::Fact>>> {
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
        let row = Row::new(words.sentence(clause)).wrapping().selected(is_open);
        if ui
            .add(row.icon(if is_open { icons::CARET_DOWN } else { icons::PENCIL_SIMPLE }))
            .clicked()
        {
            open = Some(index).filter(|_| !is_open);
        }
        if is_open {
            let (fill, mut is_kept) = (palette(ui.ctx()).paper, true);
            layout::card(ui, fill, |ui| {
                gesture = controls(ui, words, &mut revised.clauses[index], &mut is_kept);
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
    if let Some(fact) = Picker::list_under(&opener, || words.facts(None)) {
        open = Some(revised.clauses.len());
        revised.clauses.push(V::first_clause(fact));
    }
    ui.data_mut(|data| data.insert_temp(memory, [open, shown.filter(|_| shown == open)]));
    (revised != *condition).then_some(Revision { value: revised, gesture })
}

/// Returns the slider's id while it is what changes the clause.
fn controls<V: Vocabulary>(
    ui: &mut Ui,
    words: &V,
    clause: &mut Clause<V::Fact>,
    is_kept: &mut bool,
) -> Option<Id> {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let picker = Picker::new(tr!("condition-fact"), words.name(&clause.fact));
    if let Some(fact) = picker.show(ui, || words.facts(Some(&clause.fact))) {
        let range = |fact| V::scale(fact).map(|(range, ..)| range);
        // A number that still means something is kept.
        *clause = match range(&fact) == range(&clause.fact) {
            true => Clause { fact, ..*clause },
            false => V::first_clause(fact),
        };
    }
    words.subject(ui, &mut clause.fact);
    let scale = V::scale(&clause.fact);
    layout::line_from_end(ui, CONTROL + 6.0, |ui| {
        *is_kept = !Button::quiet(tr!("condition-remove")).icon_only(icons::TRASH).pressed(ui);
        let names = if scale.is_some() {
            [tr!("at-least"), tr!("at-most")]
        } else {
            [tr!("condition-true"), tr!("condition-false")]
        };
        let bounds = [Bound::AtLeast, Bound::AtMost].into_iter().zip(names);
        if layout::rest(ui, |ui| segments(ui, &mut clause.bound, bounds)) && scale.is_none() {
            clause.value = f64::from(clause.bound == Bound::AtLeast);
        }
    });
    let (range, usual_most, step) = scale?;
    let (gesture, value) = Slider::new(tr!("condition-value"), clause.value, range)
        .stretching_from(usual_most)
        .step(step)
        .show(ui)?;
    clause.value = value;
    Some(gesture)
}

impl Vocabulary for Model {
    type Fact = Fact;

    fn sentence(&self, clause: &Clause) -> Message {
        meaning::clause(self, clause)
    }

    fn name(&self, fact: &Fact) -> Message {
        sentences::fact(fact)
    }

    fn facts(&self, present: Option<&Fact>) -> Vec<Choice<Fact>> {
        let person = present.and_then(Fact::person).cloned().unwrap_or_else(PersonId::root);
        let action = present.and_then(Fact::action).or(self.actions.keys().next());
        let possible = Fact::sorts().filter(|sort| sort.action().is_none() || action.is_some());
        let choice = |sort: Fact<(), ()>| {
            let fact =
                sort.about(|()| person.clone(), |()| action.cloned().unwrap_or_else(|| "".into()));
            Choice::new(fact, sentences::fact(&sort))
        };
        possible.map(choice).collect()
    }

    fn subject(&self, ui: &mut Ui, fact: &mut Fact) {
        match fact {
            Fact::Company(_, person) => {
                let everyone = || self.persons.keys().map(|id| Choice::person(self, id)).collect();
                let picker = Picker::new(tr!("condition-person"), self.person_name(person));
                picker.show(ui, everyone).into_iter().for_each(|chosen| *person = chosen);
            }
            Fact::Since(_, action) => {
                let all = || self.actions.keys().map(|id| Choice::action(self, id)).collect();
                let picker = Picker::new(tr!("condition-action"), self.action_name(action));
                picker.show(ui, all).into_iter().for_each(|chosen| *action = chosen);
            }
            _ => {}
        }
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

    fn scale(fact: &Fact) -> Option<(RangeInclusive<f64>, f64, f64)> {
        let (usual_most, step) = match fact {
            Fact::Gauge(Gauge::Feeling(_)) | Fact::Distance => (15.0, 0.1),
            Fact::Company(Company::Present, _) => (20.0, 1.0),
            Fact::Gauge(Gauge::Position(_)) | Fact::Company(..) => (2.0, 0.01),
            Fact::Since(..) => (120.0, 1.0),
            Fact::Time => (600.0, 1.0),
        };
        Some((fact.range(), usual_most, step))
    }
}

/// A caption, and what it means when there is no clause.
pub fn heading(ui: &mut Ui, caption: String, condition: &Condition, if_empty: String) {
    ui.add(Style::Strong.text(caption));
    if condition.is_empty() {
        ui.add(Style::Small.text(if_empty));
    }
}
