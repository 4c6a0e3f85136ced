//! Who can see and hear whom.

use super::bodies::Bodies;
use super::geometry::RADIUS;
use crate::mind::Who;
use crate::model::{Sensed, Setting, Settings};
use glam::DVec2;

/// The settings that senses use; see [`Setting`].
#[derive(Clone, Copy)]
pub(super) struct Acuity {
    half_view: f64,
    sight_range: f64,
    hearing_range: f64,
    through_walls: f64,
}

impl Acuity {
    pub fn of(settings: &Settings) -> Self {
        Self {
            half_view: settings.get(Setting::ViewAngle).to_radians() / 2.0,
            sight_range: settings.get(Setting::SightRange),
            hearing_range: settings.get(Setting::HearingRange),
            through_walls: settings.get(Setting::ThroughWalls),
        }
    }

    pub fn range(self) -> f64 {
        self.sight_range.max(self.hearing_range)
    }
}

impl Bodies {
    /// Everyone else within range of either sense, in order.
    pub(super) fn neighbours(&self, who: Who) -> Vec<Who> {
        let (at, range) = (self.spot(who), self.acuity.range());
        let in_range = |&other: &Who| other != who && at.distance(self.spot(other)) <= range;
        let mut neighbours: Vec<Who> = self.grid.near(at, range).filter(in_range).collect();
        neighbours.sort_unstable();
        neighbours
    }

    /// Whether an observer notices a subject. Only those in `around` can stand in the way.
    pub(super) fn notices(
        &self,
        pair @ [observer, subject]: [Who; 2],
        sensed: Sensed,
        around: &[Who],
    ) -> bool {
        let line = pair.map(|who| self.spot(who));
        let in_the_way = |other: &Who| !pair.contains(other) && blocks(self.spot(*other), line);
        sensed != Sensed::Seen && self.carries(pair, Sensed::Heard)
            || sensed != Sensed::Heard
                && self.body(observer).angle_to(self.body(subject).at).abs()
                    <= self.acuity.half_view
                && self.carries(pair, Sensed::Seen)
                && !around.iter().any(in_the_way)
    }

    /// Whether range and walls let either of two sense the other, whichever way they face.
    pub(super) fn carries(&self, pair: [Who; 2], sensed: Sensed) -> bool {
        let (line, acuity) = (pair.map(|who| self.spot(who)), self.acuity);
        let (distance, walls) = (line[0].distance(line[1]), self.site.walls_across(line));
        let earshot = (0..walls).fold(acuity.hearing_range, |left, _| left * acuity.through_walls);
        sensed != Sensed::Seen && distance <= earshot
            || sensed != Sensed::Heard && distance <= acuity.sight_range && walls == 0
    }
}

/// Whether a body at `spot` stands on the line between two others.
fn blocks(spot: DVec2, [from, to]: [DVec2; 2]) -> bool {
    let (line, offset) = (to - from, spot - from);
    let (along, across, squared) = (offset.dot(line), offset.perp_dot(line), line.length_squared());
    along > 0.0 && along < squared && across * across < RADIUS * RADIUS * squared
}
