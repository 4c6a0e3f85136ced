use super::{Body, Column, Mapping, Table, cell};
use crate::analysis::MAX_INFORMANTS;
use crate::formats::FileError;
use crate::formats::error::excerpt;
use crate::locale::{Message, msg, plain_digits};
use crate::model::{MAX_PERSONS, PersonId, check_text};
use crate::space::Axis;
use crate::study::{Answer, Answers, Informant, Measure, Name, Question, Rating};
use csv::StringRecord;
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;
use strum::VariantArray;

const MOST_SPELLINGS: usize = 4 * MAX_PERSONS;

/// The columns of a question's affinity and dominance.
type Axes = [Option<usize>; 2];

/// Turns rows into answers.
pub(super) struct RowReader<'a> {
    table: &'a Table,
    mapping: &'a Mapping,
    answers: &'a mut Answers,
    /// What tells this table from others, in the names of informants whom no column names.
    source: String,
    /// By [`Column`].
    columns: [Option<usize>; Column::VARIANTS.len()],
    /// Of a table with a row for each informant. A question that is asked twice is here twice.
    questions: Vec<(Question<Name, Name>, Axes)>,
    /// The columns that have no meaning, and so describe the informant.
    facts: Vec<(usize, String)>,
    /// How many cells a row must have.
    width: usize,
    /// Of the row before, which most rows share.
    last: Option<(Informant, Name)>,
    /// Each group that has been named, with those who have spoken for it.
    roll: FxHashMap<Name, FxHashSet<Informant>>,
    /// Every row after that would fail in the same way.
    pub is_past_a_limit: bool,
}

impl<'a> RowReader<'a> {
    pub fn new(
        table: &'a Table,
        mapping: &'a Mapping,
        answers: &'a mut Answers,
    ) -> Result<Self, FileError> {
        let mut is_used = vec![false; table.headers.len()];
        let mut find = |header: &str| {
            let absent = || msg!("table-no-such-header", header = header, headers = table.listed());
            let index = table.find(header)?.ok_or_else(|| table.header_error(absent()))?;
            is_used[index] = true;
            Ok::<_, FileError>(index)
        };
        let mut columns = [None; Column::VARIANTS.len()];
        for (&column, header) in &mapping.columns {
            columns[column as usize] = Some(find(header)?);
        }
        if let Some(column) = mapping.missing() {
            let message = match column {
                Column::Person => msg!("table-person-missing"),
                _ => msg!("table-column-missing", column = column.name()),
            };
            return Err(table.header_error(message.with("headers", table.listed())));
        }
        let mut asked: IndexMap<_, [Vec<usize>; 2]> = IndexMap::new();
        for (header, rating) in &mapping.ratings {
            let mut name = |text: &str| match checked(text) {
                Ok(Some(name)) => Ok(answers.name(&name)),
                Ok(None) => {
                    Err(table.header_error(msg!("table-rating-unnamed", header = excerpt(header))))
                }
                Err(message) => Err(table.header_error(message)),
            };
            let measure = match &rating.measure {
                Measure::Position => Measure::Position,
                Measure::Goal => Measure::Goal,
                Measure::Response(action) => Measure::Response(name(action)?),
            };
            asked.entry(Question { other: name(&rating.other)?, measure }).or_default()
                [rating.axis as usize]
                .push(find(header)?);
        }
        let pairs = |(question, axes): (_, [Vec<usize>; 2])| {
            (0..axes[0].len().max(axes[1].len()))
                .map(move |at| (question, [0, 1].map(|axis| axes[axis].get(at).copied())))
        };
        let is_named = |&index: &usize| !table.headers[index].is_empty();
        Ok(Self {
            source: source(table, answers),
            table,
            mapping,
            answers,
            columns,
            last: None,
            is_past_a_limit: false,
            roll: FxHashMap::default(),
            questions: asked.into_iter().flat_map(pairs).collect(),
            facts: (0..is_used.len())
                .filter(|&index| !is_used[index])
                .filter(is_named)
                .map(|index| {
                    (index, table.label(index).unwrap_or(&table.headers[index]).to_lowercase())
                })
                .collect(),
            width: (0..is_used.len()).rfind(is_named).map_or(0, |last| last + 1),
        })
    }

