//! The Model workspace: who there is, and how each sees the others.

mod cartoon;
mod details;
mod map;
mod others;
mod people;

use super::Desk;
use super::memo::Memo;
use super::text::Style;
use super::theme::TOUCH;
use super::widgets::{layout, segments};
use crate::locale::tr;
use crate::model::{Change, Edit, Model, PersonId, View};
use eframe::egui::Ui;
use others::Other;

pub struct Workbench {
    pair: Pair,
    view: Way,
    people: people::People,
    map: map::Map,
    others: Memo<PersonId, Vec<Other>>,
}

/// The relationship that is being looked at.
#[derive(Clone, PartialEq)]
struct Pair {
    person: PersonId,
    other: PersonId,
}

/// A way of showing the model.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Map,
    Cartoon,
}

impl Pair {
    /// A Person, with the first Other of whom they have a view of their own.
    fn of(model: &Model, person: PersonId) -> Self {
        let is_placed = |other: &&PersonId| {
            model
                .entry(&person, other)
                .is_some_and(|entry| entry.affinity.or(entry.dominance).is_some())
        };
        let mut others = model.persons.keys().filter(|other| !other.is_root() && **other != person);
        let other =
            others.clone().find(is_placed).or_else(|| others.next()).unwrap_or(&person).clone();
        Self { person, other }
    }

    fn view<'a>(&self, model: &'a Model) -> View<'a> {
        model.view(&self.person, &self.other)
    }

    fn edit(&self, change: Change) -> Edit {
        Edit::relationship(&self.person, &self.other, change)
    }
}

impl Workbench {
    pub fn new(model: &Model) -> Self {
        let first = model.persons.keys().find(|id| !id.is_root()).cloned();
        Self {
            pair: Pair::of(model, first.unwrap_or_else(PersonId::root)),
            view: Way::Map,
            people: people::People::default(),
            map: map::Map::default(),
            others: Memo::default(),
        }
    }

    pub fn select(&mut self, model: &Model, person: PersonId) {
        self.pair = Pair::of(model, person);
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        let model = &desk.model;
        for id in [&mut self.pair.person, &mut self.pair.other] {
            if !model.persons.contains_key(id) {
                *id = PersonId::root();
            }
        }
        // A Person who is added in this frame is not in the model until the next.
        let mut next = self.pair.clone();
        layout::list_panel(ui, |ui| self.people.show(ui, desk, &mut next));
        layout::details_panel(ui, |ui| details::show(ui, desk, &self.pair));
        layout::centre(ui, |ui| {
            self.heading(ui, model);
            let others = self
                .others
                .get(model, self.pair.person.clone(), || Other::all(model, &self.pair.person));
            match self.view {
                Way::Map => self.map.show(ui, desk, &self.pair, &others, &mut next.other),
                Way::Cartoon => cartoon::show(ui, desk, &self.pair, &others, &mut next.other),
            }
        });
        if next != self.pair {
            self.pair = next;
            ui.ctx().request_repaint();
        }
    }

    fn heading(&mut self, ui: &mut Ui, model: &Model) {
        layout::line_from_end(ui, TOUCH, |ui| {
            segments(
                ui,
                &mut self.view,
                [(Way::Map, tr!("view-map")), (Way::Cartoon, tr!("view-cartoon"))],
            );
            let title = tr!("model-title", person = model.person_name(&self.pair.person));
            layout::rest(ui, |ui| ui.add(Style::Title.text(title).one_line()));
        });
    }
}
