//! The constants of the simulation, which are part of the model.

use crate::app::Desk;
use crate::app::text::Style;
use crate::app::widgets::{Button, Slider, layout};
use crate::locale::tr;
use crate::model::{Edit, Setting};
use eframe::egui::{ScrollArea, Ui};
use strum::VariantArray;

pub fn show(ui: &mut Ui, desk: &Desk) {
    ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &setting in Setting::VARIANTS {
            let (label, is_stated) =
                (setting.description(), desk.model.settings.stated.contains_key(&setting));
            layout::line_from_end(ui, 38.0, |ui| {
                if is_stated && Button::link(tr!("reset")).pressed(ui) {
                    desk.edit(Edit::Setting(setting, None));
                }
                layout::rest(ui, |ui| ui.add(Style::Body.text(&label)));
            });
            let slider = Slider::new(label, desk.model.settings.get(setting), setting.range());
            if let Some((id, value)) = slider.inherited(!is_stated).show(ui) {
                desk.gesture(id, Edit::Setting(setting, Some(value)));
            }
        }
    });
}