    pub fn read(&mut self, line: usize, row: &StringRecord) -> Result<(), Message> {
        self.check_shape(row)?;
        if self.mapping.is_wide() {
            let ratings = self
                .questions
                .iter()
                .map(|&(question, axes)| Ok((question, self.rating(row, axes)?)));
            let mut ratings = ratings.collect::<Result<Vec<_>, Message>>()?;
            ratings.retain(|(_, rating)| !rating.is_blank());
            // A form that was given up before the first rating may not even say who she is.
            return if ratings.is_empty() { Ok(()) } else { self.take(line, row, &ratings) };
        }
        let axes = [Column::Affinity, Column::Dominance].map(|axis| self.columns[axis as usize]);
        let rating = self.rating(row, axes)?;
        let other = checked(self.text(row, Column::Other))?
            .unwrap_or_else(|| PersonId::root().to_string().into());
        let question = Question { other: self.answers.name(&other), measure: self.measure(row)? };
        self.take(line, row, &[(question, rating)])
    }

    fn take(
        &mut self,
        line: usize,
        row: &StringRecord,
        ratings: &[(Question<Name, Name>, Rating)],
    ) -> Result<(), Message> {
        let (informant, person) = self.speaker(line, row)?;
        self.call_roll(informant, person, ratings.iter().map(|it| it.0.other))
            .inspect_err(|_| self.is_past_a_limit = true)?;
        for &(question, rating) in ratings {
            self.answers.push(Answer { informant, person, question, rating, performs: None });
        }
        for (index, attribute) in &self.facts {
            let value = cell::tidied(row.get(*index).unwrap_or_default());
            if !cell::is_blank(&value) {
                let value = if value.is_ascii() { value } else { plain_digits(&value).into() };
                self.answers.describe(informant, attribute, &value);
            }
        }
        Ok(())
    }

    /// Stops at once in a table that is past a limit. The analysis counts exactly, once spellings have been matched.
    fn call_roll(
        &mut self,
        informant: Informant,
        person: Name,
        others: impl Iterator<Item = Name>,
    ) -> Result<(), Message> {
        others.for_each(|other| _ = self.roll.entry(other).or_default());
        let informants = self.roll.entry(person).or_default();
        if informants.insert(informant) && informants.len() > MAX_INFORMANTS {
            return Err(msg!(
                "too-many-informants",
                person = self.answers.spelling(person),
                limit = MAX_INFORMANTS
            ));
        }
        match self.roll.len() > MOST_SPELLINGS {
            true => Err(msg!("too-many-persons", limit = MAX_PERSONS)),
            false => Ok(()),
        }
    }

    /// Who answered, and for whom. Where no column says who, her row does.
    fn speaker(&mut self, line: usize, row: &StringRecord) -> Result<(Informant, Name), Message> {
        let fixed = self
            .mapping
            .person
            .as_deref()
            .filter(|_| self.columns[Column::Person as usize].is_none());
        let person = fixed.unwrap_or(self.text(row, Column::Person));
        let informant = match self.columns[Column::Informant as usize] {
            Some(_) => Cow::from(self.text(row, Column::Informant)),
            None => format!("{}:{line}", self.source).into(),
        };
        let is_same = |&(who, group): &(Informant, Name)| {
            self.answers.informant_name(who) == informant && self.answers.spelling(group) == person
        };
        if let Some(same) = self.last.filter(is_same) {
            return Ok(same);
        }
        let names =
            (self.required(&informant, Column::Informant)?, self.required(person, Column::Person)?);
        Ok(*self.last.insert((self.answers.informant(&names.0), self.answers.name(&names.1))))
    }

