//! The Export workspace.

mod contents;
mod names;
mod page;

use super::Desk;
use super::desk::Request;
use super::memo::Memo;
use crate::diorama::maquette::Subject;
use crate::formats::{Export, ExportFormat};
use crate::locale::{Message, msg, tr};
use crate::model::{MissionId, Model};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::{Button, Row, layout};
use egui::Ui;
use egui_phosphor::regular as icons;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Exporter {
    format: ExportFormat,
    subject: Subject,
    mission: Option<MissionId>,
    with_runtime: bool,
    withholds: bool,
    /// The last of each format, the latest last.
    written: Vec<Written>,
    contents: Memo<Export, contents::Contents>,
    names: names::Names,
}

/// All that the user has chosen, except where it goes.
#[derive(Clone, PartialEq)]
pub struct Order {
    pub export: Export,
    /// Whether to leave out the values that could give an informant away.
    withholds: bool,
}

/// What the shell is asked to do.
pub enum Errand {
    /// It asks where.
    Write(Order),
    /// It asks for an artist's file, and puts the model into that.
    Into(Order),
    Repeat(Order, PathBuf),
}

struct Written {
    order: Order,
    path: PathBuf,
    /// The model as it then was.
    model: Arc<Model>,
}

impl Default for Exporter {
    fn default() -> Self {
        Self {
            format: ExportFormat::Gltf,
            subject: Subject::Usual,
            mission: None,
            with_runtime: true,
            withholds: false,
            written: Vec::new(),
            contents: Memo::default(),
            names: names::Names::default(),
        }
    }
}

impl Order {
    /// As much of a model as is to be written.
    pub fn model(&self, whole: &Arc<Model>) -> Result<Arc<Model>, Message> {
        match self.withholds && whole.revealing().next().is_some() {
            true => whole.edited(whole.forgetting(whole.revealing())).map(Arc::new),
            false => Ok(whole.clone()),
        }
    }
}

impl Exporter {
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        if self.subject.scene(&desk.model).is_err() {
            self.subject = Subject::Usual;
        }
        self.mission.take_if(|id| !desk.model.missions.contains_key(id));
        layout::list_panel(ui, |ui| self.targets(ui));
        if self.format.carries_model() || self.format == ExportFormat::Lua {
            layout::details_panel(ui, |ui| self.names.show(ui, desk));
        }
        layout::centre(ui, |ui| {
            let export =
                Export { languages: desk.languages.clone(), ..self.order(self.format).export };
            let contents = self
                .contents
                .get(&desk.model, export.clone(), || contents::Contents::of(&desk.model, &export));
            layout::footer(ui, "export", |ui| self.buttons(ui, desk, contents.refusal.as_ref()));
            layout::scrolling(ui, ui.available_height(), |ui| self.page(ui, desk, &contents));
        });
    }

    /// The export that was made last, as it would be made now.
    pub fn last(&self) -> Option<(Order, PathBuf)> {
        self.written.last().map(|written| (self.repeat(written), written.path.clone()))
    }

    pub fn record(&mut self, order: Order, path: PathBuf, model: Arc<Model>) {
        self.written.retain(|earlier| earlier.order.export.format != order.export.format);
        self.written.push(Written { order, path, model });
    }

    fn order(&self, format: ExportFormat) -> Order {
        let subject = if format.is_3d() { self.subject.clone() } else { Subject::Usual };
        let with_runtime = self.with_runtime && format == ExportFormat::Lua;
        let mission = self.mission.clone().filter(|_| format == ExportFormat::Course);
        Order {
            export: Export { subject, with_runtime, mission, ..Export::to(format) },
            withholds: self.withholds,
        }
    }

    /// A file keeps showing what it showed. Only what is withheld follows the switch.
    fn repeat(&self, written: &Written) -> Order {
        // A scripter may have changed the runtime since.
        let export = Export { with_runtime: false, ..written.order.export.clone() };
        Order { export, withholds: self.withholds }
    }

    fn targets(&mut self, ui: &mut Ui) {
        use ExportFormat::{Collada, Course, Csv, Gltf, GraphMl, Lua, Model, Workbook};
        let groups: [(_, &[_]); 4] = [
            (msg!("export-for-trainees"), &[Course]),
            (msg!("export-for-artists"), &[Gltf, Collada]),
            (msg!("export-for-engines"), &[Lua, Model]),
            (msg!("export-for-analysts"), &[Workbook, Csv, GraphMl]),
        ];
        for (caption, formats) in groups {
            layout::section(ui, caption, |_| ());
            for &format in formats {
                let (name, icon, _) = page::describe(format);
                let row =
                    Row::new(name).icon(icon).trailing(Some(format!(".{}", format.extension())));
                if ui.add(row.selected(format == self.format)).clicked() {
                    self.format = format;
                }
            }
        }
    }

    fn buttons(&self, ui: &mut Ui, desk: &Desk, refusal: Option<&Message>) {
        if let Some(reason) = refusal {
            layout::card(ui, palette(ui.ctx()).notice, |ui| ui.add(Style::Strong.text(reason)));
            return;
        }
        let written = self.written.iter().find(|it| it.order.export.format == self.format);
        if let Some(Written { path, model, order }) = written {
            let file = path.file_name().unwrap_or_default().display().to_string();
            let is_current = Arc::ptr_eq(model, &desk.model) && order.withholds == self.withholds;
            let state = if is_current {
                msg!("export-current", file = file)
            } else {
                msg!("export-stale", file = file)
            };
            ui.add(Style::Small.text(state));
        }
        layout::flow(ui, |ui| {
            let ask = |errand| desk.ask(Request::Export(errand));
            if let Some(written) = written
                && Button::primary(tr!("export-again")).icon(icons::ARROW_CLOCKWISE).pressed(ui)
            {
                ask(Errand::Repeat(self.repeat(written), written.path.clone()));
            }
            let button = if written.is_some() { Button::plain } else { Button::primary };
            let label = if self.format == ExportFormat::Course {
                tr!("course-publish")
            } else {
                tr!("export-button")
            };
            if button(label).icon(icons::EXPORT).pressed(ui) {
                ask(Errand::Write(self.order(self.format)));
            }
            if self.format.is_3d() && Button::plain(tr!("export-into")).pressed(ui) {
                ask(Errand::Into(self.order(self.format)));
            }
        });
        ui.add_space(GAP / 2.0);
    }
}
