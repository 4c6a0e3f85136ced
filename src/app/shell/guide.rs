//! A few steps for someone new, in a strip that covers nothing and stops nothing.

use super::{App, Workspace};
use crate::locale::{msg, tr};
use crate::ui::text::Style;
use crate::ui::widgets::{Button, layout};
use egui::Ui;

impl App {
    pub(super) fn show_guide(&mut self, ui: &mut Ui) {
        let steps = [
            msg!("guide-people"),
            msg!("guide-map"),
            msg!("guide-goal"),
            msg!("guide-tactics"),
            msg!("guide-preview"),
        ];
        let is_modelling =
            self.session.as_ref().is_some_and(|session| session.workspace == Workspace::Model);
        let Some(step) = self.guide.filter(|_| is_modelling) else { return };
        layout::strip(ui, "guide", |ui| {
            let is_last = step + 1 == steps.len();
            let goes_on =
                Button::primary(if is_last { tr!("guide-done") } else { tr!("guide-next") })
                    .pressed(ui);
            let skips = !is_last && Button::quiet(tr!("guide-skip")).pressed(ui);
            if goes_on || skips {
                (self.guide, self.preferences.has_seen_guide) =
                    ((!skips && !is_last).then_some(step + 1), true);
            }
            layout::rest(ui, |ui| {
                ui.add(Style::Caption.text(tr!(
                    "guide-step",
                    step = step + 1,
                    steps = steps.len()
                )));
                ui.add(Style::Body.text(&steps[step]));
            });
        });
    }
}
