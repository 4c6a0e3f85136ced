//! A study's folder, the interviews in it, and the one file that carries it to another laptop.
//! `docs/formats.md` describes them.

mod design;
mod folder;
mod holdings;
mod journal;
mod lock;
mod names;
mod pack;
mod source;

pub use folder::Folder;
pub use holdings::gather;
pub use lock::Passphrase;
pub use names::{INTERVIEW_EXTENSION, PACK_EXTENSION, STUDY_EXTENSION};
pub use pack::{Contents, Received};
pub use source::{holds_study_files, is_protected};

use super::FileError;
use crate::locale::msg;
use crate::study::Token;
use std::path::Path;

/// A token that no other laptop will make. `path` is only for the message.
pub fn new_token(path: &Path) -> Result<Token, FileError> {
    random(path).map(|bytes| Token(u128::from_be_bytes(bytes)))
}

fn random<const LENGTH: usize>(path: &Path) -> Result<[u8; LENGTH], FileError> {
    let mut bytes = [0; LENGTH];
    let failed = |error: getrandom::Error| msg!("io-other", cause = error.to_string());
    getrandom::fill(&mut bytes).map_err(|error| FileError::new(path, failed(error)))?;
    Ok(bytes)
}
