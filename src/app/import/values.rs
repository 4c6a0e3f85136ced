//! The scale of the ratings, and what their words and codes stand for.

use super::{Import, LABEL};
use crate::formats::table::{Column, Summary};
use crate::locale::{msg, tr};
use crate::space::Axis;
use crate::study::Scale;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Choice, Picker, Toggle, layout};
use egui::{DragValue, Ui};
use std::collections::BTreeSet;

/// A scale with more whole numbers than this is offered in tenths.
const MOST_STEPS: f64 = 20.0;

impl Import {
    pub(super) fn choose_values(&mut self, ui: &mut Ui) {
        layout::labelled(ui, msg!("import-scale"), LABEL, |ui| {
            for (end, label) in
                self.scale.iter_mut().zip([tr!("import-lowest"), tr!("import-highest")])
            {
                let label = ui.add(Style::Body.text(label));
                ui.add_sized([70.0, CONTROL], DragValue::new(end).speed(0.02).max_decimals(3))
                    .labelled_by(label.id);
                ui.add_space(GAP);
            }
        });
        layout::labelled(ui, msg!("import-reversed"), LABEL, |ui| {
            for (axis, label) in
                Axis::BOTH.into_iter().zip([msg!("axis-love"), msg!("axis-they-control")])
            {
                let mut is_reversed = self.mapping.reversed.remove(&axis);
                ui.add(Toggle::new(label, &mut is_reversed));
                self.mapping.reversed.extend(is_reversed.then_some(axis));
            }
        });
        let found = self.rated().flat_map(|summary| &summary.words);
        let words: BTreeSet<_> = found.chain(self.mapping.words.keys()).collect();
        let words: Vec<String> = words.into_iter().take(60).cloned().collect();
        if !words.is_empty() {
            Self::heading(ui, tr!("import-words"));
        }
        for word in words {
            let label = tr!("quoted", words = &word);
            let said = |value: Option<f64>| {
                value.map_or_else(|| tr!("answer-none"), |value| value.to_string())
            };
            let shown = self
                .mapping
                .words
                .get(&word)
                .map_or_else(|| tr!("import-word-unknown"), |&value| said(value));
            let choices = || {
                [None]
                    .into_iter()
                    .chain(steps(self.scale).map(Some))
                    .map(|value| Choice::new(value, said(value)))
                    .collect()
            };
            if let Some(value) = layout::labelled(ui, &label, LABEL, |ui| {
                Picker::new(&label, shown).show(ui, choices)
            }) {
                self.mapping.define(&word, value);
            }
        }
    }

    /// A code far outside the scale of the other ratings is offered as no answer, in plain sight.
    pub(super) fn suggest_scale(&mut self) {
        let widest = |one: (f64, f64), other: (f64, f64)| (one.0.min(other.0), one.1.max(other.1));
        let Some(mut range) = self.rated().filter_map(|summary| summary.range).reduce(widest)
        else {
            return;
        };
        let reach = range.0.abs().max(range.1.abs());
        for code in self.rated().flat_map(|summary| summary.codes.clone()).collect::<BTreeSet<_>>()
        {
            match code.parse::<f64>() {
                Ok(value) if value.abs() > 1.5 * reach || value < 0.0 && range.0 >= 0.0 => {
                    self.mapping.define(&code, None)
                }
                Ok(value) => {
                    self.mapping.words.remove(&code);
                    range = widest(range, (value, value));
                }
                Err(_) => {}
            }
        }
        self.scale = Scale::suggested_for(range.0, range.1).into();
    }

    /// What the columns of ratings hold.
    fn rated(&self) -> impl Iterator<Item = &Summary> {
        let axes = [Column::Affinity, Column::Dominance]
            .into_iter()
            .filter_map(|axis| self.mapping.columns.get(&axis));
        let headers = axes
            .filter(|_| !self.is_wide)
            .chain(self.mapping.ratings.keys().filter(|_| self.is_wide));
        headers.filter_map(|header| self.summaries().get(self.table().position(header)?))
    }
}

fn steps([low, high]: [f64; 2]) -> impl Iterator<Item = f64> {
    let is_whole =
        low.fract() == 0.0 && high.fract() == 0.0 && (3.0..=MOST_STEPS).contains(&(high - low));
    let count = if is_whole {
        high - low
    } else if high - low <= 2.0 {
        4.0
    } else {
        10.0
    };
    (0..=count as u8)
        .map(move |step| ((low + (high - low) * f64::from(step) / count) * 1e6).round() / 1e6)
}
