use super::Ground;
use std::ops::RangeInclusive;

/// An artist's scenery, shown around a scene. Nobody bumps into it, and it hides nobody from anybody.
#[derive(Clone, Debug, PartialEq)]
pub struct Backdrop {
    /// A Collada or glTF file, by its path from the model's folder.
    pub file: String,
    /// Where the file's origin is.
    pub at: Ground,
    /// How far that is above the ground, in metres.
    pub lift: f64,
    /// Degrees anticlockwise, seen from above.
    pub turn: f64,
    /// Applied after the file's own unit.
    pub scale: f64,
    /// All that is more metres than this above the ground is left out, so that rooms can be seen into.
    pub cut: Option<f64>,
}

impl Backdrop {
    pub const EXTENSIONS: [&str; 3] = ["dae", "glb", "gltf"];
    pub const SCALES: RangeInclusive<f64> = 0.001..=1000.0;

    /// As the file has it.
    pub fn new(file: String) -> Self {
        Self { file, at: Ground::default(), lift: 0.0, turn: 0.0, scale: 1.0, cut: None }
    }
}
