//! What a town adds to a picture: day and night, shut stalls, and a mark over each person to tell them apart by.

use super::camera::AFAR;
use super::overlay::{HOSTILE, WARM};
use super::{Frame, Lens, Playback};
use crate::figure::solid::{Detail, Shape};
use crate::figure::{TYPE_COLOURS, on_ground, smooth, standing_at};
use crate::mind::{Subject, Who};
use crate::model::town::Dial;
use crate::model::{Colour, PropKind};
use crate::world::town::Town;
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

/// Dawn and dusk each take so many hours. The sun sets so many before bedtime.
const TWILIGHT: f64 = 1.5;
const EVENING: f64 = 2.0;
/// An affinity of this size has the full colour, and one below the second has none.
const VIVID: (f64, f64) = (0.35, 0.02);
const PLAIN: Colour = Colour::hex(0xf4f1ea);
/// The radius of a mark, in points.
const MARK: f32 = 5.0;
const MOST_MARKED: usize = 20_000;
/// The height of a mark over someone who is at home, in metres.
const ABOVE_THE_ROOF: f32 = 4.3;

/// What the marks show. Ill will is a spike, and all else a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Faction,
    Opinion(Subject),
    /// Who has heard the one with this number.
    Rumour(u32),
}

impl Playback {
    /// From 0 at night to 1 by day. Without townsfolk it is always day.
    pub fn daylight(&self) -> f32 {
        let Some(town) = self.moment().world.town() else { return 1.0 };
        let (tables, hour) = (&self.stage().culture().model().town, town.hour() % 24.0);
        let since_dawn = hour - tables.dial(Dial::Rising);
        let until_dusk = tables.dial(Dial::Bedtime) - EVENING - hour;
        smooth((since_dawn.min(until_dusk) / TWILIGHT + 0.5) as f32)
    }

    /// A cloth over each stall whose place has closed.
    pub(super) fn add_shutters(&self, frame: &mut Frame) {
        let Some(town) = self.moment().world.town() else { return };
        for stall in self.stage().scene().props.iter().filter(|it| it.kind == PropKind::Stall) {
            let is_near = frame.lens.scale_at(on_ground(stall.at), 3.0).is_some_and(|it| it > 2.0);
            if is_near && town.is_open_at(stall.at) == Some(false) {
                let place = standing_at(stall.at, stall.facing.to_radians() as f32);
                let cloth = place * Affine3A::from_scale(vec3(1.03, 2.0, 0.56));
                frame.add(Shape::Block, Detail::Coarse, cloth, Colour::hex(0x8b8574));
            }
        }
    }

    pub(super) fn add_marks(&self, frame: &mut Frame, tint: Tint, selected: Option<Who>) {
        let Some(town) = self.moment().world.town() else { return };
        let head = |who| self.foot_of_mark(town, &frame.lens, who);
        let rumour = if let Tint::Rumour(number) = tint { town.rumour(number) } else { None };
        let tellers: Vec<_> = selected
            .zip(rumour)
            .into_iter()
            .flat_map(|(who, it)| it.trace(who))
            .map(|(who, _)| head(who))
            .collect();
        let marked: Vec<_> = self
            .in_sight(&frame.lens, MOST_MARKED)
            .into_iter()
            .map(|(scale, who)| (scale, who, head(who)))
            .collect();
        for (scale, who, at) in marked {
            let (colour, affinity) = self.mark(town, tint, who);
            let radius = (MARK / scale).clamp(0.11, 1.6) * if colour == PLAIN { 0.6 } else { 1.0 };
            let (shape, size, turn) = match affinity < 0.0 {
                true => (
                    Shape::Cone,
                    vec3(1.15, 2.4, 1.15),
                    Quat::from_rotation_x(std::f32::consts::PI),
                ),
                false => (Shape::Bead, Vec3::ONE, Quat::IDENTITY),
            };
            let place = Affine3A::from_scale_rotation_translation(
                size * radius,
                turn,
                at + Vec3::Y * size.y * radius,
            );
            frame.add(
                shape,
                if scale > 15.0 { Detail::Fine } else { Detail::Coarse },
                place,
                colour,
            );
        }
        let width = (frame.lens.camera.distance * 0.003).max(0.03);
        tellers
            .array_windows()
            .for_each(|&ends| frame.ribbon(ends, width, Colour::hex(0x2b2620), 0.85));
    }

    /// From afar, the one whose mark is nearest to a spot of the view, or would be.
    pub(super) fn pick_by_mark(&self, lens: &Lens, spot: Vec2) -> Option<Who> {
        let town = self.moment().world.town().filter(|_| lens.camera.distance > AFAR)?;
        let gaps = self.in_sight(lens, MOST_MARKED).into_iter().filter_map(|(_, who)| {
            let middle = lens.project(self.foot_of_mark(town, lens, who))? - Vec2::Y * MARK;
            Some((middle.distance(spot), who))
        });
        gaps.filter(|it| it.0 <= 2.0 * MARK)
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|it| it.1)
    }

    fn foot_of_mark(&self, town: Town<'_>, lens: &Lens, who: Who) -> Vec3 {
        match town.is_home(who) && lens.camera.distance > AFAR {
            true => self.crown(who).with_y(ABOVE_THE_ROOF),
            false => self.crown(who) + Vec3::Y * 0.2,
        }
    }

    /// With the affinity that it stands for, or 0.
    fn mark(&self, town: Town<'_>, tint: Tint, who: Who) -> (Colour, f64) {
        let affinity = match tint {
            Tint::Faction => {
                let own = self.stage().faction(who).map(|it| TYPE_COLOURS[it % TYPE_COLOURS.len()]);
                return (own.unwrap_or(PLAIN), 0.0);
            }
            Tint::Opinion(subject) if subject == Subject::Individual(who) => 0.0,
            Tint::Opinion(subject) => town.opinion(who, subject),
            Tint::Rumour(number) => {
                let hearing = town.rumour(number).and_then(|it| it.hearings.get(&who));
                hearing.map_or(0.0, |it| it.force.signum() * it.force.abs().max(VIVID.0 / 2.0))
            }
        };
        if affinity.abs() < VIVID.1 {
            return (PLAIN, 0.0);
        }
        let depth = (0.35 + 0.65 * affinity.abs() / VIVID.0).min(1.0) as f32;
        (PLAIN.toward(if affinity < 0.0 { HOSTILE } else { WARM }, depth), affinity)
    }
}
