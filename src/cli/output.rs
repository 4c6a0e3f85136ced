use super::Arguments;
use crate::formats::FileError;
use crate::locale::{Message, msg};
use clap::CommandFactory;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

/// Standard output, which takes either one JSON document or text for people.
pub(super) struct Output {
    pub wants_json: bool,
    stream: BufWriter<Stdout>,
}

impl Output {
    pub fn new(wants_json: bool) -> Self {
        Self { wants_json, stream: BufWriter::new(io::stdout()) }
    }

    pub fn json(&mut self, document: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stream, document)?;
        writeln!(self.stream)
    }

    /// Prints a JSON list without holding all of it at once.
    pub fn json_list(&mut self, items: impl Iterator<Item = impl Serialize>) -> io::Result<()> {
        serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut self.stream), items)?;
        writeln!(self.stream)
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.stream, "{text}")
    }

    /// Tells of a file that is all that a command has made.
    pub fn wrote(&mut self, path: &std::path::Path) -> io::Result<()> {
        let file = path.display().to_string();
        match self.wants_json {
            true => self.json(&serde_json::json!({"file": file})),
            false => self.line(msg!("exported", file = file)),
        }
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Writes to standard error. If that is closed there is nobody to tell.
pub(super) fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Tells of files that a command has done without.
pub(super) fn warn<'a>(damage: impl IntoIterator<Item = &'a FileError>) {
    damage.into_iter().for_each(|error| tell(msg!("warning", text = error.to_string())));
}

/// Ends the program as clap does for arguments that make no sense.
pub(super) fn usage_error(message: Message) -> ! {
    Arguments::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit()
}
