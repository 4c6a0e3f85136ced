//! From what people feel and do to how they hold themselves.

use super::moment::Performance;
use super::{Moment, Playback};
use crate::figure::{Expression, Gesture, Likeness, Mime, Pose, Skeleton, smooth, standing_at};
use crate::mind::{Tick, Who};
use crate::model::{Ground, Posture, Rest};
use crate::world::Body;
use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3};
use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

/// How far toward what it should be a bearing goes in a tick.
const EASING: f32 = 0.3;
/// Someone who attends to nobody bears themselves as they do toward this many, on average.
const COMPANY: usize = 6;
/// Turning by a radian takes as much stepping as walking this many metres.
const PIVOT: f32 = 0.3;
/// Those within this many metres may be in the way of a lean, and within the second of a blow.
const ELBOW_ROOM: f64 = 1.7;
const REACH: f64 = 1.3;

static CARRYING: LazyLock<Pose> = LazyLock::new(|| {
    Gesture::named("carry").map(|it| Mime::from(it).key_pose()).unwrap_or_default()
});

/// What is slow to change in how someone holds themselves.
#[derive(Clone, Copy)]
pub(super) struct Demeanour {
    stance: Pose,
    /// To their left and down, in radians.
    look: Vec2,
    /// As [`Pose::walking`] takes them.
    walked: f32,
    stride: Vec2,
    stepping: f32,
}

impl Demeanour {
    /// As it would be if nothing had changed for a while.
    pub fn settled(moment: &Moment, who: Who) -> Self {
        let (world, body) = (&moment.world, moment.world.bodies()[who.index()]);
        let company = || moment.stage().everyone().filter(|&other| other != who).take(COMPANY);
        let seen = |other| world.position(who, other);
        let view = |other| Vec2::new(seen(other).affinity as f32, seen(other).dominance as f32);
        let general = || company().map(view).sum::<Vec2>() / company().count().max(1) as f32;
        let (view, felt) =
            (body.attending.map_or_else(general, view), |one| moment.shown(who, one));
        let mut stance = Pose::regarding(view.x, view.y, felt);
        if let Some(low) = resting(moment, who) {
            stance = stance.lowered(low);
        }
        for side in 0..world.things().held_by(who).take(2).count() {
            stance.arms.0[side] = CARRYING.arms.0[side];
        }

        let look = body.attending.filter(|_| body.speed < 0.9).map_or(Vec2::ZERO, |other| {
            let there = world.bodies()[other.index()].at;
            let drop = eye_level(moment, who) - eye_level(moment, other);
            let angle = body.angle_to(there) as f32;
            // Nobody looks straight behind them.
            Vec2::new(angle, drop / (body.at.distance(there) as f32).max(0.6))
                * smooth(2.8 - angle.abs())
        });
        let before = moment.earlier[who.index()];
        let [left, ahead] = before.at.offset_of(body.facing.to_degrees(), body.at);
        let stride = Vec2::new(left as f32, ahead as f32) / Tick(1).seconds() as f32;
        let turned = if body.rest == Rest::Standing {
            (body.facing - before.facing).abs() as f32
        } else {
            0.0
        };
        let stepping = (stride.length() * 1.6 + turned * 2.0).min(1.0);
        Self {
            stance,
            look,
            walked: body.walked as f32,
            stride: (stride / 0.9).clamp_length_max(1.15),
            stepping,
        }
    }

    pub fn a_tick_on(self, moment: &Moment, who: Who) -> Self {
        let (wanted, now, before) = (
            Self::settled(moment, who),
            moment.world.bodies()[who.index()],
            moment.earlier[who.index()],
        );
        let (paced, turned) = (now.walked - before.walked, (now.facing - before.facing).abs());
        Self {
            stance: self.stance.toward(wanted.stance, EASING),
            walked: self.walked
                + (paced as f32 / wanted.stride.length().clamp(0.5, 1.0))
                    .max(turned as f32 * PIVOT),
            look: self.look.lerp(wanted.look, 0.45),
            stride: self.stride.lerp(wanted.stride, 0.55),
            stepping: self.stepping.lerp(wanted.stepping, 0.55),
        }
    }

