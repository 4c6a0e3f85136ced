//! What the researcher notes of an informant.

use super::voices::pick_language;
use crate::locale::{msg, tr};
use crate::study::{Consent, Details, Entry, Interview, Study};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Choice, Picker, TextField, Toggle, layout};
use egui::{Id, Ui};
use indexmap::IndexSet;
use std::time::Duration;

/// How long after the last keystroke the notes are stored, in seconds.
const LULL: f64 = 1.5;
const LABEL: [f32; 2] = [104.0, CONTROL];

pub struct DetailsForm {
    pub details: Details,
    /// When they were last changed, if they have not been stored since.
    changed: Option<f64>,
    /// Whether he has been asked to confirm that her recordings are to be deleted.
    is_erasing: bool,
}

impl DetailsForm {
    pub fn new(details: Details) -> Self {
        Self { details, changed: None, is_erasing: false }
    }

    /// The interviewer, the language, her figure and the attributes.
    pub fn facts(&mut self, ui: &mut Ui, study: &Study) {
        let before = self.details.clone();
        let field = |ui: &mut Ui, id: Id, label: String, text: &mut String| {
            layout::labelled(ui, &label, LABEL, |ui| {
                ui.add(TextField::new(id, text, &label).without_hint())
            });
        };
        field(
            ui,
            Id::new("interviewer"),
            tr!("details-interviewer"),
            &mut self.details.interviewer,
        );
        if !study.languages.is_empty() {
            layout::labelled(ui, tr!("language"), LABEL, |ui| {
                pick_language(ui, study, &mut self.details.language)
            });
        }
        layout::labelled(ui, tr!("details-figure"), LABEL, |ui| {
            let name =
                self.details.figure.as_ref().map(|id| study.cast.person_name(id).into_owned());
            let choices =
                || study.everyone().iter().map(|(id, _)| Choice::person(&study.cast, id)).collect();
            let picker = Picker::new(
                tr!("details-figure"),
                name.unwrap_or_else(|| tr!("details-own-group")),
            );
            self.details.figure = picker.show(ui, choices).or(self.details.figure.take());
        });
        // One that the study has since dropped is still hers.
        let names: IndexSet<_> = study.attributes.iter().chain(before.attributes.keys()).collect();
        for name in names {
            let mut value = self.details.attributes.remove(name).unwrap_or_default();
            field(ui, Id::new(("attribute", name)), name.clone(), &mut value);
            self.details.attributes.extend((!value.is_empty()).then(|| (name.clone(), value)));
        }
        if self.details != before {
            self.changed = Some(ui.input(|input| input.time));
        }
    }

    /// All of it, with the notes and her consent. Returns a change to her consent.
    pub fn show_for(&mut self, ui: &mut Ui, study: &Study, interview: &Interview) -> Option<Entry> {
        self.facts(ui, study);
        if ui
            .add(
                TextField::new(Id::new("notes"), &mut self.details.notes, tr!("details-notes"))
                    .lines(4),
            )
            .changed()
        {
            self.changed = Some(ui.input(|input| input.time));
        }
        let script = interview.consent.as_ref().map_or(&study.script, |consent| &consent.script);
        ui.add(Style::Small.text(match &interview.consent {
            Some(_) => msg!("details-consented", version = script.version),
            None => msg!("details-no-consent"),
        }));
        let mut recordings = interview.may_record();
        let mut is_changed =
            ui.add(Toggle::new(tr!("consent-recordings"), &mut recordings)).changed();
        if is_changed && !recordings && !interview.remarks.is_empty() {
            (self.is_erasing, is_changed) = (true, false);
        }
        if self.is_erasing {
            let answer = layout::confirm(ui, tr!("details-erase"), true, |_| ());
            (self.is_erasing, is_changed, recordings) =
                (answer.is_none(), answer == Some(true), false);
        }
        is_changed.then(|| Entry::Consent(Consent { script: script.clone(), recordings }))
    }

    /// What to store, once he has stopped typing.
    pub fn due(&mut self, ui: &Ui) -> Option<Entry> {
        let (quiet, is_typing) =
            (ui.input(|input| input.time) - self.changed?, ui.ctx().text_edit_focused());
        if is_typing && quiet < LULL {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(LULL - quiet));
            return None;
        }
        self.unsaved()
    }

    /// What to store now.
    pub fn unsaved(&mut self) -> Option<Entry> {
        self.changed.take().map(|_| Entry::Details(self.details.clone()))
    }
}
