//! Every pose that figures know, which is data.

use super::{Expression, Gesture, Pose};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Repertoire {
    /// From hate to love, evenly spaced.
    pub attitudes: [Pose; 5],
    /// Before those whom I control, and before those who control me.
    pub regard: [Pose; 2],
    /// Under great anger, and great fear.
    pub stirred: [Pose; 2],
    /// Just after a kind act, and a hostile one.
    pub reactions: [Pose; 2],
    /// Two paces.
    pub walk: Vec<Pose>,
    pub idle: Vec<Pose>,
    /// On a seat. The `sitting` posture is on the ground.
    pub seated: Pose,
    pub postures: FxHashMap<String, Pose>,
    pub faces: FxHashMap<String, Expression>,
}

// Tests read both, so neither is malformed.
pub(super) static REPERTOIRE: LazyLock<Repertoire> =
    LazyLock::new(|| serde_json::from_str(include_str!("bearing.json")).unwrap_or_default());
pub(super) static GESTURES: LazyLock<Vec<Gesture>> =
    LazyLock::new(|| serde_json::from_str(include_str!("gestures.json")).unwrap_or_default());

#[cfg(test)]
#[test]
fn the_data_is_well_formed_and_has_every_posture_and_face() {
    use crate::model::{Countenance, Posture};
    use strum::VariantArray;

    serde_json::from_str::<Vec<Gesture>>(include_str!("gestures.json")).unwrap();
    let all: Repertoire = serde_json::from_str(include_str!("bearing.json")).unwrap();
    assert!(Posture::VARIANTS.iter().all(|one| all.postures.contains_key(<&str>::from(one))));
    assert!(Countenance::VARIANTS.iter().all(|one| all.faces.contains_key(<&str>::from(one))));
}
