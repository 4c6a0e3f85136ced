//! The places that a study's files are read from: a folder, a pack, or one file alone.

use super::journal::{Header, MAGIC};
use super::names::{self, PACK_EXTENSION, STUDY_EXTENSION};
use crate::formats::FileError;
use crate::formats::file::{self, MAX_BYTES, MAX_MEGABYTES, files_in};
use crate::locale::msg;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

pub(super) enum Source {
    Folder(PathBuf),
    /// One journal. Its sounds may lie beside it.
    File(PathBuf),
    /// Its files by name. None is ever written under a name that the pack chose.
    Pack(PathBuf, BTreeMap<String, Vec<u8>>),
}

/// Whether this is a study, a pack or an interview, or a folder that has any.
pub fn holds_study_files(path: &Path) -> bool {
    if path.is_dir() {
        return files_in(path).iter().any(|path| names::is_journal(path));
    }
    // A pipe cannot be looked into without losing what was read.
    let mut start = [0; MAGIC.len()];
    let is_journal = path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == MAGIC;
    is_journal || names::is_journal(path) || names::ends_in(path, PACK_EXTENSION)
}

/// Whether anything there needs a passphrase.
pub fn is_protected(path: &Path) -> bool {
    let journals = Source::at(path).map(|source| source.journals()).unwrap_or_default();
    let is_locked =
        |bytes: &[u8]| matches!(Header::of(bytes), Ok(Some(Header { lock: Some(_), .. })));
    journals.iter().flatten().any(|(_, bytes)| is_locked(bytes))
}

/// Through a link, a stranger's study could have any file sent on with it, or written to.
pub(super) fn refuse_link(path: &Path) -> Result<(), FileError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if path.is_symlink() {
        Err(FileError::new(path, msg!("path-leads-out", path = name)))
    } else {
        Ok(())
    }
}

/// A study's own file stands for its whole folder.
pub(super) fn folder_of(path: &Path) -> &Path {
    match path.parent().filter(|_| names::ends_in(path, STUDY_EXTENSION) && !path.is_dir()) {
        Some(folder) if folder.as_os_str().is_empty() => Path::new("."),
        folder => folder.unwrap_or(path),
    }
}

impl Source {
    pub fn at(path: &Path) -> Result<Self, FileError> {
        if path.exists() && folder_of(path).is_dir() {
            Ok(Self::Folder(folder_of(path).to_owned()))
        } else if names::ends_in(path, PACK_EXTENSION) {
            Ok(Self::Pack(path.to_owned(), unpack(path)?))
        } else {
            Ok(Self::File(path.to_owned()))
        }
    }

    /// Those of studies first, since the others are taken to have their lock if damaged.
    pub fn journals(&self) -> Vec<Result<(PathBuf, Vec<u8>), FileError>> {
        let mut paths = match self {
            Self::Folder(folder) => files_in(folder),
            Self::File(path) => return vec![file::read(path).map(|bytes| (path.clone(), bytes))],
            Self::Pack(path, files) => files.keys().map(|name| path.join(name)).collect(),
        };
        paths.retain(|path| names::is_journal(path));
        paths.sort_by_key(|path| {
            (!path.ends_with(names::study()), !names::ends_in(path, STUDY_EXTENSION))
        });
        paths.into_iter().map(|path| Ok((path.clone(), self.read_at(&path)?))).collect()
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let path = self.path_of(name);
        refuse_link(&path).and_then(|()| self.read_at(&path))
    }

    pub fn has(&self, name: &str) -> bool {
        match self {
            Self::Pack(_, files) => files.contains_key(name),
            _ => self.path_of(name).is_file(),
        }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        match self {
            Self::Folder(path) | Self::Pack(path, _) => path.join(name),
            Self::File(path) => path.with_file_name(name),
        }
    }

    fn read_at(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        let Self::Pack(_, files) = self else { return file::read(path) };
        let found = path.file_name().and_then(|name| files.get(name.to_str()?)).cloned();
        found.ok_or_else(|| FileError::new(path, msg!("cannot-read", cause = msg!("io-not-found"))))
    }
}

/// A file that fails the pack's checksum is kept as far as it goes: its own lines say what is whole.
fn unpack(path: &Path) -> Result<BTreeMap<String, Vec<u8>>, FileError> {
    let archive = zip::ZipArchive::new(Cursor::new(file::read(path)?));
    let mut archive = archive.map_err(|_| FileError::new(path, msg!("pack-unreadable")))?;
    let (mut files, mut room) = (BTreeMap::new(), MAX_BYTES);
    for name in archive.file_names().flatten().map(String::from).collect::<Vec<_>>() {
        let mut bytes = Vec::new();
        if let Ok(entry) = archive.by_name(&name) {
            let _ = entry.take(room as u64 + 1).read_to_end(&mut bytes);
        }
        let too_large = || {
            FileError::new(
                path,
                msg!("cannot-read", cause = msg!("io-too-large", limit = MAX_MEGABYTES)),
            )
        };
        room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        files.insert(name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(), bytes);
    }
    Ok(files)
}
