//! Gives libFuzzer's inputs to the reader that `READER` names.

#![no_main]

#[path = "../suite/readers/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let wanted = std::env::var("READER").unwrap_or_default();
    exercise::READERS.iter().filter(|it| it.0 == wanted).for_each(|it| it.1(bytes));
});
