use super::cell;
use crate::formats::error::excerpt;

const EXAMPLES: usize = 3;

/// What a column holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// Its first few different values.
    pub examples: Vec<String>,
    /// The least and the most of its numbers.
    pub range: Option<(f64, f64)>,
}

impl Summary {
    pub(super) fn take_in(&mut self, text: &str) {
        if self.examples.len() < EXAMPLES && !text.is_empty() {
            let example = excerpt(text);
            if !self.examples.contains(&example) {
                self.examples.push(example);
            }
        }
        if let Ok(Some(number)) = cell::number(text) {
            let (least, most) = self.range.unwrap_or((number, number));
            self.range = Some((least.min(number), most.max(number)));
        }
    }
}
