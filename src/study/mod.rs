//! Questions put to informants, and their answers.

mod answers;
mod scale;

pub use answers::{Answer, Answers, Informant, Measure, Name, Question, Rating};
pub use scale::Scale;

/// The shift that the end of the scale stands for in an answer about a response.
pub const FULL_RESPONSE: f64 = 0.5;
