//! Tables of answers, as spreadsheets and survey tools write them.

mod canvas;
mod cell;
mod columns;
mod guess;
mod mapping;
mod rows;
mod summary;
mod text;
mod workbook;

pub use canvas::companions;
pub use cell::{tidy, whole_number};
pub use columns::Column;
pub use mapping::{Asked, Mapping};
pub use summary::Summary;

use super::error::{Faults, excerpt};
use super::{Fault, FileError, file};
use crate::locale::{Message, msg};
use crate::study::Answers;
use csv::StringRecord;
use rows::RowReader;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

/// How the names of tables end.
pub const EXTENSIONS: [&str; 4] = ["csv", "tsv", "xlsx", "graphml"];
/// How many rows at the top are searched for the header, since exports often begin with a title.
const HEADER_SEARCH: usize = 20;

/// Rows that are not empty, each with its line.
pub(super) type Rows = Vec<(usize, StringRecord)>;

/// A table whose header has been found, and whose rows have not yet been given a meaning.
#[derive(Clone, Debug)]
pub struct Table {
    path: PathBuf,
    sheet: Option<String>,
    body: Body,
    header_line: usize,
    headers: Vec<String>,
    /// The wording of each question, if a second row of the header gives it.
    labels: Vec<String>,
    /// How many rows come before the first answer.
    top: usize,
}

#[derive(Clone, Debug)]
enum Body {
    Text { text: String, delimiter: u8 },
    Rows(Rows),
}

/// The file at `path` or, for a folder, the tables in it in order of name.
pub fn tables_at(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let is_table = |path: &PathBuf| EXTENSIONS.iter().any(|known| file::has_extension(path, known));
    let all: Vec<_> = files_in(path).into_iter().filter(is_table).collect();
    all.iter().filter(|path| !canvas::is_side_file(path, &all)).cloned().collect()
}

impl Table {
    /// Of a workbook: the sheet with this name, or else the only one that looks like answers.
    pub fn open(path: &Path, sheet: Option<&str>) -> Result<Self, FileError> {
        let mut sheets = Self::sheets(path)?;
        let names =
            sheets.iter().filter_map(|table| table.sheet.clone()).collect::<Vec<_>>().join(", ");
        match sheet.filter(|_| !names.is_empty()) {
            Some(name) => sheets.retain(|table| {
                table.sheet.as_deref().map(cell::folded) == Some(cell::folded(name))
            }),
            None if sheets.len() > 1 => sheets.retain(Self::looks_like_answers),
            None => {}
        }
        let only = sheets.pop().filter(|_| sheets.is_empty());
        only.ok_or_else(|| FileError::new(path, msg!("table-which-sheet", sheets = names)))
    }

