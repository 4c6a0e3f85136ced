//! A scene from above: who starts where, and what stands in their way.

mod floor;

use super::Cast;
use crate::app::Desk;
use crate::app::desk::Revision;
use crate::app::text::Style;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::{Button, Choice, Face, Picker, TextField, layout};
use crate::locale::{msg, tr};
use crate::model::{
    Barrier, Edit, Ground, IdMaker, Individual, Model, PersonId, Scene, check_scene,
};
use eframe::egui::{Id, Ui};
use egui_phosphor::regular as icons;

#[derive(Default)]
pub struct Plan {
    selected: Option<Piece>,
    floor: floor::Floor,
}

/// A part of a scene, by its place in its list.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Individual(usize),
    Barrier(usize),
}

impl Plan {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        cast: &Cast,
        heading: &mut dyn FnMut(&mut Ui),
    ) {
        let model = &desk.model;
        let found = if let Cast::Scene(id) = cast { model.scenes.get_key_value(id) } else { None };
        let found = found.ok_or_else(|| msg!("plan-needs-scene"));
        let (id, scene) = match found.and_then(|found| check_scene(found.1).map(|()| found)) {
            Ok(found) => found,
            Err(reason) => return super::refusal(ui, heading, &reason),
        };
        self.selected.take_if(|piece| match *piece {
            Piece::Individual(index) => index >= scene.individuals.len(),
            Piece::Barrier(index) => index >= scene.barriers.len(),
        });
        let put = |revision: Revision<Scene>| {
            desk.revise(revision.map(|it| Edit::PutScene(id.clone(), it)))
        };
        // Each is drawn with the selection that the frame began with, since a new piece is not yet there.
        let mut selected = self.selected;
        layout::details_panel(ui, |ui| {
            details(ui, model, scene, &mut selected).into_iter().for_each(put)
        });
        layout::centre(ui, |ui| {
            heading(ui);
            let before = self.selected;
            self.floor.show(ui, model, scene, &mut self.selected).into_iter().for_each(put);
            if self.selected == before {
                self.selected = selected;
            }
        });
    }
}

fn details(
    ui: &mut Ui,
    model: &Model,
    scene: &Scene,
    selected: &mut Option<Piece>,
) -> Option<Revision<Scene>> {
    let (field, mut name) = (Id::new("scene-name"), scene.name.clone().unwrap_or_default());
    let renamed = ui.add(TextField::new(field, &mut name, tr!("plan-name"))).changed().then(|| {
        let value = Scene { name: Some(name).filter(|name| !name.is_empty()), ..scene.clone() };
        Revision { value, gesture: Some(field) }
    });
    let chosen = *selected;
    let added = additions(ui, model, scene).map(|(scene, piece)| {
        *selected = Some(piece);
        scene
    });
    ui.separator();
    let changed = match chosen {
        Some(piece) => selection(ui, model, scene, piece),
        None => {
            ui.add(Style::Small.text(tr!("plan-help")));
            None
        }
    };
    renamed.or(added.or(changed).map(Revision::once))
}

/// The scene with something new in it, and what that is.
fn additions(ui: &mut Ui, model: &Model, scene: &Scene) -> Option<(Scene, Piece)> {
    let opener = ui.add(Button::plain(tr!("preview-add")).icon(icons::USER_PLUS).wide());
    let everyone = || model.persons.keys().map(|id| Choice::person(model, id)).collect();
    let person: Option<PersonId> = Picker::list_under(&opener, everyone);
    let adds_wall = Button::plain(tr!("plan-add-wall")).icon(icons::WALL).wide().pressed(ui);
    let adds_obstacle =
        Button::plain(tr!("plan-add-obstacle")).icon(icons::CYLINDER).wide().pressed(ui);
    if person.is_none() && !adds_wall && !adds_obstacle {
        return None;
    }
    let (mut scene, at) = (floor::pinned(scene), floor::free_spot(scene));
    let piece = match person {
        Some(person) => {
            let id = IdMaker::avoiding(scene.individuals.iter().map(|one| one.id.as_str()))
                .make(person.as_str());
            scene.individuals.push(Individual { id, person, at: Some(at), facing: Some(90.0) });
            Piece::Individual(scene.individuals.len() - 1)
        }
        None => {
            scene.barriers.push(match adds_wall {
                true => Barrier::Wall([-1.5, 1.5].map(|aside| Ground::new(at.x + aside, at.y))),
                false => Barrier::Obstacle { at, radius: 0.5 },
            });
            Piece::Barrier(scene.barriers.len() - 1)
        }
    };
    Some((scene, piece))
}

fn selection(ui: &mut Ui, model: &Model, scene: &Scene, piece: Piece) -> Option<Scene> {
    let mut revised = None;
    match piece {
        Piece::Individual(index) => {
            let Individual { id, person, .. } = &scene.individuals[index];
            ui.add(Style::Caption.text(tr!("plan-individual", id = id)));
            layout::line(ui, CONTROL + GAP, |ui| {
                Face::of(model, person).show(ui, CONTROL + GAP);
                let everyone =
                    || model.family().iter().map(|(id, _)| Choice::person(model, id)).collect();
                if let Some(person) =
                    Picker::new(tr!("plan-person"), model.person_name(person)).show(ui, everyone)
                {
                    revised.insert(scene.clone()).individuals[index].person = person;
                }
            });
            ui.add(Style::Small.text(tr!("plan-senses")));
        }
        Piece::Barrier(index) => {
            ui.add(Style::Body.text(match scene.barriers[index] {
                Barrier::Wall(_) => tr!("plan-wall-help"),
                Barrier::Obstacle { .. } => tr!("plan-obstacle-help"),
            }));
        }
    }
    if Button::link(tr!("plan-remove")).icon(icons::TRASH).pressed(ui) {
        let scene = revised.insert(floor::pinned(scene));
        match piece {
            Piece::Individual(index) => _ = scene.individuals.remove(index),
            Piece::Barrier(index) => _ = scene.barriers.remove(index),
        }
    }
    revised
}
