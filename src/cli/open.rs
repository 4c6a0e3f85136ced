//! Opening the window, if this build has one.

use super::Failure;
pub(super) use crate::formats::mission::Lesson;
use crate::formats::study::Folder;
use crate::locale::{Message, msg};
use crate::model::PersonId;
use crate::study::Token;
use std::path::PathBuf;

pub(super) fn run(model: Option<PathBuf>) -> Result<(), Failure> {
    if let Some(path) = model.as_ref().filter(|path| !path.exists()) {
        let name = path.display().to_string();
        // With no extension, it is more likely a mistyped command than a missing file.
        if path.extension().is_none() {
            super::output::usage_error(msg!("usage-unknown-command", name = name));
        }
        crate::formats::load(path)?;
    }
    check_window()?;
    #[cfg(feature = "app")]
    crate::app::run(model, None).map_err(no_window)?;
    Ok(())
}

/// Goes on with the interview `id` or, if it has not begun, asks for this informant's consent.
#[cfg_attr(not(feature = "app"), expect(unused_variables))]
pub(super) fn interview(
    model: PathBuf,
    folder: Folder,
    id: Token,
    (pseudonym, person): (String, PersonId),
) -> Result<(), Failure> {
    #[cfg(feature = "app")]
    crate::app::run(
        Some(model),
        Some(crate::app::Occasion::Interview(Box::new(crate::app::Appointment {
            folder,
            id,
            pseudonym,
            person,
        }))),
    )
    .map_err(no_window)?;
    Ok(())
}

/// Opens a mission for a trainee, with no editor.
#[cfg_attr(not(feature = "app"), expect(unused_variables))]
pub(super) fn lesson(model: PathBuf, lesson: Lesson) -> Result<(), Failure> {
    check_window()?;
    #[cfg(feature = "app")]
    crate::app::run(Some(model), Some(crate::app::Occasion::Lesson(lesson))).map_err(no_window)?;
    Ok(())
}

pub(super) fn check_window() -> Result<(), Failure> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_vendor = "apple")));
    if cfg!(not(feature = "app")) {
        Err(no_window(msg!("no-window-built")))
    } else if needs_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set) {
        Err(no_window(msg!("no-display")))
    } else {
        Ok(())
    }
}

fn no_window(cause: Message) -> Failure {
    msg!("no-window", cause = cause).into()
}
