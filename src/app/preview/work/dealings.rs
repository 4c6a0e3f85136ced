use super::{Sheet, help};
use crate::app::form::or_none;
use crate::locale::{Message, msg, tr};
use crate::model::work::{Dealing, Work};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Button, Choice, layout};
use egui::Ui;
use strum::VariantArray;

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work) {
    help(ui, msg!("dealings-help"));
    layout::scrolling(ui, ui.available_height(), |ui| {
        for &dealing in Dealing::VARIANTS {
            let mut action = work.dealings.get(&dealing).cloned();
            let actions = sheet.model.actions.keys().map(|id| Choice::action(sheet.model, id));
            layout::line(ui, CONTROL + 8.0, |ui| {
                let [words, picker] = layout::split(
                    ui.available_rect_before_wrap(),
                    ui.available_width() - 268.0,
                    8.0,
                );
                layout::within(ui, words, |ui| {
                    layout::line(ui, CONTROL, |ui| ui.add(Style::Body.text(meaning(dealing))))
                });
                layout::within(ui, picker, |ui| {
                    sheet.pick(ui, dealing.description(), &mut action, or_none(actions.collect()))
                });
            });
            match action {
                Some(action) => work.dealings.insert(dealing, action),
                None => work.dealings.remove(&dealing),
            };
        }
        if work.dealings.len() < Dealing::VARIANTS.len()
            && Button::plain(tr!("dealings-usual")).pressed(ui)
        {
            sheet.desk.edit(sheet.model.usual_dealings());
        }
    });
}

fn meaning(dealing: Dealing) -> Message {
    match dealing {
        Dealing::Take => msg!("dealings-take"),
        Dealing::Give => msg!("dealings-give"),
        Dealing::Ask => msg!("dealings-ask"),
        Dealing::Refuse => msg!("dealings-refuse"),
        Dealing::Help => msg!("dealings-help-with"),
        Dealing::Spoil => msg!("dealings-spoil"),
    }
}
