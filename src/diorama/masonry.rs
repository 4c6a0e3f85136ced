//! The shapes of walls, doors and roofs.

use super::Frame;
use crate::figure::solid::{Detail, Shape};
use crate::figure::standing_at;
use crate::model::{Barrier, Building, BuildingKind, Colour, Door, DoorKind};
use glam::{Affine3A, FloatExt, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

pub(super) const WALL_HEIGHT: f32 = 2.25;
/// What is left of a wall within a room that is looked into.
pub(super) const PARTITION: f32 = 0.9;
const DOOR_HEIGHT: f32 = 2.08;

pub(super) const PLASTER: Colour = Colour::hex(0xf3e9d6);
pub(super) const MUD: Colour = Colour::hex(0xd8bd94);
const CANVAS: Colour = Colour::hex(0xeeeadf);
const TIMBER: Colour = Colour::hex(0x7d5a3c);
const GLASS: Colour = Colour::hex(0x86aebd);

/// What is built on: a picture, or an export.
pub(super) trait Masonry {
    fn lay(&mut self, shape: Shape, place: Affine3A, colour: Colour);

    /// A box that stands on `at` within a frame, and reaches `size` to each side and upward.
    fn block(&mut self, frame: Affine3A, at: Vec3, size: Vec3, colour: Colour) {
        let place = Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, at);
        self.lay(Shape::Block, frame * place, colour);
    }

    /// Returns the frame of its foot, with x along it.
    fn wall(
        &mut self,
        [from, to]: [Vec3; 2],
        height: f32,
        thickness: f32,
        colour: Colour,
    ) -> Affine3A {
        let turn = Quat::from_rotation_y((from.z - to.z).atan2(to.x - from.x));
        let foot = Affine3A::from_rotation_translation(turn, from.midpoint(to));
        let half = Barrier::WALL_THICKNESS as f32 / 2.0 * thickness;
        self.block(
            foot,
            Vec3::ZERO,
            vec3(from.distance(to) / 2.0 + half * 0.98, height, half),
            colour,
        );
        foot
    }

    fn side(&mut self, kind: BuildingKind, ends: [Vec3; 2], height: f32, is_near: bool) {
        let foot = match kind {
            BuildingKind::Tent => {
                self.wall(ends, height, 0.3, CANVAS);
                return;
            }
            BuildingKind::House => self.wall(ends, height, 1.0, PLASTER),
            BuildingKind::Block => self.wall(ends, height, 1.0, Colour::hex(0xe9e4da)),
        };
        let length = ends[0].distance(ends[1]);
        let windows = if is_near && height > 1.95 { (length / 2.4 + 0.25) as u8 } else { 0 };
        for window in 0..windows {
            let at =
                vec3(length * ((f32::from(window) + 0.5) / f32::from(windows) - 0.5), 1.1, 0.0);
            self.block(foot, at - Vec3::Y * 0.05, vec3(0.43, 0.85, 0.106), TIMBER);
            for pane in [-0.195, 0.195] {
                self.block(foot, at + Vec3::X * pane, vec3(0.18, 0.75, 0.11), GLASS);
            }
        }
    }

    fn floor_and_roof(&mut self, building: &Building, lift: f32) {
        let mut base = standing_at(building.at, building.facing.to_radians() as f32);
        let [mut long, mut short] = building.size.map(|side| side as f32 / 2.0);
        let (floor, cover, pitch) = match building.kind {
            BuildingKind::House => (0xcfa877, 0xb9654a, 0.55),
            BuildingKind::Block => (0xcdd6d2, 0xbdb7ab, 0.0),
            BuildingKind::Tent => (0x8fa9b5, 0xf6f3ea, 0.5),
        };
        self.block(base, Vec3::Y * -0.02, vec3(long, 0.02, short), Colour::hex(floor));
        if lift > 0.98 {
            return;
        }
        if short > long {
            (base, long, short) = (base * Affine3A::from_rotation_y(FRAC_PI_2), short, long);
        }
        let rise = Vec3::Y * (WALL_HEIGHT + 4.0 * lift);
        let eaves = base
            * Affine3A::from_scale_rotation_translation(
                Vec3::splat(1.0 - lift * lift),
                Quat::IDENTITY,
                rise,
            );
        let (ridge, cover) = ((short * pitch).min(3.0), Colour::hex(cover));
        if building.kind == BuildingKind::Block {
            return self.block(eaves, Vec3::ZERO, vec3(long + 0.25, 0.2, short + 0.25), cover);
        }
        let (gable, beyond) =
            if building.kind == BuildingKind::Tent { (CANVAS, 0.03) } else { (PLASTER, 0.1) };
        let size = vec3(long + beyond, ridge, short + beyond);
        self.lay(Shape::Gable, eaves * Affine3A::from_scale(size), gable);
        let (slope, run) = (ridge.atan2(size.z), ridge.hypot(size.z) / 2.0 + 1.5 * beyond + 0.05);
        for side in [-1.0, 1.0] {
            let tipped = eaves
                * Affine3A::from_rotation_translation(
                    Quat::from_rotation_x(slope * side),
                    Vec3::Y * ridge,
                );
            self.block(
                tipped,
                Vec3::Z * side * (run - 0.02),
                vec3(size.x + 2.0 * beyond, beyond, run),
                cover,
            );
        }
    }

    /// It opens away from those who come from outside. The flap of a tent is drawn aside instead.
    /// `cut` is how far it has sunk with its wall.
    fn door(&mut self, door: &Door, [swing, cut]: [f32; 2], is_flap: bool) {
        let height = DOOR_HEIGHT.lerp(PARTITION + 0.15, cut);
        let (sill, half) =
            (standing_at(door.at, door.facing.to_radians() as f32), Door::WIDTH as f32 / 2.0);
        let (post, deep) = if is_flap { (0.03, 0.04) } else { (0.06, 0.115) };
        for side in [-1.0, 1.0] {
            self.block(
                sill,
                Vec3::X * side * (half - post + 0.01),
                vec3(post, height, deep),
                TIMBER,
            );
        }
        if cut < 0.1 {
            self.block(
                sill,
                Vec3::Y * height,
                vec3(half + 0.01, WALL_HEIGHT - DOOR_HEIGHT, deep),
                TIMBER,
            );
        }
        let leaf = half - 1.8 * post;
        if is_flap {
            let shown = leaf * (1.0 - 0.85 * swing);
            return self.block(
                sill,
                Vec3::X * (leaf - shown),
                vec3(shown, height, 0.02),
                Colour::hex(0x6f9bb3),
            );
        }
        let hinge = sill
            * Affine3A::from_rotation_translation(
                Quat::from_rotation_y(-1.6 * swing),
                Vec3::X * leaf,
            );
        let paint = if door.kind == DoorKind::Locked { 0x6d7278 } else { 0x3f7f86 };
        self.block(hinge, Vec3::X * -leaf, vec3(leaf, height - 0.01, 0.025), Colour::hex(paint));
        self.block(
            hinge,
            vec3(-1.75 * leaf, 0.95, 0.0),
            vec3(0.025, 0.05, 0.07),
            Colour::hex(0xe0b13c),
        );
    }
}

impl Masonry for Frame {
    fn lay(&mut self, shape: Shape, place: Affine3A, colour: Colour) {
        self.add(shape, Detail::Fine, place, colour);
    }
}
