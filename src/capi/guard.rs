//! What stands between a caller and Rust: no panic gets out, and no null pointer gets in.

use crate::locale::msg;
use crate::runtime::Error;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Text that has been handed out, and so must stay where it is.
#[derive(Default)]
pub(super) struct Texts(FxHashMap<Box<str>, CString>);

/// The version of the library, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn pk_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Why the last call on this thread that failed did so. It lasts until the next that fails.
#[unsafe(no_mangle)]
pub extern "C" fn pk_last_error() -> *const c_char {
    LAST_ERROR.try_with(|error| error.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// Gives what `work` does, or else records why it failed.
pub(super) fn attempt<T>(work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
    let outcome = catch_unwind(AssertUnwindSafe(work));
    let outcome = outcome.unwrap_or_else(|_| Err(msg!("runtime-fault").into()));
    let record =
        |error: Error| LAST_ERROR.try_with(|last| last.replace(c_text(&error.to_string())));
    outcome.map_err(record).ok()
}

/// Whether `work` succeeds.
pub(super) fn succeeds(work: impl FnOnce() -> Result<(), Error>) -> bool {
    attempt(work).is_some()
}

/// What `make` gives, for the caller to free, or else null.
pub(super) fn boxed<T>(make: impl FnOnce() -> Result<T, Error>) -> *mut T {
    attempt(make).map_or(std::ptr::null_mut(), |made| Box::into_raw(Box::new(made)))
}

pub(super) unsafe fn free<T>(pointer: *mut T) {
    if !pointer.is_null() {
        // SAFETY: it came from `boxed`, and the caller does not use it again.
        drop(unsafe { Box::from_raw(pointer) });
    }
}

pub(super) fn given<T>(value: Option<T>, name: &str) -> Result<T, Error> {
    Ok(value.ok_or_else(|| msg!("runtime-null", name = name))?)
}

/// Fails if a number is not one of its enumeration's, or not a place in its list.
pub(super) fn listed<T>(found: Option<T>, name: &str, number: u32) -> Result<T, Error> {
    Ok(found.ok_or_else(|| msg!("runtime-no-such", name = name, number = number.to_string()))?)
}

pub(super) unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str, Error> {
    // SAFETY: the caller's text ends with a zero, and outlasts the call.
    let text = given((!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }), name)?;
    Ok(text.to_str().map_err(|_| msg!("runtime-not-utf8", name = name))?)
}

pub(super) unsafe fn slice<'a, T>(
    pointer: *const T,
    count: usize,
    name: &str,
) -> Result<&'a [T], Error> {
    if count == 0 {
        return Ok(&[]);
    }
    let is_sound = !pointer.is_null() && count <= isize::MAX as usize / size_of::<T>();
    // SAFETY: the caller has this many there, which outlast the call.
    given(is_sound.then(|| unsafe { std::slice::from_raw_parts(pointer, count) }), name)
}

/// Text ends at a zero in C, so any within it is left out.
pub(super) fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "")).unwrap_or_default()
}

impl Texts {
    /// Null for no text.
    pub fn keep<'a>(&mut self, text: impl Into<Option<&'a str>>) -> *const c_char {
        let Some(text) = text.into() else { return std::ptr::null() };
        match self.0.get(text) {
            Some(kept) => kept.as_ptr(),
            None => self.0.entry(text.into()).or_insert(c_text(text)).as_ptr(),
        }
    }
}

#[cfg(test)]
#[test]
fn a_panic_becomes_an_error() {
    assert!(!succeeds(|| panic!("a fault of ours")));
    let said = LAST_ERROR.with_borrow(|error| error.to_string_lossy().into_owned());
    assert_eq!(said, msg!("runtime-fault").to_string());
}
