use super::repertoire::GESTURES;
use super::{Expression, Pose, smooth};
use crate::locale::Message;
use crate::model::{Action, Countenance, Posture};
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
    /// With 0, the poses are gone through once and the last is held.
    beats: u32,
    poses: Vec<Pose>,
    /// Whether a target who welcomes it does the same, as in a handshake.
    #[serde(default)]
    pub is_mutual: bool,
    /// How it throws the target.
    pub impact: Option<Pose>,
}

/// An action as a figure shows it: a gesture, made in a posture and with a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mime {
    pub gesture: &'static Gesture,
    posture: Posture,
    face: Option<Countenance>,
}

/// A response smaller than this has no direction to speak of.
const SLIGHT: f64 = 0.03;
/// The share of a gesture's time spent moving into it, and again moving out.
const EASING: f32 = 0.2;
/// Hips that are lower than this are kneeling or sitting.
const LOW: f32 = 0.22;

impl Gesture {
    pub fn all() -> &'static [Self] {
        &GESTURES
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|one| one.name == name)
    }

    pub fn description(&self) -> Message {
        Message::new(format!("gesture-{}", self.name))
    }

    fn suiting(response: Shift) -> &'static Self {
        static STILL: LazyLock<Gesture> = LazyLock::new(Gesture::default);
        let direction = response * (1.0 / response.length().max(SLIGHT));
        let misfit = |[x, y]: [f64; 2]| (direction + Shift::new(-x, -y)).length();
        let suited = Self::all().iter().filter_map(|one| Some((misfit(one.suits?), one)));
        suited.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(&STILL, |(_, one)| one)
    }

    fn pose(&self, progress: f32) -> Pose {
        let count = self.poses.len().max(1) as f32;
        let rounds = match self.beats {
            0 => ((progress - 0.3) / 0.3).clamp(0.0, 1.0) * (count - 1.0) / count,
            beats => progress * beats as f32,
        };
        Pose::in_cycle(&self.poses, rounds, smooth)
    }
}

impl From<&'static Gesture> for Mime {
    fn from(gesture: &'static Gesture) -> Self {
        Self { gesture, posture: Posture::default(), face: None }
    }
}

impl Mime {
    /// A longer action than this many seconds repeats its gesture, or holds it.
    pub const SLOWEST: f32 = 2.4;

    /// With the gesture that the action names, or else the one that best suits the response to it.
    pub fn of(action: &Action, response: Shift) -> Self {
        let named = action.gesture.as_deref().and_then(Gesture::named);
        let gesture = named.unwrap_or_else(|| Gesture::suiting(response));
        Self { gesture, posture: action.posture, face: action.expression }
    }

    /// The progress at which it is best seen in a still picture.
    pub fn key_moment(self) -> f32 {
        match self.gesture.beats {
            0 => 0.7,
            1 => 0.5,
            beats => (beats / 2) as f32 / beats as f32,
        }
    }

    pub fn key_pose(self) -> Pose {
        self.at(self.key_moment(), Pose::default())
    }

    /// How fully it has taken over from rest, from 0 to 1, so many seconds into so many.
    pub fn weight(elapsed: f32, length: f32) -> f32 {
        smooth(elapsed.min(length - elapsed) / (EASING * length.min(Self::SLOWEST)))
    }

    /// How many seconds into it a blow lands.
    pub fn landing(length: f32) -> f32 {
        0.52 * length.min(Self::SLOWEST)
    }

    /// The pose when `progress`, from 0 to 1, has been made through it from `rest`.
    pub fn at(self, progress: f32, rest: Pose) -> Pose {
        self.during(progress, 1.0, rest)
    }

    /// The pose so many seconds into so many. Someone who is sitting or kneeling stays so.
    pub fn during(self, elapsed: f32, length: f32, rest: Pose) -> Pose {
        let own = self.gesture.pose(elapsed / length.min(Self::SLOWEST));
        let posture = Pose::of_posture(self.posture);
        let mut pose = own.plus(posture, 1.0);
        if let Some(lowest) = [rest, own, posture].into_iter().find(|one| one.sink > LOW) {
            pose = pose.on_legs_of(lowest);
        }
        if let Some(face) = self.face.map(Expression::named) {
            // The mouth still moves for speech, and eyes that the gesture shuts stay shut.
            let eyes = if own.face.eyes < -0.9 { own.face.eyes } else { face.eyes };
            pose.face = Expression { open: face.open.max(own.face.open * 0.7), eyes, ..face };
        }
        rest.toward(Pose { profile: 1.0, ..pose }, Self::weight(elapsed, length))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_without_a_gesture_is_shown_by_its_response() {
        let shown = |x, y| Mime::of(&Action::default(), Shift::new(x, y)).gesture.name.as_str();
        assert_eq!(shown(0.3, 0.02), "wave");
        assert_eq!(shown(-0.3, 0.3), "shake-fist");
        assert_eq!(shown(0.0, -0.2), "bow");
        assert_eq!(shown(0.001, 0.0), "talk");
    }

    #[test]
    fn a_gesture_starts_and_ends_at_rest() {
        let rest = Pose::regarding(0.4, -0.2, |_| 0.0);
        for gesture in Gesture::all() {
            let mime = Mime::from(gesture);
            assert_eq!([0.0, 1.0].map(|at| mime.at(at, rest).face), [rest.face; 2]);
            assert_ne!(mime.at(0.5, rest).face, rest.face, "{}", gesture.name);
        }
    }
}
