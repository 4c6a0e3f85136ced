//! The workbench's dialogs. Each works on a draft, and makes one edit when it is confirmed.

mod action;
mod composer;
mod library;
mod look;
mod person;
mod reshape;
mod temperament;

pub use action::ActionForm;
pub use library::Library;
pub use person::PersonForm;
pub use reshape::Reshaping;
pub use temperament::TemperamentForm;

use super::Bench;
use crate::ui::widgets::TextField;
use egui::text::{CCursor, CCursorRange};
use egui::{Id, Ui, text_edit::TextEditState};

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Dialog {
    Person(PersonForm),
    Reshape(Reshaping),
    Library(Library),
    Action(ActionForm),
    Temperament(TemperamentForm),
}

impl Dialog {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, bench: &Bench<'_>) -> bool {
        match self {
            Self::Person(form) => form.show(ui, bench),
            Self::Reshape(reshaping) => reshaping.show(ui, bench),
            Self::Library(library) => library.show(ui, bench),
            Self::Action(form) => form.show(ui, bench),
            Self::Temperament(form) => form.show(ui, bench),
        }
    }
}

/// A field that has the keyboard when its dialog opens. Returns whether Enter was pressed in it.
fn first_field(ui: &mut Ui, text: &mut String, label: impl ToString, is_fresh: &mut bool) -> bool {
    let id = Id::new("first-field");
    // A dialog is measured unseen before it is shown, and nothing can have the keyboard then.
    if ui.is_visible() && std::mem::take(is_fresh) {
        let mut state = TextEditState::default();
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(0),
            CCursor::new(text.chars().count()),
        )));
        state.store(ui.ctx(), id);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let is_entered = TextField::is_entered(&ui.add(TextField::new(id, text, label)));
    // If that does not close the dialog, typing goes on where it was.
    *is_fresh |= is_entered;
    is_entered
}
