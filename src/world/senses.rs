//! Who can see and hear whom.

use super::bodies::Bodies;
use super::geometry::{RADIUS, direction};
use crate::mind::Who;
use crate::model::{Sensed, Setting, Settings};
use glam::DVec2;

/// In metres.
const AT_THE_ELBOW: f64 = 1.0;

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

    fn earshot(self, walls: usize) -> f64 {
        (0..walls).fold(self.hearing_range, |left, _| left * self.through_walls)
    }

    pub fn range(self) -> f64 {
        self.sight_range.max(self.hearing_range)
    }
}

impl Bodies {
    /// Everyone else within range of either sense, in order.
    pub(super) fn neighbours(&self, who: Who) -> Vec<Who> {
        self.neighbours_by(who, Sensed::Both)
    }

    /// As that, of those whom this sense could reach.
    pub(super) fn neighbours_by(&self, who: Who, sensed: Sensed) -> Vec<Who> {
        let range =
            if sensed == Sensed::Heard { self.acuity.hearing_range } else { self.acuity.range() };
        let mut neighbours: Vec<Who> = self.within(who, range).collect();
        neighbours.sort_unstable();
        neighbours
    }

    pub(super) fn within(&self, who: Who, metres: f64) -> impl Iterator<Item = Who> {
        let at = self.spot(who);
        let in_range = move |&other: &Who| other != who && at.distance(self.spot(other)) <= metres;
        self.grid.near(at, metres).filter(in_range)
    }

    /// Shut doors count as walls.
    pub(super) fn walls_across(&self, line: [DVec2; 2]) -> usize {
        self.site.screens_across(line, &self.doors).count()
    }

    pub(super) fn is_screened(&self, line: [DVec2; 2]) -> bool {
        self.site.is_screened(line, &self.doors)
    }

    pub(super) fn is_in_earshot(&self, line: [DVec2; 2]) -> bool {
        line[0].distance(line[1]) <= self.acuity.earshot(self.walls_across(line))
    }

    pub(super) fn horizon(&self, who: Who, bearing: f64) -> [f64; 2] {
        let (at, along, acuity) = (self.spot(who), direction(bearing), self.acuity);
        let distance = |[start, end]: [DVec2; 2]| {
            (start - at).perp_dot(end - start) / along.perp_dot(end - start)
        };
        let line = [at, at + along * acuity.range()];
        let mut walls: Vec<f64> =
            self.site.screens_across(line, &self.doors).map(distance).collect();
        walls.sort_by(f64::total_cmp);
        // What is not heard beyond a wall is still heard up to it.
        let heard = walls.iter().zip(1..).fold(acuity.hearing_range, |heard, (&wall, count)| {
            if heard > wall { acuity.earshot(count).max(wall) } else { heard }
        });
        [walls.first().map_or(acuity.sight_range, |wall| wall.min(acuity.sight_range)), heard]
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

    /// Whether someone sees a spot. They see all round what is at their elbow.
    pub(super) fn sees(&self, who: Who, spot: DVec2, looks_around: bool) -> bool {
        let (at, body) = (self.spot(who), self.body(who));
        let is_in_view = looks_around
            || at.distance(spot) <= AT_THE_ELBOW
            || body.angle_to(spot.into()).abs() <= self.acuity.half_view;
        is_in_view
            && at.distance(spot) <= self.acuity.sight_range.max(AT_THE_ELBOW)
            && self.walls_across([at, spot]) == 0
    }

    /// Whether range and walls let either of two sense the other, whichever way they face.
    pub(super) fn carries(&self, pair: [Who; 2], sensed: Sensed) -> bool {
        let (line, acuity) = (pair.map(|who| self.spot(who)), self.acuity);
        let (distance, walls) =
            (line[0].distance(line[1]), std::cell::LazyCell::new(|| self.walls_across(line)));
        sensed != Sensed::Seen
            && distance <= acuity.hearing_range
            && distance <= acuity.earshot(*walls)
            || sensed != Sensed::Heard && distance <= acuity.sight_range && *walls == 0
    }
}

/// Whether a body at `spot` stands on the line between two others.
fn blocks(spot: DVec2, [from, to]: [DVec2; 2]) -> bool {
    let (line, offset) = (to - from, spot - from);
    let (along, across, squared) = (offset.dot(line), offset.perp_dot(line), line.length_squared());
    along > 0.0 && along < squared && across * across < RADIUS * RADIUS * squared
}
