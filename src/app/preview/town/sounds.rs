//! Recordings in place of what is synthesised.

use super::Sheet;
use super::fields::title;
use crate::app::desk::Request;
use crate::locale::{msg, tr};
use crate::model::town::{Town, Voice};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Button, layout};
use egui::Ui;
use egui_phosphor::regular as icons;

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>, town: &mut Town) {
    for (name, words, voices) in [
        (
            msg!("sphere-global"),
            msg!("sphere-global-help"),
            &[Voice::Day, Voice::Night, Voice::Unrest][..],
        ),
        (msg!("sphere-regional"), msg!("sphere-regional-help"), &[Voice::Crowd, Voice::Trade]),
        (msg!("sphere-local"), msg!("sphere-local-help"), &[Voice::Steps, Voice::Talk]),
    ] {
        title(ui, name, words, false);
        voices.iter().for_each(|&voice| {
            layout::line_from_end(ui, CONTROL, |ui| strand(ui, sheet, town, voice))
        });
    }
}

fn strand(ui: &mut Ui, sheet: &Sheet<'_>, town: &mut Town, voice: Voice) {
    let of_it = |words| tr!("part-choice", part = voice.description(), choice = words);
    if Button::plain(tr!("sound-use-recording"))
        .label(of_it(msg!("sound-use-recording")))
        .pressed(ui)
    {
        sheet.desk.ask(Request::ChooseSound(voice));
    }
    let is_recorded = town.sounds.contains_key(&voice);
    if is_recorded && Button::quiet(of_it(msg!("entry-remove"))).icon_only(icons::TRASH).pressed(ui)
    {
        town.sounds.remove(&voice);
    }
    let source = if is_recorded { msg!("sound-recorded") } else { msg!("sound-synthesised") };
    layout::rest(ui, |ui| ui.add(Style::Body.text(of_it(source)).one_line()));
}
