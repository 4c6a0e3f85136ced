use super::{Button, layout};
use crate::locale::{Message, tr};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use egui::Ui;
use egui_phosphor::regular::{MINUS, PLUS};
use std::ops::RangeInclusive;

/// A line that says a count in words, with buttons for less and more. Returns whether it changed.
pub fn stepper(
    ui: &mut Ui,
    words: Message,
    count: &mut u32,
    range: RangeInclusive<u32>,
    stride: u32,
) -> bool {
    let before = *count;
    layout::line_from_end(ui, CONTROL, |ui| {
        let more = Button::plain(tr!("stepper-more", words = words.clone())).icon_only(PLUS);
        if ui.add_enabled(before < *range.end(), more).clicked() {
            *count = before.saturating_add(stride).clamp(*range.start(), *range.end());
        }
        let less = Button::plain(tr!("stepper-less", words = words.clone())).icon_only(MINUS);
        if ui.add_enabled(before > *range.start(), less).clicked() {
            *count = before.saturating_sub(stride).clamp(*range.start(), *range.end());
        }
        layout::rest(ui, |ui| ui.add(Style::Body.text(words).one_line()));
    });
    *count != before
}
