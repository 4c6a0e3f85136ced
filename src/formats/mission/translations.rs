//! A mission's texts as a spreadsheet for translators: a row for each, and a column for each language.

use super::require_extension;
use crate::formats::error::{Faults, excerpt};
use crate::formats::spreadsheet::{self, Cell, Sheet, unguarded};
use crate::formats::{Fault, FileError, table};
use crate::locale::msg;
use crate::model::mission::{Mission, TextKey, check_language};
use crate::model::{Model, check_text};
use std::collections::HashMap;
use std::path::Path;

/// What a spreadsheet has made of a mission.
pub struct Imported {
    pub mission: Mission,
    /// How many cells were new.
    pub taken: usize,
    /// The rows that were left out because their text has changed or gone since they were written.
    pub stale: Vec<Fault>,
}

/// `more` are the codes of languages that get an empty column.
pub fn write(
    model: &Model,
    mission: &Mission,
    more: &[String],
    path: &Path,
) -> Result<(), FileError> {
    require_extension(path, &["xlsx", "csv"])?;
    let mut languages: indexmap::IndexSet<_> = mission.languages().collect();
    languages.extend(more.iter().map(String::as_str));
    let rows = mission.texts(model).into_iter().map(|(key, text)| {
        let translated = languages.iter().skip(1).map(|&code| {
            mission.translations.get(code).and_then(|all| all.get(&key)).map(String::as_str).into()
        });
        [Cell::Text(key.to_string()), Cell::Text(text)].into_iter().chain(translated).collect()
    });
    let header = ["id"].into_iter().chain(languages.iter().copied()).map(Cell::from).collect();
    spreadsheet::write(
        &[Sheet { name: "texts", rows: [header].into_iter().chain(rows).collect() }],
        path,
    )
}

/// An empty cell changes nothing. Columns whose headers are no codes of languages are the translator's own.
pub fn read(model: &Model, mission: &Mission, path: &Path) -> Result<Imported, FileError> {
    let column = |row: &csv::StringRecord, name: &str| {
        row.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name))
    };
    let found = table::readings(path)?.into_iter().find_map(|rows| {
        let header =
            |(index, (_, row))| Some((index, column(row, "id")?, column(row, &mission.language)?));
        rows.iter()
            .map(|(line, row)| (line, row))
            .enumerate()
            .find_map(header)
            .map(|found| (rows.clone(), found))
    });
    let (rows, (start, ids, originals)) = found.ok_or_else(|| {
        FileError::new(path, msg!("translations-no-header", code = &mission.language))
    })?;
    let is_language = |&(index, code): &(usize, &str)| {
        index != ids && index != originals && check_language(code).is_ok()
    };
    let languages: Vec<_> =
        rows[start].1.iter().map(str::trim).enumerate().filter(is_language).collect();
    let texts: HashMap<_, _> = mission.texts(model).into_iter().collect();
    let (mut imported, mut faults) =
        (Imported { mission: mission.clone(), taken: 0, stale: Vec::new() }, Faults::default());
    for (line, row) in &rows[start + 1..] {
        let cell = |index| unguarded(row.get(index).unwrap_or_default()).replace("\r\n", "\n");
        let own: Vec<_> = languages
            .iter()
            .map(|&(index, code)| (code, cell(index)))
            .filter(|(_, text)| !text.trim().is_empty())
            .collect();
        let key = TextKey::from(cell(ids).trim());
        if texts
            .get(&key)
            .is_none_or(|text| !text.split_whitespace().eq(cell(originals).split_whitespace()))
        {
            imported.stale.extend((!own.is_empty()).then(|| {
                Fault::at(*line, msg!("translations-stale", id = excerpt(&key.to_string())))
            }));
            continue;
        }
        for (code, text) in own {
            faults.keep(check_text(&text).map_err(|message| Fault::at(*line, message)));
            let known = imported
                .mission
                .translations
                .keys()
                .find(|known| known.eq_ignore_ascii_case(code))
                .cloned();
            let old = imported
                .mission
                .translations
                .entry(known.unwrap_or_else(|| in_usual_case(code)))
                .or_default()
                .insert(key.clone(), text.trim().into());
            imported.taken += usize::from(old.as_deref() != Some(text.trim()));
        }
    }
    faults.or(imported).map_err(|faults| FileError::several(path, faults))
}

fn in_usual_case(code: &str) -> String {
    code.parse::<unic_langid::LanguageIdentifier>()
        .map_or_else(|_| code.into(), |it| it.to_string())
}
