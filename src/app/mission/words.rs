//! Translations and recordings.

use super::form::{Form, heading};
use super::{Errand, Paper, Slot};
use crate::app::memo::Memo;
use crate::locale::{msg, tr};
use crate::mission::Script;
use crate::model::MissionId;
use crate::model::mission::{Mission, TextKey, check_language};
use crate::player::Cue;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Choice, Row, TextField, layout};
use egui::{Id, ScrollArea, Ui};
use egui_phosphor::regular as icons;

#[derive(Default)]
pub struct Words {
    /// None for the mission's own.
    language: Option<String>,
    /// The code that is being typed.
    code: String,
    selected: usize,
    texts: Memo<MissionId, Vec<(TextKey, String)>>,
    /// With the words that are to be said.
    recording: Option<(Slot, String)>,
}

impl Words {
    pub fn show(&mut self, ui: &mut Ui, form: &Form<'_>, mission: &mut Mission) {
        let texts =
            self.texts.get(&form.desk.model, form.id.clone(), || mission.texts(&form.desk.model));
        self.language.take_if(|code| *code == mission.language);
        layout::details_panel(ui, |ui| {
            if let Some((key, original)) = texts.get(self.selected) {
                ui.push_id(key, |ui| {
                    layout::scrolling(ui, ui.available_height(), |ui| {
                        self.text(ui, form, mission, (key, original))
                    })
                });
            }
        });
        layout::centre(ui, |ui| {
            heading(ui, msg!("page-words"), msg!("words-help"), None);
            self.languages(ui, form, mission);
            let code = self.language.as_ref().unwrap_or(&mission.language);
            let [translated, recorded] =
                [&mission.translations, &mission.sounds].map(|all| all.get(code));
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().auto_shrink(false).show_rows(
                ui,
                Row::DETAILED_HEIGHT,
                texts.len(),
                |ui, rows| {
                    for (index, (key, original)) in
                        texts.iter().enumerate().skip(rows.start).take(rows.len())
                    {
                        let own = translated.and_then(|all| all.get(key)).cloned();
                        let detail = own.unwrap_or_else(|| {
                            if self.language.is_some() {
                                tr!("words-missing")
                            } else {
                                key.to_string()
                            }
                        });
                        let row = Row::new(original.replace('\n', " "))
                            .detail(Some(detail.replace('\n', " ")))
                            .selected(index == self.selected);
                        if ui
                            .add(
                                row.trailing(
                                    recorded
                                        .is_some_and(|all| all.contains_key(key))
                                        .then_some(icons::MICROPHONE),
                                ),
                            )
                            .clicked()
                        {
                            self.selected = index;
                        }
                    }
                },
            );
        });
    }

    fn languages(&mut self, ui: &mut Ui, form: &Form<'_>, mission: &mut Mission) {
        layout::line(ui, CONTROL, |ui| {
            let mut codes: indexmap::IndexSet<String> =
                mission.languages().map(String::from).collect();
            codes.extend(self.language.clone());
            let choices = codes.into_iter().enumerate().map(|(index, code)| match index {
                0 => Choice::new(None, tr!("words-original", code = code)),
                _ => Choice::new(Some(code.clone()), code),
            });
            ui.scope(|ui| {
                ui.set_max_width(170.0);
                form.pick(ui, msg!("words-language"), &mut self.language, choices.collect());
            });
            ui.scope(|ui| {
                ui.set_max_width(130.0);
                ui.add(TextField::new(Id::new("language-code"), &mut self.code, tr!("words-code")));
            });
            let is_code = check_language(self.code.trim()).is_ok();
            if ui.add_enabled(is_code, Button::plain(tr!("words-add"))).clicked() {
                self.language = Some(std::mem::take(&mut self.code).trim().into());
            }
            let is_free = is_code && !mission.translations.contains_key(self.code.trim());
            if ui.add_enabled(is_free, Button::quiet(tr!("words-written-in"))).clicked() {
                mission.correct_language(std::mem::take(&mut self.code).trim());
            }
        });
        layout::flow(ui, |ui| {
            if Button::plain(tr!("words-export")).icon(icons::DOWNLOAD_SIMPLE).pressed(ui) {
                let script = Script::new(&form.desk.model, form.id, None);
                form.save(
                    script.map(|script| {
                        Paper::Translations(script, self.language.clone().into_iter().collect())
                    }),
                    "xlsx",
                );
            }
            if Button::plain(tr!("words-import")).icon(icons::UPLOAD_SIMPLE).pressed(ui) {
                form.ask(Errand::ImportTranslations(form.id.clone()));
            }
        });
    }

