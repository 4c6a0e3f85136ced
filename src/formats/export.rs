use super::{FileError, collada, model_xml};
use crate::locale::msg;
use crate::model::{Model, SceneId};
use std::path::Path;
use strum::VariantArray;

/// A format that a model can be exported to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ExportFormat {
    Collada,
    Model,
}

impl ExportFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Collada => "dae",
            Self::Model => "xml",
        }
    }

    /// The format that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::VARIANTS.iter().copied().find(|one| extension.eq_ignore_ascii_case(one.extension()))
    }
}

/// Writes the whole model in the format that the extension of `path` names. A 3D format shows
/// `scene`, or else the first.
pub fn export(model: &Model, scene: Option<&SceneId>, path: &Path) -> Result<(), FileError> {
    let text = match ExportFormat::of(path) {
        Some(ExportFormat::Collada) => collada::to_string(model, scene),
        Some(ExportFormat::Model) => Ok(model_xml::to_string(model)),
        None => {
            let known = ExportFormat::VARIANTS.iter().map(|one| format!(".{}", one.extension()));
            Err(msg!("unknown-export-format", known = known.collect::<Vec<_>>().join(", ")))
        }
    };
    model_xml::write_document(&text.map_err(|message| FileError::new(path, message))?, path)
}
