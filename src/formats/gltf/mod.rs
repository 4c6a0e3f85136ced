//! glTF 2.0, as one binary file: a scene with its figures and their clips, and the whole model in the
//! `extras` of that scene, where Blender keeps it.

mod container;
mod data;
pub(super) mod read;
mod write;

pub use container::is_binary;
pub use write::to_bytes;

use super::{Fault, model_xml};
use crate::locale::{Message, msg};
use crate::model::Model;
use serde_json::Value;

const MODEL_KEY: &str = "peoplekit_model";

/// The text of the model file that a binary document carries.
pub(super) fn model_text(bytes: &[u8]) -> Result<String, Fault> {
    #[derive(serde::Deserialize)]
    struct Document {
        #[serde(default)]
        scenes: Vec<Value>,
    }
    let document: Document = container::parse(container::split(bytes)?.0)?;
    let text = document.scenes.iter().find_map(|scene| scene["extras"][MODEL_KEY].as_str());
    Ok(text.ok_or_else(|| msg!("no-model-inside", root = "glTF"))?.to_owned())
}

/// An artist's binary document with this model in place of any that it held. Its data is not touched.
pub fn into(document: &[u8], model: &Model) -> Result<Vec<u8>, Fault> {
    let (json, rest) = container::split(document)?;
    let mut root: Value = container::parse(json)?;
    let scenes =
        root.get_mut("scenes").and_then(Value::as_array_mut).ok_or_else(|| malformed("scenes"))?;
    let holder = scenes.iter().position(|scene| scene["extras"].get(MODEL_KEY).is_some());
    let scene = scenes.get_mut(holder.unwrap_or(0)).and_then(Value::as_object_mut);
    let extras =
        scene.ok_or_else(|| malformed("scenes"))?.entry("extras").or_insert(serde_json::json!({}));
    let extras = extras.as_object_mut().ok_or_else(|| malformed("extras"))?;
    extras.insert(MODEL_KEY.into(), model_xml::to_string(model).into());
    Ok(container::join(root.to_string().into_bytes(), rest))
}

fn malformed(part: impl ToString) -> Message {
    msg!("gltf-malformed", part = part.to_string())
}
