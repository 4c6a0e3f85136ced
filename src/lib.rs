//! People Kit builds a simulation of a society from how its people see each other.
//!
//! The modules are layers, and each uses only those below it. `docs/architecture.md` lists them
//! with what each must never know.
//!
//! ```
//! use peoplekit::model::Model;
//! use peoplekit::world::{Senses, Stage, World};
//! use std::sync::Arc;
//!
//! let model = Arc::new(Model::starter());
//! let stage = Stage::of_cast(model, &["default".into(), "default".into()])?;
//! let mut world = World::new(Arc::new(stage), 1, Senses::Bodily);
//! let mut events = Vec::new();
//! for _ in 0..100 {
//!     world.step(&mut events);
//! }
//! assert!(!events.is_empty());
//! # Ok::<(), peoplekit::locale::Message>(())
//! ```

pub mod analysis;
#[cfg(feature = "app")]
pub mod app;
pub mod cli;
pub mod diorama;
pub mod experiment;
pub mod figure;
pub mod formats;
pub mod locale;
pub mod mind;
pub mod model;
pub mod progress;
pub mod space;
pub mod study;
pub mod world;
