use super::shell::Command;
use crate::formats::ExportFormat;
use crate::model::{Edit, Model, PersonId, SceneId};
use eframe::egui::Id;
use std::cell::RefCell;
use std::sync::Arc;

/// What a workspace is given for one frame: the model, and a way to ask for things.
pub struct Desk {
    pub model: Arc<Model>,
    requests: RefCell<Vec<Request>>,
}

/// Something that the shell does once the frame is drawn.
pub enum Request {
    Edit(Edit),
    /// Part of a drag, or of typing, in the widget with this id. All of it is one step of undo.
    Gesture(Id, Edit),
    Command(Command),
    /// Plays these Persons in the preview.
    TryOut(Vec<PersonId>),
    /// Shows this Person's views in the Model workspace.
    ShowPerson(PersonId),
    ImportSampleAnswers,
    Import(Box<super::analyse::Import>),
    Export(ExportFormat, Option<SceneId>),
}

impl Desk {
    pub fn new(model: Arc<Model>) -> Self {
        Self { model, requests: RefCell::default() }
    }

    pub fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn edit(&self, edit: Edit) {
        self.ask(Request::Edit(edit));
    }

    pub fn gesture(&self, widget: Id, edit: Edit) {
        self.ask(Request::Gesture(widget, edit));
    }

    pub fn command(&self, command: Command) {
        self.ask(Request::Command(command));
    }

    pub fn into_requests(self) -> Vec<Request> {
        self.requests.into_inner()
    }
}
