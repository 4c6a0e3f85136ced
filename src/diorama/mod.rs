//! A run as it is seen: figures acting it out among their scenery, through a camera, at any moment.
//! What comes out is lists of shapes, and nothing here knows a screen or a GPU. A town is heard as well.
//!
//! As for figures, y is up and lengths are metres.

mod acting;
mod annals;
mod arrange;
mod backdrop;
mod buildings;
mod camera;
mod chase;
mod director;
mod footprint;
mod frame;
pub mod maquette;
mod masonry;
mod moment;
mod overlay;
mod people;
mod playback;
mod rehearsal;
mod scenery;
mod sound;
mod things;
mod town;
mod trace;

pub use annals::Annals;
pub use arrange::{Addition, Arrangement};
pub use backdrop::{Artwork, Artworks, Corner, Surface, Texture};
pub use camera::{Camera, Lens};
pub use chase::Chase;
pub use director::{Angle, Director};
pub use footprint::{Footprint, Piece};
pub use frame::{Frame, Instance};
pub use moment::{Act, Fate, Item, Moment};
pub use overlay::Overlays;
pub use playback::Playback;
pub use rehearsal::Rehearsal;
pub use sound::{Mixer, Soundscape};
pub use town::Tint;
pub use trace::{Sample, Trace};
