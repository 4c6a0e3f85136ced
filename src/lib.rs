//! People Kit builds a simulation of a society from how its people see each other.
//!
//! To run a model inside a game or another program, use [`runtime`], with `default-features = false`.
//! The other modules are the app's own layers, and each uses only those below it.
//! `docs/architecture.md` lists them with what each must never know.

// The web player is built from as little as it needs, and uses only part of that.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
pub mod analysis;
#[cfg(feature = "app")]
pub mod app;
#[cfg(not(target_family = "wasm"))]
mod capi;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod diorama;
#[cfg(not(target_family = "wasm"))]
pub mod experiment;
pub mod figure;
pub mod formats;
#[cfg(not(target_family = "wasm"))]
pub mod link;
pub mod locale;
pub mod mind;
pub mod mission;
pub mod model;
#[cfg(feature = "screen")]
mod player;
pub mod progress;
#[cfg(not(target_family = "wasm"))]
pub mod runtime;
pub mod space;
#[cfg(not(target_family = "wasm"))]
pub mod study;
#[cfg(feature = "screen")]
mod ui;
#[cfg(feature = "web")]
mod web;
pub mod world;

#[cfg(doctest)]
#[doc = include_str!("../docs/integration.md")]
struct IntegrationGuide;
