//! All that the web player reads of a mission, as one file. A package holds it with the player that
//! reads it, so its format has no version.

use crate::formats::media::Media;
use crate::formats::model_xml;
use crate::locale::{Language, Message, msg};
use crate::model::{MissionId, Model};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub struct Bundle {
    /// The text of a model file.
    pub(super) model: String,
    pub(super) mission: String,
    /// Photographs and the backdrop, by name.
    pub(super) media: Vec<(String, Vec<u8>)>,
    pub(super) fonts: Vec<Vec<u8>>,
    /// The code and the source of each translation of the app that the player does not have.
    pub(super) languages: Vec<(String, String)>,
}

pub struct Unpacked {
    pub model: Arc<Model>,
    pub mission: MissionId,
    pub media: Media,
    /// In the order of [`crate::formats::fonts`].
    pub fonts: Vec<Vec<u8>>,
    /// All that the player speaks.
    pub languages: Vec<Arc<Language>>,
}

impl Bundle {
    pub fn unpack(bytes: &[u8]) -> Result<Unpacked, Message> {
        let damaged = |cause: String| msg!("course-damaged", cause = cause);
        let Self { model, mission, media, fonts, languages } =
            postcard::from_bytes(bytes).map_err(|error| damaged(error.to_string()))?;
        let loaded = model_xml::from_bytes(model.as_bytes(), mission.as_ref());
        let model = loaded.map_err(|error| damaged(error.to_string()))?.model;
        let added = languages.iter().filter_map(|(code, source)| Language::new(code, source).ok());
        Ok(Unpacked {
            media: Media::from_iter(media).with_artworks(&model),
            model: Arc::new(model),
            mission: mission.as_str().into(),
            fonts,
            languages: added.map(Arc::new).chain(Language::built_in().iter().cloned()).collect(),
        })
    }
}
