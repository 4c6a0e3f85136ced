//! The Interview workspace: a study's design, its voices, and the interviews held so far.
//!
//! A study is not part of the model and has no Save. Each change is one short line added to its
//! folder, which is written at once. Longer work is asked of the shell.

mod consent;
mod details;
mod dialogs;
mod intake;
mod list;
mod method;
mod record;
mod sampling;
mod voices;

pub use details::DetailsForm;
pub use dialogs::passphrase_field;

use super::Desk;
use super::desk::Request;
use super::memo::Memo;
use super::sitting::{Exit, Kit, Sitting};
use super::sound::Sound;
use crate::app::form;
use crate::formats::FileError;
use crate::formats::study::{Contents, Folder, Passphrase};
use crate::locale::{msg, tr};
use crate::model::{Model, PersonId};
use crate::study::{Amendment, Cue, Details, Token};
use crate::ui::text::Style;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, layout};
use dialogs::Dialog;
use egui::Ui;
use intake::Intake;
use std::sync::Arc;

/// An interview to go straight to, or to take consent for if it has not begun.
#[derive(Clone)]
pub struct Appointment {
    pub folder: Folder,
    pub id: Token,
    pub pseudonym: String,
    pub person: PersonId,
}

/// What the workspace asks of the shell.
pub enum Errand {
    Create { name: String, passphrase: Option<Passphrase> },
    Open,
    Recast,
    Send(Contents),
    Merge,
    Analyse,
    Withdraw(Token),
    ImportVoice(String, Cue),
    SaveRemarks(Token),
    Complain(FileError),
}

#[derive(Default)]
pub struct Fieldwork {
    pub open: Option<Open>,
    dialog: Option<Dialog>,
}

/// A study, and where the user is in it.
pub struct Open {
    pub folder: Folder,
    sound: Sound,
    page: Page,
    sampling: sampling::Sampling,
    voices: voices::Voices,
    script: consent::Draft,
    intake: Option<Intake>,
    /// What a new interview takes over from the one before.
    usual: Details,
    sitting: Option<Sitting>,
    /// Whether the model has anyone or anything that the cast lacks.
    is_behind: Memo<Arc<Model>, bool>,
}

enum Page {
    Sampling,
    Consent,
    Voices,
    Interview(record::Record),
}

impl Fieldwork {
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        match &mut self.open {
            Some(open) => {
                if !open.show(ui, desk, &mut self.dialog) {
                    self.close(desk);
                }
            }
            None => layout::centre(ui, |ui| self.invitation(ui, desk)),
        }
        self.dialog.take_if(|dialog| !dialog.show(ui, desk));
    }

    /// Whether an interview is being held, which takes the whole window.
    pub fn is_sitting(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.sitting.is_some())
    }

    pub fn show_sitting(&mut self, ui: &mut Ui, desk: &Desk) {
        let Some(open) = &mut self.open else { return };
        let (kit, Some(sitting)) =
            (&mut Kit { folder: &mut open.folder, sound: &mut open.sound }, &mut open.sitting)
        else {
            return;
        };
        let Some(exit) = sitting.show(ui, kit) else { return };
        let id = sitting.id;
        attend(desk, open.finish());
        open.visit(id);
        if let Exit::Withdrawal = exit {
            self.dialog = Some(Dialog::Withdraw(id));
        }
        ui.ctx().request_repaint();
    }

    fn close(&mut self, desk: &Desk) {
        self.open.take().into_iter().for_each(|mut open| attend(desk, open.finish()));
    }

    fn invitation(&mut self, ui: &mut Ui, desk: &Desk) {
        form::invitation(ui, [msg!("study-empty-title"), msg!("study-empty-body")], |ui| {
            if Button::primary(tr!("study-new")).pressed(ui) {
                self.dialog = Some(Dialog::create(desk.model.name.clone().unwrap_or_default()));
            }
            if Button::plain(tr!("study-open")).pressed(ui) {
                ask(desk, Errand::Open);
            }
        });
    }
}

impl Open {
    pub fn new(folder: Folder, sound: Sound) -> Self {
        Self {
            folder,
            sound,
            page: Page::Sampling,
            sampling: Default::default(),
            voices: Default::default(),
            script: Default::default(),
            intake: None,
            usual: Details::default(),
            sitting: None,
            is_behind: Memo::default(),
        }
    }

    /// Goes on with an interview, or asks for consent to one that has not begun.
    pub fn keep(
        &mut self,
        id: Token,
        pseudonym: String,
        person: PersonId,
    ) -> Result<(), FileError> {
        if self.folder.interview(id).is_some() {
            return self.sit(id);
        }
        self.intake = Some(Intake::new(self, id, Some((pseudonym, person))));
        Ok(())
    }

