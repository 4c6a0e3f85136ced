//! Files in and out, with a file or folder for each format.

#[cfg(not(target_family = "wasm"))]
pub mod analysis_json;
mod artwork;
mod collada;
pub mod course;
mod error;
pub mod event_log;
#[cfg(not(target_family = "wasm"))]
mod export;
pub mod file;
#[cfg(not(target_family = "wasm"))]
pub mod fonts;
mod gltf;
mod html;
#[cfg(not(target_family = "wasm"))]
pub mod languages;
#[cfg(not(target_family = "wasm"))]
pub mod lua;
#[cfg(not(target_family = "wasm"))]
pub mod map_picture;
pub mod media;
pub mod mission;
pub mod model_xml;
#[cfg(not(target_family = "wasm"))]
pub mod protocol;
#[cfg(not(target_family = "wasm"))]
pub mod recovery;
#[cfg(not(target_family = "wasm"))]
mod relations;
#[cfg(not(target_family = "wasm"))]
pub mod report;
#[cfg(not(target_family = "wasm"))]
pub mod runs_json;
#[cfg(not(target_family = "wasm"))]
pub mod samples;
#[cfg(not(target_family = "wasm"))]
pub mod speech;
mod spreadsheet;
#[cfg(not(target_family = "wasm"))]
pub mod study;
#[cfg(not(target_family = "wasm"))]
pub mod table;
mod town_log;
pub mod work_log;
mod xml;

pub use error::{Fault, FileError};
#[cfg(not(target_family = "wasm"))]
pub use export::{Export, ExportFormat};
pub use model_xml::{Loaded, Located, from_bytes, load, save};

/// What a file says that it was written by.
const GENERATOR: &str = concat!("People Kit ", env!("CARGO_PKG_VERSION"));
