//! Translations that users add: Fluent files named by their language's code, such as `sw.ftl`.

use super::file::{self, Lines};
use super::{Fault, FileError};
use crate::locale::Language;
use std::path::Path;

pub const EXTENSION: &str = "ftl";

/// Every translation in a folder, in order of name.
pub fn in_folder(folder: &Path) -> Vec<Result<Language, FileError>> {
    let paths = file::files_in(folder).into_iter();
    let own = paths.filter(|path| file::has_extension(path, EXTENSION));
    own.map(|path| parse(&path, &file::read(&path)?)).collect()
}

/// Checks a translation, and copies it into a folder.
pub fn install(path: &Path, folder: &Path) -> Result<Language, FileError> {
    let bytes = file::read(path)?;
    let language = parse(path, &bytes)?;
    file::make_folder(folder)?;
    file::replace(&folder.join(format!("{}.{EXTENSION}", language.code())), |out| {
        out.write_all(&bytes)
    })?;
    Ok(language)
}

fn parse(path: &Path, bytes: &[u8]) -> Result<Language, FileError> {
    let source =
        file::decode(bytes, encoding_rs::UTF_8).map_err(|fault| FileError::new(path, fault))?;
    Language::new(&path.file_stem().unwrap_or_default().to_string_lossy(), &source).map_err(
        |(offset, message)| {
            FileError::new(
                path,
                Fault { line: offset.map(|offset| Lines::new(&source).at(offset)), message },
            )
        },
    )
}
