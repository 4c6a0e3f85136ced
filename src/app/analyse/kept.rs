//! Asking which values that were set by hand the answers may replace.

use crate::analysis::Kept;
use crate::app::Desk;
use crate::app::sentences;
use crate::locale::{Message, msg, signed, tr};
use crate::model::{Edit, Field, Model, meaning};
use crate::space::Axis;
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Button, Toggle, layout};
use egui::{ScrollArea, Ui};

const ROW: f32 = CONTROL + 26.0;

pub struct Review(Vec<Item>);

struct Item {
    subject: Message,
    change: Message,
    edit: Edit,
    is_ticked: bool,
}

impl Review {
    pub fn new(model: &Model, kept: &[Kept]) -> Self {
        let after = model.edited(Edit::Several(kept.iter().map(|one| one.edit.clone()).collect()));
        let item = |one: &Kept| {
            let [(field, mine), (_, theirs)] =
                [model, after.as_ref().unwrap_or(model)].map(|model| value(model, one));
            let view = msg!(
                "view-of",
                person = model.person_name(&one.person),
                other = model.person_name(&one.other)
            );
            let change = msg!("kept-change", mine = mine, theirs = theirs);
            Item {
                subject: msg!("part-choice", part = view, choice = field),
                change,
                edit: one.edit.clone(),
                is_ticked: false,
            }
        };
        Self(kept.iter().map(item).collect())
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, desk: &Desk) -> bool {
        let mut answer = None;
        let dismissed = layout::dialog(ui, tr!("kept-title"), 820.0, |ui| {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let list =
                    ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 220.0);
                list.auto_shrink([false, true]).show_rows(ui, ROW, self.0.len(), |ui, rows| {
                    for item in &mut self.0[rows] {
                        ui.allocate_ui_with_layout(
                            [ui.available_width(), ROW].into(),
                            layout::column(),
                            |ui| {
                                ui.set_height(ROW);
                                ui.add(Toggle::new(&item.subject, &mut item.is_ticked));
                                ui.add(Style::Small.text(&item.change).one_line());
                            },
                        );
                    }
                });
            });
            let is_any = self.0.iter().any(|item| item.is_ticked);
            answer = layout::confirm(ui, tr!("kept-replace"), is_any, |ui| {
                if Button::link(if is_any { tr!("bring-none") } else { tr!("bring-all") })
                    .pressed(ui)
                {
                    self.0.iter_mut().for_each(|item| item.is_ticked = !is_any);
                }
            });
        });
        if answer == Some(true) {
            desk.edit(Edit::Several(
                self.0.iter().filter(|item| item.is_ticked).map(|item| item.edit.clone()).collect(),
            ));
        }
        !dismissed && answer.is_none()
    }
}

/// The name of the field, and what a model says in it.
fn value(model: &Model, kept: &Kept) -> (Message, Message) {
    let view = model.view(&kept.person, &kept.other);
    let on = |axis| {
        let value = view.position().on(axis);
        (
            meaning::axis(axis),
            msg!(
                "answer-value",
                words = sentences::button(axis, value, false),
                value = signed(value)
            ),
        )
    };
    match &kept.field {
        Field::Affinity => on(Axis::Affinity),
        Field::Dominance => on(Axis::Dominance),
        Field::Goal => (msg!("goal"), sentences::wish(view.goal())),
        Field::Response(action) => {
            let response = view.tactic(action).map(|tactic| tactic.response);
            (
                msg!("method-response", action = model.action_name(action)),
                meaning::movement(response.unwrap_or_default()),
            )
        }
    }
}
