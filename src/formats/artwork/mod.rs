//! An artist's scenery, read from Collada or glTF. Exporters break both standards in many small ways,
//! so only what stops a mesh from being drawn is a fault.

mod builder;
mod polygon;
mod texture;

pub(super) use builder::{Builder, Material, Vertex};

use super::{Fault, collada, gltf};
use crate::diorama::Artwork;
use base64::Engine;
use std::sync::Arc;

/// Gives a file that a document names, by the path that it names.
pub(super) type Companions<'a> = &'a mut dyn FnMut(&str) -> Option<Arc<[u8]>>;

/// Reads a document of either sort, which its content tells apart.
pub(super) fn read(bytes: &[u8], companions: Companions<'_>) -> Result<Artwork, Fault> {
    let mut builder = Builder::default();
    let is_json = bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
    match gltf::is_binary(bytes) || is_json {
        true => gltf::read::read(bytes, companions, &mut builder)?,
        false => collada::read::read(bytes, companions, &mut builder)?,
    }
    Ok(builder.finish()?)
}

/// What a URI stands for: data of its own, or else a file. Nothing is fetched from a network.
pub(super) fn fetch(uri: &str, companions: Companions<'_>) -> Option<Arc<[u8]>> {
    match uri.strip_prefix("data:") {
        Some(data) => {
            let (_, digits) = data.split_once(";base64,")?;
            Some(base64::prelude::BASE64_STANDARD.decode(digits).ok()?.into())
        }
        None => companions(&percent_encoding::percent_decode_str(uri.trim()).decode_utf8_lossy()),
    }
}

/// A channel of sRGB, from 0 to 1, as an amount of light.
pub(super) fn linear(level: f32) -> f32 {
    if level <= 0.04045 { level / 12.92 } else { libm::powf((level + 0.055) / 1.055, 2.4) }
}

/// The reverse of [`linear`].
pub(super) fn gamma(light: f32) -> f32 {
    if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055 }
}
