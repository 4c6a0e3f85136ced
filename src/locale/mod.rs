//! Messages in the user's language.
//!
//! Every layer says what it means as a [`Message`], a key into `locales/` with its arguments. The
//! words are chosen only when the message is shown.

mod language;
mod message;

pub use language::{Language, nearest_code};
pub use message::{Argument, Message};

/// A value on the map as people read it: to two places, and with its sign unless it is zero.
pub fn signed(value: f64) -> String {
    match format!("{value:+.2}") {
        zero if zero.ends_with("0.00") && zero.len() == 5 => "0.00".into(),
        text => text,
    }
}

/// Minutes and seconds.
pub fn clock(seconds: f64) -> String {
    let whole = (seconds + 1e-6) as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// Hours and minutes, of an hour that may be of any day.
pub fn time_of_day(hour: f64) -> String {
    let minutes = (hour * 60.0 + 1e-6) as u64 % (24 * 60);
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// Several things, with commas between them.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> Message {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    Message::new("verbatim").with("words", items.join(&Message::new("list-separator").to_string()))
}

/// Several things, with dots between them. Each keeps its own direction.
pub fn dotted(items: impl IntoIterator<Item = String>) -> String {
    let pair =
        |first: String, last: String| msg!("list-dotted", first = first, last = last).to_string();
    items.into_iter().reduce(pair).unwrap_or_default()
}

/// Text with its Arabic and Persian digits as the ASCII ones.
pub fn plain_digits(text: &str) -> String {
    let plain = |letter| match letter {
        '٠'..='٩' | '۰'..='۹' => char::from_digit(u32::from(letter) % 16, 10).unwrap_or(letter),
        _ => letter,
    };
    text.chars().map(plain).collect()
}

/// Makes a [`Message`]: `msg!("unknown-scene", scene = id.as_str())`.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

/// As [`msg!`], put into words at once.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::locale::msg!($($message)*).to_string()
    };
}

pub(crate) use {msg, tr};