    fn text(
        &mut self,
        ui: &mut Ui,
        form: &Form<'_>,
        mission: &mut Mission,
        (key, original): (&TextKey, &String),
    ) {
        ui.add(Style::Small.text(key));
        ui.add(Style::Body.text(original));
        let language = self.language.clone().unwrap_or(mission.language.clone());
        if self.language.is_some() {
            let old = mission
                .translations
                .get(&language)
                .and_then(|all| all.get(key))
                .cloned()
                .unwrap_or_default();
            let mut words = old.clone();
            form.text(ui, msg!("words-translation"), &mut words, 4);
            if words != old {
                let own = mission.translations.entry(language.clone()).or_default();
                own.insert(key.clone(), words.clone());
                own.retain(|_, text| !text.is_empty());
                mission.translations.retain(|_, all| !all.is_empty());
            }
        }
        if key.is_spoken() {
            ui.add_space(GAP);
            self.sound(
                ui,
                form,
                mission,
                Slot { mission: form.id.clone(), language, key: key.clone() },
            );
        }
    }

    fn sound(&mut self, ui: &mut Ui, form: &Form<'_>, mission: &mut Mission, slot: Slot) {
        let Slot { language, key, .. } = slot.clone();
        let path = mission.sounds.get(&language).and_then(|all| all.get(&key)).cloned();
        ui.add(Style::Small.text(if path.is_some() {
            tr!("line-sound-recorded")
        } else {
            tr!("line-sound-system")
        }));
        // As the trainee would hear it, with names filled in, and in the original if it is not translated.
        let said = || {
            let code = form.words.mission.languages().find(|it| *it == language);
            let script = Script::new(&form.desk.model, form.id, code).ok()?;
            Some((
                script.spoken(&key, [script.public().first().copied(), Some(script.player)]),
                script.template(&key)?.1.to_owned(),
            ))
        };
        if let Some((_, words)) = &self.recording {
            // It is a dialog, so that no microphone can be left open unseen.
            let mut keeps = None;
            let is_dismissed = layout::dialog(ui, tr!("line-sound-record"), 520.0, |ui| {
                ui.add(Style::Heading.text(words));
                layout::line(ui, CONTROL, |ui| {
                    keeps = Button::primary(tr!("line-sound-stop"))
                        .icon(icons::STOP)
                        .pressed(ui)
                        .then_some(true);
                    keeps = keeps.or(Button::plain(tr!("cancel")).pressed(ui).then_some(false));
                });
            });
            if let Some((slot, _)) = self.recording.take_if(|_| is_dismissed || keeps.is_some()) {
                form.ask(if keeps == Some(true) {
                    Errand::KeepRecording(slot)
                } else {
                    Errand::DropRecording
                });
            }
        }
        layout::flow(ui, |ui| {
            if let Some((words, language)) = Button::plain(tr!("line-sound-hear"))
                .icon(icons::SPEAKER_HIGH)
                .pressed(ui)
                .then(said)
                .flatten()
            {
                form.ask(Errand::Hear(Cue { path: path.clone(), words, language }));
            }
            if Button::plain(tr!("line-sound-record")).icon(icons::MICROPHONE).pressed(ui) {
                self.recording = Some((slot.clone(), said().unwrap_or_default().0));
                form.ask(Errand::Record);
            }
            if Button::plain(tr!("line-sound-file")).icon(icons::FOLDER_OPEN).pressed(ui) {
                form.ask(Errand::ImportSound(slot));
            }
            if path.is_some() && Button::link(tr!("entry-remove")).icon(icons::TRASH).pressed(ui) {
                mission.sounds.retain(|code, all| {
                    *code != language || all.remove(&key).is_none() || !all.is_empty()
                });
            }
        });
    }
}
