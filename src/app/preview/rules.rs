//! The constants of the simulation, which are part of the model.

use crate::app::Desk;
use crate::app::text::Style;
use crate::app::widgets::{Button, Slider, layout};
use crate::locale::{Message, msg, tr};
use crate::model::{Edit, Setting};
use eframe::egui::{ScrollArea, Ui};
use strum::VariantArray;

pub fn show(ui: &mut Ui, desk: &Desk) {
    ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &setting in Setting::VARIANTS {
            let (label, is_stated) =
                (describe(setting), desk.model.settings.stated.contains_key(&setting));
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

fn describe(setting: Setting) -> Message {
    match setting {
        Setting::NearTie => msg!("setting-near-tie"),
        Setting::TurnSeconds => msg!("setting-turn-seconds"),
        Setting::Habituation => msg!("setting-habituation"),
        Setting::Recovery => msg!("setting-recovery"),
        Setting::BeliefFade => msg!("setting-belief-fade"),
        Setting::BystanderShare => msg!("setting-bystander-share"),
        Setting::SideTaking => msg!("setting-side-taking"),
        Setting::ViewAngle => msg!("setting-view-angle"),
        Setting::SightRange => msg!("setting-sight-range"),
        Setting::HearingRange => msg!("setting-hearing-range"),
    }
}
