//! The list of Persons, as a family tree.

use super::Pair;
use crate::app::Desk;
use crate::app::memo::Memo;
use crate::app::text::Style;
use crate::app::theme::palette;
use crate::app::widgets::{Button, Face, Row, TextField, layout};
use crate::locale::tr;
use crate::model::{Edit, PersonId};
use eframe::egui::{Id, Key, Rect, ScrollArea, Stroke, Ui};
use egui_phosphor::regular::PLUS;

const INDENT: f32 = 24.0;
/// Deeper generations are indented no further, so that their names still fit.
const DEEPEST: usize = 4;

#[derive(Default)]
pub struct People {
    family: Memo<(), Vec<(PersonId, usize)>>,
    /// The name of the Person being added.
    newcomer: Option<String>,
}

impl People {
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, pair: &mut Pair) {
        let model = &desk.model;
        let adds = layout::section(ui, tr!("people"), |ui| {
            Button::link(tr!("people-add")).icon(PLUS).pressed(ui)
        });
        self.add(ui, desk, pair, adds);
        let family = self.family.get(model, (), || model.family());
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().show_rows(ui, Row::HEIGHT, family.len(), |ui, rows| {
            for index in rows {
                let id = &family[index].0;
                let row = Row::new(model.person_name(id))
                    .face(Face::of(model, id))
                    .selected(*id == pair.person);
                let response = ui.add(row.indent(indent(family[index].1)));
                branches(ui, response.rect, &family[index..]);
                if response.clicked() {
                    *pair = Pair { person: id.clone(), ..pair.clone() };
                }
            }
            if family.len() == 1 {
                ui.add_space(12.0);
                ui.add(Style::Small.text(tr!("people-empty")));
            }
        });
    }

    fn add(&mut self, ui: &mut Ui, desk: &Desk, pair: &mut Pair, starts: bool) {
        let Some(name) = (if starts {
            Some(self.newcomer.insert(String::new()))
        } else {
            self.newcomer.as_mut()
        }) else {
            return;
        };
        let field = ui.add(TextField::new(Id::new("newcomer"), name, tr!("name")));
        if starts {
            field.request_focus();
        } else if field.lost_focus() {
            let name = name.trim();
            if !name.is_empty() && !ui.input(|input| input.key_pressed(Key::Escape)) {
                let id = desk.model.unused_person_id(name);
                desk.edit(Edit::AddPerson {
                    id: id.clone(),
                    name: Some(name.into()),
                    parent: PersonId::root(),
                });
                pair.person = id;
            }
            self.newcomer = None;
        }
    }
}

/// Everyone is a kind of the root, which would say nothing, so its children are not indented.
fn indent(depth: usize) -> f32 {
    depth.saturating_sub(1).min(DEEPEST) as f32 * INDENT
}

/// The lines that join the first of `rest` to its parent, and its ancestors to their later children.
fn branches(ui: &Ui, row: Rect, rest: &[(PersonId, usize)]) {
    let (depth, stroke) = (rest[0].1, Stroke::new(1.5, palette(ui.ctx()).strong_line));
    let x_of = |inset: f32| layout::from_start_of(row, inset, 0.0).0.x;
    for generation in 2..=depth.min(DEEPEST + 1) {
        let x = x_of(indent(generation - 1) + Row::FACE_INSET - 6.0);
        let goes_on = rest[1..]
            .iter()
            .find(|(_, later)| *later <= generation)
            .is_some_and(|(_, later)| *later == generation);
        if generation == depth {
            let face = x_of(indent(depth) + Row::FACE_INSET - Row::FACE / 2.0);
            ui.painter().hline(x.min(face)..=x.max(face), row.center().y, stroke);
        }
        if goes_on || generation == depth {
            ui.painter().vline(
                x,
                row.top() - 5.0..=if goes_on { row.bottom() } else { row.center().y },
                stroke,
            );
        }
    }
}
