//! A scene's buildings in a picture. Where the camera looks in, the roof lifts and the near walls sink.

use super::masonry::{MUD, Masonry, PARTITION, PLASTER, WALL_HEIGHT};
use super::{Camera, Frame, Playback};
use crate::figure::{on_ground, smooth};
use crate::model::{Building, BuildingKind, Ground};
use crate::world::Wall;
use glam::{FloatExt, Vec3};

/// What is left of a wall that would hide a room.
const SILL: f32 = 0.22;
/// A camera that is further off than this sees only roofs.
pub(super) const FURTHEST_LOOK: f32 = 70.0;
/// The first so many individuals lift the roof over them.
const MOST_SOUGHT: usize = 24;

impl Playback {
    pub(super) fn add_buildings(
        &self,
        frame: &mut Frame,
        lift: &mut dyn FnMut(usize, bool) -> f32,
    ) {
        let (scene, lens) = (self.stage().scene(), frame.lens);
        let mut lifts = vec![0.0; scene.buildings.len()];
        // Those that are near enough for their walls and doors to be fitted to them.
        let mut near = Vec::new();
        for (index, building) in scene.buildings.iter().enumerate() {
            let radius = building.size[0].max(building.size[1]) as f32 + 3.0;
            if let Some(scale) = lens.scale_at(on_ground(building.at), radius) {
                lifts[index] = lift(index, self.is_looked_into(building, &lens.camera));
                frame.floor_and_roof(building, lifts[index]);
                near.extend((scale > 4.0 && near.len() < 100).then_some((building, lifts[index])));
            }
        }
        let around = |spot| near.iter().find(|(building, _)| building.holds(spot, 0.3));
        // From 0 to 1, whether a side of a building stands between the camera and the room.
        let is_before = |at: Vec3, outward: Vec3| {
            smooth(
                outward.dot((lens.camera.eye() - at).with_y(0.0).normalize_or_zero()) * 12.0 + 1.0,
            )
        };
        for &Wall { ends, building } in self.stage().walls() {
            let [from, to] = ends.map(on_ground);
            let Some(scale) = lens.scale_at(from.midpoint(to), from.distance(to) + 3.0) else {
                continue;
            };
            let Some(index) = building else {
                let inside = around(ends[0]).filter(|(building, _)| building.holds(ends[1], 0.3));
                let height = WALL_HEIGHT.lerp(PARTITION, inside.map_or(0.0, |one| one.1));
                frame.wall([from, to], height - 0.002, 1.0, inside.map_or(MUD, |_| PLASTER));
                continue;
            };
            let outward = (to - from).cross(Vec3::Y).normalize_or_zero();
            let height =
                WALL_HEIGHT.lerp(SILL, lifts[index] * is_before(from.midpoint(to), outward));
            frame.side(scene.buildings[index].kind, [from, to], height, scale > 4.0);
        }
        let swings = self.moment().earlier_doors.iter().zip(self.moment().world.doors());
        for (door, (then, now)) in scene.doors.iter().zip(swings) {
            if lens.scale_at(on_ground(door.at), 4.0).is_some() {
                let (at, ahead) = (
                    on_ground(door.at),
                    on_ground(Ground::default().offset(door.facing, [0.0, 1.0])),
                );
                let cut = around(door.at).map_or(0.0, |&(building, lift)| {
                    let outward = ahead * ahead.dot(at - on_ground(building.at)).signum();
                    if building.holds(door.at, -0.3) { lift } else { lift * is_before(at, outward) }
                });
                let is_flap = around(door.at).is_some_and(|one| one.0.kind == BuildingKind::Tent);
                frame.door(
                    door,
                    [smooth(then.lerp(now, self.part_of_tick()) as f32), cut],
                    is_flap,
                );
            }
        }
    }

    fn is_looked_into(&self, building: &Building, camera: &Camera) -> bool {
        let mut sought = self.moment().world.bodies().iter().take(MOST_SOUGHT);
        let is_near = building.holds(camera.focus(), f64::from(camera.distance) * 0.4);
        !camera.is_eye()
            && camera.distance < FURTHEST_LOOK
            && (building.holds(camera.focus(), 0.0)
                || is_near && sought.any(|body| building.holds(body.at, 0.0)))
    }
}
