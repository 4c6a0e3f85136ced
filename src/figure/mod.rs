//! What people look like. One look, skeleton and set of poses make both the flat cartoon and the
//! solid figure, so that the map, the preview and the export agree.
//!
//! A figure stands at the origin and faces +z, with y up. Lengths are metres.

mod appearance;
mod bearing;
mod bone;
pub mod cartoon;
mod expression;
mod gesture;
mod marker;
mod pose;
mod repertoire;
mod rig;
mod skeleton;
pub mod solid;
mod wardrobe;

pub use appearance::{Appearance, Form, Paint, fingerprint};
pub use bone::Bone;
pub use expression::Expression;
pub use gesture::{Gesture, Mime};
pub use marker::{TYPE_COLOURS, marker};
pub use pose::{Pose, smooth};
pub use rig::{Joint, Rig, Weights};
pub use skeleton::{Skeleton, on_ground, standing_at};
pub use wardrobe::{Likeness, Wardrobe};