    fn toward(self, other: Self, share: f32) -> Self {
        Self {
            stance: self.stance.toward(other.stance, share),
            look: self.look.lerp(other.look, share),
            walked: self.walked.lerp(other.walked, share),
            stride: self.stride.lerp(other.stride, share),
            stepping: self.stepping.lerp(other.stepping, share),
        }
    }
}

/// The pose of someone's seat, unless they stand.
pub(super) fn resting(moment: &Moment, who: Who) -> Option<Pose> {
    let rest = moment.world.bodies()[who.index()].rest;
    at_rest(rest, moment.likeness(who), || moment.stage().seat(who))
}

/// `seat` gives the height of what they would sit on, unless that is the ground.
pub(super) fn at_rest(
    rest: Rest,
    own: &Likeness,
    seat: impl FnOnce() -> Option<f64>,
) -> Option<Pose> {
    match rest {
        Rest::Standing => None,
        Rest::Kneeling => Some(Pose::of_posture(Posture::Kneeling)),
        Rest::Sitting => Some(match seat() {
            Some(height) => Pose::seated(own.looks.form, height as f32 / own.stature),
            None => Pose::of_posture(Posture::Sitting),
        }),
    }
}

fn eye_level(moment: &Moment, who: Who) -> f32 {
    moment.likeness(who).height() * (1.0 - resting(moment, who).map_or(0.0, |low| low.sink / 1.7))
}

impl Performance {
    /// The seconds since it began, and its length.
    fn timing(&self, seconds: f64) -> [f32; 2] {
        let [start, end] = self.span.map(Tick::seconds);
        [seconds - start, end - start].map(|time| time as f32)
    }

    /// From 1 to 0, as a dropped performance is let go.
    fn kept(&self, seconds: f64) -> f32 {
        self.dropped.map_or(1.0, |at| 1.0 - smooth((seconds - at.seconds()) as f32 / 0.3))
    }
}

impl Playback {
    /// As it is at this very moment, between two ticks.
    pub fn body(&self, who: Who) -> Body {
        let (then, now) =
            (self.moment().earlier[who.index()], self.moment().world.bodies()[who.index()]);
        let mix = |read: fn(Body) -> f64| read(then).lerp(read(now), self.part_of_tick());
        Body {
            at: Ground::new(mix(|body| body.at.x), mix(|body| body.at.y)),
            facing: mix(|body| body.facing),
            ..now
        }
    }

    /// Where a figure stands or lies, whatever its size.
    pub fn place(&self, who: Who) -> Affine3A {
        let body = self.body(who);
        let upright = standing_at(body.at, body.facing as f32);
        match self.moment().world.minds().is_asleep(who) {
            true => {
                upright
                    * Affine3A::from_rotation_translation(
                        Quat::from_rotation_x(-FRAC_PI_2),
                        Vec3::new(0.0, 0.16, 0.8),
                    )
            }
            false => upright,
        }
    }

    /// Its joints, with `root` taking them into the scene.
    pub fn skeleton(&self, who: Who, pose: &Pose) -> Skeleton {
        let own = self.moment().likeness(who);
        let mut skeleton = Skeleton::new(own.looks.form, pose);
        skeleton.root =
            self.place(who) * Affine3A::from_scale(Vec3::splat(own.stature)) * skeleton.root;
        skeleton
    }

    /// The pose that someone would take, held back as far as it must be to keep out of other people.
    pub fn pose(&self, who: Who) -> Pose {
        let pose = self.free_pose(who);
        if pose.excursion() < 0.04 {
            return pose;
        }
        let bulk = |who, pose: &Pose| self.skeleton(who, pose).bulk();
        let near =
            self.moment().world.near(who, ELBOW_ROOM.min(0.6 + 2.0 * f64::from(pose.excursion())));
        // Another may end up anywhere between their free pose and upright.
        let others = near.map(|other| (other, self.free_pose(other)));
        let others: Vec<_> = others
            .flat_map(|(other, free)| [free, free.held_back(0.0)].map(|it| bulk(other, &it)))
            .flatten()
            .collect();
        let is_clear = |share: f32| {
            let apart = |&(at, radius): &(Vec3, f32)| {
                others.iter().all(|one| one.0.distance(at) >= one.1 + radius)
            };
            bulk(who, &pose.held_back(share)).iter().all(apart)
        };
        if others.is_empty() || is_clear(1.0) {
            return pose;
        }
        let halve = |low: f32, step: f32| if is_clear(low + step) { low + step } else { low };
        pose.held_back([0.5, 0.25, 0.125, 0.0625, 0.031_25].into_iter().fold(0.0, halve))
    }

