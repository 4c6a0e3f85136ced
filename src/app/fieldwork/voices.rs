//! Recording and importing what is said to informants, in each of their languages.

use super::{Errand, Open, amend, ask, attend};
use crate::app::Desk;
use crate::app::sentences;
use crate::app::sound::{LONGEST_PROMPT, Recording};
use crate::formats::FileError;
use crate::formats::study::Folder;
use crate::locale::{msg, tr};
use crate::study::{Amendment, Cue, Practice, Study};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, TOUCH, palette};
use crate::ui::widgets::{Button, Choice, Face, Picker, TextField, layout};
use egui::{Id, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icons;
use std::time::Duration;
use strum::VariantArray;

#[derive(Default)]
pub struct Voices {
    /// The study's first language has no name.
    language: String,
    new_language: String,
    recording: Option<(Cue, Recording)>,
    playing: Option<Cue>,
}

impl Voices {
    /// Ends any recording, and keeps it.
    pub fn stop(&mut self, folder: &mut Folder) -> Result<(), FileError> {
        let taken = self.recording.take().map(|(cue, recording)| (cue, recording.take()));
        let Some((cue, speech)) = taken.filter(|(_, speech)| !speech.0.is_empty()) else {
            return Ok(());
        };
        folder.set_voice(self.language.clone(), cue, &speech)
    }
}

impl Open {
    pub(super) fn voices(&mut self, ui: &mut Ui, desk: &Desk) {
        let study = self.folder.study();
        let (method, practice) =
            (&study.method, Practice::VARIANTS.iter().copied().map(Cue::Practice));
        let asks_responses = !method.responses.is_empty();
        let questions = [
            (Cue::Position, method.positions),
            (Cue::Goal, method.goals),
            (Cue::Response, asks_responses),
            (Cue::Willingness, asks_responses),
            (Cue::Sorting, true),
            (Cue::LineUp, true),
            (Cue::Thanks, true),
        ];
        let sections: [(_, Vec<_>); 4] = [
            (
                msg!("voices-questions"),
                questions.into_iter().filter_map(|(cue, is_used)| is_used.then_some(cue)).collect(),
            ),
            (msg!("voices-practice"), [Cue::Demonstration].into_iter().chain(practice).collect()),
            (msg!("voices-actions"), method.responses.iter().cloned().map(Cue::Action).collect()),
            (
                msg!("voices-names"),
                study.everyone().into_iter().map(|(id, _)| Cue::Person(id)).collect(),
            ),
        ];
        layout::narrow(ui, 860.0, |ui| {
            ui.add(Style::Title.text(tr!("study-voices")));
            ui.add(Style::Small.text(tr!("voices-help")));
            self.choose_language(ui, desk);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (title, cues) in sections.into_iter().filter(|(_, cues)| !cues.is_empty()) {
                    layout::section(ui, title, |_| ());
                    cues.into_iter().for_each(|cue| self.voice_row(ui, desk, cue));
                }
            });
        });
    }

    pub(super) fn choose_language(&mut self, ui: &mut Ui, desk: &Desk) {
        let [start, end] =
            layout::split(ui.available_rect_before_wrap(), ui.available_width() * 0.45, 2.0 * GAP);
        let (study, mut language) = (self.folder.study(), self.voices.language.clone());
        layout::within(ui, start, |ui| pick_language(ui, study, &mut language));
        let (name, mut is_added) = (self.voices.new_language.trim().to_owned(), false);
        layout::within(ui, end, |ui| {
            layout::line_from_end(ui, CONTROL, |ui| {
                is_added = ui
                    .add_enabled(!name.is_empty(), Button::plain(tr!("voices-add-language")))
                    .clicked();
                ui.add(TextField::new(
                    Id::new("new-language"),
                    &mut self.voices.new_language,
                    tr!("voices-new-language"),
                ));
            })
        });
        if is_added {
            amend(ui, desk, &mut self.folder, Amendment::Language(name.clone()));
            (language, self.voices.new_language) = (name, String::new());
        }
        if language != self.voices.language {
            attend(desk, self.voices.stop(&mut self.folder));
            self.voices.language = language;
        }
    }

    pub(super) fn voice_row(&mut self, ui: &mut Ui, desk: &Desk, cue: Cue) {
        let (cast, colours) = (self.folder.study().cast.clone(), palette(ui.ctx()));
        let (sound, words) = (
            self.folder.study().voice(&self.voices.language, cue.clone()),
            sentences::spoken(&cast, &cue),
        );
        self.voices.recording.take_if(|(_, recording)| recording.has_failed());
        let seconds = self
            .voices
            .recording
            .as_ref()
            .filter(|(own, _)| *own == cue)
            .map(|(_, recording)| recording.seconds());
        let is_playing = self.voices.playing.as_ref() == Some(&cue) && self.sound.is_playing();
        let about = |label: crate::locale::Message| {
            msg!("voices-button", label = label, words = words.clone())
        };
        layout::line_from_end(ui, TOUCH + 4.0, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let button = |label: crate::locale::Message, icon| {
                Button::quiet(&label).icon_only(icon).label(about(label))
            };
            if ui
                .add_enabled(sound.is_some(), button(msg!("voices-delete"), icons::TRASH))
                .clicked()
            {
                let language = self.voices.language.clone();
                amend(
                    ui,
                    desk,
                    &mut self.folder,
                    Amendment::Voice { language, cue: cue.clone(), sound: None },
                );
            }
            if button(msg!("voices-import"), icons::FOLDER_OPEN).pressed(ui) {
                ask(desk, Errand::ImportVoice(self.voices.language.clone(), cue.clone()));
            }
            let play = if is_playing {
                button(msg!("voices-stop"), icons::STOP)
            } else {
                button(msg!("preview-play"), icons::PLAY)
            };
            if ui.add_enabled(sound.is_some(), play).clicked() {
                self.sound.play(
                    sound.filter(|_| !is_playing).map(|sound| self.folder.fetch(None, sound)),
                );
                self.voices.playing = Some(cue.clone());
            }
            let record = match seconds {
                Some(seconds) => {
                    Button::primary(tr!("voices-recording", seconds = seconds.floor()))
                        .icon(icons::STOP)
                        .label(about(msg!("voices-stop")))
                }
                None => Button::plain(tr!("voices-record"))
                    .icon(icons::MICROPHONE)
                    .label(about(msg!("voices-record"))),
            };
            if record.pressed(ui)
                || seconds.is_some_and(|seconds| seconds > (LONGEST_PROMPT * 60) as f64)
            {
                attend(desk, self.voices.stop(&mut self.folder));
                self.voices.recording =
                    seconds.is_none().then(|| (cue.clone(), self.sound.record()));
                ui.ctx().request_repaint();
            }
            ui.add_space(GAP);
            layout::rest(ui, |ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                let (icon, colour) = if sound.is_some() {
                    (icons::CHECK_CIRCLE, colours.accent)
                } else {
                    (icons::CIRCLE_DASHED, colours.muted)
                };
                let (_, place) = ui.allocate_space(vec2(22.0, CONTROL));
                Style::Title.text(icon).colour(colour).paint(
                    ui.painter(),
                    place.center(),
                    egui::Align2::CENTER_CENTER,
                );
                if let Cue::Person(person) = &cue {
                    Face::of(&cast, person).show(ui, CONTROL);
                }
                ui.add(Style::Body.text(&words));
            });
        });
        if seconds.is_some() {
            ui.ctx().request_repaint_after(Duration::from_millis(500));
        }
    }
}

/// The language that prompts are spoken in.
pub fn pick_language(ui: &mut Ui, study: &Study, language: &mut String) {
    let named =
        |name: &str| if name.is_empty() { tr!("voices-main-language") } else { name.to_owned() };
    let all = || [String::new()].into_iter().chain(study.languages.iter().cloned());
    let choices = || all().map(|name| Choice::new(name.clone(), named(&name))).collect();
    if let Some(chosen) = Picker::new(tr!("voices-language"), named(language)).show(ui, choices) {
        *language = chosen;
    }
}
