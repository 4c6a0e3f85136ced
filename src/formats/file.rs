//! Reading files within the size limit, and replacing them whole or not at all.

use super::{Fault, FileError};
use crate::locale::{Message, msg};
use crate::model::id_from_name;
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The size of the largest file that is read, in megabytes.
pub const MAX_MEGABYTES: usize = 256;
pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;

/// Enough about a file to notice that something else has written it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Stamp(u64, Option<SystemTime>);

impl Stamp {
    /// `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|about| Self(about.len(), about.modified().ok()))
    }
}

/// Whether two paths lead to one file that exists.
pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}

/// In any case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The whole of a file that is within the size limit.
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let read = || {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        // A pipe has no length, so the limit is applied to what is read as well.
        let fits = file.metadata()?.len() <= MAX_BYTES as u64
            && file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? <= MAX_BYTES;
        Ok(fits.then_some(bytes))
    };
    let bytes = read()
        .map_err(|error| cause(&error))
        .and_then(|bytes| bytes.ok_or_else(|| msg!("io-too-large", limit = MAX_MEGABYTES)));
    bytes.map_err(|cause| FileError::new(path, msg!("cannot-read", cause = cause)))
}

/// Writes a file so that, whatever happens, it holds either all that it held or all that is new.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    replace_io(path, write).map_err(|error| unwritable(path, &error))
}

/// A file that is added to as something goes on, and holds all that was added whenever that is stopped.
#[cfg(not(target_family = "wasm"))]
pub struct Growing(File, std::path::PathBuf);

#[cfg(not(target_family = "wasm"))]
impl Growing {
    pub fn create(path: &Path) -> Result<Self, FileError> {
        File::create(path)
            .map(|file| Self(file, path.into()))
            .map_err(|error| unwritable(path, &error))
    }

    pub fn add(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        self.0.write_all(bytes).map_err(|error| unwritable(&self.1, &error))
    }
}

/// Writes a file that must be new, straight under its name, so that a crash leaves no stray draft.
pub(super) fn create(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let mut file = File::create_new(path).map_err(|error| unwritable(path, &error))?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    written.map(|()| sync_folder_of(path)).map_err(|error| {
        // The failure to write is the one to tell of.
        let _ = fs::remove_file(path);
        unwritable(path, &error)
    })
}

/// In order of name. There are none if the folder cannot be read.
pub(super) fn files_in(folder: &Path) -> Vec<std::path::PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}

/// Deletes a file, if it is there.
pub(super) fn remove(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(unwritable(path, &error)),
        _ => Ok(()),
    }
}

/// Makes a new name outlast a loss of power, on the systems that let a folder be synced.
fn sync_folder_of(path: &Path) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
}

/// Makes a folder, and any that it is in.
pub fn make_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(|error| unwritable(path, &error))
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> FileError {
    FileError::new(path, msg!("cannot-write", cause = cause(error)))
}

fn replace_io(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|about| !about.is_file()) {
        // A terminal or a pipe can be written to, but must not be replaced.
        return write_to(&File::options().write(true).open(path)?, write);
    }
    if existing.as_ref().is_some_and(|about| about.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // Following links keeps a link a link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().map(PathBuf::from).unwrap_or_default();
    // Made by hand so that it gets the permissions of any new file, not those of a secret one.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(about) = existing {
        draft.as_file().set_permissions(about.permissions())?;
    }
    write_to(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    draft.persist(&target).map(|_| sync_folder_of(&target)).map_err(|failure| failure.error)
}

fn write_to(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    writer.flush()
}

fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => msg!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        ErrorKind::IsADirectory => msg!("io-folder"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("io-full"),
        _ => msg!("io-other", cause = error.to_string()),
    }
}

/// The encoding that a file's first bytes show, with the length of any byte-order mark.
pub(super) fn evident_encoding(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(bytes).or(match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=255, 0, 1..=255, ..] => Some((UTF_16BE, 0)),
        _ => None,
    })
}

/// Turns bytes into text, by their evident encoding or else by `assumed`. Nothing is replaced.
pub(super) fn decode(bytes: &[u8], assumed: &'static Encoding) -> Result<String, Fault> {
    let (encoding, mark) = evident_encoding(bytes).unwrap_or((assumed, 0));
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = if encoding == UTF_8 { bytes.len() + 4 } else { bytes.len() * 3 + 4 };
    let mut text = String::with_capacity(room);
    match decoder.decode_to_string_without_replacement(&bytes[mark..], &mut text, true).0 {
        DecoderResult::InputEmpty => Ok(text),
        _ => {
            let line = Lines::new(&text).at(text.len());
            Err(Fault::at(line, msg!("bad-encoding", encoding = encoding.name())))
        }
    }
}

/// Finds the line of each of a rising series of offsets, reading the text once.
pub(super) struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let ends_line = |&at: &usize| match self.text[at] {
            b'\r' => self.text.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        let offset = offset.clamp(self.offset, self.text.len());
        self.line += (self.offset..offset).filter(ends_line).count();
        self.offset = offset;
        self.line
    }
}

/// Some words as the name of a file, with nothing in it that any system forbids. It may be empty.
pub fn plain_name(words: &str) -> String {
    id_from_name(&words.replace(|letter: char| !letter.is_alphanumeric(), " "))
}
