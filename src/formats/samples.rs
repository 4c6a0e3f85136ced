//! The sample models that are built into the program.

use super::{Fault, model_xml};
use crate::model::{Model, Scene, SceneId, id_from_name};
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

/// The answers that are about this model, if it is such a sample. One with no Persons yet can take the first.
/// Any other is someone's own work, which made-up answers must not get into.
pub fn answers_for(model: &Model) -> Option<Sample> {
    let stem = id_from_name(model.name.as_deref().unwrap_or_default());
    let own =
        ANSWERS.into_iter().find(|it| it.file_name.strip_suffix("-answers.csv") == Some(&stem));
    own.or((model.persons.len() == 1).then_some(ANSWERS[0]))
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
