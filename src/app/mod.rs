//! The window: a folder for each workspace, around a shared theme, text and viewport.
//!
//! A workspace draws the model that it is given and asks for changes through the [`Desk`]. Only
//! the shell touches the document or a file.

mod analyse;
mod background;
mod cache;
mod chart;
mod desk;
mod drawing;
mod export;
mod memo;
mod merge;
mod model;
mod photos;
mod pictures;
mod preview;
mod shell;
mod text;
mod theme;
mod viewport;
mod widgets;

pub use shell::{App, Options};

use crate::locale::{Message, msg, tr};
use desk::Desk;
use eframe::egui::{IconData, ViewportBuilder};
use std::path::PathBuf;

/// Opens the window, with a model if one is given, and returns when it is closed.
pub fn run(model: Option<PathBuf>) -> Result<(), Message> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_vendor = "apple")));
    if needs_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set) {
        return Err(msg!("no-display"));
    }
    let viewport = ViewportBuilder::default()
        .with_title(tr!("product"))
        .with_app_id("peoplekit")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([1024.0, 640.0]);
    let native = eframe::NativeOptions { viewport, ..Default::default() };
    let options = Options {
        model,
        folder: std::env::current_dir().unwrap_or_default(),
        system_dialogs: true,
        own_folder: eframe::storage_dir("peoplekit"),
        language: sys_locale::get_locale(),
        offers_guide: true,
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
