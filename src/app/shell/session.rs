use super::autosave::Autosave;
use super::problems::Problems;
use crate::app::Desk;
use crate::app::analyse::Analyse;
use crate::app::export::Exporter;
use crate::app::fieldwork::Fieldwork;
use crate::app::import::Import;
use crate::app::merge::MergeForm;
use crate::app::mission::Missions;
use crate::app::model::Workbench;
use crate::app::preview::Preview;
use crate::formats::file::{self, Stamp};
use crate::formats::media::Media;
use crate::locale::{Message, msg, tr};
use crate::model::{Document, Edit, Model, Place};
use crate::player::Player;
use egui::{Id, Ui};
use std::path::PathBuf;
use std::sync::Arc;
use strum::VariantArray;

/// An open model, and where the user is in it.
pub struct Session {
    pub document: Document,
    /// Where it is saved, and what that file was like when it was last read or written.
    pub file: Option<(PathBuf, Option<Stamp>)>,
    /// The model as it was opened or last saved.
    pub clean: Arc<Model>,
    pub media: Media,
    pub autosave: Autosave,
    /// Whether a protected study has been open. The model may then hold its answers, so no copy of
    /// it is made unasked.
    pub is_confidential: bool,
    pub problems: Problems,
    pub merge: Option<MergeForm>,
    pub workspace: Workspace,
    pub workbench: Workbench,
    pub fieldwork: Fieldwork,
    pub analyse: Analyse,
    pub import: Option<Import>,
    pub missions: Missions,
    /// While a mission is being played or reviewed, it has the whole window.
    pub player: Option<Player>,
    pub preview: Preview,
    pub export: Exporter,
    gesturing: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Workspace {
    Model,
    Interview,
    Analyse,
    Mission,
    Preview,
    Export,
}

impl Session {
    pub fn new(model: Model) -> Self {
        let document = Document::new(model);
        Self {
            clean: document.model().clone(),
            workbench: Workbench::new(document.model()),
            document,
            file: None,
            media: Media::default(),
            autosave: Autosave::default(),
            problems: Problems::default(),
            merge: None,
            workspace: Workspace::Model,
            is_confidential: false,
            fieldwork: Fieldwork::default(),
            analyse: Analyse::default(),
            import: None,
            missions: Missions::default(),
            player: None,
            preview: Preview::default(),
            export: Exporter::default(),
            gesturing: Id::NULL,
        }
    }

    pub fn has_changes(&self) -> bool {
        !Arc::ptr_eq(&self.clean, self.document.model())
    }

    pub fn name(&self) -> String {
        let named = self.document.model().name.clone().filter(|name| !name.trim().is_empty());
        named.or_else(|| self.file_stem()).unwrap_or_else(|| tr!("untitled"))
    }

    /// A name for a file made from this model.
    pub fn file_name(&self, extension: &str) -> String {
        format!(
            "{}.{extension}",
            self.file_stem().unwrap_or_else(|| file::plain_name(&self.name()))
        )
    }

    pub fn state(&self) -> Message {
        match (&self.file, self.has_changes()) {
            (None, _) => msg!("state-never-saved"),
            (_, true) => msg!("state-changed"),
            (_, false) => msg!("state-saved"),
        }
    }

    /// An edit that joins the last in one step of undo, if that came from the same widget.
    pub fn gesture(&mut self, widget: Id, edit: Edit) -> Result<(), Message> {
        if std::mem::replace(&mut self.gesturing, widget) != widget {
            self.document.end_gesture();
        }
        self.document.apply_in_gesture(edit)
    }

    pub fn visit(&mut self, place: Place) {
        self.workspace = Workspace::Preview;
        match place {
            Place::Scene(scene) | Place::Member { scene, .. } => self.preview.select(scene),
            Place::Mission(id, part) => {
                self.workspace = Workspace::Mission;
                self.missions.visit(self.document.model(), id, part);
            }
            Place::Lexicon => self.preview.show_meanings(),
            Place::Settings => self.preview.show_rules(),
            Place::Town((table, _)) => self.preview.show_town(table),
            Place::Work(entry) => self.preview.show_work(self.document.model(), entry),
            place => {
                self.workspace = Workspace::Model;
                self.workbench.visit(self.document.model(), place);
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        match self.workspace {
            Workspace::Model => {
                self.preview.offer_return(ui, desk);
                self.workbench.show(ui, desk);
            }
            Workspace::Interview => self.fieldwork.show(ui, desk),
            Workspace::Analyse => self.analyse.show(ui, desk),
            Workspace::Mission => self.missions.show(ui, desk, self.problems.latest(ui, desk)),
            Workspace::Preview => {
                let problems = self.problems.latest(ui, desk);
                self.preview.show(ui, desk, &problems)
            }
            Workspace::Export => self.export.show(ui, desk),
        }
        self.import.take_if(|import| !import.show(ui, desk));
        self.merge.take_if(|merge| !merge.show(ui, desk));
    }

    fn file_stem(&self) -> Option<String> {
        Some(self.file.as_ref()?.0.file_stem()?.to_string_lossy().into_owned())
    }
}
