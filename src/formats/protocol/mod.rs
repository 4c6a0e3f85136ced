//! What a host and its clients say to each other, a message to a line, as `docs/protocol.md` describes.

mod reports;
mod requests;
mod xml;

pub use reports::{
    Act, Belief, ItemOutline, Landmark, Member, Presence, ProcessOutline, Reason, Report, Sighting,
    Upshot, Welcome,
};
pub use requests::{Bid, Hello, Part, Request};

use super::error::excerpt;
use crate::locale::{Message, msg};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub const VERSION: u32 = 1;
/// Of a line, in bytes.
pub const LONGEST: usize = 1 << 20;
pub const USUAL_PORT: u16 = 7419;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Json,
    Xml,
}

/// Why a line could not be read.
pub type Misreading = (Reason, Message);

impl Form {
    pub fn of(line: &[u8]) -> Self {
        if without_mark(line).trim_ascii_start().starts_with(b"<") { Self::Xml } else { Self::Json }
    }

    /// With its line break.
    pub fn write(self, message: &impl Serialize) -> Vec<u8> {
        // Only a map whose keys are not text could fail, and there is none.
        let mut line = match self {
            Self::Json => serde_json::to_vec(message).unwrap_or_default(),
            Self::Xml => {
                xml::write(&serde_json::to_value(message).unwrap_or_default()).into_bytes()
            }
        };
        line.push(b'\n');
        line
    }
}

/// A [`Request`] or a [`Report`], in either form.
pub fn read<T: DeserializeOwned>(line: &[u8]) -> Result<T, Misreading> {
    let malformed = |cause: Message| (Reason::Malformed, cause);
    let unreadable = |cause: String| malformed(msg!("verbatim", words = cause));
    let text = str::from_utf8(without_mark(line)).map_err(|error| unreadable(error.to_string()))?;
    let value: Value = match Form::of(line) {
        Form::Json => serde_json::from_str(text).map_err(|error| unreadable(error.to_string()))?,
        Form::Xml => xml::read(text).map_err(malformed)?,
    };
    // Another version may have fields that are unknown here, and that would be the wrong complaint.
    if let Some(version) = value["protocol"].as_u64().filter(|&it| it != u64::from(VERSION)) {
        return Err((
            Reason::Version,
            msg!("link-version", theirs = version.to_string(), ours = VERSION),
        ));
    }
    let name = excerpt(value["type"].as_str().unwrap_or("?"));
    serde_json::from_value(value).map_err(|error| {
        let cause: String = error.to_string().chars().take(400).collect();
        unreadable(format!("{name}: {}", cause.replace(char::is_control, " ")))
    })
}

fn without_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)
}
