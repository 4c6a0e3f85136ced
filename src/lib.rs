//! People Kit builds a simulation of a society from how its people see each other.
//!
//! To run a model inside a game or another program, use [`runtime`], with `default-features = false`.
//! The other modules are the app's own layers, and each uses only those below it.
//! `docs/architecture.md` lists them with what each must never know.

pub mod analysis;
#[cfg(feature = "app")]
pub mod app;
mod capi;
pub mod cli;
pub mod diorama;
pub mod experiment;
pub mod figure;
pub mod formats;
pub mod locale;
pub mod mind;
pub mod mission;
pub mod model;
pub mod progress;
pub mod runtime;
pub mod space;
pub mod study;
pub mod world;

#[cfg(doctest)]
#[doc = include_str!("../docs/integration.md")]
struct IntegrationGuide;
