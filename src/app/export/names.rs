//! The table that maps Persons to a game's own characters, and actions to its clips.

use crate::app::Desk;
use crate::locale::tr;
use crate::model::{Action, Edit, PersonChange};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{TextField, layout, segments};
use egui::{Id, ScrollArea, Ui};

const ROW: f32 = CONTROL + 4.0;
const LABEL: f32 = 132.0;

#[derive(Default)]
pub struct Names {
    shows_actions: bool,
}

impl Names {
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        let model = &desk.model;
        ui.add(Style::Heading.text(tr!("names-title")));
        layout::line(ui, CONTROL + 6.0, |ui| {
            segments(
                ui,
                &mut self.shows_actions,
                [(false, tr!("names-prefabs")), (true, tr!("names-clips"))],
            )
        });
        let (help, count) = match self.shows_actions {
            true => (tr!("names-clips-help"), model.actions.len()),
            false => (tr!("names-prefabs-help"), model.persons.len()),
        };
        ui.add(Style::Small.text(help));
        let list = ScrollArea::vertical().id_salt(self.shows_actions).auto_shrink(false);
        list.show_rows(ui, ROW, count, |ui, rows| {
            rows.for_each(|index| {
                if self.shows_actions { clip(ui, desk, index) } else { prefab(ui, desk, index) }
            });
        });
    }
}

fn prefab(ui: &mut Ui, desk: &Desk, index: usize) {
    let model = &desk.model;
    let Some((id, person)) = model.persons.get_index(index) else { return };
    let (name, field) = (model.person_name(id), Id::new(("prefab", id)));
    let inherited =
        model.parent(id).and_then(|parent| model.prefab(parent)).map_or("", |(_, it)| it);
    let label = tr!("part-choice", part = &*name, choice = tr!("prefab"));
    if let Some(prefab) = row(ui, field, [&name, &label, inherited], &person.prefab) {
        desk.gesture(field, Edit::Person(id.clone(), PersonChange::Prefab(prefab)));
    }
}

fn clip(ui: &mut Ui, desk: &Desk, index: usize) {
    let Some((id, action)) = desk.model.actions.get_index(index) else { return };
    let (name, field) = (desk.model.action_name(id), Id::new(("clip", id)));
    let label = tr!("part-choice", part = &*name, choice = tr!("clip"));
    if let Some(clip) = row(ui, field, [&name, &label, id.as_str()], &action.clip) {
        desk.gesture(field, Edit::PutAction(id.clone(), Action { clip, ..action.clone() }));
    }
}

/// `usual` is what holds while the field is empty. Returns what the user has made of the value.
fn row(
    ui: &mut Ui,
    field: Id,
    [name, label, usual]: [&str; 3],
    own: &Option<String>,
) -> Option<Option<String>> {
    let mut text = own.clone().unwrap_or_default();
    let name = crate::ui::text::shortened(name, 30);
    let response = layout::labelled(ui, name, [LABEL, ROW], |ui| {
        ui.add(TextField::new(field, &mut text, label).hint(usual))
    });
    response.changed().then(|| Some(text).filter(|text| !text.is_empty()))
}
