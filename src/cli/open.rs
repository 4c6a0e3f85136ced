use super::Failure;
use crate::locale::msg;
use std::path::PathBuf;

/// Opens the window, if this build has one.
pub(super) fn run(model: Option<PathBuf>) -> Result<(), Failure> {
    if let Some(path) = model.as_ref().filter(|path| !path.exists()) {
        let name = path.display().to_string();
        // With no extension, it is more likely a mistyped command than a missing file.
        if path.extension().is_none() {
            super::output::usage_error(msg!("usage-unknown-command", name = name));
        }
        crate::formats::load(path)?;
    }
    #[cfg(feature = "app")]
    let outcome = crate::app::run(model);
    #[cfg(not(feature = "app"))]
    let outcome = Err(msg!("no-window-built"));
    outcome.map_err(|cause: crate::locale::Message| msg!("no-window", cause = cause).into())
}
