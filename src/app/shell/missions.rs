//! What the Mission workspace and the player ask for: files, sound, and the window.

use super::App;
use super::chooser::Wanted;
use super::prompt::Prompt;
use crate::app::mission::{Errand, Paper, Slot};
use crate::app::sound;
use crate::app::voice::Utterance;
use crate::formats::mission::{self as files, Attempt, Class, Lesson, translations};
use crate::formats::speech::Speech;
use crate::formats::{FileError, file};
use crate::locale::{Message, msg};
use crate::model::mission::{Mission, unused_id};
use crate::model::town::{Town, Voice};
use crate::model::{Edit, MissionId};
use crate::player::{Cue, Player, Request};
use std::path::{Path, PathBuf};
use std::sync::Arc;

impl App {
    pub(super) fn give_lesson(&mut self, lesson: Lesson) {
        let player = self
            .session
            .as_ref()
            .map(|session| Player::for_lesson(session.document.model(), lesson));
        player.into_iter().for_each(|player| self.start_playing(player));
    }

    pub(super) fn run_mission_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Play(player) => self.start_playing(player.map(|player| *player)),
            Errand::Host(id) => self.door.open(Some(id)),
            Errand::Save(paper, extension) => {
                let name = paper.file_name(extension);
                self.choose_named_output(msg!("choose-file"), name, extension, |app, path| {
                    app.write_out(path, move |path| paper.write(path))
                });
            }
            Errand::ReadResults { asks: false } => self.read_results(self.results_folder()),
            Errand::ReadResults { asks: true } => {
                self.choose(Wanted::to_read(msg!("results-choose"), &["json"]), |app, path| {
                    app.read_results(path.with_file_name(""));
                })
            }
            Errand::ImportTranslations(id) => self.import_translations(id),
            Errand::Hear(cue) => {
                self.voice.try_afresh();
                self.say_aloud(cue);
            }
            Errand::DropRecording => drop(self.voice.stop_recording()),
            Errand::Record => self.voice.start_recording(),
            Errand::KeepRecording(slot) => {
                let speech = self.voice.stop_recording();
                self.keep_sound(slot, speech);
            }
            Errand::ImportSound(slot) => self.choose(
                Wanted::to_read(msg!("line-sound-file"), &sound::EXTENSIONS),
                |app, path| {
                    app.start_opening(
                        move || sound::import(&path),
                        |app, speech| app.keep_sound(slot, Ok(speech)),
                    );
                },
            ),
        }
    }

    pub(super) fn serve_player(&mut self, request: Request) {
        self.context.request_repaint();
        match request {
            Request::Keep => self.keep_attempt(),
            Request::Close => {
                self.voice.hush();
                self.keep_attempt();
                let player = self
                    .session
                    .as_mut()
                    .and_then(|session| session.player.take_if(|it| it.lesson().is_none()));
                self.wants_to_quit |= player.is_none();
            }
            // Only a shared play asks for that.
            Request::Step(_) => {}
            Request::Speak(cue) => self.say_aloud(cue),
            Request::Hush => self.voice.hush(),
            Request::Save(report) => {
                let (name, extension) = (report.file_name(), report.form.extension());
                self.choose_named_output(msg!("choose-file"), name, extension, |app, path| {
                    app.write_out(path, move |path| {
                        file::replace(path, |out| out.write_all(&report.bytes()?))
                    })
                });
            }
            Request::KeepWalkthrough(id, name, walkthrough) => self.after_edit(|session| {
                let mut mission = Mission::clone(session.document.model().require_mission(&id)?);
                let name = unused_id(&name, "walkthrough", mission.walkthroughs.keys());
                mission.walkthroughs.insert(name, walkthrough);
                session.document.apply(Edit::PutMission(id, Arc::new(mission)))
            }),
        }
    }

    fn say_aloud(&mut self, Cue { path, words, language }: Cue) {
        let recorded = path.and_then(|path| self.session.as_ref()?.media.get(&path).cloned());
        self.voice.say(recorded.map_or(Utterance::Spoken(words, language), Utterance::Recorded));
    }

    pub(super) fn choose_town_sound(&mut self, voice: Voice) {
        self.choose(
            Wanted::to_read(msg!("line-sound-file"), &sound::EXTENSIONS),
            move |app, path| {
                app.start_opening(
                    move || sound::import(&path),
                    move |app, speech| {
                        app.after_edit(|session| {
                            let mut town = Town::clone(&session.document.model().town);
                            town.sounds.insert(voice, session.media.add_sound(speech.to_wav()));
                            session.document.apply(Edit::PutTown(town.into()))
                        });
                    },
                );
            },
        );
    }

    pub(super) fn attend_to_voice(&mut self) {
        if let Some(complaint) = self.voice.attend() {
            self.prompt = Some(Prompt::notice(msg!("player-voice"), complaint));
        }
    }

    /// Saves the attempt in hand, if it is one to be kept. It is small, and is on the disk before this returns.
    pub(super) fn keep_attempt(&mut self) {
        let folder = self.results_folder();
        let Some(player) = self.session.as_mut().and_then(|session| session.player.as_mut()) else {
            return;
        };
        let Some(play) = player.to_keep() else { return };
        let attempt = Attempt::of(play, player.learner(), player.started());
        let statements = player
            .lesson()
            .and_then(|lesson| lesson.xapi.as_ref())
            .filter(|_| attempt.result.is_some());
        let reported = statements.map_or(Ok(()), |path| {
            files::write_statements(play, &attempt.learner, attempt.started, path)
        });
        let saved = attempt.save_in(&folder).map(|_| player.record(attempt));
        if let Err(error) = saved.and(reported) {
            self.complain(msg!("cannot-save-title"), &error);
        }
    }

    fn start_playing(&mut self, player: Result<Player, Message>) {
        match (player, &mut self.session) {
            (Ok(player), Some(session)) => session.player = Some(player),
            (Err(reason), _) => {
                return self.prompt = Some(Prompt::notice(msg!("mission-unplayable"), reason));
            }
            (_, None) => {}
        }
        self.read_results(self.results_folder());
    }

    pub(super) fn results_folder(&self) -> PathBuf {
        let lesson = self
            .session
            .as_ref()
            .and_then(|session| session.player.as_ref()?.lesson()?.results.clone());
        lesson.unwrap_or_else(|| {
            self.options.own_folder.as_ref().unwrap_or(&self.options.folder).join("results")
        })
    }

    /// A folder that is not there yet holds no attempts.
    fn read_results(&mut self, folder: PathBuf) {
        let read = move || {
            Ok((if folder.exists() { Class::read(&folder)? } else { Class::default() }, folder))
        };
        self.start_opening(read, |app, (class, folder)| {
            match app.session.as_mut().map(|it| (&mut it.player, &mut it.missions)) {
                Some((Some(player), missions)) => {
                    player.remember(class);
                    missions.forget_results();
                }
                Some((None, missions)) => missions.show_results(folder, class),
                None => {}
            }
        });
    }

    fn import_translations(&mut self, id: MissionId) {
        self.choose(Wanted::to_read(msg!("words-import"), &["xlsx", "csv", "tsv"]), |app, path| {
            let Some(model) = app.session.as_ref().map(|session| session.document.model().clone())
            else {
                return;
            };
            let (own, own_path) = (id.clone(), path.clone());
            let read = move || {
                translations::read(
                    &model,
                    model.require_mission(&own).map_err(|it| FileError::new(&path, it))?,
                    &path,
                )
            };
            app.start_opening(read, move |app, imported| {
                app.after_edit(|session| {
                    session.document.apply(Edit::PutMission(id, Arc::new(imported.mission)))
                });
                app.news = Some(msg!("words-taken", count = imported.taken));
                if !imported.stale.is_empty() {
                    app.complain(
                        msg!("words-stale"),
                        &FileError::several(&own_path, imported.stale),
                    );
                }
            });
        });
    }

    fn keep_sound(
        &mut self,
        Slot { mission: id, language, key }: Slot,
        speech: Result<Speech, Message>,
    ) {
        self.after_edit(|session| {
            let mut mission = Mission::clone(session.document.model().require_mission(&id)?);
            mission
                .sounds
                .entry(language)
                .or_default()
                .insert(key, session.media.add_sound(speech?.to_wav()));
            session.document.apply(Edit::PutMission(id, Arc::new(mission)))
        });
    }
}

impl Paper {
    fn write(&self, path: &Path) -> Result<(), FileError> {
        match self {
            Self::Script(script) => files::write_script(script, path),
            Self::Translations(script, more) => {
                translations::write(script.model(), &script.mission, more, path)
            }
            Self::Class(class) => class.write(path),
        }
    }

    fn file_name(&self, extension: &str) -> String {
        let (id, sort) = match self {
            Self::Script(script) => (script.id.as_str(), "script"),
            Self::Translations(script, _) => (script.id.as_str(), "texts"),
            Self::Class(_) => ("class", "results"),
        };
        files::file_name(id, sort, extension)
    }
}
