//! The files that go with a mission: attempts and their reports, the script, and translations.

mod attempt;
mod class;
mod report;
mod review;
mod script;
#[cfg(not(target_family = "wasm"))]
pub mod translations;
mod xapi;

pub use attempt::{Attempt, Lesson};
pub use class::{Class, Learner};
pub use report::{Report, ReportForm};
pub use review::{result_json, write_review};
pub use script::write_script;
pub use xapi::{statements, write_statements};

use super::{FileError, file};
use crate::locale::msg;
use std::path::Path;

const STYLE: &str = include_str!("style.css");

/// A name to offer for a file of some sort about the mission with this id.
pub fn file_name(id: &str, sort: &str, extension: &str) -> String {
    format!("{}-{sort}.{extension}", id.replace(|letter: char| !letter.is_alphanumeric(), "-"))
}

/// Fails unless a file's name ends in one of these.
fn require_extension(path: &Path, known: &[&str]) -> Result<(), FileError> {
    match known.iter().any(|extension| file::has_extension(path, extension)) {
        true => Ok(()),
        false => Err(FileError::new(
            path,
            msg!("unknown-export-format", known = format!(".{}", known.join(", ."))),
        )),
    }
}

fn write_page(path: &Path, title: &str, body: super::xml::Element) -> Result<(), FileError> {
    file::replace(path, |out| out.write_all(super::html::page(title, STYLE, body).as_bytes()))
}
