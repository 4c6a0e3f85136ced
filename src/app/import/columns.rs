//! Which column has each meaning.

use super::{Import, LABEL};
use crate::formats::table::Column;
use crate::locale::{Message, msg, tr};
use crate::ui::widgets::{Choice, Picker, TextField, layout};
use egui::{Id, Ui};
use strum::VariantArray;

impl Import {
    pub(super) fn choose_columns(&mut self, ui: &mut Ui) {
        for &column in &Column::VARIANTS[..if self.is_wide { 2 } else { Column::VARIANTS.len() }] {
            layout::labelled(ui, meaning(column), LABEL, |ui| self.choose_column(ui, column));
            if let (Column::Person, Some(name)) = (column, &mut self.mapping.person) {
                let field = TextField::new(Id::new("import-group"), name, tr!("import-group"));
                layout::labelled(ui, "", LABEL, |ui| ui.add(field));
            }
        }
    }

    /// What must still be said before it can be read.
    pub(super) fn lack(&self) -> Option<Message> {
        if self.is_wide && !self.mapping.is_wide() {
            return Some(msg!("import-no-ratings"));
        }
        let missing = self.mapping().ok()?.missing();
        missing.map(|column| msg!("import-missing", column = meaning(column)))
    }

    /// A column's header and some of what it holds.
    pub(super) fn described(&self, index: usize) -> String {
        let (header, label) = (&self.table().headers()[index], self.table().label(index));
        let header = label.map_or_else(
            || header.clone(),
            |label| tr!("part-choice", part = header, choice = label),
        );
        tr!(
            "import-column",
            header = header,
            examples = self.summaries()[index].examples.join(", ")
        )
    }

    fn choose_column(&mut self, ui: &mut Ui, column: Column) {
        let without = match column {
            Column::Informant if self.is_wide => Some(tr!("import-by-row")),
            Column::Person => Some(tr!("import-one-group")),
            Column::Other | Column::Measure | Column::Action => Some(tr!("import-none")),
            _ => None,
        };
        let shown = match self.mapping.columns.get(&column) {
            Some(header) => self
                .table()
                .position(header)
                .map_or_else(|| header.clone(), |index| self.described(index)),
            None if column == Column::Person && self.mapping.person.is_none() => {
                tr!("import-choose")
            }
            None => without.clone().unwrap_or_else(|| tr!("import-choose")),
        };
        let choices = || {
            let named = (0..self.summaries().len())
                .filter(|&index| !self.table().headers()[index].is_empty());
            let headers = named.map(|index| Choice::new(Some(index), self.described(index)));
            without.iter().map(|words| Choice::new(None, words)).chain(headers).collect()
        };
        let Some(index) = Picker::new(meaning(column), shown).show(ui, choices) else { return };
        let header = index.map(|index| self.table().headers()[index].clone());
        self.mapping
            .columns
            .retain(|own, known| *own != column && Some(&*known) != header.as_ref());
        self.mapping.columns.extend(header.map(|header| (column, header)));
        match column {
            Column::Person => self.mapping.person = index.is_none().then(String::new),
            Column::Affinity | Column::Dominance => self.suggest_scale(),
            _ => {}
        }
    }
}

fn meaning(column: Column) -> Message {
    match column {
        Column::Informant => msg!("column-informant"),
        Column::Person => msg!("column-person"),
        Column::Other => msg!("column-other"),
        Column::Affinity => msg!("column-affinity"),
        Column::Dominance => msg!("column-dominance"),
        Column::Measure => msg!("column-measure"),
        Column::Action => msg!("column-action"),
    }
}
