use crate::formats::FileError;
use crate::locale::Message;

/// Why a call was refused, in words. A call that is refused changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self(message.plain())
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self(error.to_string())
    }
}
