use super::course::Course;
use super::media::Media;
use super::{Fault, FileError, collada, file, gltf, languages, lua, model_xml, relations};
use crate::diorama::maquette::{Maquette, Subject};
use crate::locale::{Message, msg};
use crate::model::{MissionId, Model, Severity};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use strum::VariantArray;

/// A format that a model can be exported to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum ExportFormat {
    Gltf,
    Collada,
    Lua,
    #[default]
    Model,
    GraphMl,
    Csv,
    Workbook,
    /// A mission for a browser.
    Course,
}

/// What to write. The same one, of the same model, always gives the same bytes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    pub format: ExportFormat,
    /// What a 3D format shows.
    pub subject: Subject,
    /// An artist's file in the same 3D format. It is shown instead, and only the model is added.
    pub into: Option<PathBuf>,
    /// Whether Lua has its runtime written beside it.
    pub with_runtime: bool,
    /// Which is published as a course, if not the first.
    pub mission: Option<MissionId>,
    /// A folder of added translations of the app, for a course to draw on.
    pub languages: Option<PathBuf>,
}

impl ExportFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Gltf => "glb",
            Self::Collada => "dae",
            Self::Lua => "lua",
            Self::Model => "xml",
            Self::GraphMl => "graphml",
            Self::Csv => "csv",
            Self::Workbook => "xlsx",
            Self::Course => "zip",
        }
    }

    /// The format that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|one| file::has_extension(path, one.extension()))
    }

    /// As [`Self::of`], where no other extension will do.
    pub fn required(path: &Path) -> Result<Self, FileError> {
        let known: Vec<_> =
            Self::VARIANTS.iter().map(|one| format!(".{}", one.extension())).collect();
        Self::of(path).ok_or_else(|| {
            FileError::new(path, msg!("unknown-export-format", known = known.join(", ")))
        })
    }

    pub fn is_3d(self) -> bool {
        matches!(self, Self::Gltf | Self::Collada)
    }

    /// Whether the model can be read back from it.
    pub fn carries_model(self) -> bool {
        self.is_3d() || self == Self::Model
    }

    /// Fails if this model cannot be written so.
    pub fn check(self, model: &Model) -> Result<(), Message> {
        match self {
            Self::GraphMl | Self::Csv | Self::Workbook => relations::check_size(model),
            // The app makes allowances for errors, and the Lua runtime makes none.
            Self::Lua => {
                match model.problems().into_iter().find(|it| it.severity == Severity::Error) {
                    Some(problem) => Err(msg!("export-has-errors", first = problem.message)),
                    None => Ok(()),
                }
            }
            Self::Course if model.missions.is_empty() => Err(msg!("course-no-mission")),
            Self::Gltf | Self::Collada | Self::Model | Self::Course => Ok(()),
        }
    }
}

impl Export {
    /// With nothing but a format chosen.
    pub fn to(format: ExportFormat) -> Self {
        Self { format, ..Self::default() }
    }

    /// Writes the file whole or not at all, with any media that a model in it names.
    pub fn write(&self, model: &Arc<Model>, media: &Media, path: &Path) -> Result<(), FileError> {
        let bytes = self.bytes(model, media, path)?;
        if self.format.carries_model() {
            model_xml::check_size(&bytes, path)?;
            media.write_beside(path, model)?;
        }
        if self.format == ExportFormat::Lua && self.with_runtime {
            lua::write_runtime(path)?;
        }
        file::replace(path, |out| out.write_all(&bytes))
    }

    /// A translation of the app that cannot be read is left out, as it is in the app.
    pub fn course(&self, model: &Model) -> Result<Course, Message> {
        let id = self.mission.as_ref().or(model.missions.keys().next());
        let added = self.languages.iter().flat_map(|folder| languages::in_folder(folder)).flatten();
        Course::new(
            model,
            id.ok_or_else(|| msg!("course-no-mission"))?,
            &Vec::from_iter(added.map(Arc::new)),
        )
    }

    /// `path` is only for messages.
    pub fn bytes(
        &self,
        model: &Arc<Model>,
        media: &Media,
        path: &Path,
    ) -> Result<Vec<u8>, FileError> {
        let refused = |message| FileError::new(path, message);
        let unwritable = |error| file::unwritable(path, &error);
        self.format.check(model).map_err(refused)?;
        let maquette = || Maquette::of(model, &self.subject).map_err(refused);
        let within = |artists: &Path, put: fn(&[u8], &Model) -> Result<Vec<u8>, Fault>| {
            put(&file::read(artists)?, model).map_err(|fault| FileError::new(artists, fault))
        };
        match (self.format, &self.into) {
            (ExportFormat::Gltf, Some(artists)) => within(artists, gltf::into),
            (ExportFormat::Collada, Some(artists)) => within(artists, collada::into),
            (ExportFormat::Gltf, None) => Ok(gltf::to_bytes(model, &maquette()?)),
            (ExportFormat::Collada, None) => Ok(collada::to_string(model, &maquette()?).into()),
            (ExportFormat::Lua, _) => Ok(lua::to_string(model).map_err(refused)?.into()),
            (ExportFormat::Model, _) => Ok(model_xml::to_string(model).into()),
            (ExportFormat::GraphMl, _) => Ok(relations::graphml(model).into()),
            (ExportFormat::Course, _) => {
                self.course(model).map_err(refused)?.package(media).map_err(unwritable)
            }
            (ExportFormat::Csv, _) => relations::csv(model).map_err(unwritable),
            (ExportFormat::Workbook, _) => relations::workbook(model).map_err(unwritable),
        }
    }
}
