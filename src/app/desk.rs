use super::shell::Command;
use crate::diorama::{Artworks, Soundscape};
use crate::locale::Message;
use crate::model::town::Voice;
use crate::model::{Edit, Model, PersonId, Place, SceneId};
use egui::Id;
use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

/// What a workspace is given for one frame: the model, and a way to ask for things.
pub struct Desk {
    pub model: Arc<Model>,
    /// What its scenes' backdrops show.
    pub artworks: Artworks,
    /// Whether a file dialog is up, which a workspace's own dialogs must make way for.
    pub is_covered: bool,
    /// The folder of the translations that the user has added.
    pub languages: Option<PathBuf>,
    requests: RefCell<Vec<Request>>,
}

/// Something that the shell does once the frame is drawn.
pub enum Request {
    /// An edit, or the reason to give for not making one.
    Edit(Result<Edit, Message>),
    /// Part of a drag, or of typing, in the widget with this id. All of it is one step of undo.
    Gesture(Id, Edit),
    Command(Command),
    /// Plays these Persons in the preview.
    TryOut(Vec<PersonId>),
    /// Shows this part of the model, in whichever workspace has it.
    Visit(Place),
    ChoosePhoto,
    ChooseBackdrop(SceneId),
    /// A recording, for this strand of a town's sound.
    ChooseSound(Voice),
    /// Plays this, for as long as it is asked for in every frame.
    Hear(Soundscape),
    /// Saves this SVG.
    SavePicture(PictureFormat, String),
    /// Saves a picture or a clip of a run.
    Shoot(Box<super::Take>),
    Analyse(super::analyse::Errand),
    Export(super::export::Errand),
    Mission(super::mission::Errand),
    Study(super::fieldwork::Errand),
}

/// What an editor has made of a value.
pub struct Revision<T> {
    pub value: T,
    /// The widget, if this is part of a drag.
    pub gesture: Option<Id>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PictureFormat {
    Png,
    Svg,
}

impl<T> Revision<T> {
    pub fn once(value: T) -> Self {
        Self { value, gesture: None }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Revision<U> {
        Revision { value: change(self.value), gesture: self.gesture }
    }
}

impl Desk {
    pub fn new(model: Arc<Model>, artworks: Artworks, is_covered: bool) -> Self {
        Self { model, artworks, is_covered, languages: None, requests: RefCell::default() }
    }

    pub fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn edit(&self, edit: Edit) {
        self.attempt(Ok(edit));
    }

    pub fn attempt(&self, edit: Result<Edit, Message>) {
        self.ask(Request::Edit(edit));
    }

    pub fn gesture(&self, widget: Id, edit: Edit) {
        self.ask(Request::Gesture(widget, edit));
    }

    pub fn revise(&self, Revision { value, gesture }: Revision<Edit>) {
        match gesture {
            Some(widget) => self.gesture(widget, value),
            None => self.edit(value),
        }
    }

    pub fn command(&self, command: Command) {
        self.ask(Request::Command(command));
    }

    pub fn into_requests(self) -> Vec<Request> {
        self.requests.into_inner()
    }
}