    /// Every table in a file, of which there is at least one.
    pub fn sheets(path: &Path) -> Result<Vec<Self>, FileError> {
        let (bytes, in_file) = (file::read(path)?, |fault: Fault| FileError::new(path, fault));
        if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(in_file(msg!("table-bad-workbook").into()));
        }
        if bytes.starts_with(b"PK\x03\x04") {
            let sheets = workbook::sheets(&bytes).map_err(|message| in_file(message.into()))?;
            if sheets.is_empty() {
                return Err(in_file(msg!("file-empty").into()));
            }
            return sheets
                .into_iter()
                .map(|(name, rows)| Self::of_rows(path, Some(name), rows))
                .collect();
        }
        Ok(vec![match file::has_extension(path, "graphml") {
            true => Self::of_rows(path, None, canvas::graphml(&bytes).map_err(in_file)?)?,
            false => canvas::with_ego(Self::new(path, text::decode(&bytes).map_err(in_file)?)?)?,
        }])
    }

    /// Of CSV or the like. `path` is only for messages.
    pub fn new(path: &Path, text: String) -> Result<Self, FileError> {
        let best = |delimiter| Some((find_header(text::records(&text, delimiter))?.0, delimiter));
        let best = text::DELIMITERS.into_iter().filter_map(best).min_by_key(|&(rank, _)| rank);
        Self::of_body(path, None, Body::Text { delimiter: best.map_or(b',', |it| it.1), text })
    }

    fn of_rows(path: &Path, sheet: Option<String>, rows: Rows) -> Result<Self, FileError> {
        Self::of_body(path, sheet, Body::Rows(rows))
    }

    fn of_body(path: &Path, sheet: Option<String>, body: Body) -> Result<Self, FileError> {
        let found = find_header(body.records()).map(|(_, top)| top);
        let mut rows = body.records().skip(found.unwrap_or(0));
        let (header_line, header) =
            rows.next().ok_or_else(|| FileError::new(path, Fault::at(1, msg!("file-empty"))))?;
        let tidied = |row: &StringRecord| row.iter().map(cell::tidy).collect::<Vec<_>>();
        let headers = tidied(&header);
        // Qualtrics has one or two more rows of header. Its ids start with "R_".
        let is_qualtrics = is_of_qualtrics(&header);
        let is_heading = |row: &StringRecord| {
            is_qualtrics
                && row.iter().all(|cell| !cell.starts_with("R_") && cell.parse::<f64>().is_err())
        };
        let more: Vec<_> = rows.map(|(_, row)| row).take(2).take_while(is_heading).collect();
        let (labels, top) =
            (more.first().map(tidied).unwrap_or_default(), found.unwrap_or(0) + 1 + more.len());
        // A label under no header is of no column.
        let labels = labels.into_iter().take(headers.len()).collect();
        Ok(Self { path: path.to_owned(), sheet, body, header_line, headers, labels, top })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its name, if it is of a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    pub fn headers(&self) -> &[String] {
        &self.headers
    }

    /// The wording of a column's question, where the export gives it apart from the header.
    pub fn label(&self, index: usize) -> Option<&str> {
        self.labels
            .get(index)
            .filter(|label| Some(*label) != self.headers.get(index))
            .map(String::as_str)
    }

    pub fn looks_like_answers(&self) -> bool {
        Mapping::default()
            .completed(self)
            .is_ok_and(|it| it.is_wide() || it.columns.contains_key(&Column::Affinity))
    }

    /// One for each header, to help someone say what the columns mean.
    pub fn summaries(&self) -> Vec<Summary> {
        let mut summaries = vec![Summary::default(); self.headers.len()];
        for (_, record) in self.rows() {
            summaries
                .iter_mut()
                .zip(&record)
                .for_each(|(summary, cell)| summary.take_in(cell.trim()));
        }
        summaries
    }

    /// Adds every row to `answers`, which are of no use after a failure.
    pub fn read_into(&self, answers: &mut Answers, mapping: &Mapping) -> Result<(), FileError> {
        let before = answers.all().len();
        self.read_rows(answers, mapping, usize::MAX)?;
        if answers.all()[before..].iter().all(|answer| answer.rating.is_blank()) {
            return Err(self.header_error(msg!("table-no-answers")));
        }
        Ok(())
    }

    /// What the first few rows come to.
    pub fn preview(&self, mapping: &Mapping, rows: usize) -> Result<Answers, FileError> {
        let mut answers = Answers::default();
        self.read_rows(&mut answers, mapping, rows).map(|()| answers)
    }

    /// The column with this header, if there is just one. One that is spelt exactly so wins over
    /// one in another case.
    pub fn position(&self, header: &str) -> Option<usize> {
        self.find(header).ok().flatten()
    }

    /// As [`Self::position`], but two that fit equally are an error.
    fn find(&self, header: &str) -> Result<Option<usize>, FileError> {
        let (header, all) = (cell::tidy(header), || self.headers.iter().enumerate());
        let mut found: Vec<_> = all().filter(|it| *it.1 == header).collect();
        if found.is_empty() {
            found = all().filter(|it| it.1.to_lowercase() == header.to_lowercase()).collect();
        }
        match found[..] {
            [_, _, ..] => Err(self.header_error(msg!("table-header-twice", header = header))),
            _ => Ok(found.first().map(|it| it.0)),
        }
    }

    fn read_rows(
        &self,
        answers: &mut Answers,
        mapping: &Mapping,
        rows: usize,
    ) -> Result<(), FileError> {
        let (mut reader, mut faults) = (RowReader::new(self, mapping, answers)?, Faults::default());
        for (line, record) in self.rows().take(rows) {
            faults.keep(reader.read(line, &record).map_err(|message| Fault::at(line, message)));
            if faults.is_full() || reader.is_past_a_limit {
                break;
            }
        }
        faults.or(()).map_err(|faults| FileError::several(&self.path, faults))
    }

    /// The rows below the header.
    fn rows(&self) -> impl Iterator<Item = (usize, StringRecord)> {
        self.body.records().skip(self.top)
    }

    fn is_canvas(&self) -> bool {
        self.headers.iter().any(|header| header == canvas::EGO)
    }

    fn listed(&self) -> String {
        self.headers.iter().take(30).map(|header| excerpt(header)).collect::<Vec<_>>().join(", ")
    }

    fn header_error(&self, message: Message) -> FileError {
        FileError::new(&self.path, Fault::at(self.header_line, message))
    }
}

impl Body {
    fn records(&self) -> Box<dyn Iterator<Item = (usize, StringRecord)> + '_> {
        match self {
            Self::Text { text, delimiter } => Box::new(text::records(text, *delimiter)),
            Self::Rows(rows) => Box::new(rows.iter().cloned()),
        }
    }
}

/// The header is the first of the rows that look most like one: those with the most of our own
/// column names, and then with the most cells. Returns its rank, of which less is better, and place.
fn find_header(
    rows: impl Iterator<Item = (usize, StringRecord)>,
) -> Option<(impl Ord + Copy, usize)> {
    let rank = |(line, row): (usize, StringRecord)| {
        let known = row
            .iter()
            .filter(|cell| Column::named(cell).is_some() || Asked::in_header(cell).is_some());
        let filled = row.iter().filter(|cell| !cell.trim().is_empty()).count();
        (
            Reverse((is_of_qualtrics(&row), known.count().saturating_sub(1), filled.min(4))),
            line,
            Reverse(filled),
        )
    };
    rows.take(HEADER_SEARCH).map(rank).zip(0..).min()
}

fn is_of_qualtrics(header: &StringRecord) -> bool {
    let cells = || header.iter().map(str::trim);
    cells().any(|cell| cell == "ResponseId") || cells().take(2).eq(["V1", "V2"])
}

/// In order of name, without hidden files or those that a spreadsheet keeps while another is open.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_shown = |path: &PathBuf| {
        path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with(['.', '~']))
    };
    file::files_in(if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
        .into_iter()
        .filter(is_shown)
        .collect()
}

/// The rows of any table that is not of answers: of each sheet, or else as each delimiter would have them.
pub(super) fn readings(path: &Path) -> Result<Vec<Rows>, FileError> {
    let bytes = file::read(path)?;
    if bytes.starts_with(b"PK\x03\x04") {
        let sheets = workbook::sheets(&bytes).map_err(|message| FileError::new(path, message))?;
        return Ok(sheets.into_iter().map(|(_, rows)| rows).collect());
    }
    let text = text::decode(&bytes).map_err(|fault| FileError::new(path, fault))?;
    Ok(text::DELIMITERS
        .iter()
        .map(|&delimiter| text::records(&text, delimiter).collect())
        .collect())
}
