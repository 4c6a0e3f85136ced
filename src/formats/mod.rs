//! Files in and out, with a file or folder for each format.

pub mod analysis_json;
pub mod collada;
mod error;
pub mod event_log;
mod export;
pub mod file;
pub mod languages;
pub mod map_picture;
pub mod media;
pub mod model_xml;
pub mod recovery;
pub mod report;
pub mod runs_json;
pub mod samples;
pub mod speech;
pub mod study;
pub mod table;
mod xml;

pub use error::{Fault, FileError};
pub use export::{ExportFormat, export};
pub use model_xml::{Loaded, Located, load, save};
