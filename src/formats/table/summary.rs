use super::cell;
use crate::formats::error::excerpt;
use std::collections::BTreeSet;

const EXAMPLES: usize = 3;
const MOST_WORDS: usize = 12;

/// What a column holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// Its first few different values.
    pub examples: Vec<String>,
    /// The least and the most of its numbers, apart from any `codes`.
    pub range: Option<(f64, f64)>,
    /// Those of its values that are not numbers, as far as there are few. In lower case.
    pub words: BTreeSet<String>,
    /// Numbers such as 99 and −9, which surveys often use for no answer.
    pub codes: BTreeSet<String>,
}

impl Summary {
    pub(super) fn take_in(&mut self, text: &str) {
        if self.examples.len() < EXAMPLES && !text.is_empty() {
            let example = excerpt(text);
            if !self.examples.contains(&example) {
                self.examples.push(example);
            }
        }
        match cell::number(text) {
            Ok(Some(number))
                if [-9.0, -8.0].contains(&number)
                    || [77.0, 88.0, 97.0, 98.0, 99.0, 888.0, 998.0, 999.0]
                        .contains(&number.abs()) =>
            {
                self.codes.insert(cell::folded(text));
            }
            Ok(Some(number)) => {
                let (least, most) = self.range.unwrap_or((number, number));
                self.range = Some((least.min(number), most.max(number)));
            }
            Err(_) if self.words.len() < MOST_WORDS => {
                // Beside a plus, dashes are steps of a scale.
                if text.chars().all(|letter| letter == '+') {
                    self.words.insert("-".repeat(text.len()));
                }
                self.words.insert(cell::folded(text));
            }
            _ => {}
        }
    }
}
