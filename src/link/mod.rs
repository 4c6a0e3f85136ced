//! Hosting a world for outside engines and players, and joining one.
//!
//! A [`Hub`] holds all the rules of hosting, and knows no socket and no clock. A [`Server`] gives it both. On the other
//! side a [`Replica`] runs a copy of the world from what a [`Guest`] is sent.

mod admission;
mod client;
mod code;
mod delivery;
mod guest;
mod hub;
mod narrator;
mod replica;
mod requests;
mod server;
mod sights;
mod understudy;
mod venue;
mod wire;

pub use code::JoinCode;
pub use guest::Guest;
pub use hub::{ClientId, Hub, Outbound, Terms, Turn};
pub use replica::{Progress, Replica};
pub use server::{Hosting, Notice, Server};
pub use venue::{Bill, Venue};
