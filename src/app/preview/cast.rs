use crate::app::Desk;
use crate::locale::{Message, msg, tr};
use crate::model::{Edit, IdMaker, Model, PersonId, Scene, SceneId, id_from_name};
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Choice, Face, Picker, Row, layout};
use crate::world::Stage;
use egui::{ScrollArea, Ui};
use egui_phosphor::regular as icons;
use std::sync::Arc;

/// Who is in the preview.
#[derive(Clone, PartialEq)]
pub enum Cast {
    Scene(SceneId),
    /// Standing in a circle.
    Persons(Vec<PersonId>),
}

impl Cast {
    /// What was chosen, as far as the model still has it, or else something to begin with.
    pub fn valid(chosen: Option<Self>, model: &Model) -> Self {
        match (chosen, model.scenes.keys().next()) {
            (Some(Self::Scene(id)), _) if model.scenes.contains_key(&id) => Self::Scene(id),
            (Some(Self::Persons(mut persons)), _) => {
                persons.retain(|person| model.persons.contains_key(person));
                Self::Persons(persons)
            }
            (_, Some(first)) => Self::Scene(first.clone()),
            _ => Self::first_few(model),
        }
    }

    pub fn is(&self, scene: &SceneId) -> bool {
        matches!(self, Self::Scene(id) if id == scene)
    }

    pub fn name(&self, model: &Model) -> String {
        match self {
            Self::Scene(id) => model.scene_name(id).into_owned(),
            Self::Persons(_) => tr!("preview-own-cast"),
        }
    }

    pub fn stage(&self, model: &Arc<Model>) -> Result<Stage, Message> {
        match self {
            Self::Scene(id) => Stage::of_scene(model.clone(), id),
            Self::Persons(persons) if persons.is_empty() => Err(msg!("preview-nobody")),
            Self::Persons(persons) => Stage::of_cast(model.clone(), persons),
        }
    }

    /// Returns whether an empty scene was begun.
    pub fn choose(&mut self, ui: &mut Ui, desk: &Desk) -> bool {
        let (model, mut begins) = (&desk.model, false);
        layout::footer(ui, "scene", |ui| self.keep_or_delete(ui, desk));
        ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let adder =
                Button::link(tr!("preview-new")).label(tr!("preview-new-scene")).icon(icons::PLUS);
            begins = layout::section(ui, tr!("preview-scenes"), |ui| adder.pressed(ui));
            for (id, scene) in &model.scenes {
                let row = Row::new(model.scene_name(id))
                    .wrapping()
                    .icon(icons::FILM_SLATE)
                    .trailing(Some(scene.population()));
                if ui.add(row.selected(self.is(id))).clicked() {
                    *self = Self::Scene(id.clone());
                }
            }
            let is_own = matches!(self, Self::Persons(_));
            if ui
                .add(Row::new(tr!("preview-own-cast")).icon(icons::USERS).selected(is_own))
                .clicked()
                && !is_own
            {
                *self = Self::first_few(model);
            }
            if let Self::Persons(persons) = self {
                ui.add_space(GAP);
                members(ui, model, persons);
            }
        });
        if begins {
            self.keep(desk, "new-scene", msg!("preview-new-scene").plain(), Scene::default());
        }
        begins
    }

    fn first_few(model: &Model) -> Self {
        let mut persons: Vec<_> =
            model.persons.keys().filter(|id| !id.is_root()).take(3).cloned().collect();
        persons.resize(persons.len().max(2), PersonId::root());
        Self::Persons(persons)
    }

    fn keep_or_delete(&mut self, ui: &mut Ui, desk: &Desk) {
        let model = &desk.model;
        let (stem, name, scene) = match &*self {
            Self::Scene(id) => {
                if Button::plain(tr!("preview-delete-scene")).wide().pressed(ui) {
                    desk.edit(Edit::RemoveScene(id.clone()));
                }
                // This one is last, where "Keep" was, so that a double click on that deletes nothing.
                let copies = Button::plain(tr!("preview-copy-scene")).wide().pressed(ui);
                let Some(scene) = model.scenes.get(id).filter(|_| copies) else { return };
                let name = msg!("person-copy-name", person = model.scene_name(id)).plain();
                (id_from_name(&name.replace(',', "")), name, Scene::clone(scene))
            }
            Self::Persons(persons) => {
                if persons.is_empty()
                    || !Button::plain(tr!("preview-keep-scene")).wide().pressed(ui)
                {
                    return;
                }
                let names: Vec<_> =
                    persons.iter().take(4).map(|id| model.person_name(id)).collect();
                ("cast".into(), names.join(", "), Scene::of_cast(persons))
            }
        };
        self.keep(desk, &stem, name, scene);
    }

    fn keep(&mut self, desk: &Desk, stem: &str, name: String, scene: Scene) {
        let id: SceneId =
            IdMaker::avoiding(desk.model.scenes.keys().map(SceneId::as_str)).make(stem);
        desk.edit(Edit::PutScene(id.clone(), Scene { name: Some(name), ..scene }));
        *self = Self::Scene(id);
    }
}

fn members(ui: &mut Ui, model: &Model, persons: &mut Vec<PersonId>) {
    let opener = layout::section(ui, tr!("preview-cast"), |ui| {
        ui.add(Button::link(tr!("preview-add")).icon(icons::PLUS))
    });
    persons.extend(Picker::list_under(&opener, || {
        model.persons.keys().map(|id| Choice::person(model, id)).collect()
    }));
    persons.retain(|person| {
        let name = model.person_name(person);
        let row = Row::new(&name)
            .label(tr!("preview-remove", person = name))
            .face(Face::of(model, person));
        !ui.add(row.trailing(Some(icons::X))).clicked()
    });
}
