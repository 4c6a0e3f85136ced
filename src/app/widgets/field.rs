use crate::app::theme::CONTROL;
use crate::model::is_storable;
use eframe::egui::{Align, Id, Response, TextEdit, Ui, Widget, vec2};

/// A place to type.
pub struct TextField<'a> {
    text: &'a mut String,
    label: String,
    id: Id,
}

impl<'a> TextField<'a> {
    /// The label is shown while the field is empty.
    pub fn new(id: Id, text: &'a mut String, label: impl ToString) -> Self {
        Self { text, label: label.to_string(), id }
    }
}

impl Widget for TextField<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let edit = TextEdit::singleline(self.text).id(self.id).hint_text(&self.label);
        let edit = edit.margin(vec2(10.0, 4.0)).vertical_align(Align::Center);
        let response = ui.add_sized([ui.available_width(), CONTROL], edit);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(self.label));
        self.text.retain(is_storable);
        response
    }
}
