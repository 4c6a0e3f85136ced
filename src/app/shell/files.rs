//! Opening and saving, neither of which may lose work.

use super::App;
use super::chooser::Wanted;
use super::prompt::Prompt;
use super::session::Session;
use crate::app::merge::{MergeForm, Scope};
use crate::formats::file::{self, Stamp};
use crate::formats::media::Media;
use crate::formats::study::{INTERVIEW_EXTENSION, holds_study_files};
use crate::formats::table;
use crate::formats::{self, FileError, Loaded, languages};
use crate::locale::{Message, msg};
use crate::model::{Merge, Model};
use crate::ui::photos;
use egui::ViewportCommand;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where the user is going from the model that is open.
#[derive(Clone)]
pub enum Destination {
    Start,
    NewModel,
    Sample(Box<Model>),
    File(PathBuf),
    Quit,
}

impl App {
    /// Goes there, once any changes have been saved or given up.
    pub(super) fn leave_for(&mut self, destination: Destination) {
        // A study opens beside the model, not in its place.
        let stays = matches!(&destination, Destination::File(path) if holds_study_files(path));
        let Some(session) = self.session.as_ref().filter(|session| session.has_changes() && !stays)
        else {
            return self.go(destination);
        };
        let after_saving = destination.clone();
        let prompt =
            Prompt::new(msg!("unsaved-title", name = session.name()), msg!("unsaved-body"))
                .answer(msg!("unsaved-save"), |app| app.save(Some(after_saving)))
                .answer(msg!("unsaved-discard"), |app| app.go(destination));
        self.prompt = Some(prompt.or_cancel());
    }

