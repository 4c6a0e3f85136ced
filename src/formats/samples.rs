//! The sample models that are built into the program.

use super::{Fault, model_xml};
use crate::model::{Model, Scene, SceneId};
use std::sync::Arc;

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
pub const MODELS: [Sample; 9] = [
    sample!("at-the-well.xml"),
    sample!("border-town.xml"),
    sample!("night-shift.xml"),
    sample!("refugee-camp.xml"),
    sample!("clinic.xml"),
    sample!("village-search.xml"),
    sample!("kitchen.xml"),
    sample!("market-town.xml"),
    sample!("food-line.xml"),
];
/// Tables of answers to try importing. Each is named after the model that it is about.
pub const ANSWERS: [Sample; 2] =
    [sample!("at-the-well-answers.csv"), sample!("border-town-answers.csv")];

/// The answers that are about this model, if it is one of the samples, or else the first.
pub fn answers_for(model: &Model) -> Sample {
    let own =
        MODELS.iter().find(|sample| sample.model().is_ok_and(|sample| sample.name == model.name));
    let stem = own.map_or("", |sample| sample.file_name.trim_end_matches(".xml"));
    ANSWERS.into_iter().find(|answers| answers.file_name.starts_with(stem)).unwrap_or(ANSWERS[0])
}

impl Sample {
    pub fn model(self) -> Result<Model, Vec<Fault>> {
        model_xml::from_str(self.text).map(|loaded| loaded.model)
    }
}

/// Furnished rooms to drop into a scene, each named in `locales/` as `room-ID`.
pub fn rooms() -> Vec<(SceneId, Arc<Scene>)> {
    let all = model_xml::from_str(include_str!("rooms.xml"));
    all.map(|loaded| loaded.model.scenes.into_iter().collect()).unwrap_or_default()
}

/// A plain town life to begin with, with the Persons, tasks and action that it needs.
pub fn town() -> Model {
    model_xml::from_str(include_str!("town.xml")).map(|loaded| loaded.model).unwrap_or_default()
}
