use crate::locale::{Message, msg, plain_digits};
use std::fmt;

/// 32 that are not mistaken for one another.
const LETTERS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const LENGTH: usize = 10;

/// What a client must know to be let in. It is read without regard to case, spaces and hyphens.
#[derive(Clone)]
pub struct JoinCode(String);

impl JoinCode {
    /// One of 2⁵⁰.
    pub fn draw() -> Result<Self, Message> {
        let mut bytes = [0; LENGTH];
        getrandom::fill(&mut bytes).map_err(|error| msg!("io-other", cause = error.to_string()))?;
        Ok(Self(
            bytes
                .map(|byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()]))
                .iter()
                .collect(),
        ))
    }

    pub(super) fn admits(&self, given: &str) -> bool {
        let given = plain_digits(given)
            .replace(|letter: char| !letter.is_alphanumeric(), "")
            .to_uppercase();
        constant_time_eq::constant_time_eq(given.as_bytes(), self.0.as_bytes())
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = self.0.split_at(LENGTH / 2);
        write!(formatter, "{first}-{last}")
    }
}
