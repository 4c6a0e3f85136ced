//! The constants of the simulation, which are part of the model.

use crate::app::Desk;
use crate::locale::tr;
use crate::model::{Edit, Setting};
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Slider, Toggle, layout};
use egui::{ScrollArea, Ui};
use strum::VariantArray;

pub fn show(ui: &mut Ui, desk: &Desk) {
    ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &setting in Setting::VARIANTS {
            let (label, is_stated) =
                (setting.description(), desk.model.settings.stated.contains_key(&setting));
            if setting.is_switch() {
                let mut is_on = desk.model.settings.get(setting) > 0.0;
                if ui.add(Toggle::new(label, &mut is_on)).changed() {
                    let value = Some(f64::from(is_on)).filter(|&it| it != setting.default_value());
                    desk.edit(Edit::Setting(setting, value));
                }
                continue;
            }
            layout::line_from_end(ui, 38.0, |ui| {
                if is_stated && Button::link(tr!("reset")).pressed(ui) {
                    desk.edit(Edit::Setting(setting, None));
                }
                layout::rest(ui, |ui| ui.add(Style::Body.text(&label)));
            });
            let step = if *setting.range().end() > 100.0 || setting.is_whole() {
                1.0
            } else if *setting.range().end() > 3.0 {
                0.1
            } else {
                0.01
            };
            let slider = Slider::new(label, desk.model.settings.get(setting), setting.range());
            if let Some((id, value)) = slider.step(step).inherited(!is_stated).show(ui) {
                desk.gesture(id, Edit::Setting(setting, Some(value)));
            }
        }
    });
}
