//! What can be drawn on the ground to explain a scene.

use super::{Footprint, Frame, Playback, Tint};
use crate::figure::on_ground;
use crate::mind::Who;
use crate::model::{Colour, Ground, Setting};
use glam::Vec3;
use std::f64::consts::TAU;

/// With nobody selected, overlays are for this many of those nearest the camera.
const MOST_OVERLAID: usize = 12;
const MOST_ARROWS: usize = 200;
/// Less of a liking than this is not drawn.
const INDIFFERENT: f64 = 0.1;
const RAYS: u32 = 96;
const ABOVE_GROUND: Vec3 = Vec3::new(0.0, 0.02, 0.0);

pub(super) const WARM: Colour = Colour::hex(0x226f92);
pub(super) const HOSTILE: Colour = Colour::hex(0xb4452e);
const SIGHT: Colour = Colour::hex(0xfff3b0);
const MARK: Colour = Colour::hex(0x1f6f78);

/// Which are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlays {
    /// Who acts on whom, and the bounds of places.
    pub labels: bool,
    pub sight: bool,
    pub hearing: bool,
    pub liking: bool,
    pub tint: Option<Tint>,
}

impl Playback {
    /// They are for the one who is selected, if anyone is.
    pub fn overlay(&self, frame: &mut Frame, shown: Overlays, selected: Option<Who>) {
        let nearest = self.in_sight(&frame.lens, MOST_OVERLAID).into_iter().map(|(_, who)| who);
        let nearest: Vec<Who> = nearest.collect();
        for &who in selected.as_ref().map_or(&nearest[..], std::slice::from_ref) {
            if shown.sight {
                self.view_cone(frame, who, if selected.is_some() { 0.5 } else { 0.25 });
            }
            if shown.hearing {
                let rim = self.rim(who, 1, TAU);
                rim.array_windows().for_each(|&ends| frame.ribbon(ends, 0.06, MARK, 0.8));
            }
        }
        shown.tint.into_iter().for_each(|tint| self.add_marks(frame, tint, selected));
        if shown.liking {
            self.likings(frame, &nearest, selected);
        }
        if shown.labels {
            let places = self.stage().scene().places.iter();
            places
                .take(MOST_ARROWS)
                .for_each(|place| frame.ring(place.at, place.radius, 0.04, 0.35));
        }
        if shown.labels && !shown.liking {
            let near = self.in_sight(&frame.lens, MOST_ARROWS);
            for (deed, is_hostile) in near.iter().filter_map(|one| self.moment().deed_of(one.1)) {
                frame.arrow([deed.actor, deed.target].map(|who| self.spot(who)), 0.05, is_hostile);
            }
        }
        selected.into_iter().for_each(|who| frame.ring(self.body(who).at, 0.42, 0.06, 0.95));
    }

    fn spot(&self, who: Who) -> Vec3 {
        on_ground(self.body(who).at) + ABOVE_GROUND
    }

    /// Where sight (0) or hearing (1) ends, over this many radians about the way that they face.
    fn rim(&self, who: Who, sense: usize, width: f64) -> Vec<Vec3> {
        let body = self.body(who);
        let end = |ray| {
            let bearing = body.facing + width * (f64::from(ray) / f64::from(RAYS) - 0.5);
            let reach = self.moment().world.horizon(who, bearing)[sense];
            on_ground(body.at.offset(bearing.to_degrees(), [0.0, reach])) + ABOVE_GROUND
        };
        (0..=RAYS).map(end).collect()
    }

    fn view_cone(&self, frame: &mut Frame, who: Who, opacity: f32) {
        let width = self.stage().culture().model().settings.get(Setting::ViewAngle).to_radians();
        let (at, rim) = (self.spot(who), self.rim(who, 0, width));
        rim.array_windows().for_each(|&[one, next]| frame.veil([at, one, next], SIGHT, opacity));
        for end in [rim.first(), rim.last()].into_iter().flatten() {
            frame.ribbon([at, *end], 0.03, Colour::hex(0xb5830f), 0.8);
        }
    }

    fn likings(&self, frame: &mut Frame, among: &[Who], selected: Option<Who>) {
        let everyone = || among.iter().copied().chain(selected.filter(|who| !among.contains(who)));
        let pairs = everyone().flat_map(|who| everyone().map(move |other| [who, other]));
        let is_asked =
            |pair: &[Who; 2]| pair[0] != pair[1] && selected.is_none_or(|who| pair.contains(&who));
        for [who, other] in pairs.filter(is_asked) {
            let affinity = self.moment().world.position(who, other).affinity;
            if affinity.abs() >= INDIFFERENT {
                let ends = [who, other].map(|one| self.spot(one));
                // Each keeps to the right, so that the two ways lie side by side.
                let aside = (ends[1] - ends[0]).cross(Vec3::Y).normalize_or_zero() * 0.1;
                frame.arrow(
                    ends.map(|end| end + aside),
                    0.015 + 0.075 * affinity.abs() as f32,
                    affinity < 0.0,
                );
            }
        }
    }
}

impl Frame {
    /// The edge of something that is selected, or that would not otherwise be seen.
    pub fn outline(&mut self, footprint: &Footprint, opacity: f32) {
        let width = (self.lens.camera.distance * 0.004).max(0.03);
        if footprint.is_round {
            return self.ring(footprint.at, footprint.size[0] / 2.0, width, opacity);
        }
        let corners = footprint.corners(0.08).map(|corner| on_ground(corner) + ABOVE_GROUND);
        (0..4).for_each(|side| {
            self.ribbon([corners[side], corners[(side + 1) % 4]], width, MARK, opacity)
        });
    }

    fn ring(&mut self, at: Ground, radius: f64, width: f32, opacity: f32) {
        let point =
            |step: u8| on_ground(at.offset(f64::from(step) * 7.5, [0.0, radius])) + ABOVE_GROUND;
        (0..48).for_each(|step| self.ribbon([point(step), point(step + 1)], width, MARK, opacity));
    }

    /// From one person to another. A hostile one is broken, so that colour is not its only sign.
    fn arrow(&mut self, [from, to]: [Vec3; 2], width: f32, is_hostile: bool) {
        let Some(along) = (to - from).try_normalize().filter(|_| from.distance(to) > 0.6) else {
            return;
        };
        let margin = (from.distance(to) * 0.22).min(0.35);
        let (head, colour) = (0.1 + width, if is_hostile { HOSTILE } else { WARM });
        let (tail, tip) = (from + along * margin, to - along * margin);
        let (neck, aside) = (tip - along * head, along.cross(Vec3::Y) * head * 0.55);
        self.veil([tip, neck + aside, neck - aside], colour, 0.9);
        let (dashes, filled) = if is_hostile {
            ((tail.distance(neck) / 0.14).clamp(1.0, 60.0) as u8, 0.65)
        } else {
            (1, 1.0)
        };
        for dash in 0..dashes {
            let ends = [0.0, filled]
                .map(|end| neck.lerp(tail, (f32::from(dash) + end) / f32::from(dashes)));
            self.ribbon(ends, width, colour, 0.9);
        }
    }
}
