//! What a trainee can take away from a review.

use super::{review, xapi};
use crate::mission::Review;
use jiff::Timestamp;
use std::io;
use std::sync::Arc;

pub struct Report {
    pub review: Arc<Review>,
    pub learner: String,
    pub started: Timestamp,
    pub form: ReportForm,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReportForm {
    Page,
    Choices,
    Statements,
}

impl ReportForm {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Page => "html",
            Self::Choices => "csv",
            Self::Statements => "json",
        }
    }
}

impl Report {
    pub fn file_name(&self) -> String {
        let sort = if self.form == ReportForm::Statements { "xapi" } else { "review" };
        super::file_name(self.review.play.script().id.as_str(), sort, self.form.extension())
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        match self.form {
            ReportForm::Page => Ok(review::html(&self.review, &self.learner).into()),
            ReportForm::Choices => review::csv(&self.review),
            ReportForm::Statements => xapi::json(&self.review.play, &self.learner, self.started),
        }
    }
}
