//! People Kit inside a game or another program. This module is all that one needs, and it builds
//! without the `app` feature.
//!
//! A [`Society`] is a model that has been read, and a [`Simulation`] is one run of it. At each frame
//! the engine says who senses whom, lets time pass, and has each body follow its [`Intent`].
//!
//! ```
//! use peoplekit::runtime::{Bodies, IntentKind, Sense, Simulation, Society};
//!
//! let society = Society::open("sample-models/refugee-camp.xml")?;
//! let mut run = Simulation::new(&society, None, 1, Bodies::Engine)?;
//! let elder = run.add("elder", "cushite-man")?;
//! let guard = run.add("guard", "marine")?;
//! for (who, other) in [(elder, guard), (guard, elder)] {
//!     run.sense(who, &[Sense { other, metres: 4.0, sees: true, hears: true }])?;
//! }
//! run.advance(5.0)?;
//! let intent = run.intent(elder)?;
//! assert_eq!((intent.kind, intent.other), (IntentKind::Approach, Some(guard)));
//!
//! let saved = run.save();
//! assert_eq!(Simulation::restore(&society, &saved)?.time(), 5.0);
//! # Ok::<(), peoplekit::runtime::Error>(())
//! ```

#![warn(missing_docs)]

mod error;
mod event;
mod kinds;
mod live;
mod mission;
mod queries;
mod saving;
mod simulation;
mod society;
mod work;

pub use crate::mind::{Role, Who};
pub use crate::model::Feeling;
pub use crate::space::Point;
pub use crate::world::Sense;
pub use error::Error;
pub use event::Event;
pub use kinds::{Bodies, EventKind, IntentKind, ObjectiveStatus, OfferKind, Outcome, Posture};
pub use mission::{Note, Objective, Offer, Progress};
pub use queries::{Body, Choice, Individual, Intent};
pub use simulation::Simulation;
pub use society::{Entry, Society};
pub use work::{Handling, Thing};