    /// Ends any interview that is being held, and stores what has been typed or recorded.
    pub fn finish(&mut self) -> Result<(), FileError> {
        let kit = &mut Kit { folder: &mut self.folder, sound: &mut self.sound };
        let held = self.sitting.take().map_or(Ok(()), |mut sitting| sitting.finish(kit));
        self.leave_page().and(held)
    }

    /// Returns whether the study stays open.
    fn show(&mut self, ui: &mut Ui, desk: &Desk, dialog: &mut Option<Dialog>) -> bool {
        let mut stays_open = true;
        layout::list_panel(ui, |ui| stays_open = self.list(ui, desk, dialog));
        match &self.page {
            Page::Sampling => {
                layout::details_panel(ui, |ui| method::show(ui, desk, &mut self.folder))
            }
            Page::Interview(record) if self.folder.interview(record.id).is_some() => {
                self.record_details(ui, desk, dialog)
            }
            Page::Interview(_) => self.page = Page::Sampling,
            Page::Consent | Page::Voices => {}
        }
        layout::centre(ui, |ui| {
            self.notices(ui, desk);
            match self.page {
                Page::Sampling => self.sampling.show(ui, desk, &mut self.folder),
                Page::Consent => self.consent(ui, desk),
                Page::Voices => self.voices(ui, desk),
                Page::Interview(_) => self.record(ui, desk),
            }
        });
        self.show_intake(ui, desk);
        stays_open
    }

    fn notices(&mut self, ui: &mut Ui, desk: &Desk) {
        let notice = |ui: &mut Ui, words: String, button: Option<String>| {
            layout::card(ui, palette(ui.ctx()).notice, |ui| {
                layout::line_from_end(ui, 0.0, |ui| {
                    let is_pressed = button.is_some_and(|label| Button::plain(label).pressed(ui));
                    ui.with_layout(layout::column(), |ui| ui.add(Style::Body.text(words)));
                    is_pressed
                })
            })
        };
        let (cast, model) = (self.folder.study().cast.clone(), &desk.model);
        let is_behind = || {
            let wanted = model.cast(&cast);
            wanted.persons != cast.persons || wanted.actions != cast.actions
        };
        if *self.is_behind.get(model, cast.clone(), is_behind)
            && matches!(self.page, Page::Sampling)
            && notice(ui, tr!("study-behind"), Some(tr!("study-recast")))
        {
            ask(desk, Errand::Recast);
        }
        if let Some(first) = self.folder.damage.first()
            && notice(ui, first.to_string(), Some(tr!("ok")))
        {
            self.folder.damage.remove(0);
        }
        if let Some(failure) = self.sound.failure().filter(|_| !matches!(self.page, Page::Sampling))
        {
            notice(ui, failure.to_string(), None);
        }
    }

    fn turn_to(&mut self, desk: &Desk, page: Page) {
        attend(desk, self.leave_page());
        self.page = page;
    }

    fn leave_page(&mut self) -> Result<(), FileError> {
        self.sound.stop();
        let recorded = self.voices.stop(&mut self.folder);
        let Page::Interview(record) = &mut self.page else { return recorded };
        let notes = record.form.unsaved().filter(|_| self.folder.interview(record.id).is_some());
        notes.map_or(Ok(()), |entry| self.folder.record(record.id, entry)).and(recorded)
    }

    /// The interview on show is read again if its notes have changed, or typing would put the old ones back.
    pub fn adopt(&mut self, folder: Folder) {
        let old = std::mem::replace(&mut self.folder, folder);
        if let Page::Interview(record::Record { id, .. }) = self.page
            && old.interview(id).map(|it| &it.details)
                != self.folder.interview(id).map(|it| &it.details)
        {
            self.visit(id);
        }
    }

    fn visit(&mut self, id: Token) {
        self.page = self
            .folder
            .interview(id)
            .map_or(Page::Sampling, |one| Page::Interview(record::Record::new(one)));
    }

    fn sit(&mut self, id: Token) -> Result<(), FileError> {
        self.leave_page()?;
        self.folder.resume(id)?;
        self.sitting = self.folder.interview(id).map(Sitting::new);
        Ok(())
    }
}

fn ask(desk: &Desk, errand: Errand) {
    desk.ask(Request::Study(errand));
}

/// Tells the user of a change that could not be stored.
fn attend(desk: &Desk, outcome: Result<(), FileError>) {
    outcome.unwrap_or_else(|error| ask(desk, Errand::Complain(error)));
}

fn amend(ui: &Ui, desk: &Desk, folder: &mut Folder, amendment: Amendment) {
    attend(desk, folder.amend(amendment));
    ui.ctx().request_repaint();
}
