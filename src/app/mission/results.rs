//! How each learner has done, and which rules the class finds hard.

use super::form::{Form, heading, page};
use super::{Errand, Paper};
use crate::formats::mission::Class;
use crate::locale::{msg, tr};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::{Button, Row, layout};
use egui::Ui;
use egui_phosphor::regular as icons;
use std::path::PathBuf;
use std::sync::Arc;

pub fn show(ui: &mut Ui, form: &Form<'_>, results: Option<&(PathBuf, Arc<Class>)>) {
    layout::details_panel(ui, |ui| {
        ui.add(Style::Caption.text(tr!("class-rules")));
        layout::scrolling(ui, ui.available_height(), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for rule in results.iter().flat_map(|(_, class)| class.stumbles(form.id)) {
                ui.add(Row::new(rule.name).detail(Some(tr!(
                    "results-tally",
                    kept = rule.kept,
                    broken = rule.broken
                ))));
            }
        });
    });
    page(ui, |ui| {
        heading(ui, msg!("page-results"), msg!("results-help"), None);
        layout::flow(ui, |ui| {
            if Button::plain(tr!("results-open")).icon(icons::FOLDER_OPEN).pressed(ui) {
                form.ask(Errand::ReadResults { asks: true });
            }
            for (label, extension) in [(msg!("paper-html"), "html"), (msg!("paper-csv"), "csv")] {
                if let Some((_, class)) = results
                    .filter(|_| Button::plain(label).icon(icons::DOWNLOAD_SIMPLE).pressed(ui))
                {
                    form.ask(Errand::Save(Paper::Class(class.clone()), extension));
                }
            }
        });
        let Some((folder, class)) = results else { return };
        ui.add(Style::Small.text(folder.display()));
        for error in &class.damage {
            layout::card(ui, palette(ui.ctx()).notice, |ui| ui.add(Style::Small.text(error)));
        }
        ui.add_space(GAP);
        let learners = class.learners(form.id);
        ui.add(Style::Heading.text(if learners.is_empty() {
            msg!("class-empty")
        } else {
            class.headline(form.id)
        }));
        ui.spacing_mut().item_spacing.y = 0.0;
        for learner in learners {
            let row = Row::new(learner.shown_name()).icon(if learner.has_passed() {
                icons::CHECK_CIRCLE
            } else {
                icons::CIRCLE
            });
            ui.add(
                row.detail(Some(tr!(
                    "part-choice",
                    part = tr!("class-scores"),
                    choice = learner.progress()
                )))
                .trailing(Some(learner.verdict())),
            );
        }
    });
}
