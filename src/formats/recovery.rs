//! Copies of unsaved work, for after a crash.
//!
//! Each open model has a folder, which holds a lock for as long as its process lives. A folder
//! whose lock can be taken was therefore left behind.

use super::file::{self, Stamp};
use super::media::Media;
use super::{FileError, load, save};
use crate::model::Model;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MODEL: &str = "model.xml";
const ORIGIN: &str = "origin.json";
const LOCK: &str = "lock";

/// Work as it stands in a window.
#[derive(Clone, Debug)]
pub struct Draft {
    pub model: Arc<Model>,
    pub media: Media,
    /// The file that it belongs in, and what that was like when last read or written.
    pub file: Option<(PathBuf, Option<Stamp>)>,
}

/// The folder for one window's draft.
#[derive(Debug)]
pub struct Shelf {
    folder: PathBuf,
    lock: File,
}

impl Shelf {
    pub fn new_in(root: &Path) -> Result<Self, FileError> {
        file::make_folder(root)?;
        let make = || {
            let folder = tempfile::Builder::new().prefix("draft-").tempdir_in(root)?.keep();
            let lock = File::create(folder.join(LOCK))?;
            lock.lock().map(|()| Self { folder, lock })
        };
        make().map_err(|error| file::unwritable(root, &error))
    }

    /// Those that hold a draft and have no living owner.
    pub fn abandoned_in(root: &Path) -> Vec<Self> {
        let folders = fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path());
        let claim = |folder: PathBuf| {
            let lock = File::options().write(true).open(folder.join(LOCK)).ok()?;
            (folder.join(MODEL).exists() && lock.try_lock().is_ok())
                .then_some(Self { folder, lock })
        };
        folders.filter_map(claim).collect()
    }

    pub fn put(&self, draft: &Draft) -> Result<(), FileError> {
        // A path that is not Unicode cannot be stored. The work is then recovered as untitled.
        let origin = serde_json::to_vec(&draft.file).unwrap_or_default();
        file::replace(&self.folder.join(ORIGIN), |out| out.write_all(&origin))?;
        draft.media.write_beside(&self.folder.join(MODEL), &draft.model)?;
        save(&draft.model, &self.folder.join(MODEL))
    }

    pub fn read(&self) -> Result<Draft, FileError> {
        let model = load(&self.folder.join(MODEL))?.model;
        let origin = file::read(&self.folder.join(ORIGIN)).unwrap_or_default();
        let (media, _) = Media::beside(&self.folder.join(MODEL), &model);
        Ok(Draft {
            model: Arc::new(model),
            media,
            file: serde_json::from_slice(&origin).ok().flatten(),
        })
    }

    pub fn discard(self) {
        // At worst the draft is offered again.
        let _ = fs::remove_file(self.folder.join(MODEL));
        drop(self.lock);
        let _ = fs::remove_dir_all(self.folder);
    }
}
