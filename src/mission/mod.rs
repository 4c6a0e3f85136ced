//! Playing a mission, and reviewing it.
//!
//! A [`Play`] is the one simulation, with a player who takes steps in it. It follows wholly from a
//! [`Script`], a seed and its moves. So saving is keeping the moves, and a [`Review`] can ask what would
//! have come of another choice by replaying.

mod abridge;
mod advice;
mod chores;
mod company;
mod customs;
mod input;
mod journal;
mod offers;
mod play;
mod progress;
mod rehearsal;
mod replay;
mod review;
mod rumours;
mod score;
mod script;
mod seat;
mod sharing;
mod talk;
mod voices;
mod walk;

pub use input::Input;
pub use journal::{Candour, Entry, News, Status};
pub use offers::Offer;
pub use play::Play;
pub use rehearsal::{Closed, Rehearsal};
pub use replay::{Replay, check_walkthroughs};
pub use review::{Choice, Review, Weighing};
pub use score::{Opinion, Summary, Tally};
pub use script::Script;
pub use sharing::Others;
