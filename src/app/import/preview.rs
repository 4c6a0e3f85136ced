//! What the first rows come to, as the columns now stand.

use super::Import;
use crate::app::sentences;
use crate::formats::FileError;
use crate::formats::table::Mapping;
use crate::locale::tr;
use crate::study::{Answer, Answers, Measure};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::layout;
use egui::Ui;
use std::sync::Arc;

/// How many rows are read, and how many of their answers are shown.
const ROWS: usize = 50;
const SHOWN: usize = 8;

/// With the mapping that it is of.
#[derive(Clone, Default)]
pub struct Preview(Option<(Mapping, Arc<Result<Answers, FileError>>)>);

impl Import {
    pub(super) fn show_preview(&mut self, ui: &mut Ui) {
        let (colours, read) = (palette(ui.ctx()), self.first_rows());
        Self::heading(ui, tr!("import-preview"));
        if !self.companions.is_empty() {
            ui.add(Style::Small.text(tr!("import-companions", count = self.companions.len())));
        }
        match (self.lack(), self.failure.as_ref().map_or((*read).as_ref(), Err)) {
            (Some(lack), _) => {
                ui.add(Style::Body.text(tr!("import-help")));
                layout::card(ui, colours.notice, |ui| ui.add(Style::Body.text(lack)));
            }
            (None, Err(failure)) => _ = ui.add(Style::Body.text(failure).colour(colours.hostile)),
            (None, Ok(answers)) => {
                answers.all().iter().take(SHOWN).for_each(|one| answer(ui, answers, one))
            }
        }
    }

    fn first_rows(&mut self) -> Arc<Result<Answers, FileError>> {
        let mapping = match self.mapping() {
            Ok(mapping) => mapping,
            Err(error) => return Arc::new(Err(error)),
        };
        let known =
            self.preview.0.take().filter(|(known, _)| *known == mapping).map(|(_, read)| read);
        let read = known.unwrap_or_else(|| Arc::new(self.table().preview(&mapping, ROWS)));
        self.preview.0.insert((mapping, read)).1.clone()
    }
}

fn answer(ui: &mut Ui, answers: &Answers, answer: &Answer) {
    let other = answers.spelling(answer.question.other);
    let question =
        answer.question.measure.wording(other, |&action| answers.spelling(action).into());
    let (who, person) = (answers.informant_name(answer.informant), answers.spelling(answer.person));
    let is_change = matches!(answer.question.measure, Measure::Response(_));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(
            Style::Body
                .text(tr!("import-answer", person = person, question = question, informant = who))
                .one_line(),
        );
        ui.add(Style::Small.text(sentences::answer(answer.rating, is_change)));
        ui.add_space(GAP / 2.0);
    });
}
