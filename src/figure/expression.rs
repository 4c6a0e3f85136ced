use super::repertoire::REPERTOIRE;
use crate::model::{Countenance, Feeling};
use serde::Deserialize;

/// A face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expression {
    /// From −1, turned down, to 1.
    pub smile: f32,
    /// From −1, knitted, to 1, raised.
    pub brow: f32,
    /// From 0 to 1, how far the brows slope up toward the middle.
    pub worry: f32,
    /// Of the mouth, from 0 to 1.
    pub open: f32,
    /// From 0 to 1, how far one side of the mouth is lifted.
    pub sneer: f32,
    /// From −1, shut, to 1, wide.
    pub eyes: f32,
    /// From −1 to 1, how far the eyes look to the figure's left.
    pub gaze: f32,
}

impl Expression {
    pub fn named(countenance: Countenance) -> Self {
        REPERTOIRE.faces.get(<&str>::from(countenance)).copied().unwrap_or_default()
    }

    /// The face that goes with a feeling from −1, hate, to 1, love.
    pub fn of_affinity(affinity: f32) -> Self {
        Self {
            smile: (affinity * 1.5).clamp(-1.0, 1.0),
            brow: (affinity * 1.3).clamp(-1.0, 0.5),
            open: ((affinity.abs() - 0.55) * if affinity > 0.0 { 2.5 } else { 1.6 })
                .clamp(0.0, 1.0),
            ..Self::default()
        }
    }

    /// The face of someone who feels so, before one for whom they have this affinity. The stronger
    /// the feelings, the less the affinity shows.
    pub fn of_feelings(felt: impl Fn(Feeling) -> f32, affinity: f32) -> Self {
        let shown = [
            (Countenance::Happy, (felt(Feeling::Happiness) - 5.0) / 4.0),
            (Countenance::Sad, felt(Feeling::Sadness) / 6.0),
            (Countenance::Angry, felt(Feeling::Anger) / 7.0),
            (Countenance::Afraid, felt(Feeling::Fear) / 6.0),
            (Countenance::Disgusted, felt(Feeling::Disgust) / 10.0),
            (Countenance::Surprised, felt(Feeling::Surprise) / 6.0),
        ];
        let (mut mixed, mut total, mut strongest) = (Self::default(), 0.0, 0.0_f32);
        for (countenance, strength) in shown.into_iter().filter(|one| one.1 > 0.01) {
            // The strongest leads, or mixed feelings would average to a blank face.
            let weight = strength.powi(3);
            total += weight;
            mixed = mixed.toward(Self::named(countenance), weight / total);
            strongest = strongest.max(strength);
        }
        Self { open: 0.0, ..Self::of_affinity(affinity) }.toward(mixed, strongest.min(1.0))
    }

    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from * (1.0 - share) + to * share;
        Self {
            smile: mix(self.smile, other.smile),
            brow: mix(self.brow, other.brow),
            worry: mix(self.worry, other.worry),
            open: mix(self.open, other.open),
            sneer: mix(self.sneer, other.sneer),
            eyes: mix(self.eyes, other.eyes),
            gaze: mix(self.gaze, other.gaze),
        }
    }

    /// Heights on the face, upward from the centre of a head of radius 1: the inner and the outer
    /// end of a brow.
    pub(super) fn brow_heights(self) -> [f32; 2] {
        let raised = [0.36 + 0.13 * self.brow, 0.36 + 0.07 * self.brow.abs()];
        [raised[0] + 0.08 * self.worry, raised[1] - 0.1 * self.worry]
    }

    /// Likewise: the corners of the mouth, and the middle of the upper and of the lower lip.
    pub(super) fn mouth_heights(self) -> [f32; 3] {
        let (corners, middle) = (-0.52 + 0.09 * self.smile, -0.52 - 0.09 * self.smile);
        [corners, middle + 0.14 * self.open, middle - 0.14 * self.open]
    }

    /// How tall an eye is, as a share of its width.
    pub(super) fn eye_opening(self) -> f32 {
        1.0 + self.eyes * if self.eyes < 0.0 { 1.0 } else { 0.3 }
    }
}
