//! A mission's circumstances, for the one editor of conditions.

use super::form::{Form, first};
use crate::app::condition::Vocabulary;
use crate::locale::{Message, msg};
use crate::model::mission::Circumstance;
use crate::model::{Bound, Clause, CustomId, ObjectiveId};
use crate::ui::widgets::Choice;
use egui::Ui;
use std::ops::RangeInclusive;

impl Form<'_> {
    pub fn objectives(&self) -> Vec<Choice<ObjectiveId>> {
        self.words
            .mission
            .objectives
            .keys()
            .map(|id| Choice::new(id.clone(), self.words.objective(id)))
            .collect()
    }

    fn customs(&self) -> Vec<Choice<CustomId>> {
        self.words
            .mission
            .customs
            .keys()
            .map(|id| Choice::new(id.clone(), self.words.custom(id)))
            .collect()
    }
}

impl Vocabulary for Form<'_> {
    type Fact = Circumstance;

    fn sentence(&self, clause: &Clause<Circumstance>) -> Message {
        self.words.clause(clause)
    }

    fn name(&self, fact: &Circumstance) -> Message {
        match fact {
            Circumstance::Knows(_) => msg!("sort-knows"),
            Circumstance::Done(_) => msg!("sort-done"),
            Circumstance::At(_) => msg!("sort-at"),
            Circumstance::Has(_) => msg!("sort-has"),
            Circumstance::Finished(_) => msg!("sort-finished"),
            Circumstance::With(_) => msg!("sort-with"),
            Circumstance::Feels(_, feeling) => feeling.description(),
            Circumstance::Opinion(_, axis) => crate::model::meaning::axis(*axis),
            Circumstance::Grievance(_) => msg!("grievance"),
            Circumstance::Near(_) => msg!("sort-near"),
            Circumstance::Met(_) => msg!("sort-met"),
            Circumstance::Kept(_) => msg!("sort-kept"),
            Circumstance::Broken(_) => msg!("sort-broken"),
            Circumstance::Blunders | Circumstance::Escort | Circumstance::Time => {
                self.words.circumstance(fact)
            }
        }
    }

    fn facts(&self, _: Option<&Circumstance>) -> Vec<Choice<Circumstance>> {
        let possible = Circumstance::sorts().filter_map(|sort| match sort {
            Circumstance::Knows(_) => first(Form::facts(self)).map(Circumstance::Knows),
            Circumstance::Done(_) => first(self.objectives()).map(Circumstance::Done),
            Circumstance::At(_) => first(self.places()).map(Circumstance::At),
            Circumstance::Has(_) => first(Choice::items(self.words.model)).map(Circumstance::Has),
            Circumstance::Finished(_) => {
                first(Choice::tasks(self.words.model)).map(Circumstance::Finished)
            }
            Circumstance::Kept(_) => first(self.customs()).map(Circumstance::Kept),
            Circumstance::Broken(_) => first(self.customs()).map(Circumstance::Broken),
            sort => Some(sort),
        });
        possible.map(|fact| Choice::new(fact.clone(), Vocabulary::name(self, &fact))).collect()
    }

    fn subject(&self, ui: &mut Ui, fact: &mut Circumstance) {
        let label = msg!("field-about");
        match fact {
            Circumstance::Knows(id) => self.pick(ui, label, id, Form::facts(self)),
            Circumstance::Done(id) => self.pick(ui, label, id, self.objectives()),
            Circumstance::At(id) => self.pick(ui, label, id, self.places()),
            Circumstance::Has(id) => self.pick(ui, label, id, Choice::items(self.words.model)),
            Circumstance::Finished(id) => self.pick(ui, label, id, Choice::tasks(self.words.model)),
            Circumstance::Kept(id) | Circumstance::Broken(id) => {
                self.pick(ui, label, id, self.customs())
            }
            _ => fact
                .party_mut()
                .into_iter()
                .for_each(|party| self.party(ui, msg!("field-who"), party, true)),
        }
    }

    fn first_clause(fact: Circumstance) -> Clause<Circumstance> {
        let (bound, value) = match fact {
            Circumstance::Feels(..) => (Bound::AtLeast, 5.0),
            Circumstance::Opinion(..) => (Bound::AtLeast, 0.3),
            Circumstance::Near(_) => (Bound::AtMost, 3.0),
            Circumstance::Time => (Bound::AtLeast, 60.0),
            _ => (Bound::AtLeast, 1.0),
        };
        Clause { fact, bound, value }
    }

    fn scale(fact: &Circumstance) -> Option<(RangeInclusive<f64>, f64, f64)> {
        let (usual_most, step) = match fact {
            Circumstance::Feels(..) | Circumstance::Grievance(_) | Circumstance::Near(_) => {
                (15.0, 0.1)
            }
            Circumstance::Opinion(..) => (2.0, 0.01),
            Circumstance::Time => (900.0, 1.0),
            _ => (12.0, 1.0),
        };
        (!fact.is_switch()).then(|| (fact.range(), usual_most, step))
    }
}