    pub(super) fn go(&mut self, destination: Destination) {
        self.news = None;
        match destination {
            Destination::Start => self.replace_session(None),
            Destination::NewModel => self.replace_session(Some(Session::new(Model::starter()))),
            Destination::Sample(model) => self.replace_session(Some(Session::new(*model))),
            Destination::File(path) if holds_study_files(&path) => self.open_study(path),
            Destination::File(path) => {
                let read = move || {
                    let stamp = Stamp::of(&path);
                    Ok((read_with_media(&path)?, path, stamp))
                };
                self.start_opening(read, |app, (opened, path, stamp)| {
                    app.take_up(opened, path, stamp)
                });
            }
            Destination::Quit => {
                self.replace_session(None);
                self.may_quit = true;
                self.context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn open_at_once(&mut self, path: PathBuf) {
        let stamp = Stamp::of(&path);
        read_with_media(&path)
            .into_iter()
            .for_each(|opened| self.take_up(opened, path.clone(), stamp));
    }

    pub(super) fn choose_model(&mut self) {
        self.choose(Wanted::model_or_study(), |app, path| app.leave_for(Destination::File(path)));
    }

    pub(super) fn save(&mut self, then: Option<Destination>) {
        let Some((path, stamp)) = self.session.as_ref().and_then(|session| session.file.clone())
        else {
            return self.save_as(then);
        };
        if Stamp::of(&path).is_none_or(|now| Some(now) == stamp) {
            return self.write(path, then);
        }
        let (body, after_copy) =
            (msg!("changed-body", file = path.display().to_string()), then.clone());
        let prompt = Prompt::new(msg!("changed-title"), body)
            .answer(msg!("changed-copy"), |app| app.save_as(after_copy))
            .answer(msg!("chooser-replace"), |app| app.write(path, then));
        self.prompt = Some(prompt.or_cancel());
    }

    pub(super) fn save_as(&mut self, then: Option<Destination>) {
        self.choose_output(msg!("choose-save"), "xml", |app, path| app.write(path, then));
    }

    /// Asks where to write, and sees that the name ends as it should.
    pub(super) fn choose_output(
        &mut self,
        title: Message,
        extension: &'static str,
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        let name = self.session.as_ref().map(|session| session.file_name(extension));
        self.choose_named_output(title, name.unwrap_or_default(), extension, then);
    }

    /// As [`Self::choose_output`], suggesting a name other than the model's.
    pub(super) fn choose_named_output(
        &mut self,
        title: Message,
        name: String,
        extension: &'static str,
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        self.choose(
            Wanted { title, extensions: vec![extension], name: Some(name) },
            move |app, mut path| {
                let is_whole = file::has_extension(&path, extension);
                if is_whole || !path.add_extension(extension) || !path.exists() {
                    return then(app, path);
                }
                // The dialog asked about replacing another name than this.
                let body = msg!("replace-body", file = path.display().to_string());
                let prompt = Prompt::new(msg!("replace-title"), body)
                    .answer(msg!("chooser-replace"), |app| then(app, path));
                app.prompt = Some(prompt.or_cancel());
            },
        );
    }

    /// Writes something other than the model's own file.
    pub(super) fn write_out(
        &mut self,
        path: PathBuf,
        write: impl FnOnce(&Path) -> Result<(), FileError> + Send + 'static,
    ) {
        self.start_writing(move || write(&path).map(|()| path), Self::tell_of_writing);
    }

    pub(super) fn tell_of_writing(&mut self, outcome: Result<PathBuf, FileError>) {
        match outcome {
            Ok(path) => self.news = Some(msg!("exported", file = path.display().to_string())),
            Err(error) => self.complain(msg!("cannot-save-title"), &error),
        }
    }

    pub(super) fn complain(&mut self, title: Message, error: &FileError) {
        self.prompt = Some(Prompt::notice(title, error));
    }

    /// Ends the session that is open, whose work has been saved or given up.
    pub(super) fn replace_session(&mut self, session: Option<Session>) {
        self.close_study();
        photos::publish(
            &self.context,
            session.as_ref().map_or(&Media::default(), |session| &session.media),
        );
        std::mem::replace(&mut self.session, session)
            .into_iter()
            .for_each(|ended| ended.autosave.finish());
        self.context.request_repaint();
    }

    pub(super) fn choose_other_model(&mut self, scope: Scope) {
        let Some(mine) = self.session.as_ref().map(|session| session.document.model().clone())
        else {
            return;
        };
        let compare = move |path: &Path| {
            let (loaded, media, _) = read_with_media(path)?;
            Ok((Merge::new(mine, Arc::new(loaded.sound(path)?.model)), media))
        };
        self.choose(Wanted::model(), move |app, path| {
            app.start_opening(
                move || compare(&path),
                move |app, (merge, media)| {
                    let Some(session) = &mut app.session else { return };
                    session.media.adopt(media);
                    photos::publish(&app.context, &session.media);
                    session.merge = Some(MergeForm::new(merge, scope));
                },
            );
        });
    }

    /// Takes a file for what its name says that it is.
    pub(super) fn open_dropped(&mut self, path: PathBuf) {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            languages::EXTENSION => self.add_language(&path),
            INTERVIEW_EXTENSION if self.study().is_some() => self.merge_study(path),
            extension if table::EXTENSIONS.contains(&extension) => self.open_answers(path),
            _ => self.leave_for(Destination::File(path)),
        }
    }

    fn take_up(&mut self, (loaded, media, missing): Opened, path: PathBuf, stamp: Option<Stamp>) {
        let path = std::path::absolute(&path).unwrap_or(path);
        self.preferences.remember(&path);
        self.options.folder = path.parent().map(PathBuf::from).unwrap_or_default();
        // The problems list has those of the model. This is for those of the file.
        let of_file = loaded
            .problems
            .iter()
            .map(|problem| &problem.fault.message)
            .find(|message| **message == msg!("comments-not-kept"));
        self.news = missing
            .first()
            .map(|failure| msg!("verbatim", words = failure.to_string()))
            .or(of_file.cloned());
        let mut session = Session::new(loaded.model);
        (session.media, session.file) = (media, (!loaded.is_export).then_some((path, stamp)));
        self.replace_session(Some(session));
    }

    pub(super) fn write(&mut self, path: PathBuf, then: Option<Destination>) {
        let Some(session) = &mut self.session else { return };
        session.document.end_gesture();
        let (model, media) = (session.document.model().clone(), session.media.clone());
        let save = move || {
            media.write_beside(&path, &model)?;
            formats::save(&model, &path).map(|()| (model, Stamp::of(&path), path))
        };
        self.start_writing(save, |app, outcome| match (outcome, &mut app.session) {
            (Ok((model, stamp, path)), Some(session)) => {
                app.preferences.remember(&path);
                (session.clean, session.file) = (model, Some((path, stamp)));
                then.into_iter().for_each(|destination| app.go(destination));
            }
            (Ok(_), None) => {}
            (Err(error), _) => app.complain(msg!("cannot-save-title"), &error),
        });
    }
}

/// A model, its pictures, and why any of those could not be read.
type Opened = (Loaded, Media, Vec<FileError>);

fn read_with_media(path: &Path) -> Result<Opened, FileError> {
    let loaded = formats::load(path)?;
    let (media, missing) = Media::beside(path, &loaded.model);
    Ok((loaded, media, missing))
}
