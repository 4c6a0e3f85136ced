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
use crate::app::form::first_field;
use egui::Ui;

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
