//! The editors of town life. Each page changes a draft of it or of a scene, which then becomes one edit.

mod census;
mod council;
mod errands;
mod fields;
mod people;
mod scene;
mod sounds;
mod talk;

use super::Cast;
use crate::app::Desk;
use crate::app::desk::Revision;
use crate::app::form::{Fields, help};
use crate::formats::samples;
use crate::locale::{msg, tr};
use crate::model::town::{Row, Table, Town, Townsfolk};
use crate::model::{Edit, Merge, Model, Newcomer, Place, Problem, Scene};
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, layout, segments};
use crate::world::Stage;
use egui::Ui;
use std::sync::Arc;

const WIDTH: f32 = 680.0;

#[derive(Default)]
pub struct TownHall {
    page: Page,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Page {
    #[default]
    Scene,
    People,
    Errands,
    Talk,
    Council,
    Sound,
}

/// What every page is given for one frame.
struct Sheet<'a> {
    desk: &'a Desk,
    /// As it was before this frame.
    model: &'a Model,
    fields: Fields<Row>,
}

impl TownHall {
    pub fn visit(&mut self, table: Table) {
        self.page = match table {
            Table::Families | Table::Classes | Table::Jobs | Table::Castings => Page::People,
            Table::Whole | Table::Venues | Table::Errands => Page::Errands,
            Table::Ideas | Table::Sayings => Page::Talk,
            Table::Council => Page::Council,
        };
    }

    /// `stage` is that of the chosen scene, if it is small and can be run.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        (cast, problems): (&Cast, &[Problem]),
        stage: Option<&Stage>,
        heading: &mut dyn FnMut(&mut Ui),
    ) {
        let (model, page) = (&*desk.model, self.page);
        let own = |it: &Problem| {
            if let Place::Town(row) = it.place { Some((row, it.message.clone())) } else { None }
        };
        let sheet =
            Sheet { desk, model, fields: Fields::new(problems.iter().filter_map(own).collect()) };
        let chosen = model.scenes.iter().find(|(id, _)| cast.is(id));
        let (mut town, mut draft, mut edits) = (Town::clone(&model.town), None, Vec::new());
        if let Some(stage) = stage.filter(|it| it.clock().is_some()) {
            layout::details_panel(ui, |ui| census::show(ui, stage));
        }
        layout::centre(ui, |ui| {
            heading(ui);
            if model.town.is_empty() {
                help(ui, msg!("town-help"));
                if Button::primary(tr!("town-begin")).pressed(ui) {
                    edits.push(
                        Merge::new(desk.model.clone(), Arc::new(samples::town()))
                            .edit(&[Newcomer::Town], &[]),
                    );
                    draft = chosen.map(|(_, it)| Scene {
                        townsfolk: Some(Townsfolk::for_scene(it)),
                        ..Scene::clone(it)
                    });
                }
                return;
            }
            self.pages(ui);
            ui.push_id(page, |ui| {
                layout::scrolling(ui, ui.available_height(), |ui| {
                    layout::narrow(ui, WIDTH, |ui| {
                        ui.spacing_mut().item_spacing.y = GAP * 0.75;
                        match (page, chosen) {
                            (Page::Scene, None) => help(ui, msg!("plan-needs-scene")),
                            (Page::Scene, Some((_, old))) => {
                                scene::show(ui, &sheet, draft.insert(Scene::clone(old)))
                            }
                            (Page::People, _) => people::show(ui, &sheet, &mut town),
                            (Page::Errands, _) => errands::show(ui, &sheet, &mut town),
                            (Page::Talk, _) => talk::show(ui, &sheet, &mut town),
                            (Page::Council, _) => council::show(ui, &sheet, &mut town),
                            (Page::Sound, _) => sounds::show(ui, &sheet, &mut town),
                        }
                    })
                })
            });
        });
        edits.extend((town != *model.town).then(|| Edit::PutTown(town.into())));
        let changed = chosen.zip(draft).filter(|((_, old), new)| ***old != *new);
        edits.extend(changed.map(|((id, _), new)| Edit::PutScene(id.clone(), new)));
        if !edits.is_empty() {
            desk.revise(Revision { value: Edit::Several(edits), gesture: sheet.gesture() });
        }
    }

    fn pages(&mut self, ui: &mut Ui) {
        let pages = [
            (Page::Scene, tr!("town-scene")),
            (Page::People, tr!("town-people")),
            (Page::Errands, tr!("table-errands")),
            (Page::Talk, tr!("town-talk")),
            (Page::Council, tr!("table-council")),
            (Page::Sound, tr!("town-sound")),
        ];
        if layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.page, pages)) {
            ui.ctx().request_repaint();
        }
    }
}

impl std::ops::Deref for Sheet<'_> {
    type Target = Fields<Row>;

    fn deref(&self) -> &Fields<Row> {
        &self.fields
    }
}
