//! The C API, over [`crate::runtime`]. `exports/c/peoplekit.h` is generated from these files, and its
//! opening comment gives the rules that callers must keep.

#![allow(unsafe_code, clippy::missing_safety_doc)]

mod guard;
mod mission;
mod model;
mod queries;
mod work;
mod world;
