//! The model file, which `docs/formats.md` describes.

mod conditions;
mod lexicon;
mod mission;
mod node;
mod read;
mod scenes;
mod tally;
mod town;
mod work;
mod write;

pub(super) use write::element;

use super::error::excerpt;
use super::xml;
use super::{Fault, FileError, collada, file, gltf};
use crate::locale::msg;
use crate::model::{Model, Problem, Severity};
use std::path::Path;

/// The version of the format that is written, and the latest that is read.
pub const VERSION: u32 = 1;
pub(super) const ROOT: &str = "peoplekit";

/// A model that has been read. It may still have problems, such as a parent who does not exist.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub model: Model,
    /// In the order of the file.
    pub problems: Vec<Located>,
    /// Whether it came out of an export, over which it must not be saved.
    pub is_export: bool,
    lines: read::Lines,
}

/// A problem of a model, with the line that has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Located {
    pub severity: Severity,
    pub fault: Fault,
}

impl Located {
    fn of(Problem { severity, place, message, .. }: Problem, lines: &read::Lines) -> Self {
        Self { severity, fault: Fault { line: lines.get(&place).copied(), message } }
    }
}

impl Loaded {
    /// Its problems, with those that show only when its walkthroughs are replayed.
    pub fn checked(self) -> Vec<Located> {
        let replayed = crate::mission::check_walkthroughs(&self.model.into());
        self.problems
            .into_iter()
            .chain(replayed.into_iter().map(|problem| Located::of(problem, &self.lines)))
            .collect()
    }

    /// Refuses a model that has errors. `path` is only for the message.
    pub fn sound(self, path: &Path) -> Result<Self, FileError> {
        let errors = self.problems.iter().filter(|problem| problem.severity == Severity::Error);
        let faults: Vec<Fault> = errors.map(|error| error.fault.clone()).collect();
        if faults.is_empty() { Ok(self) } else { Err(FileError::several(path, faults)) }
    }
}

/// Reads a model file, or any export that carries a model.
pub fn load(path: &Path) -> Result<Loaded, FileError> {
    from_bytes(&file::read(path)?, path)
}

/// As [`load`], from a file's contents. `path` is only for messages.
pub fn from_bytes(bytes: &[u8], path: &Path) -> Result<Loaded, FileError> {
    if bytes.len() > file::MAX_BYTES {
        let cause = msg!("io-too-large", limit = file::MAX_MEGABYTES);
        return Err(FileError::new(path, msg!("cannot-read", cause = cause)));
    }
    let is_gltf = gltf::is_binary(bytes);
    let text = if is_gltf { gltf::model_text(bytes) } else { xml::decode(bytes) };
    let loaded = from_str(&text.map_err(|fault| FileError::new(path, fault))?);
    let loaded = loaded.map_err(|faults| FileError::several(path, faults))?;
    Ok(Loaded { is_export: loaded.is_export || is_gltf, ..loaded })
}

/// Writes a model file, whole or not at all.
pub fn save(model: &Model, path: &Path) -> Result<(), FileError> {
    let text = to_string(model);
    check_size(text.as_bytes(), path)?;
    file::replace(path, |out| out.write_all(text.as_bytes()))
}

/// Refuses to write what could not be read again.
pub(super) fn check_size(bytes: &[u8], path: &Path) -> Result<(), FileError> {
    match bytes.len() <= file::MAX_BYTES {
        true => Ok(()),
        false => Err(FileError::new(path, msg!("too-large-to-write", limit = file::MAX_MEGABYTES))),
    }
}

/// As [`load`], from text.
pub fn from_str(text: &str) -> Result<Loaded, Vec<Fault>> {
    let found = tally::check(text).and_then(|()| xml::find(text, collada::is_model));
    let found = found.map_err(|fault| vec![fault])?;
    let Some(element) = found.element else {
        return Err(vec![Fault::at(1, msg!("no-model-inside", root = excerpt(&found.root)))]);
    };
    let (model, lines) = read::model(element)?;

    let is_export = found.root != ROOT;
    let located = model.problems().into_iter().map(|problem| Located::of(problem, &lines));
    let comment = found.comment.filter(|_| !is_export).map(|line| Located {
        severity: Severity::Warning,
        fault: Fault::at(line, msg!("comments-not-kept")),
    });
    let mut problems: Vec<_> = located.chain(comment).collect();
    problems.sort_by_key(|problem| problem.fault.line);
    Ok(Loaded { model, problems, is_export, lines })
}

/// The text of a model file. Equal models give equal text.
pub fn to_string(model: &Model) -> String {
    element(model, None).to_document()
}
