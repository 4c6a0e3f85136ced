use super::{App, Then};
use crate::locale::{Message, msg};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, layout};
use egui::{Color32, Frame, Id, Modal, ScrollArea, Ui};

/// A question, or a notice, that must be answered before anything else is done.
pub struct Prompt {
    title: Message,
    body: String,
    /// The first is the one recommended. Escape answers none of them.
    answers: Vec<(Message, Then<()>)>,
}

impl Prompt {
    pub fn new(title: Message, body: impl ToString) -> Self {
        Self { title, body: body.to_string(), answers: Vec::new() }
    }

    pub fn notice(title: Message, body: impl ToString) -> Self {
        Self::new(title, body).answer(msg!("ok"), |_| ())
    }

    pub fn answer(mut self, label: Message, then: impl FnOnce(&mut App) + 'static) -> Self {
        self.answers.push((label, Box::new(|app, ()| then(app))));
        self
    }

    pub fn or_cancel(self) -> Self {
        self.answer(msg!("cancel"), |_| ())
    }
}

impl App {
    pub(super) fn show_prompt(&mut self, ui: &Ui) {
        let Some(mut prompt) = self.prompt.take() else { return };
        let mut chosen = None;
        let dismissed = layout::dialog(ui, &prompt.title, 520.0, |ui| {
            ScrollArea::vertical()
                .max_height(320.0)
                .show(ui, |ui| ui.add(Style::Body.text(&prompt.body)));
            ui.add_space(GAP);
            layout::line(ui, CONTROL, |ui| {
                for (index, (label, _)) in prompt.answers.iter().enumerate() {
                    let button =
                        if index == 0 { Button::primary(label) } else { Button::plain(label) };
                    chosen = chosen.or(button.pressed(ui).then_some(index));
                }
            });
        });
        match chosen {
            Some(index) => prompt.answers.swap_remove(index).1(self, ()),
            None if dismissed => {}
            None => return self.prompt = Some(prompt),
        }
        ui.ctx().request_repaint();
    }
}

/// Keeps the window from being used, with nothing to show for it.
pub fn hold_input(ui: &Ui) {
    Modal::new(Id::new("hold"))
        .backdrop_color(Color32::TRANSPARENT)
        .frame(Frame::NONE)
        .show(ui.ctx(), |_| ());
}
