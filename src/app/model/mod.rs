//! The Model workspace: who there is, and how each sees the others.

mod bench;
mod cartoon;
mod details;
mod dialogs;
mod everyone;
mod map;
mod others;
mod people;
mod tree;

use super::Desk;
use super::memo::Memo;
use crate::locale::tr;
use crate::model::{Model, PersonId, Place};
use crate::ui::text::{self, Style};
use crate::ui::theme::TOUCH;
use crate::ui::widgets::{layout, segments};
use bench::{Aspect, Bench, Focus};
use egui::Ui;
use others::Other;

pub struct Workbench {
    focus: Focus,
    way: Way,
    people: people::People,
    map: map::Map,
    everyone: everyone::Everyone,
    tree: tree::Tree,
    dialog: Option<dialogs::Dialog>,
    others: Memo<(PersonId, String), Vec<Other>>,
}

/// A way of showing the model.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Map,
    Cartoon,
    Everyone,
    Tree,
}

impl Workbench {
    pub fn new(model: &Model) -> Self {
        let first = model.persons.keys().find(|id| !id.is_root()).cloned();
        Self {
            focus: Focus::on(model, first.unwrap_or_else(PersonId::root)),
            way: Way::Map,
            people: people::People::default(),
            map: map::Map::default(),
            everyone: everyone::Everyone::default(),
            tree: tree::Tree::default(),
            dialog: None,
            others: Memo::default(),
        }
    }

    /// Goes to a Person, or to a part of one of their relationships.
    pub fn visit(&mut self, model: &Model, place: Place) {
        let at = |person, other, aspect| Focus { other, aspect, ..Focus::on(model, person) };
        self.way = Way::Map;
        self.focus = match place {
            Place::Person(person) => Focus::on(model, person),
            Place::Relationship { person, other } => at(person, other, Aspect::Position),
            Place::Area { person, other, .. } => at(person, other, Aspect::Goal),
            Place::Tactic { person, other, action } => {
                Focus { action: Some(action), ..at(person, other, Aspect::Tactics) }
            }
            Place::Strategy { person, other, index } => {
                Focus { strategy: Some(index), ..at(person, other, Aspect::Goal) }
            }
            Place::Action(action) => {
                self.dialog =
                    Some(dialogs::Dialog::Action(dialogs::ActionForm::editing(model, &action)));
                return;
            }
            Place::Model
            | Place::Settings
            | Place::Lexicon
            | Place::Mission(..)
            | Place::Work(_)
            | Place::Town(_)
            | Place::Scene(_)
            | Place::Member { .. } => return,
        };
    }

    /// Gives a photograph, by its name among the media, to the Person who is being edited.
    pub fn offer_photo(&mut self, name: String) {
        if let Some(dialogs::Dialog::Person(form)) = &mut self.dialog {
            form.photo = Some(name);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        self.focus.keep_within(&desk.model);
        // What is added in this frame is not in the model until the next, so the focus moves after.
        let bench = Bench::new(desk, self.focus.clone());
        layout::list_panel(ui, |ui| self.people.show(ui, &bench));
        layout::details_panel(ui, |ui| details::show(ui, &bench, self.way == Way::Map));
        layout::centre(ui, |ui| self.centre(ui, &bench));
        if !desk.is_covered {
            self.dialog.take_if(|dialog| !dialog.show(ui, &bench));
        }

        let (focus, dialog) = bench.finish();
        if focus != self.focus || dialog.is_some() {
            ui.ctx().request_repaint();
        }
        if focus.tool.is_some() && self.focus.tool.is_none() {
            self.way = Way::Map;
        }
        (self.focus, self.dialog) = (focus, dialog.or(self.dialog.take()));
        self.focus.tool.take_if(|_| self.way != Way::Map);
    }

    fn centre(&mut self, ui: &mut Ui, bench: &Bench<'_>) {
        self.heading(ui, bench);
        // The name of the root is in the language on screen.
        let key = (bench.focus.person.clone(), tr!("anyone"));
        let others =
            || self.others.get(bench.model, key, || Other::all(bench.model, &bench.focus.person));
        match self.way {
            Way::Map => self.map.show(ui, bench, &others()),
            Way::Cartoon => cartoon::show(ui, bench, &others()),
            Way::Everyone => self.everyone.show(ui, bench),
            Way::Tree => self.tree.show(ui, bench),
        }
    }

    fn heading(&mut self, ui: &mut Ui, bench: &Bench<'_>) {
        layout::line_from_end(ui, TOUCH + 4.0, |ui| {
            let ways = [
                (Way::Map, tr!("view-map")),
                (Way::Cartoon, tr!("view-cartoon")),
                (Way::Everyone, tr!("view-everyone")),
                (Way::Tree, tr!("view-tree")),
            ];
            segments(ui, &mut self.way, ways);
            let title = match self.way {
                Way::Map | Way::Cartoon => {
                    tr!("model-title", person = text::shortened(&bench.person_name(), 26))
                }
                Way::Everyone => tr!("everyone-title"),
                Way::Tree => tr!("tree-title"),
            };
            let needed = Style::Title.text(&title).set(ui.ctx(), f32::INFINITY).size().x
                / ui.available_width();
            let title = match needed {
                ..=1.0 => Style::Title.text(title),
                ..=2.0 => Style::Heading.text(title),
                _ => Style::Heading.text(title).one_line(),
            };
            layout::rest(ui, |ui| ui.add(title));
        });
    }
}
