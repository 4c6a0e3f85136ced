//! People Kit builds a simulation of a society from how its people see each other.
//!
//! To run a model inside a game or another program, use [`runtime`], with `default-features = false`.
//! It is the whole of the public API. The hidden modules are the app's own layers, which are open only so that
//! its tests can reach them, and which may change in any release.

// The web player is built from as little as it needs, and uses only part of that.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod analysis;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(not(target_family = "wasm"))]
mod capi;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod diorama;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod experiment;
#[doc(hidden)]
pub mod figure;
#[doc(hidden)]
pub mod formats;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod locale;
#[doc(hidden)]
pub mod mind;
#[doc(hidden)]
pub mod mission;
#[doc(hidden)]
pub mod model;
#[cfg(feature = "screen")]
mod player;
#[doc(hidden)]
pub mod progress;
#[cfg(not(target_family = "wasm"))]
pub mod runtime;
#[doc(hidden)]
pub mod space;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod study;
#[cfg(feature = "screen")]
mod ui;
#[cfg(feature = "web")]
mod web;
#[doc(hidden)]
pub mod world;

#[cfg(doctest)]
#[doc = include_str!("../docs/integration.md")]
struct IntegrationGuide;
