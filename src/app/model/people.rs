//! The list of Persons, as a family tree.

use super::Bench;
use super::dialogs::{Dialog, PersonForm, Reshaping, TemperamentForm};
use crate::app::memo::Memo;
use crate::locale::{Message, msg, tr};
use crate::model::PersonId;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Face, Row, layout};
use egui::{Key, Rect, ScrollArea, Stroke, Ui, UiBuilder, Vec2};
use egui_phosphor::regular as icons;

const INDENT: f32 = 22.0;
/// Deeper generations are indented no further, so that their names still fit.
const DEEPEST: usize = 3;

#[derive(Default)]
pub struct People {
    family: Memo<(), Vec<(PersonId, usize)>>,
    /// Whom the list last scrolled to.
    shown: Option<PersonId>,
}

impl People {
    pub fn show(&mut self, ui: &mut Ui, bench: &Bench<'_>) {
        let (model, selected) = (bench.model, &bench.focus.person);
        if layout::section(ui, tr!("people"), |ui| {
            Button::link(tr!("people-add")).icon(icons::PLUS).pressed(ui)
        }) {
            bench.open(Dialog::Person(PersonForm::adding(model, PersonId::root())));
        }
        if ui.input(|input| input.key_pressed(Key::F2))
            && ui.memory(|memory| memory.top_modal_layer().is_none())
        {
            bench.open(Dialog::Person(PersonForm::editing(model, selected)));
        }
        layout::footer(ui, "temperament", |ui| {
            if Button::plain(tr!("temperament-open")).icon(icons::HEARTBEAT).wide().pressed(ui) {
                bench.open(Dialog::Temperament(TemperamentForm::of(model, selected)));
            }
        });
        let family = self.family.get(model, (), || model.family());
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().show_rows(ui, Row::HEIGHT, family.len(), |ui, rows| {
            if self.shown.replace(selected.clone()).as_ref() != Some(selected) {
                let row = family.iter().position(|(id, _)| id == selected).unwrap_or(0) as f32
                    - rows.start as f32;
                ui.scroll_to_rect(
                    Rect::from_min_size(
                        ui.max_rect().min + Vec2::Y * row * Row::HEIGHT,
                        Vec2::splat(Row::HEIGHT),
                    ),
                    None,
                );
            }
            for index in rows {
                let (id, is_selected) = (&family[index].0, family[index].0 == *selected);
                let row = Row::new(model.person_name(id))
                    .face(Face::of(model, id))
                    .wrapping()
                    .selected(is_selected);
                let response =
                    ui.add(row.indent(indent(family[index].1)).keep_clear(if is_selected {
                        CONTROL - 8.0
                    } else {
                        0.0
                    }));
                branches(ui, response.rect, &family[index..]);
                if response.double_clicked() && is_selected {
                    bench.open(Dialog::Person(PersonForm::editing(model, id)));
                } else if response.clicked() {
                    bench.select_person(id);
                }
                if let Some(note) = model.persons.get(id).and_then(|person| person.note.as_ref()) {
                    layout::tooltip(response.clone(), note);
                }
                if is_selected {
                    menu(ui, bench, response.rect);
                }
            }
            if family.len() == 1 {
                ui.add_space(12.0);
                ui.add(Style::Small.text(tr!("people-empty")));
            }
        });
    }
}

/// What can be done to the selected Person, behind a button at the end of their row.
fn menu(ui: &mut Ui, bench: &Bench<'_>, row: Rect) {
    let (model, id) = (bench.model, &bench.focus.person);
    let place = Rect::from_center_size(
        layout::from_end_of(row, CONTROL / 2.0 + 2.0, row.center().y).0,
        Vec2::splat(CONTROL),
    );
    let button = Button::quiet(tr!("people-menu", person = bench.person_name()))
        .icon_only(icons::DOTS_THREE_VERTICAL);
    let opener = ui.new_child(UiBuilder::new().id_salt("menu").max_rect(place)).add(button);
    layout::menu(&opener, 290.0, |ui| {
        let mut entry = |label: Message, icon, is_enabled: bool, dialog: &dyn Fn() -> Dialog| {
            if ui.add_enabled(is_enabled, Row::new(label).icon(icon)).clicked() {
                bench.open(dialog());
                ui.close();
            }
        };
        entry(msg!("people-edit"), icons::PENCIL_SIMPLE, true, &|| {
            Dialog::Person(PersonForm::editing(model, id))
        });
        entry(msg!("people-specialise"), icons::USER_PLUS, true, &|| {
            Dialog::Person(PersonForm::adding(model, id.clone()))
        });
        entry(msg!("people-duplicate"), icons::COPY, !id.is_root(), &|| {
            Dialog::Person(PersonForm::duplicating(model, id))
        });
        entry(msg!("people-move"), icons::TREE_STRUCTURE, !id.is_root(), &|| {
            Dialog::Reshape(Reshaping::moving(id.clone(), None))
        });
        entry(msg!("people-delete"), icons::TRASH, !id.is_root(), &|| {
            Dialog::Reshape(Reshaping::deleting(id.clone()))
        });
    });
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
