//! How the player makes do on a tablet, or in a small frame of a page.

use crate::ui::widgets::Button;
use egui::Ui;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Room {
    /// Columns stand one above the other.
    Tight,
    /// What would stand at the side is a page of its own, and the bar has icons for words.
    Narrow,
    Wide,
}

impl Room {
    pub fn of(ui: &Ui) -> Self {
        match ui.ctx().content_rect().width() {
            ..700.0 => Self::Tight,
            ..960.0 => Self::Narrow,
            _ => Self::Wide,
        }
    }

    /// A button of the bar.
    pub fn fit(self, button: Button, icon: &'static str) -> Button {
        if self == Self::Wide { button.icon(icon) } else { button.icon_only(icon) }
    }
}
