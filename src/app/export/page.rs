//! What a target is for, its choices, and what it will and will not hold.

use super::Exporter;
use super::contents::Contents;
use crate::app::Desk;
use crate::diorama::maquette::Subject;
use crate::figure::{Appearance, Pose};
use crate::formats::ExportFormat;
use crate::locale::{Message, msg, tr};
use crate::model::{Model, PersonId, SAFE_INFORMANTS};
use crate::ui::pictures;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, ROUNDING, palette};
use crate::ui::widgets::{Choice, Picker, Toggle, layout};
use egui::{Color32, Ui, pos2, vec2};
use egui_phosphor::regular as icons;

/// The most figures in the picture, and the points between them.
const MOST_SHOWN: usize = 9;
const SPACING: f32 = 56.0;

/// A format's name, its icon and what it is for.
pub(super) fn describe(format: ExportFormat) -> (Message, &'static str, Message) {
    match format {
        ExportFormat::Gltf => (msg!("format-gltf"), icons::CUBE, msg!("format-gltf-purpose")),
        ExportFormat::Collada => {
            (msg!("format-collada"), icons::CUBE_TRANSPARENT, msg!("format-collada-purpose"))
        }
        ExportFormat::Course => {
            (msg!("format-course"), icons::GRADUATION_CAP, msg!("format-course-purpose"))
        }
        ExportFormat::Lua => (msg!("format-lua"), icons::CODE, msg!("format-lua-purpose")),
        ExportFormat::Model => {
            (msg!("format-model"), icons::GAME_CONTROLLER, msg!("format-model-purpose"))
        }
        ExportFormat::Workbook => {
            (msg!("format-workbook"), icons::TABLE, msg!("format-workbook-purpose"))
        }
        ExportFormat::Csv => (msg!("format-csv"), icons::FILE_TEXT, msg!("format-csv-purpose")),
        ExportFormat::GraphMl => {
            (msg!("format-graphml"), icons::GRAPH, msg!("format-graphml-purpose"))
        }
    }
}

impl Exporter {
    pub(super) fn page(&mut self, ui: &mut Ui, desk: &Desk, contents: &Contents) {
        let (model, (name, _, purpose), colours) =
            (&desk.model, describe(self.format), palette(ui.ctx()));
        ui.add(Style::Title.text(tr!("export-title", format = name)));
        ui.add(Style::Body.text(purpose));
        self.revealing(ui, model);
        if self.format.is_3d() {
            line_up(ui, model, &contents.cast);
            self.choose_subject(ui, model);
        }
        if self.format == ExportFormat::Course {
            self.choose_mission(ui, model);
        }
        if self.format == ExportFormat::Lua {
            ui.add(Toggle::new(tr!("export-runtime"), &mut self.with_runtime));
        }
        list(ui, msg!("export-included"), (icons::CHECK, colours.accent), &contents.included);
        list(ui, msg!("export-lacking"), (icons::X, colours.hostile), &contents.lacking);
    }

    fn revealing(&mut self, ui: &mut Ui, model: &Model) {
        let count = model.revealing().count();
        if count == 0 {
            return;
        }
        layout::card(ui, palette(ui.ctx()).notice, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Style::Strong.text(tr!(
                "export-revealing",
                count = count,
                least = SAFE_INFORMANTS
            )));
            ui.add(Style::Small.text(model.revealing_views()));
            ui.add(Toggle::new(tr!("export-withhold"), &mut self.withholds));
        });
    }

    fn choose_mission(&mut self, ui: &mut Ui, model: &Model) {
        let Some(id) = self.mission.as_ref().or(model.missions.keys().next()) else { return };
        let choices = || {
            model
                .missions
                .keys()
                .map(|id| Choice::new(id.clone(), model.mission_name(id)))
                .collect()
        };
        let picker = Picker::new(tr!("course-mission"), model.mission_name(id));
        let chosen = layout::line(ui, CONTROL, |ui| {
            ui.add(Style::Strong.text(tr!("course-mission")));
            picker.show(ui, choices)
        });
        self.mission = chosen.or(self.mission.take());
    }

    fn choose_subject(&mut self, ui: &mut Ui, model: &Model) {
        let name = |subject: &Subject| match (subject, model.scenes.keys().next()) {
            (Subject::Scene(id), _) | (Subject::Usual, Some(id)) => {
                model.scene_name(id).into_owned()
            }
            (Subject::Usual, None) => tr!("export-everyone"),
            (Subject::Person(id), _) => tr!("export-alone", person = model.person_name(id)),
        };
        let choices = || {
            let usual = model.scenes.is_empty().then_some(Subject::Usual);
            let scenes = usual.into_iter().chain(model.scenes.keys().cloned().map(Subject::Scene));
            let alone = model.family().into_iter().map(|(id, _)| {
                let choice = Choice::person(model, &id).map(Subject::Person);
                Choice { name: name(&choice.value), ..choice }
            });
            scenes
                .map(|subject| Choice::new(subject.clone(), name(&subject)))
                .chain(alone)
                .collect()
        };
        let picker = Picker::new(tr!("export-subject"), name(&self.subject));
        let chosen = layout::line(ui, CONTROL, |ui| {
            ui.add(Style::Strong.text(tr!("export-subject")));
            picker.show(ui, choices)
        });
        chosen.into_iter().for_each(|subject| self.subject = subject);
    }
}

fn list(ui: &mut Ui, caption: Message, mark: (&str, Color32), items: &[Message]) {
    if items.is_empty() {
        return;
    }
    ui.add_space(GAP / 2.0);
    ui.add(Style::Caption.text(caption));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        items.iter().for_each(|item| _ = layout::item(ui, mark, Style::Body.text(item)));
    });
}

fn line_up(ui: &mut Ui, model: &Model, cast: &[PersonId]) {
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), 132.0));
    ui.painter().rect_filled(place, ROUNDING, palette(ui.ctx()).backdrop);
    let count = cast.len().min(MOST_SHOWN);
    for (index, person) in cast.iter().take(count).enumerate() {
        let aside = (index as f32 - (count - 1) as f32 / 2.0) * SPACING;
        let feet = pos2(place.center().x + aside, place.bottom() - 10.0);
        pictures::figure(
            ui.painter(),
            feet,
            62.0,
            &Appearance::of(model, person),
            &Pose::attitude(0.15),
        );
    }
}
