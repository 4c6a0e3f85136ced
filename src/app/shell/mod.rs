//! What surrounds the workspaces: the bars, the start screen, the open document and its file.

mod answers;
mod autosave;
mod bars;
mod chooser;
mod command;
mod export;
mod files;
mod guide;
mod job;
mod languages;
mod missions;
mod pictures;
mod preferences;
mod problems;
mod prompt;
mod session;
mod start;
mod study;
mod together;
mod unlock;

pub use command::Command;
pub use session::Workspace;

use super::desk::{Desk, Request};
use super::fieldwork::Appointment;
use super::merge::Scope;
use super::sound::SoundDevice;
use super::together::{Door, Together};
use super::voice::Voice;
use crate::formats::mission::Lesson;
use crate::locale::{Message, msg, tr};
use crate::model::Model;
use crate::player::Host;
use crate::ui::{background, cache, text, theme};
use chooser::Chooser;
use egui::{Context, ThemePreference, Ui, ViewportCommand};
use files::Destination;
use job::Job;
use languages::Languages;
use preferences::Preferences;
use prompt::Prompt;
use session::Session;
use std::path::PathBuf;

/// How the app starts.
#[derive(Clone, Default)]
pub struct Options {
    /// A model or a study to open.
    pub model: Option<PathBuf>,
    /// Where file dialogs begin.
    pub folder: PathBuf,
    /// Whether to try the desktop's file dialogs before the built-in one.
    pub system_dialogs: bool,
    /// Where to keep unsaved work and added languages. Without it neither is kept.
    pub own_folder: Option<PathBuf>,
    /// The code of the system's language, which is used until another is chosen.
    pub language: Option<String>,
    /// Whether to show the guide to someone who has not seen it.
    pub offers_guide: bool,
    pub sound: SoundDevice,
    pub occasion: Option<Occasion>,
}

/// Something to go straight to, for someone who must not be shown the editor.
#[derive(Clone)]
pub enum Occasion {
    Interview(Box<Appointment>),
    Lesson(Lesson),
}

/// The whole app.
pub struct App {
    context: Context,
    options: Options,
    preferences: Preferences,
    /// `None` on the start screen.
    session: Option<Session>,
    /// While the app is in a hosted world, that has the whole window.
    together: Option<Together>,
    door: Door,
    start: start::Start,
    languages: Languages,
    /// The step of the guide that is shown.
    guide: Option<usize>,
    chooser: Option<Chooser>,
    job: Option<Job>,
    prompt: Option<Prompt>,
    unlock: Option<unlock::Unlock>,
    voice: Voice,
    ambience: super::ambience::Ambience,
    /// What was last done, for the status bar.
    news: Option<Message>,
    title: String,
    is_fullscreen: bool,
    wants_to_quit: bool,
    may_quit: bool,
}

/// What to do when the user has answered, or a job has finished.
type Then<T> = Box<dyn FnOnce(&mut App, T)>;

impl App {
    pub fn new(creation: &eframe::CreationContext<'_>, options: Options) -> Self {
        let context = creation.egui_ctx.clone();
        text::install(&context);
        theme::install(&context);
        creation.wgpu_render_state.iter().for_each(crate::ui::viewport::install);
        let mut app = Self {
            preferences: Preferences::load(creation.storage),
            voice: Voice::new(&context, options.sound),
            ambience: super::ambience::Ambience::new(&context, options.sound),
            context,
            options,
            session: None,
            together: None,
            door: Door::default(),
            start: start::Start::new(),
            languages: Languages::default(),
            guide: None,
            chooser: None,
            job: None,
            prompt: None,
            unlock: None,
            is_fullscreen: false,
            news: None,
            title: String::new(),
            wants_to_quit: false,
            may_quit: false,
        };
        app.guide = (app.options.offers_guide && !app.preferences.has_seen_guide).then_some(0);
        app.load_languages();
        match (app.options.model.take(), app.options.occasion.take()) {
            // Someone is waiting, and must not be shown a start screen or a question first.
            (model, Some(occasion)) => {
                model.into_iter().for_each(|path| app.open_at_once(path));
                match occasion {
                    Occasion::Interview(appointment) => app.keep_appointment(*appointment),
                    Occasion::Lesson(lesson) => app.give_lesson(lesson),
                }
                app.guide = None;
            }
            (model, None) => {
                app.offer_recovery();
                model.into_iter().for_each(|path| app.open_dropped(path));
            }
        }
        app
    }