    /// A row of the wrong length has its cells under the wrong headers, or has been cut off.
    fn check_shape(&self, row: &StringRecord) -> Result<(), Message> {
        if row.len() < self.width
            || row.iter().skip(self.table.headers.len()).any(|extra| !extra.trim().is_empty())
        {
            return Err(msg!("table-ragged", found = row.len(), expected = self.width));
        }
        // An opening quote that is never closed swallows the rows after it into one cell.
        let Body::Text { delimiter, .. } = self.table.body else { return Ok(()) };
        let is_row = |line: &str| line.split(char::from(delimiter)).count() >= self.width;
        let has_break = b"\n\r".iter().any(|byte| row.as_slice().as_bytes().contains(byte));
        if has_break && row.as_slice().split(['\n', '\r']).skip(1).any(is_row) {
            return Err(msg!("table-open-quote"));
        }
        Ok(())
    }

    fn measure(&mut self, row: &StringRecord) -> Result<Measure<Name>, Message> {
        let stated = self.text(row, Column::Measure);
        let action =
            checked(self.text(row, Column::Action))?.filter(|action| !cell::is_blank(action));
        let measure = if cell::is_blank(stated) { String::new() } else { cell::folded(stated) };
        match (measure.as_str(), action) {
            ("" | "response", Some(action)) => Ok(Measure::Response(self.answers.name(&action))),
            ("" | "position", None) => Ok(Measure::Position),
            ("goal", None) => Ok(Measure::Goal),
            ("response", None) => Err(msg!("table-response-without-action")),
            ("position" | "goal", Some(_)) => {
                Err(msg!("table-action-not-response", measure = stated))
            }
            _ => Err(msg!("table-bad-measure", value = excerpt(stated))),
        }
    }

    fn rating(&self, row: &StringRecord, axes: Axes) -> Result<Rating, Message> {
        let mut rating = Rating::default();
        for (axis, index) in Axis::BOTH.into_iter().zip(axes) {
            if let Some(value) = index.map(|index| self.number(row, index)).transpose()?.flatten() {
                rating.set(
                    axis,
                    if self.mapping.reversed.contains(&axis) { 0.0 - value } else { value },
                );
            }
        }
        Ok(rating)
    }

    fn number(&self, row: &StringRecord, index: usize) -> Result<Option<f64>, Message> {
        let (text, scale) =
            (row.get(index).unwrap_or_default().trim(), self.mapping.scale.unwrap_or_default());
        let about = |message: Message| {
            message.with("header", excerpt(&self.table.headers[index])).with("value", excerpt(text))
        };
        let defined =
            (!self.mapping.words.is_empty()).then(|| self.mapping.words.get(&cell::folded(text)));
        let number = defined.flatten().map_or_else(|| cell::number(text), |&value| Ok(value));
        let number = number.map_err(|_| about(msg!("table-not-a-number")))?;
        let off_scale = || about(msg!("table-off-scale", low = scale.low(), high = scale.high()));
        number.map(|number| scale.place(number).ok_or_else(off_scale)).transpose()
    }

    fn required<'text>(
        &self,
        text: &'text str,
        column: Column,
    ) -> Result<Cow<'text, str>, Message> {
        let header =
            || excerpt(self.mapping.columns.get(&column).map_or(column.name(), String::as_str));
        checked(text)?.ok_or_else(|| msg!("table-cell-empty", header = header()))
    }

    fn text<'row>(&self, row: &'row StringRecord, column: Column) -> &'row str {
        self.columns[column as usize].and_then(|index| row.get(index)).unwrap_or_default().trim()
    }
}

/// A name, unless it is empty.
fn checked(text: &str) -> Result<Option<Cow<'_, str>>, Message> {
    let name = cell::tidied(text);
    check_text(&name)?;
    Ok(Some(name).filter(|name| !name.is_empty()))
}

fn source(table: &Table, answers: &mut Answers) -> String {
    let (path, sheet) = (&table.path, table.sheet().map(|name| format!(":{name}")));
    let file = path.file_name().unwrap_or_default().display();
    let whole = std::fs::canonicalize(path).unwrap_or_else(|_| path.clone());
    answers.source(format!("{file}{}", sheet.unwrap_or_default()), whole.display().to_string())
}
