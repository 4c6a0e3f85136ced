//! Files in and out, with a file or folder for each format.

pub mod analysis_json;
mod artwork;
mod collada;
mod error;
pub mod event_log;
mod export;
pub mod file;
mod gltf;
mod html;
pub mod languages;
pub mod lua;
pub mod map_picture;
pub mod media;
pub mod mission;
pub mod model_xml;
pub mod recovery;
mod relations;
pub mod report;
pub mod runs_json;
pub mod samples;
pub mod speech;
mod spreadsheet;
pub mod study;
pub mod table;
mod xml;

pub use error::{Fault, FileError};
pub use export::{Export, ExportFormat};
pub use model_xml::{Loaded, Located, from_bytes, load, save};
