//! All the integration tests, in one binary because each binary takes long to link.

#![allow(clippy::unwrap_used, clippy::expect_used)]

mod analysis;
mod answers;
mod commands;
mod conventions;
mod diorama;
mod editing;
mod engines;
mod exports;
mod fieldwork;
mod frozen;
mod generate;
mod inheritance;
mod languages;
mod link;
#[cfg(unix)]
mod manual;
mod merging;
mod missions;
mod model_file;
mod publishing;
mod readers;
mod real_data;
mod simulation;
mod support;
mod town;
#[cfg(feature = "app")]
mod window;
mod work;
