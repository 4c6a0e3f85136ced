//! Taking an informant's consent. Until she gives it, nothing of her is stored.

use super::{DetailsForm, Open, attend};
use crate::app::Desk;
use crate::formats::FileError;
use crate::formats::study::Folder;
use crate::locale::tr;
use crate::model::PersonId;
use crate::study::{Amendment, Consent, Cue, Details, Entry, Sample, Token};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Choice, Picker, Toggle, layout};
use egui::Ui;
use egui_phosphor::regular as icons;

pub struct Intake {
    id: Token,
    pseudonym: String,
    person: Option<PersonId>,
    form: DetailsForm,
    agrees: bool,
    recordings: bool,
    uses_map: bool,
}

impl Intake {
    /// Without a pseudonym she gets the code of her interview.
    pub fn new(open: &Open, id: Token, known: Option<(String, PersonId)>) -> Self {
        let groups = &open.folder.study().groups;
        let only = groups.keys().next().filter(|_| groups.len() == 1).cloned();
        let (pseudonym, person) = known.unzip();
        Self {
            id,
            pseudonym: pseudonym.unwrap_or_else(|| id.code()),
            person: person.or(only),
            form: DetailsForm::new(open.usual.clone()),
            agrees: false,
            recordings: false,
            uses_map: false,
        }
    }

    fn informant(&mut self, ui: &mut Ui, folder: &Folder) {
        let study = folder.study();
        ui.add(Style::Small.text(tr!("intake-pseudonym-help")));
        let shown = self.person.as_ref().map_or_else(
            || tr!("intake-choose-group"),
            |id| study.cast.person_name(id).into_owned(),
        );
        let choices = || {
            let mut everyone = study.everyone();
            everyone.sort_by_key(|(id, _)| !study.groups.contains_key(id));
            everyone.iter().map(|(id, _)| Choice::person(&study.cast, id)).collect()
        };
        let chosen = layout::labelled(ui, tr!("intake-group"), [104.0, CONTROL], |ui| {
            Picker::new(tr!("intake-group"), shown).show(ui, choices)
        });
        self.person = chosen.or(self.person.take());
        self.form.facts(ui, study);
        ui.add(Toggle::new(tr!("intake-map"), &mut self.uses_map));
    }

    fn begin(&self, folder: &mut Folder) -> Result<(), FileError> {
        let Some(person) = &self.person else { return Ok(()) };
        if !folder.study().groups.contains_key(person) {
            folder.amend(Amendment::Group(person.clone(), Some(Sample::default())))?;
        }
        let mut opening = folder.opening(self.id, self.pseudonym.clone(), person);
        opening.plan.method.practice &= !self.uses_map;
        let consent =
            Consent { script: folder.study().script.clone(), recordings: self.recordings };
        folder.begin(self.id, opening, self.form.details.clone(), consent)?;
        if self.uses_map { folder.record(self.id, Entry::UsesMap(true)) } else { Ok(()) }
    }
}

impl Open {
    pub(super) fn show_intake(&mut self, ui: &Ui, desk: &Desk) {
        let (Some(mut intake), mut answer) = (self.intake.take(), None) else { return };
        let dismissed =
            layout::dialog(ui, tr!("intake-title", name = &intake.pseudonym), 940.0, |ui| {
                layout::scrolling(ui, ui.ctx().content_rect().height() - 190.0, |ui| {
                    let [start, end] = layout::split(
                        ui.available_rect_before_wrap(),
                        ui.available_width() * 0.42,
                        3.0 * GAP,
                    );
                    let used = [
                        layout::within(ui, start, |ui| {
                            intake.informant(ui, &self.folder);
                            ui.min_rect()
                        }),
                        layout::within(ui, end, |ui| {
                            self.ask_consent(ui, &mut intake);
                            ui.min_rect()
                        }),
                    ];
                    ui.advance_cursor_after_rect(used[0] | used[1]);
                });
                answer = layout::confirm(
                    ui,
                    tr!("intake-begin"),
                    intake.agrees && intake.person.is_some(),
                    |ui| {
                        ui.add(Style::Small.text(tr!("intake-gesture")));
                    },
                );
            });
        if dismissed || answer == Some(false) {
            return self.sound.stop();
        }
        if answer == Some(true) {
            let Details { interviewer, language, .. } = intake.form.details.clone();
            self.usual = Details { interviewer, language, ..Details::default() };
            attend(desk, intake.begin(&mut self.folder).and_then(|()| self.sit(intake.id)));
            ui.ctx().request_repaint();
        }
        self.intake = Some(intake).filter(|intake| self.folder.interview(intake.id).is_none());
    }

    fn ask_consent(&mut self, ui: &mut Ui, intake: &mut Intake) {
        let script = &self.folder.study().script;
        let voice = self
            .folder
            .study()
            .voice(&intake.form.details.language, Cue::Consent(script.text.clone()));
        layout::section(ui, tr!("consent-version", version = script.version), |ui| {
            let is_playing = self.sound.is_playing();
            let button = if is_playing {
                Button::plain(tr!("voices-stop")).icon(icons::STOP)
            } else {
                Button::plain(tr!("intake-play")).icon(icons::PLAY)
            };
            if ui.add_enabled(voice.is_some(), button).clicked() {
                self.sound.play(
                    voice.filter(|_| !is_playing).map(|sound| self.folder.fetch(None, sound)),
                );
            }
        });
        layout::card(ui, palette(ui.ctx()).panel, |ui| ui.add(Style::Body.text(&script.text)));
        if let Some(failure) = self.sound.failure() {
            ui.add(Style::Small.text(failure).colour(palette(ui.ctx()).hostile));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Toggle::new(tr!("consent-agrees"), &mut intake.agrees));
        ui.add_enabled(
            intake.agrees,
            Toggle::new(tr!("consent-recordings"), &mut intake.recordings),
        );
    }
}
