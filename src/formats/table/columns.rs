use super::{Table, cell};
use crate::formats::FileError;
use crate::formats::error::excerpt;
use crate::locale::{Message, msg};
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

/// What a column of an answers table can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Informant,
    Person,
    Other,
    Affinity,
    Dominance,
    Measure,
    Action,
}

/// Which of a table's columns has each meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns(BTreeMap<Column, usize>);

impl Column {
    /// The column with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let name = cell::tidy(name);
        Self::VARIANTS.iter().copied().find(|column| column.name().eq_ignore_ascii_case(&name))
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_required(self) -> bool {
        matches!(self, Self::Informant | Self::Person | Self::Affinity | Self::Dominance)
    }
}

impl Columns {
    /// The columns with the headers that `chosen` gives, and the rest by their own names.
    pub fn find(table: &Table, chosen: &[(Column, String)]) -> Result<Self, FileError> {
        let mut columns = Self::default();
        for (column, header) in chosen {
            let index = position(table, header).and_then(|found| {
                found.ok_or_else(|| {
                    msg!("table-no-such-header", header = header, headers = listed(table))
                })
            });
            columns.0.insert(*column, index.map_err(|message| table.header_error(message))?);
        }
        for &column in Column::VARIANTS {
            if columns.get(column).is_none() {
                let index =
                    position(table, column.name()).map_err(|why| table.header_error(why))?;
                columns
                    .0
                    .extend(index.filter(|&index| !columns.uses(index)).map(|at| (column, at)));
            }
        }
        Ok(columns)
    }

    pub fn get(&self, column: Column) -> Option<usize> {
        self.0.get(&column).copied()
    }

    pub fn set(&mut self, column: Column, index: Option<usize>) {
        self.0.remove(&column);
        self.0.extend(index.map(|index| (column, index)));
    }

    /// The first column that is needed and has not been found.
    pub fn missing(&self) -> Option<Column> {
        Column::VARIANTS.iter().copied().find(|&one| one.is_required() && self.get(one).is_none())
    }

    pub(super) fn uses(&self, index: usize) -> bool {
        self.0.values().any(|&used| used == index)
    }

    pub(super) fn check(&self, table: &Table) -> Result<(), Message> {
        self.missing().map_or(Ok(()), |column| {
            Err(msg!("table-column-missing", column = column.name(), headers = listed(table)))
        })
    }
}

/// A header spelt exactly so wins over one in another case. Two that fit equally are an error.
fn position(table: &Table, header: &str) -> Result<Option<usize>, Message> {
    let header = cell::tidy(header);
    let fitting = |fits: &dyn Fn(&String) -> bool| -> Vec<usize> {
        (0..table.headers.len()).filter(|&index| fits(&table.headers[index])).collect()
    };
    let mut found = fitting(&|known| *known == header);
    if found.is_empty() {
        found = fitting(&|known| known.to_lowercase() == header.to_lowercase());
    }
    match found[..] {
        [_, _, ..] => Err(msg!("table-header-twice", header = header)),
        _ => Ok(found.first().copied()),
    }
}

fn listed(table: &Table) -> String {
    table.headers.iter().take(30).map(|header| excerpt(header)).collect::<Vec<_>>().join(", ")
}
