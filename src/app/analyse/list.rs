//! The list of groups, and what concerns all of them.

use super::{Analyse, Errand, View, ask};
use crate::analysis::{Finding, Sharpening, Verdict};
use crate::app::Desk;
use crate::app::shell::Command;
use crate::formats::report::{Format, LEAST_COUNT, Privacy};
use crate::locale::{Message, msg, tr};
use crate::ui::text::Style;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, Choice, Face, Picker, Row, Toggle, layout};
use egui::{ScrollArea, Ui};

const SHARPENINGS: [Sharpening; 4] =
    [Sharpening::None, Sharpening::Times(1.5), Sharpening::Times(2.0), Sharpening::Outspoken];

/// The dialog that asks what a report is to be.
pub struct Report {
    format: Format,
    is_named: bool,
}

impl Analyse {
    pub(super) fn list(&mut self, ui: &mut Ui, desk: &Desk) {
        let analysis = self.findings.as_ref().map(|findings| findings.analysis.clone());
        let all = analysis.as_ref().map_or(&[][..], |analysis| &analysis.findings);
        layout::footer(ui, "import", |ui| {
            if let Some(finding) = all.first() {
                ui.add(Style::Small.text(tr!("sharpen")));
                let picker = Picker::new(tr!("sharpen"), sharpened(finding.choices.sharpening));
                if let Some(chosen) = picker
                    .show(ui, || SHARPENINGS.map(|one| Choice::new(one, sharpened(one))).into())
                {
                    self.change(|all| {
                        all.iter_mut().for_each(|finding| finding.choices.sharpening = chosen)
                    });
                }
                if Button::plain(tr!("report-open")).wide().pressed(ui) {
                    self.report = Some(Report { format: Format::Html, is_named: false });
                }
            }
            let command = Command::ImportAnswers;
            if command.attend(ui.add(Button::plain(command.entry().label).wide())) {
                desk.command(command);
            }
        });
        layout::section(ui, tr!("analyse-who"), |_| ());
        let Some(analysis) = &analysis else { return };
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().show_rows(ui, Row::DETAILED_HEIGHT, all.len(), |ui, rows| {
            for (index, finding) in rows.clone().zip(&all[rows]) {
                let person = &finding.group.person;
                let row = Row::new(analysis.person_name(&desk.model, person))
                    .face(Face::of(&desk.model, person));
                if ui.add(row.detail(Some(state(finding))).selected(index == self.group)).clicked()
                {
                    (self.group, self.view) =
                        (index, View { tab: self.view.tab, ..View::default() });
                }
            }
        });
    }
}

impl Report {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, desk: &Desk) -> bool {
        let mut answer = None;
        let dismissed = layout::dialog(ui, tr!("report-dialog"), 560.0, |ui| {
            for (format, title, detail) in [
                (Format::Html, msg!("report-html"), msg!("report-html-help")),
                (Format::Xlsx, msg!("report-xlsx"), msg!("report-xlsx-help")),
                (Format::Csv, msg!("report-csv"), msg!("report-csv-help")),
            ] {
                if ui
                    .add(Row::new(title).detail(Some(detail)).selected(format == self.format))
                    .clicked()
                {
                    self.format = format;
                }
            }
            ui.add(Toggle::new(tr!("report-names"), &mut self.is_named));
            ui.add(match self.is_named {
                true => Style::Body.text(tr!("report-named")).colour(palette(ui.ctx()).hostile),
                false => Style::Body.text(tr!("report-anonymous", least = LEAST_COUNT)),
            });
            answer = layout::confirm(ui, tr!("send-button"), true, |_| ());
        });
        if answer == Some(true) {
            ask(
                desk,
                Errand::Report(
                    self.format,
                    if self.is_named { Privacy::Named } else { Privacy::Anonymous },
                ),
            );
        }
        !dismissed && answer.is_none()
    }
}

fn state(finding: &Finding) -> Message {
    let state = match (&finding.verdict, finding.types.len()) {
        (_, count @ 2..) => msg!("analyse-row-split", count = count),
        (Verdict::TooFew(_), _) => msg!("analyse-row-too-few"),
        (Verdict::Split(_), _) => msg!("analyse-row-kept"),
        (Verdict::One, _) => msg!("analyse-row-one"),
    };
    state.with("informants", finding.group.respondents.len())
}

fn sharpened(sharpening: Sharpening) -> Message {
    match sharpening {
        Sharpening::None => msg!("sharpen-none"),
        Sharpening::Times(factor) => msg!("sharpen-times", factor = factor),
        Sharpening::Outspoken => msg!("sharpen-outspoken"),
    }
}
