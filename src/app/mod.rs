//! The window: a folder for each workspace, around the shell.
//!
//! A workspace draws the model that it is given and asks for changes through the [`Desk`]. Only
//! the shell touches the document or a file.

mod ambience;
mod analyse;
mod cartoon;
mod chart;
mod condition;
mod desk;
mod drawing;
mod export;
mod fieldwork;
mod film;
mod flow;
mod form;
mod graph;
mod import;
mod memo;
mod merge;
mod mission;
mod model;
mod preview;
mod sentences;
mod shell;
mod sitting;
mod sound;
mod together;
mod voice;

pub use crate::ui::viewport::Darkroom;
pub use fieldwork::Appointment;
pub use film::Take;
pub use shell::{App, Occasion, Options};
pub use sound::SoundDevice;

use crate::locale::{Message, msg, tr};
use desk::Desk;
use egui::{IconData, ViewportBuilder};
use std::path::PathBuf;

/// Opens the window, with a model if one is given, and returns when it is closed.
pub fn run(model: Option<PathBuf>, occasion: Option<Occasion>) -> Result<(), Message> {
    let viewport = ViewportBuilder::default()
        .with_title(tr!("product"))
        .with_app_id("peoplekit")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([1024.0, 640.0]);
    // A window that was closed during an interview would otherwise come back filling the screen.
    let window_builder =
        Some(Box::new(|window: ViewportBuilder| window.with_fullscreen(false)) as _);
    let native = eframe::NativeOptions { viewport, window_builder, ..Default::default() };
    let options = Options {
        model,
        folder: std::env::current_dir().unwrap_or_default(),
        system_dialogs: true,
        own_folder: eframe::storage_dir("peoplekit"),
        language: sys_locale::get_locale(),
        offers_guide: true,
        sound: SoundDevice::System,
        occasion,
    };
    eframe::run_native(
        "peoplekit",
        native,
        Box::new(|context| Ok(Box::new(App::new(context, options)))),
    )
    .map_err(|error| msg!("io-other", cause = error.to_string()))
}

fn icon() -> Option<IconData> {
    eframe::icon_data::from_png_bytes(
        &drawing::png_of(include_str!("../../icons/peoplekit.svg")).ok()?,
    )
    .ok()
}

#[cfg(test)]
#[test]
fn the_icon_can_be_drawn() {
    assert_eq!(icon().map(|icon| icon.width), Some(128));
}
