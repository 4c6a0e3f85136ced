//! The work on a study that needs a file dialog, or takes too long for a frame.

use super::App;
use super::chooser::Wanted;
use super::prompt::Prompt;
use super::session::{Session, Workspace};
use crate::analysis::traces;
use crate::app::fieldwork::{Appointment, Errand, Open};
use crate::app::sound::{self, Sound};
use crate::formats::speech::Speech;
use crate::formats::study::{
    Contents, Folder, INTERVIEW_EXTENSION, PACK_EXTENSION, Passphrase, Received, STUDY_EXTENSION,
};
use crate::formats::{FileError, file};
use crate::locale::{Message, msg};
use crate::model::Model;
use crate::study::{Answers, Cue, Interview, Token};
use crate::ui::photos;
use std::path::PathBuf;

impl App {
    pub(super) fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Create { name, passphrase } => self.create_study(name, passphrase),
            Errand::Open => {
                let wanted =
                    Wanted::to_read(msg!("study-open"), &[STUDY_EXTENSION, PACK_EXTENSION]);
                self.choose(wanted, Self::open_study);
            }
            Errand::Recast => {
                let Some(session) = &self.session else { return };
                let (model, media) = (session.document.model().clone(), session.media.clone());
                self.change_study(move |folder| folder.recast(&model, &media), |_, ()| ());
            }
            Errand::Send(contents) => self.send_study(contents),
            Errand::Merge => {
                let extensions = [PACK_EXTENSION, STUDY_EXTENSION, INTERVIEW_EXTENSION];
                self.choose(Wanted::to_read(msg!("choose-pack"), &extensions), Self::merge_study);
            }
            Errand::Analyse => self.analyse_study(),
            Errand::Withdraw(id) => {
                let gone: Vec<_> = self
                    .study()
                    .and_then(|folder| folder.interview(id))
                    .cloned()
                    .into_iter()
                    .collect();
                self.change_study(
                    move |folder| folder.withdraw(id),
                    move |app, ()| app.after_withdrawal(msg!("withdrawn"), &gone),
                );
            }
            Errand::ImportVoice(language, cue) => self.import_voice(language, cue),
            Errand::SaveRemarks(id) => self.save_remarks(id),
            Errand::Complain(error) => self.complain(msg!("cannot-save-title"), &error),
        }
    }

    /// The study that is open.
    pub fn study(&self) -> Option<&Folder> {
        Some(&self.session.as_ref()?.fieldwork.open.as_ref()?.folder)
    }

    /// With no model open, the study's cast becomes one.
    pub(super) fn take_up_study(&mut self, folder: Folder) {
        self.close_study();
        self.preferences.remember(folder.file());
        let cast = &folder.study().cast;
        let session = self.session.get_or_insert_with(|| {
            let starter = Model { name: cast.name.clone(), ..Model::starter() };
            Session::new(cast_into(starter, cast))
        });
        session.media.adopt(folder.photos());
        photos::publish(&self.context, &session.media);
        session.is_confidential |= folder.is_protected();
        session.workspace = Workspace::Interview;
        session.fieldwork.open =
            Some(Open::new(folder, Sound::new(&self.context, self.options.sound)));
        self.context.request_repaint();
    }

    pub(super) fn keep_appointment(
        &mut self,
        Appointment { folder, id, pseudonym, person }: Appointment,
    ) {
        self.take_up_study(folder);
        let open = self.session.as_mut().and_then(|session| session.fieldwork.open.as_mut());
        if let Some(Err(error)) = open.map(|open| open.keep(id, pseudonym, person)) {
            self.complain(msg!("cannot-open-title"), &error);
        }
    }

    pub(super) fn close_study(&mut self) {
        let open = self.session.as_mut().and_then(|session| session.fieldwork.open.take());
        if let Some(Err(error)) = open.map(|mut open| open.finish()) {
            self.complain(msg!("cannot-save-title"), &error);
        }
    }

    pub(super) fn merge_study(&mut self, path: PathBuf) {
        self.change_study(
            move |folder| folder.receive(&path),
            |app, Received { new, extended, withdrawn, damage }| {
                let news =
                    msg!("merged", new = new, extended = extended, withdrawn = withdrawn.len());
                app.report_damage(damage);
                app.after_withdrawal(news, &withdrawn);
            },
        );
    }

    /// Works on a copy of the study's state, which then takes its place whatever the outcome: a
    /// failure may come after some of the work has reached the disk.
    fn change_study<T: Send + 'static>(
        &mut self,
        change: impl FnOnce(&mut Folder) -> Result<T, FileError> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let Some(mut folder) = self.study().cloned() else { return };
        self.start_writing(
            move || (change(&mut folder), folder),
            |app, (outcome, folder)| {
                let Some(session) = &mut app.session else { return };
                session.media.adopt(folder.photos());
                photos::publish(&app.context, &session.media);
                session.workspace = Workspace::Interview;
                session.fieldwork.open.iter_mut().for_each(|open| open.adopt(folder.clone()));
                match outcome {
                    Ok(done) => then(app, done),
                    Err(error) => app.complain(msg!("study-failed"), &error),
                }
            },
        );
    }

    fn create_study(&mut self, name: String, passphrase: Option<Passphrase>) {
        let Some(session) = &self.session else { return };
        let (model, media) = (session.document.model().clone(), session.media.clone());
        // A protected study's name is among what is protected.
        self.choose(
            Wanted::study_folder(passphrase.is_none().then_some(&name)),
            move |app, path| {
                let create =
                    move || Folder::create(&path, name, (&model, &media), passphrase.as_ref());
                app.start_writing(create, |app, outcome| match outcome {
                    Ok(folder) => app.take_up_study(folder),
                    Err(error) => app.complain(msg!("cannot-save-title"), &error),
                });
            },
        );
    }

    fn send_study(&mut self, contents: Contents) {
        // The model's name could say too much on a memory stick.
        self.choose_named_output(
            msg!("send-title"),
            format!("study.{PACK_EXTENSION}"),
            PACK_EXTENSION,
            move |app, path| {
                let news = msg!("exported", file = path.display().to_string());
                app.change_study(
                    move |folder| folder.send(&path, contents),
                    |app, missing| {
                        app.report_damage(missing);
                        app.news = Some(news);
                    },
                );
            },
        );
    }

    fn report_damage(&mut self, damage: Vec<FileError>) {
        let open = self.session.as_mut().and_then(|session| session.fieldwork.open.as_mut());
        open.into_iter().for_each(|open| open.folder.damage.extend(damage.clone()));
    }

    fn analyse_study(&mut self) {
        let (Some(model), Some(folder)) = (self.model(), self.study().cloned()) else { return };
        let start = (model.taking_in(&folder.study().cast), Vec::new());
        let read = move || {
            let mut answers = Answers::default();
            answers.add_interviews(&folder.interviews().collect::<Vec<_>>());
            Ok(answers)
        };
        self.analyse(start, read, |message| message, Self::cannot_analyse);
    }

    /// What was made of the answers of those who have withdrawn must go too.
    fn after_withdrawal(&mut self, news: Message, gone: &[Interview]) {
        self.news = Some(news);
        let Some(session) = self.session.as_mut().filter(|_| !gone.is_empty()) else { return };
        session.analyse = Default::default();
        let model = session.document.model();
        let values = traces(gone, model);
        if !values.is_empty() {
            let (body, edit) =
                (msg!("traces-body", count = values.len()), model.forgetting(values));
            let prompt = Prompt::new(msg!("traces-title"), body)
                .answer(msg!("traces-clear"), |app| {
                    app.after_edit(|session| session.document.apply(edit))
                });
            self.prompt = Some(prompt.answer(msg!("traces-keep"), |_| ()));
        }
    }

    fn import_voice(&mut self, language: String, cue: Cue) {
        self.choose(Wanted::to_read(msg!("voices-import"), &sound::EXTENSIONS), |app, path| {
            app.change_study(
                move |folder| folder.set_voice(language, cue, &sound::import(&path)?),
                |_, ()| (),
            );
        });
    }

    fn save_remarks(&mut self, id: Token) {
        self.choose_named_output(
            msg!("interview-save-remarks"),
            format!("{}.wav", id.code()),
            "wav",
            move |app, path| {
                let Some(folder) = app.study().cloned() else { return };
                app.write_out(path, move |path| {
                    let mut all = Speech::default();
                    for remark in
                        folder.interview(id).into_iter().flat_map(|interview| &interview.remarks)
                    {
                        all.0.extend(
                            Speech::from_wav(&folder.fetch(Some(id), remark.sound)?)
                                .unwrap_or_default()
                                .0,
                        );
                    }
                    file::replace(path, |out| out.write_all(&all.to_wav()))
                });
            },
        );
    }
}

/// A model with everyone and everything of a cast, exactly as the cast has them.
fn cast_into(mut model: Model, cast: &Model) -> Model {
    model.persons.extend(
        cast.persons
            .iter()
            .filter(|(id, _)| !id.is_root())
            .map(|(id, person)| (id.clone(), person.clone())),
    );
    model.actions.extend(cast.actions.clone());
    model
}
