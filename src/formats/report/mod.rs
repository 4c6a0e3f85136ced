//! An analysis for people to read: as a page, or as tables for a spreadsheet.

mod figures;
mod page;
mod privacy;
mod sheets;

pub use privacy::{LEAST_COUNT, Privacy};

use super::{FileError, file, spreadsheet};
use crate::analysis::{Analysis, Wording};
use crate::locale::msg;
use crate::model::Model;
use std::path::Path;
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Html,
    Xlsx,
    /// A file for each table. The values are in the one that is named, and the rest lie beside it.
    Csv,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, FileError> {
        let extension =
            path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        let known = || msg!("unknown-export-format", known = ".html, .xlsx, .csv");
        extension.parse().map_err(|_| FileError::new(path, known()))
    }

    pub fn extension(self) -> &'static str {
        self.into()
    }

    /// Every file that a report at `path` is made of.
    pub fn files(self, path: &Path) -> Vec<std::path::PathBuf> {
        let beside = |name| {
            path.with_file_name(format!(
                "{}-{name}.csv",
                path.file_stem().unwrap_or_default().display()
            ))
        };
        let more = sheets::NAMES[1..].iter().filter(|_| self == Self::Csv).map(beside);
        [path.to_owned()].into_iter().chain(more).collect()
    }
}

/// Writes the format that the extension of `path` names. `model` gives the Persons their names.
pub fn write(
    analysis: &Analysis,
    model: &Model,
    privacy: Privacy,
    path: &Path,
) -> Result<(), FileError> {
    let lineages = analysis.lineages(model);
    let groups: Vec<Wording<'_>> = analysis.wordings(model, &lineages).collect();
    let put = |path: &Path, bytes: std::io::Result<Vec<u8>>| {
        file::replace(path, |out| out.write_all(&bytes?))
    };
    match Format::of(path)? {
        Format::Html => put(path, Ok(page::page(model, &groups, privacy).into())),
        Format::Xlsx => put(path, spreadsheet::workbook(&sheets::all(&groups, privacy))),
        Format::Csv => {
            let mut files = Format::Csv.files(path).into_iter().zip(sheets::all(&groups, privacy));
            files.try_for_each(|(path, sheet)| put(&path, spreadsheet::csv(&sheet)))
        }
    }
}
