use crate::locale::{Message, tr};
use std::fmt;
use std::path::{Path, PathBuf};

/// A reader stops after this many faults: by then they are usually one mistake, repeated.
const MOST_FAULTS: usize = 10;

/// Something wrong in a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Counted from 1. `None` if the fault is with the file as a whole.
    pub line: Option<usize>,
    pub message: Message,
}

/// Why a file could not be read or written. It is shown as a line for each fault.
#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub path: PathBuf,
    /// Never empty.
    pub faults: Vec<Fault>,
}

/// Collects faults, so that a user can mend several in one go.
#[derive(Default)]
pub(super) struct Faults(Vec<Fault>);

impl Fault {
    pub fn at(line: usize, message: Message) -> Self {
        Self { line: Some(line), message }
    }

    /// The fault with its place: "m.xml, line 3: …".
    pub fn in_file(&self, path: &Path) -> String {
        let (file, cause) = (path.display().to_string(), self.message.clone());
        match self.line {
            Some(line) => tr!("fault-at-line", file = file, line = line, cause = cause),
            None => tr!("fault-in-file", file = file, cause = cause),
        }
    }
}

impl From<Message> for Fault {
    fn from(message: Message) -> Self {
        Self { line: None, message }
    }
}

impl FileError {
    pub fn new(path: &Path, fault: impl Into<Fault>) -> Self {
        Self::several(path, vec![fault.into()])
    }

    pub fn several(path: &Path, faults: Vec<Fault>) -> Self {
        Self { path: path.to_owned(), faults }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.faults.iter().map(|fault| fault.in_file(&self.path)).collect();
        formatter.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for FileError {}

impl Faults {
    /// Gives the value, or records why there is none.
    pub fn keep<T>(&mut self, outcome: Result<T, Fault>) -> Option<T> {
        outcome.map_err(|fault| self.add(fault)).ok()
    }

    pub fn add(&mut self, fault: Fault) {
        if !self.is_full() && !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_FAULTS
    }

    pub fn or<T>(mut self, value: T) -> Result<T, Vec<Fault>> {
        self.0.sort_by_key(|fault| fault.line);
        if self.0.is_empty() { Ok(value) } else { Err(self.0) }
    }
}

/// The start of some text from a file, short and plain enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let plain =
        |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
    let mut start: String = text.chars().take(LONGEST).map(plain).collect();
    if text.chars().nth(LONGEST).is_some() {
        start.push('…');
    }
    start
}
