//! Tables in the forms that spreadsheets open, where users' text must stay text.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};
use std::io;

/// The most characters that Excel allows in a cell.
const LONGEST_TEXT: usize = 32_767;
/// Of a column, in characters. Longer text wraps.
const WIDEST: u16 = 60;
const BREAKS: [char; 4] = [';', '\t', '\r', '\n'];

pub(super) struct Sheet {
    pub name: &'static str,
    /// The first is the header.
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone)]
pub(super) enum Cell {
    Empty,
    Text(String),
    Number(f64),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number((number * 1e6).round() / 1e6 + 0.0)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// With a byte-order mark, without which Excel garbles anything but ASCII.
pub(super) fn csv(sheet: &Sheet) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in &sheet.rows {
        writer.write_record(row.iter().map(|cell| match cell {
            Cell::Empty => String::new(),
            Cell::Number(number) => number.to_string(),
            Cell::Text(text) => harmless(text),
        }))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Where its
/// separator is the semicolon or the tab, a cell also starts after one of those.
fn harmless(text: &str) -> String {
    let guarded = |part| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    text.split_inclusive(BREAKS).map(guarded).collect()
}

/// The reverse of [`harmless`].
pub(super) fn unguarded(text: &str) -> String {
    text.split_inclusive(BREAKS)
        .map(|part| part.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(part))
        .collect()
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"')
        .starts_with(['=', '+', '-', '@'])
}

pub(super) fn workbook(sheets: &[Sheet]) -> io::Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    // It would otherwise carry the time of writing, and no two files would be the same.
    let written = ExcelDateTime::from_ymd(2000, 1, 1).and_then(|date| {
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
        sheets.iter().try_for_each(|sheet| add(&mut workbook, sheet))
    });
    written.and_then(|()| workbook.save_to_buffer()).map_err(io::Error::other)
}

fn add(workbook: &mut Workbook, sheet: &Sheet) -> Result<(), XlsxError> {
    let page = workbook.add_worksheet().set_name(sheet.name)?.set_freeze_panes(1, 0)?;
    page.set_row_format(0, &Format::new().set_bold())?;
    for (row, cells) in (0..).zip(&sheet.rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Empty => continue,
                Cell::Number(number) => page.write_number(row, column, *number)?,
                Cell::Text(text) => page.write_string(
                    row,
                    column,
                    text.chars().take(LONGEST_TEXT).collect::<String>(),
                )?,
            };
        }
    }
    page.autofit();
    let is_prose =
        |cell: &Cell| matches!(cell, Cell::Text(text) if text.chars().count() > WIDEST.into());
    // An empty column after prose is there to have more written in it.
    let mut follows_prose = false;
    for column in 0..sheet.rows.first().map_or(0, Vec::len) {
        let mut cells = sheet.rows.iter().skip(1).filter_map(|row| row.get(column));
        follows_prose = cells.clone().any(is_prose)
            || follows_prose && cells.all(|it| matches!(it, Cell::Empty));
        if follows_prose {
            page.set_column_width(column as u16, WIDEST)?
                .set_column_format(column as u16, &Format::new().set_text_wrap())?;
        }
    }
    Ok(())
}

/// Writes a workbook, or else the first sheet as CSV, as the extension of `path` says.
pub(super) fn write(sheets: &[Sheet], path: &std::path::Path) -> Result<(), super::FileError> {
    let bytes = match sheets.first() {
        Some(first) if super::file::has_extension(path, "csv") => csv(first),
        _ => workbook(sheets),
    };
    super::file::replace(path, |out| out.write_all(&bytes?))
}