    /// The model that is open.
    pub fn model(&self) -> Option<&Model> {
        self.session.as_ref().map(|session| &**session.document.model())
    }

    /// Whether a file is being read or written, or something on screen is still being worked out.
    pub fn is_busy(&self) -> bool {
        self.job.is_some() || background::is_awaited(&self.context)
    }

    /// Whether a dialog is up, or work is under way that nothing may come between.
    fn is_asking(&self) -> bool {
        let is_modal = self.context.memory(|memory| memory.top_modal_layer().is_some());
        self.job.is_some() || self.chooser.is_some() || self.prompt.is_some() || is_modal
    }

    fn is_sitting(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.fieldwork.is_sitting())
    }

    fn is_playing(&self) -> bool {
        self.together.is_some()
            || self.session.as_ref().is_some_and(|session| session.player.is_some())
    }

    fn show_session(&mut self, ui: &mut Ui) {
        let (enabled, Some(session)) = (Command::enabled(self), &self.session) else { return };
        let (model, artworks) = (session.document.model().clone(), session.media.artworks.clone());
        let mut desk = Desk::new(model, artworks, self.chooser.is_some());
        desk.languages = self.language_folder();
        if let Some(session) =
            self.session.as_mut().filter(|session| session.fieldwork.is_sitting())
        {
            session.fieldwork.show_sitting(ui, &desk);
            return desk.into_requests().into_iter().for_each(|request| self.grant(request));
        }
        if let Some(player) = self.session.as_mut().and_then(|session| session.player.as_mut()) {
            let host = Host::new(desk.artworks.clone(), desk.is_covered);
            player.show(ui, &host);
            player.soundscape().into_iter().for_each(|it| self.ambience.ask(it));
            return host.into_requests().into_iter().for_each(|request| self.serve_player(request));
        }
        self.top_bar(ui, &desk, &enabled);
        self.show_guide(ui);
        let Some(session) = &mut self.session else { return };
        bars::status(ui, session, &desk, self.news.as_ref());
        session.show(ui, &desk);

        if ui.input(|input| input.pointer.any_pressed()) {
            session.document.end_gesture();
        }
        desk.into_requests().into_iter().for_each(|request| self.grant(request));
        let is_held = ui.input(|input| input.pointer.any_down() || !input.keys_down.is_empty());
        if let Some(session) =
            self.session.as_mut().filter(|_| !is_held && !ui.ctx().text_edit_focused())
        {
            session.document.end_gesture();
        }
    }

    fn grant(&mut self, request: Request) {
        self.context.request_repaint();
        let Some(session) = &mut self.session else { return };
        match request {
            Request::Edit(edit) => self.after_edit(|session| session.document.apply(edit?)),
            Request::Gesture(widget, edit) => {
                self.after_edit(|session| session.gesture(widget, edit))
            }
            Request::Command(command) => self.obey(command),
            Request::TryOut(cast) => {
                session.preview.try_out(cast);
                session.workspace = Workspace::Preview;
            }
            Request::Visit(place) => session.visit(place),
            Request::ChoosePhoto => self.choose_photo(),
            Request::ChooseBackdrop(scene) => self.choose_backdrop(scene),
            Request::ChooseSound(voice) => self.choose_town_sound(voice),
            Request::Hear(soundscape) => self.ambience.ask(soundscape),
            Request::SavePicture(format, svg) => self.save_picture(format, svg),
            Request::Shoot(take) => self.shoot(*take),
            Request::Analyse(errand) => self.run_analysis_errand(errand),
            Request::Export(errand) => self.run_export_errand(errand),
            Request::Mission(errand) => self.run_mission_errand(errand),
            Request::Study(errand) => self.run_errand(errand),
        }
    }

    fn after_edit(&mut self, edit: impl FnOnce(&mut Session) -> Result<(), Message>) {
        self.news = None;
        if let Some(Err(reason)) = self.session.as_mut().map(edit) {
            self.prompt = Some(Prompt::notice(msg!("edit-refused"), reason));
        }
    }

    fn obey(&mut self, command: Command) {
        self.context.request_repaint();
        match (command, &mut self.session) {
            (Command::New, _) => self.leave_for(Destination::NewModel),
            (Command::Open, _) => self.choose_model(),
            (Command::Close, _) => self.leave_for(Destination::Start),
            (Command::Quit, _) => self.wants_to_quit = true,
            (Command::Save, _) => self.save(None),
            (Command::SaveAs, _) => self.save_as(None),
            (Command::Join, _) => self.door.open(None),
            (Command::ImportAnswers, _) => self.choose_answers(),
            (Command::ExportAgain, _) => self.export_again(),
            (Command::BringIn, _) => self.choose_other_model(Scope::Newcomers),
            (Command::Merge, _) => self.choose_other_model(Scope::Everything),
            (Command::Guide, Some(session)) => {
                (self.guide, session.workspace) = (Some(0), Workspace::Model)
            }
            (Command::SwitchTheme, _) => {
                let is_dark = self.context.theme() == egui::Theme::Dark;
                self.context.set_theme(if is_dark {
                    ThemePreference::Light
                } else {
                    ThemePreference::Dark
                });
            }
            (Command::Undo, Some(session)) => session.document.undo(),
            (Command::Redo, Some(session)) => session.document.redo(),
            (Command::Show(workspace), Some(session)) => session.workspace = workspace,
            (_, None) => {}
        }
    }

    fn attend_to_window(&mut self) {
        let title = self
            .session
            .as_ref()
            .map_or_else(|| tr!("product"), |one| tr!("window-title", name = one.name()));
        if title != self.title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if self.is_sitting() != self.is_fullscreen {
            self.is_fullscreen = self.is_sitting();
            self.context.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_fullscreen));
        }
        // It is taken, or the built-in file dialog would choose it too.
        let dropped = self.context.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        let dropped = dropped.first().map(|file| file.path().to_owned());
        if let Some(path) =
            dropped.filter(|_| !self.is_asking() && !self.is_sitting() && !self.is_playing())
        {
            self.open_dropped(path);
        }
    }
}

impl eframe::App for App {
    /// Unlike `ui`, this runs while the window is minimised, from where it can still be closed.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.languages.current.use_on_screen();
        self.finish_job();
        self.keep_up_with_host();
        if context.input(|input| input.viewport().close_requested()) && !self.may_quit {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.wants_to_quit = true;
        }
        // A save that is under way is let finish first.
        if self.job.is_none() && std::mem::take(&mut self.wants_to_quit) {
            self.keep_attempt();
            self.leave_together(|app| app.leave_for(Destination::Quit));
            if !self.may_quit {
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.attend_to_window();
        if let Some(command) = Command::pressed(self) {
            self.obey(command);
        }
        match self.session {
            _ if self.together.is_some() => self.show_together(ui),
            Some(_) => self.show_session(ui),
            None => self.show_start(ui),
        }
        self.show_door(ui);
        self.show_chooser(ui);
        self.show_unlock(ui);
        self.show_prompt(ui);
        self.show_job(ui);
        self.attend_to_voice();
        self.ambience
            .attend(self.session.as_ref().map(|it| (&*it.document.model().town, &it.media)));
        self.autosave();
        cache::forget_unused(ui.ctx());
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.preferences.save(storage);
    }
}
