//! The dialog in which the user says what a table's columns mean, and sees what comes of it.

mod columns;
mod preview;
mod values;
mod wide;

use super::Desk;
use super::analyse::Errand;
use super::desk::Request;
use crate::formats::FileError;
use crate::formats::table::{Column, Mapping, Summary, Table, companions};
use crate::locale::{msg, tr};
use crate::study::Answers;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Choice, Picker, Toggle, layout, segments};
use egui::Ui;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LABEL: [f32; 2] = [200.0, CONTROL];

#[derive(Clone)]
pub struct Import {
    /// Each with what its columns hold.
    sheets: Arc<[(Table, Vec<Summary>)]>,
    sheet: usize,
    /// The other files of the same export, which are read in the same way.
    companions: Vec<PathBuf>,
    mapping: Mapping,
    /// Whether it has a row for each informant. The mapping cannot say until a rating is chosen.
    is_wide: bool,
    /// The ends of the scale as they are typed, which may be the wrong way round for a moment.
    scale: [f64; 2],
    /// Whether to add to the answers that are here already, if there are any.
    pub adds: Option<bool>,
    preview: preview::Preview,
    failure: Option<FileError>,
}

impl Import {
    /// There is at least one sheet.
    pub fn new(sheets: Vec<Table>) -> Self {
        let sheet = sheets.iter().position(Table::looks_like_answers).unwrap_or(0);
        let mut import = Self {
            companions: sheets.iter().flat_map(companions).collect(),
            sheets: sheets
                .into_iter()
                .map(|table| (table.summaries(), table))
                .map(|(summaries, table)| (table, summaries))
                .collect(),
            sheet,
            mapping: Mapping::default(),
            is_wide: false,
            scale: [-1.0, 1.0],
            adds: None,
            preview: preview::Preview::default(),
            failure: None,
        };
        import.guess();
        import
    }

    pub fn path(&self) -> &Path {
        self.table().path()
    }

    pub fn read_into(&self, answers: &mut Answers) -> Result<(), FileError> {
        let mapping = self.mapping()?;
        self.table().read_into(answers, &mapping)?;
        self.companions
            .iter()
            .try_for_each(|path| Table::open(path, None)?.read_into(answers, &mapping))
    }

    /// As it stands, without what belongs to the other shape of table.
    pub fn mapping(&self) -> Result<Mapping, FileError> {
        let scale = self
            .scale
            .try_into()
            .map_err(|message: crate::locale::Message| FileError::new(self.path(), message))?;
        let sheet = self.table().sheet().filter(|_| self.sheets.len() > 1).map(String::from);
        let mut mapping = Mapping { scale: Some(scale), sheet, ..self.mapping.clone() };
        match self.is_wide {
            true => mapping
                .columns
                .retain(|column, _| matches!(column, Column::Informant | Column::Person)),
            false => mapping.ratings.clear(),
        }
        Ok(mapping)
    }

    /// Takes a mapping that was saved, or guessed.
    pub fn adopt(&mut self, mapping: Mapping) {
        let named =
            self.sheets.iter().position(|(table, _)| table.sheet() == mapping.sheet.as_deref());
        (self.sheet, self.is_wide) = (named.unwrap_or(self.sheet), mapping.is_wide());
        (self.mapping, self.failure) = (mapping, None);
        match self.mapping.scale {
            Some(scale) => self.scale = scale.into(),
            None => self.suggest_scale(),
        }
    }

    pub fn fail(&mut self, error: FileError) {
        self.failure = Some(error);
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ui: &Ui, desk: &Desk) -> bool {
        if desk.is_covered {
            return true;
        }
        let file = self.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (mut answer, before, screen) = (None, self.mapping(), ui.ctx().content_rect());
        let dismissed = layout::dialog(
            ui,
            tr!("import-title", file = file),
            (screen.width() - 80.0).min(1180.0),
            |ui| {
                let (_, room) = ui.allocate_space(
                    [ui.available_width(), (screen.height() - 190.0).min(620.0)].into(),
                );
                let [start, end] = layout::split(room, room.width() * 0.51, 3.0 * GAP);
                layout::within(ui, start, |ui| {
                    layout::scrolling(ui, room.height(), |ui| self.form(ui, desk))
                });
                layout::within(ui, end, |ui| {
                    ui.push_id("preview", |ui| {
                        layout::scrolling(ui, room.height(), |ui| {
                            ui.spacing_mut().item_spacing.y = GAP / 2.0;
                            self.choose_values(ui);
                            self.show_preview(ui);
                        })
                    })
                });
                ui.advance_cursor_after_rect(room);
                answer = layout::confirm(ui, tr!("import-button"), self.lack().is_none(), |ui| {
                    self.extras(ui, desk)
                });
            },
        );
        if self.mapping() != before {
            self.failure = None;
            ui.ctx().request_repaint();
        }
        if answer == Some(true) {
            desk.ask(Request::Analyse(Errand::Import(Box::new(self.clone()))));
        }
        !dismissed && answer != Some(false)
    }

    fn table(&self) -> &Table {
        &self.sheets[self.sheet].0
    }

    fn summaries(&self) -> &[Summary] {
        &self.sheets[self.sheet].1
    }

    fn guess(&mut self) {
        self.adopt(Mapping::default().completed(self.table()).unwrap_or_default());
    }

    fn form(&mut self, ui: &mut Ui, desk: &Desk) {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        if self.sheets.len() > 1 {
            let name = |index: usize| self.sheets[index].0.sheet().unwrap_or_default();
            let choices =
                || (0..self.sheets.len()).map(|index| Choice::new(index, name(index))).collect();
            let picker = Picker::new(tr!("import-sheet"), name(self.sheet));
            if let Some(sheet) =
                layout::labelled(ui, tr!("import-sheet"), LABEL, |ui| picker.show(ui, choices))
            {
                self.sheet = sheet;
                self.guess();
            }
        }
        segments(
            ui,
            &mut self.is_wide,
            [(false, msg!("import-long")), (true, msg!("import-wide"))],
        );
        self.choose_columns(ui);
        if self.is_wide {
            self.choose_ratings(ui, &desk.model);
        }
    }

    fn extras(&mut self, ui: &mut Ui, desk: &Desk) {
        if Button::link(tr!("mapping-load")).pressed(ui) {
            desk.ask(Request::Analyse(Errand::LoadMapping));
        }
        let ready = self.mapping().ok().filter(|_| self.lack().is_none());
        if ui.add_enabled(ready.is_some(), Button::link(tr!("mapping-save"))).clicked() {
            ready
                .into_iter()
                .for_each(|mapping| desk.ask(Request::Analyse(Errand::SaveMapping(mapping))));
        }
        if let Some(adds) = &mut self.adds {
            ui.add(Toggle::new(tr!("import-add"), adds));
        }
    }

    fn heading(ui: &mut Ui, title: String) {
        ui.add_space(GAP);
        ui.add(Style::Strong.text(title));
    }
}
