//! A model as Lua data, and the runtime that plays it.

mod data;
mod syntax;

use super::GENERATOR;
use super::{FileError, file};
use crate::locale::{Message, msg};
use crate::model::Model;
use std::path::Path;
use std::sync::Arc;

macro_rules! sources {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../exports/lua/", $name)))),*]
    };
}

/// The files of the runtime, by their paths.
pub const RUNTIME: [(&str, &str); 16] = sources![
    "peoplekit.lua",
    "peoplekit_runtime/choice.lua",
    "peoplekit_runtime/culture.lua",
    "peoplekit_runtime/feelings.lua",
    "peoplekit_runtime/foresight.lua",
    "peoplekit_runtime/inheritance.lua",
    "peoplekit_runtime/memory.lua",
    "peoplekit_runtime/minds.lua",
    "peoplekit_runtime/random.lua",
    "peoplekit_runtime/situation.lua",
    "peoplekit_runtime/space.lua",
    "peoplekit_runtime/surroundings.lua",
    "peoplekit_runtime/time.lua",
    "peoplekit_runtime/turns.lua",
    "peoplekit_runtime/witness.lua",
    "peoplekit_runtime/world.lua"
];

/// A chunk that returns the model, and needs nothing of its environment.
pub fn to_string(model: &Arc<Model>) -> Result<String, Message> {
    let heading =
        format!("-- A model written by {GENERATOR}. Exporting it again replaces this file.\n");
    Ok(heading + &syntax::chunk(&data::model(model)?))
}

/// Writes the runtime into the folder of an exported model, in place of any that is there.
pub(super) fn write_runtime(model_file: &Path) -> Result<(), FileError> {
    if model_file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(RUNTIME[0].0)) {
        return Err(FileError::new(model_file, msg!("export-runtime-name")));
    }
    RUNTIME.iter().try_for_each(|(name, text)| {
        let path = model_file.with_file_name(name);
        path.parent().map_or(Ok(()), file::make_folder)?;
        file::replace(&path, |out| out.write_all(text.as_bytes()))
    })
}
