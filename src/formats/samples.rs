//! The sample models that are built into the program.

use super::{Fault, model_xml};
use crate::model::Model;

/// A file of `sample-models/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub file_name: &'static str,
    pub text: &'static str,
}

macro_rules! sample {
    ($name:literal) => {
        Sample { file_name: $name, text: include_str!(concat!("../../sample-models/", $name)) }
    };
}

/// The models, in the order in which to try them.
pub const MODELS: [Sample; 3] =
    [sample!("at-the-well.xml"), sample!("border-town.xml"), sample!("night-shift.xml")];
/// A table of answers to try importing.
pub const ANSWERS: Sample = sample!("at-the-well-answers.csv");

impl Sample {
    pub fn model(self) -> Result<Model, Vec<Fault>> {
        model_xml::from_str(self.text).map(|loaded| loaded.model)
    }
}
