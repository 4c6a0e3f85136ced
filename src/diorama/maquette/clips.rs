//! Animations, sampled from the very poses that the preview shows.

use crate::figure::{Bone, Form, Joint, Mime, Pose, Rig};
use crate::model::{ActionId, IdMaker, Model, Posture};
use glam::Vec2;
use indexmap::IndexMap;
use std::collections::HashSet;

/// Samples in a second. A key is kept only where a straight line would miss.
const RATE: f32 = 30.0;
/// How far it may miss: in metres, and in the parts of a quaternion and of a scale.
const TOLERANCES: [f32; 3] = [0.001, 0.008, 0.02];
/// A longer action is cut to this many seconds. Its gesture is only repeated or held by then.
const LONGEST: f32 = 10.0;
/// The height of the seat that the sitting clip is for, in metres.
const CHAIR: f32 = 0.38;

pub struct Clip {
    pub name: String,
    pub seconds: f32,
    /// The action that it shows, unless it is one that every figure has.
    pub action: Option<ActionId>,
    movement: Movement,
}

#[derive(Clone, Copy)]
enum Movement {
    Idle,
    Walk,
    Sit,
    Kneel,
    Act(Mime),
}

/// How figures of one form go through every clip.
pub struct Motion {
    pub rig: Rig,
    /// By clip, and then by bone.
    pub tracks: Vec<Vec<Track>>,
    /// By bone, whether any clip moves it, turns it and scales it. Every clip sets all of those, so
    /// that none is left as the last clip had it.
    pub channels: Vec<[bool; 3]>,
}

/// A bone's keys, each at so many seconds. There are at least two.
pub type Track = Vec<(f32, Joint)>;

/// Those that every figure has, and one for each action that a tactic names. Where actions share the
/// name of a clip, it shows the first.
pub(super) fn of(model: &Model) -> Vec<Clip> {
    let entries = model.persons.values().flat_map(|person| person.relationships.values());
    let tactics = entries.flat_map(|entry| &entry.tactics).filter(|(_, it)| it.tactic().is_some());
    let used: HashSet<_> = tactics.map(|(action, _)| action).collect();
    let mut acts = IndexMap::new();
    for (id, action) in model.actions.iter().filter(|(id, _)| used.contains(id)) {
        acts.entry(model.clip(id)).or_insert_with(|| Clip {
            name: model.clip(id).into(),
            seconds: (action.duration() as f32).min(LONGEST),
            action: Some(id.clone()),
            movement: Movement::Act(Mime::of(action, model.usual_response(id))),
        });
    }
    let mut names = IdMaker::avoiding(acts.keys().copied());
    let common = [
        ("idle", Pose::IDLE_ROUND, Movement::Idle),
        ("walk", 1.0, Movement::Walk),
        ("sit", 1.0, Movement::Sit),
        ("kneel", 1.0, Movement::Kneel),
    ];
    let common = common.map(|(name, seconds, movement)| Clip {
        name: names.make(name),
        seconds,
        action: None,
        movement,
    });
    common.into_iter().chain(acts.into_values()).collect()
}

/// What every action starts from, and ends in.
pub(super) fn at_ease() -> Pose {
    Pose::regarding(0.2, 0.0, |_| 0.0)
}

impl Clip {
    pub fn pose(&self, form: Form, seconds: f32) -> Pose {
        let rest = at_ease();
        match self.movement {
            Movement::Idle => rest.idling(seconds),
            Movement::Walk => rest.walking(seconds * Pose::TWO_PACES, Vec2::Y, 1.0),
            Movement::Sit => rest.lowered(Pose::seated(form, CHAIR)),
            Movement::Kneel => rest.lowered(Pose::of_posture(Posture::Kneeling)),
            Movement::Act(mime) => mime.during(seconds, self.seconds, rest).grounded(),
        }
    }

    fn tracks(&self, rig: &Rig, form: Form) -> Vec<Track> {
        let steps = (self.seconds * RATE).round().max(1.0) as usize;
        let mut tracks = vec![Track::new(); Bone::all().len()];
        for seconds in (0..=steps).map(|step| self.seconds * step as f32 / steps as f32) {
            for (track, mut joint) in
                tracks.iter_mut().zip(rig.joints(Some(&self.pose(form, seconds))))
            {
                // A quaternion and its opposite are one turn, but not one way of getting there.
                if track
                    .last()
                    .map_or(joint.rotation.w, |(_, last)| last.rotation.dot(joint.rotation))
                    < 0.0
                {
                    joint.rotation = -joint.rotation;
                }
                track.push((seconds, joint));
            }
        }
        tracks.iter().map(thinned).collect()
    }
}

impl Motion {
    pub(super) fn of(form: Form, clips: &[Clip]) -> Self {
        let rig = Rig::new(form);
        let tracks: Vec<_> = clips.iter().map(|clip| clip.tracks(&rig, form)).collect();
        let channels = rig.joints(None).into_iter().enumerate().map(|(bone, bound)| {
            let keys = || tracks.iter().flat_map(|clip| &clip[bone]);
            [0, 1, 2].map(|channel| keys().any(|&(_, key)| differ(key, bound)[channel]))
        });
        Self { channels: channels.collect(), rig, tracks }
    }
}

fn differ(one: Joint, other: Joint) -> [bool; 3] {
    [
        !one.translation.abs_diff_eq(other.translation, TOLERANCES[0]),
        !one.rotation.abs_diff_eq(other.rotation, TOLERANCES[1]),
        !one.scale.abs_diff_eq(other.scale, TOLERANCES[2]),
    ]
}

/// Without the keys that those around them imply.
fn thinned(track: &Track) -> Track {
    let (mut kept, mut waiting) = (vec![track[0]], vec![&track[..]]);
    while let Some(keys) = waiting.pop() {
        let ((start, from), last @ (end, to)) = (keys[0], keys[keys.len() - 1]);
        let is_implied = |&(seconds, key): &(f32, Joint)| {
            key == from && key == to
                || differ(from.toward(to, (seconds - start) / (end - start)), key) == [false; 3]
        };
        // Collada blends matrices, which is the same as blending turns only while those are small.
        if keys.len() <= 2 || from.rotation.dot(to.rotation) > 0.99 && keys.iter().all(is_implied) {
            kept.push(last);
        } else {
            waiting.extend([&keys[keys.len() / 2..], &keys[..=keys.len() / 2]]);
        }
    }
    kept
}
