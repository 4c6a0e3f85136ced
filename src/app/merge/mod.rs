//! The dialog for taking things from another model.

use super::Desk;
use crate::locale::{Message, tr};
use crate::model::{Difference, Merge, Newcomer};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Face, Toggle, layout, tile};
use egui::{Align2, Painter, Rect, ScrollArea, Ui, vec2};
use indexmap::IndexSet;

const ROW: f32 = 48.0;

/// How much of the other model is on offer.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Only what this one lacks, and none of it unless it is picked.
    Newcomers,
    /// It is a colleague's copy of this one: all that is new is taken, and conflicts are chosen.
    Everything,
}

pub struct MergeForm {
    merge: Merge,
    scope: Scope,
    /// For each newcomer, and for each difference on offer, whether theirs is taken.
    chosen: Vec<bool>,
    taken: Vec<bool>,
    /// The newcomers who will come, chosen or needed.
    coming: IndexSet<Newcomer>,
    refusal: Option<Message>,
}

impl MergeForm {
    pub fn new(merge: Merge, scope: Scope) -> Self {
        let is_whole = scope == Scope::Everything;
        let taken =
            merge.differences.iter().filter(|_| is_whole).map(|one| one.mine.is_none()).collect();
        let mut form = Self {
            chosen: vec![is_whole; merge.newcomers.len()],
            taken,
            merge,
            scope,
            coming: IndexSet::new(),
            refusal: None,
        };
        form.reconsider();
        form
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ui: &Ui, desk: &Desk) -> bool {
        let (title, help, verb) = match self.scope {
            Scope::Newcomers => (tr!("bring-title"), tr!("bring-help"), tr!("bring-button")),
            Scope::Everything => (
                tr!("merge-title"),
                tr!("merge-help", conflicts = self.conflicts()),
                tr!("merge-button"),
            ),
        };
        let (before, mut answer) = ((self.chosen.clone(), self.taken.clone()), None);
        let dismissed = layout::dialog(ui, title, 1000.0, |ui| {
            match &self.refusal {
                Some(reason) => ui.add(Style::Body.text(reason).colour(palette(ui.ctx()).hostile)),
                None if self.chosen.is_empty() && self.taken.is_empty() => {
                    ui.add(Style::Body.text(tr!("merge-nothing")))
                }
                None => ui.add(Style::Body.text(help)),
            };
            self.list(ui);
            answer = layout::confirm(
                ui,
                verb,
                !self.coming.is_empty() || self.taken.contains(&true),
                |ui| self.shortcuts(ui),
            );
        });
        if (&before.0, &before.1) != (&self.chosen, &self.taken) {
            self.reconsider();
        }
        if answer == Some(true) {
            let edit = self.merge.edit(&self.coming, &self.differences_taken());
            self.refusal = desk.model.edited(edit.clone()).err();
            if self.refusal.is_some() {
                return true;
            }
            desk.edit(edit);
        }
        !dismissed && answer.is_none()
    }

    fn conflicts(&self) -> usize {
        self.merge.differences[..self.taken.len()].iter().filter(|one| one.mine.is_some()).count()
    }

    fn differences_taken(&self) -> Vec<&Difference> {
        self.merge
            .differences
            .iter()
            .zip(&self.taken)
            .filter(|(_, taken)| **taken)
            .map(|(one, _)| one)
            .collect()
    }

    fn reconsider(&mut self) {
        let chosen = self
            .merge
            .newcomers
            .iter()
            .zip(&self.chosen)
            .filter(|(_, chosen)| **chosen)
            .map(|(one, _)| one);
        (self.coming, self.refusal) =
            (self.merge.with_needs(chosen, &self.differences_taken()), None);
    }

    fn shortcuts(&mut self, ui: &mut Ui) {
        let conflicts = self.conflicts();
        let (choices, labels) = match self.scope {
            Scope::Newcomers => (&mut self.chosen[..], [tr!("bring-none"), tr!("bring-all")]),
            Scope::Everything => {
                (&mut self.taken[..conflicts], [tr!("merge-all-mine"), tr!("merge-all-theirs")])
            }
        };
        for (label, value) in labels.into_iter().zip([false, true]) {
            if !choices.is_empty() && Button::link(label).pressed(ui) {
                choices.fill(value);
            }
        }
    }

    /// Differences, and then newcomers.
    fn list(&mut self, ui: &mut Ui) {
        let count = self.taken.len() + self.chosen.len();
        let height = (ui.ctx().content_rect().height() - 250.0).min(count as f32 * ROW);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink(false)
                .show_rows(ui, ROW, count, |ui, rows| {
                    for row in rows {
                        match row.checked_sub(self.taken.len()) {
                            None => {
                                difference(ui, &self.merge.differences[row], &mut self.taken[row])
                            }
                            Some(index) => layout::line(ui, ROW, |ui| self.newcomer(ui, index)),
                        }
                    }
                });
        });
    }

    fn newcomer(&mut self, ui: &mut Ui, index: usize) {
        let (theirs, newcomer) = (self.merge.theirs(), &self.merge.newcomers[index]);
        let label = match newcomer {
            Newcomer::Person(id) => tr!("merge-person", person = theirs.person_name(id)),
            Newcomer::Action(id) => tr!("merge-action", action = theirs.action_name(id)),
            Newcomer::Town => tr!("table-whole"),
            Newcomer::Work => tr!("merge-work"),
            Newcomer::Mission(id) => tr!("merge-mission", mission = theirs.mission_name(id)),
            Newcomer::Scene(id) => tr!("merge-scene", scene = theirs.scene_name(id)),
        };
        ui.set_min_height(ROW);
        if !self.chosen[index] && self.coming.contains(newcomer) {
            ui.add_enabled(false, Toggle::new(label, &mut true));
            ui.add(Style::Small.text(tr!("merge-needed")));
        } else {
            ui.add(Toggle::new(label, &mut self.chosen[index]));
        }
        if let Newcomer::Person(id) = newcomer {
            Face::of(theirs, id).show(ui, CONTROL);
        }
    }
}

fn difference(ui: &mut Ui, difference: &Difference, is_taken: &mut bool) {
    let side = vec2(ui.available_width() * 0.34, ROW - 4.0);
    layout::labelled(
        ui,
        &difference.subject,
        [ui.available_width() - 2.0 * (side.x + GAP), ROW],
        |ui| {
            let mine =
                difference.mine.as_ref().map_or_else(|| tr!("source-unset"), ToString::to_string);
            for (takes, whose, value) in [
                (false, tr!("merge-mine"), mine),
                (true, tr!("merge-theirs"), difference.theirs.to_string()),
            ] {
                let label = tr!(
                    "merge-choice",
                    subject = difference.subject.clone(),
                    whose = &whose,
                    value = &value
                );
                let draw = |painter: &Painter, place: Rect, _: &_| {
                    for (text, drop) in [
                        (Style::Small.text(whose), -9.0),
                        (Style::Small.text(value).colour(palette(painter.ctx()).ink), 9.0),
                    ] {
                        text.one_line().set(painter.ctx(), place.width() - GAP).paint(
                            painter,
                            place.center() + vec2(0.0, drop),
                            Align2::CENTER_CENTER,
                        );
                    }
                };
                if tile(ui, side, label, *is_taken == takes, draw) {
                    *is_taken = takes;
                }
            }
        },
    );
}
