//! The geometry of social space: points on the map, shifts between them and goal areas.
//!
//! Minds call into this module, so it keeps to `+ − × ÷` and the square root, which give the same
//! bits on every machine.

mod goal;
mod point;
mod points;

pub use goal::{Area, Goal, Span};
pub use point::{Axis, Point, Quadrant, Shift};
pub use points::Points;
