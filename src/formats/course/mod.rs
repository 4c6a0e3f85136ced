//! A mission for a browser: the package that `docs/publishing.md` describes, and what its player
//! tells a learning system.

mod bookmark;
mod bundle;
#[cfg(not(target_family = "wasm"))]
mod lettering;
#[cfg(not(target_family = "wasm"))]
mod package;
#[cfg(not(target_family = "wasm"))]
mod pages;
mod tracking;

pub use bookmark::{MOST_CHARACTERS, from_bookmark, to_bookmark};
pub use bundle::{Bundle, Unpacked};
#[cfg(not(target_family = "wasm"))]
pub use package::Course;
pub use tracking::{Records, Tracking};
