use super::language::{ISOLATES, RIGHT_TO_LEFT, say_here};
use std::borrow::Cow;
use std::fmt;

/// Something to tell the user, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(super) key: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

/// A value that a message mentions.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    /// Chooses between the singular and the plural.
    Number(f64),
    Message(Message),
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// The words without the unseen marks that order them on screen, for text that is to be stored.
    pub fn plain(&self) -> String {
        self.to_string().trim_start_matches(RIGHT_TO_LEFT).replace(ISOLATES, "")
    }

    /// The key in `locales/`, which stays the same in every language.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&say_here(self))
    }
}

impl std::error::Error for Message {}

macro_rules! argument_from {
    ($($kind:ty => |$value:ident| $argument:expr;)*) => {$(
        impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        }
    )*};
}

argument_from! {
    String => |text| Self::Text(text);
    &String => |text| Self::Text(text.clone());
    &str => |text| Self::Text(text.to_owned());
    Cow<'_, str> => |text| Self::Text(text.into_owned());
    f64 => |number| Self::Number(number);
    u32 => |count| Self::Number(count.into());
    usize => |count| Self::Number(count as f64);
    Message => |message| Self::Message(message);
}
