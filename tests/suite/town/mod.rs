//! Town life, on the sample's tables with few people and a short day.

mod files;
mod life;
pub mod measures;
mod mission;
mod people;
