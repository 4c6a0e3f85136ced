use super::{Expression, Pose};
use crate::model::Action;
use crate::space::Shift;
use serde::Deserialize;
use std::sync::LazyLock;

/// A movement that shows an action: a few poses, gone through a number of times.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gesture {
    pub name: String,
    /// The direction of the response for which this stands in when an action names no gesture.
    suits: Option<[f64; 2]>,
    beats: u32,
    poses: Vec<Pose>,
}

#[derive(Default, Deserialize)]
struct Library {
    /// From hate to love, evenly spaced.
    attitudes: [Pose; 5],
    gestures: Vec<Gesture>,
}

static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| serde_json::from_str(include_str!("gestures.json")).unwrap_or_default());

/// A response smaller than this has no direction to speak of.
const SLIGHT: f64 = 0.03;
/// The share of a gesture's time spent moving into it, and again moving out.
const EASING: f32 = 0.2;

impl Gesture {
    pub fn all() -> &'static [Self] {
        &LIBRARY.gestures
    }

    /// The gesture that an action names, or else the one that best suits the response to it.
    pub fn of(action: &Action, response: Shift) -> &'static Self {
        static STILL: LazyLock<Gesture> = LazyLock::new(Gesture::default);
        let named = Self::all().iter().find(|one| Some(&one.name) == action.gesture.as_ref());
        let direction = response * (1.0 / response.length().max(SLIGHT));
        let misfit = |[x, y]: [f64; 2]| (direction + Shift::new(-x, -y)).length();
        let suited = Self::all().iter().filter_map(|one| Some((misfit(one.suits?), one)));
        let best = || suited.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, one)| one);
        named.or_else(best).unwrap_or(&STILL)
    }

    /// The pose that stands for the whole gesture in a still picture.
    pub fn key_pose(&self) -> Pose {
        Pose { profile: 1.0, ..self.poses.first().copied().unwrap_or_default() }
    }

    /// The pose when `progress`, from 0 to 1, has been made through the gesture from `rest`.
    pub fn at(&self, progress: f32, rest: Pose) -> Pose {
        let smooth = |share: f32| share * share * (3.0 - 2.0 * share);
        let step = progress * (self.beats as usize * self.poses.len()) as f32;
        let pose =
            |index: usize| self.poses.get(index % self.poses.len().max(1)).copied().unwrap_or(rest);
        let held = pose(step as usize).toward(pose(step as usize + 1), smooth(step.fract()));
        rest.toward(
            Pose { profile: 1.0, ..held },
            smooth((progress.min(1.0 - progress) / EASING).clamp(0.0, 1.0)),
        )
    }
}

impl Pose {
    /// The stance and face that show an affinity from −1 to 1 without words.
    pub fn attitude(affinity: f32) -> Self {
        let step = (affinity.clamp(-1.0, 1.0) + 1.0) * 2.0;
        let below = (step as usize).min(3);
        // Each stance is held over much of its stretch, because those between them mean nothing.
        let share = ((step - below as f32 - 0.5) * 2.5 + 0.5).clamp(0.0, 1.0);
        let stance = LIBRARY.attitudes[below].toward(LIBRARY.attitudes[below + 1], share);
        Self { face: Expression::of_affinity(affinity), ..stance }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::StockAction;
    use std::collections::BTreeSet;

    #[test]
    fn every_stock_action_has_a_gesture_of_its_own() {
        let stock = StockAction::all();
        let shown: BTreeSet<_> =
            stock.iter().map(|one| &Gesture::of(&one.action, Shift::NONE).name).collect();
        assert_eq!(shown, stock.iter().flat_map(|one| &one.action.gesture).collect());
        assert_eq!((shown.len(), Gesture::all().len()), (25, 25));
    }

    #[test]
    fn an_action_without_a_gesture_is_shown_by_its_response() {
        let shown = |x, y| Gesture::of(&Action::default(), Shift::new(x, y)).name.as_str();
        assert_eq!(shown(0.3, 0.02), "wave");
        assert_eq!(shown(-0.3, 0.3), "shake-fist");
        assert_eq!(shown(0.0, -0.2), "bow");
        assert_eq!(shown(0.001, 0.0), "talk");
    }

    #[test]
    fn a_gesture_starts_and_ends_at_rest() {
        let rest = Pose::regarding(0.4, -0.2);
        for gesture in Gesture::all() {
            assert_eq!([0.0, 1.0].map(|at| gesture.at(at, rest).face), [rest.face; 2]);
            assert_ne!(gesture.at(0.5, rest).face, rest.face, "{}", gesture.name);
        }
    }
}