    /// How they look to their left and down, in radians.
    pub(super) fn look(&self, who: Who) -> Vec2 {
        self.demeanour(who).look
    }

    fn demeanour(&self, who: Who) -> Demeanour {
        match self.moment().demeanours.get(who.index()) {
            Some([then, now]) => then.toward(*now, self.part_of_tick() as f32),
            None => Demeanour::settled(self.moment(), who),
        }
    }

    fn free_pose(&self, who: Who) -> Pose {
        let Demeanour { stance, look, walked, stride, stepping } = self.demeanour(who);
        let (moment, seconds) = (self.moment(), self.seconds());
        let rest = stance.walking(walked, stride, stepping);
        let (own, borne) = (moment.performing.get(&who), moment.undergoing.get(&who));
        let joined = borne.filter(|one| self.joins_in(who, one));
        let mut pose = joined.into_iter().chain(own).fold(rest, |pose, one| {
            pose.toward(performed(one.mime, one.timing(seconds), pose), one.kept(seconds))
        });
        if stepping > 0.01 {
            pose = pose.toward(pose.on_legs_of(rest), stepping);
        }
        if let Some(borne) = borne {
            pose = pose.toward(self.affected(who, borne, pose), borne.kept(seconds));
        }
        if moment.world.bodies()[who.index()].rest == Rest::Standing {
            pose = pose.grounded();
        }
        // Each breathes and blinks in their own time.
        let clock = (seconds + f64::from(who.0 % 64) * 2.37) % 4730.0;
        pose.looking(look.x, look.y).idling(clock as f32)
    }

    fn joins_in(&self, who: Who, borne: &Performance) -> bool {
        let world = &self.moment().world;
        borne.deed.is_some_and(|deed| {
            borne.mime.gesture.is_mutual
                && !borne.is_hostile
                && world.position(who, deed.actor).affinity > -0.4
        })
    }

    /// Thrown by a blow as it lands, or else showing how an act was taken once it is done.
    fn affected(&self, who: Who, borne: &Performance, pose: Pose) -> Pose {
        let (Some(deed), [elapsed, length]) = (borne.deed, borne.timing(self.seconds())) else {
            return pose;
        };
        let swell = |since: f32, rise: f32, fall: f32| {
            smooth(since / rise) * smooth((fall - since) / (0.6 * fall))
        };
        let body = self.body(who);
        match borne.mime.gesture.impact {
            Some(impact) if body.at.distance(self.body(deed.actor).at) <= REACH => {
                let thrown =
                    if body.rest == Rest::Standing { impact } else { impact.on_legs_of(pose) };
                pose.toward(thrown, swell(elapsed - Mime::landing(length), 0.14, 1.4))
            }
            _ if body.attending == Some(deed.actor) => pose
                .plus(Pose::reaction(borne.is_hostile), swell(elapsed - length + 0.2, 0.25, 1.0)),
            _ => pose,
        }
    }
}

/// Something of a person's standing and feeling shows through whatever they do.
fn performed(mime: Mime, [elapsed, length]: [f32; 2], rest: Pose) -> Pose {
    let (pose, weight) = (mime.during(elapsed, length, rest), Mime::weight(elapsed, length));
    let Expression { smile, brow, worry, .. } = pose.face.toward(rest.face, 0.25 * weight);
    Pose { face: Expression { smile, brow, worry, ..pose.face }, ..pose }
        .plus(Pose { lean: rest.lean, nod: rest.nod, ..Pose::default() }, 0.35 * weight)
}
