//! The list of a study's pages and interviews.

use super::dialogs::Dialog;
use super::intake::Intake;
use super::{Errand, Open, Page, ask, attend, record};
use crate::app::Desk;
use crate::formats::study::{Contents, new_token};
use crate::locale::{msg, tr};
use crate::study::Interview;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Face, Row, layout};
use egui::{ScrollArea, Ui};
use egui_phosphor::regular as icons;
use std::mem::discriminant;

impl Open {
    /// Returns whether the study stays open.
    pub(super) fn list(&mut self, ui: &mut Ui, desk: &Desk, dialog: &mut Option<Dialog>) -> bool {
        layout::footer(ui, "study", |ui| {
            layout::line(ui, CONTROL, |ui| {
                if Button::plain(tr!("study-send")).pressed(ui) {
                    *dialog = Some(Dialog::Send(Contents::Everything, self.folder.is_protected()));
                }
                if Button::plain(tr!("study-merge")).wide().pressed(ui) {
                    ask(desk, Errand::Merge);
                }
            });
            let has_answers = self.folder.interviews().any(|one| one.standing().next().is_some());
            if ui.add_enabled(has_answers, Button::plain(tr!("study-analyse")).wide()).clicked() {
                attend(desk, self.leave_page());
                ask(desk, Errand::Analyse);
            }
        });
        let closes = self.heading(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (page, label, icon) in [
            (Page::Sampling, msg!("study-sampling"), icons::USERS_THREE),
            (Page::Consent, msg!("study-consent"), icons::HANDSHAKE),
            (Page::Voices, msg!("study-voices"), icons::MICROPHONE),
        ] {
            if ui
                .add(
                    Row::new(label)
                        .icon(icon)
                        .selected(discriminant(&page) == discriminant(&self.page)),
                )
                .clicked()
            {
                self.turn_to(desk, page);
            }
        }
        ui.add_space(8.0);
        if Button::primary(tr!("interview-new")).icon(icons::PLUS).wide().pressed(ui) {
            attend(desk, self.leave_page());
            let id = new_token(self.folder.path());
            attend(desk, id.map(|id| self.intake = Some(Intake::new(self, id, None))));
        }
        ui.add_space(8.0);
        self.interviews(ui, desk);
        !closes
    }

    /// Returns whether the study is to be closed.
    fn heading(&self, ui: &mut Ui) -> bool {
        ui.spacing_mut().item_spacing.y = 0.0;
        let closes = layout::line_from_end(ui, CONTROL, |ui| {
            let closes = Button::quiet(tr!("study-close")).icon_only(icons::X).pressed(ui);
            let name =
                Some(self.folder.study().name.clone()).filter(|name| !name.trim().is_empty());
            let name = Style::Heading.text(name.unwrap_or_else(|| tr!("untitled"))).one_line();
            layout::rest(ui, |ui| layout::tooltip(ui.add(name), self.folder.path().display()));
            closes
        });
        ui.add(match self.folder.is_protected() {
            true => Style::Small.text(tr!("study-is-protected")).colour(palette(ui.ctx()).accent),
            false => Style::Small.text(tr!("study-is-open")),
        });
        ui.add_space(8.0);
        closes
    }

    /// The latest day first.
    fn interviews(&mut self, ui: &mut Ui, desk: &Desk) {
        let mut all: Vec<&Interview> = self.folder.interviews().collect();
        all.sort_by_key(|one| {
            (std::cmp::Reverse(one.opening.as_ref().map(|it| &it.date)), one.person())
        });
        let (cast, mut chosen) = (&self.folder.study().cast, None);
        ScrollArea::vertical().show_rows(ui, Row::DETAILED_HEIGHT, all.len(), |ui, rows| {
            for interview in &all[rows] {
                let face = interview.person().map(|person| Face::of(cast, person));
                let is_shown =
                    matches!(&self.page, Page::Interview(record) if record.id == interview.id);
                let row = Row::new(interview.pseudonym())
                    .face(face)
                    .detail(Some(record::state(interview)));
                if ui.add(row.selected(is_shown)).clicked() {
                    chosen = Some(interview.id);
                }
            }
        });
        if let Some(id) = chosen {
            attend(desk, self.leave_page());
            self.visit(id);
        }
    }
}
