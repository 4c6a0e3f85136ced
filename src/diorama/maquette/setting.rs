//! All of a scene that is not people. Things that look alike share a mesh.

use super::{Maquette, Node, Shell};
use crate::diorama::frame::{GROUND_LEVEL, ground_colour};
use crate::diorama::masonry::{MUD, Masonry, PLASTER, WALL_HEIGHT};
use crate::diorama::{scenery, things};
use crate::figure::solid::{Detail, Mesh, Shape};
use crate::figure::{on_ground, standing_at};
use crate::model::{Barrier, Building, BuildingKind, Colour, Door, DoorKind, Ground, IdMaker};
use crate::world::{Stage, Wall};
use glam::{Affine3A, Quat, Vec3, vec3};
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

/// What faces this way, in degrees, is not turned.
const FRONT: f64 = -90.0;
/// Of bare ground beyond the furthest thing, in metres.
const MARGIN: f32 = 6.0;
/// Among more buildings than this, walls and doors are not fitted to those that they are in.
const MOST_SEARCHED: usize = 1_000;

/// The shapes of one thing, about its own origin.
#[derive(Default)]
struct Casting(Vec<(Shape, Affine3A, Colour)>);

struct Foundry<'a> {
    maquette: &'a mut Maquette,
    names: IdMaker,
    /// Bodies, by the bits of their castings.
    bodies: FxHashMap<Vec<(usize, [u32; 12], Colour)>, usize>,
}

impl Masonry for Casting {
    fn lay(&mut self, shape: Shape, place: Affine3A, colour: Colour) {
        self.0.push((shape, place, colour));
    }
}

impl Maquette {
    pub(super) fn add_setting(&mut self, stage: &Stage) {
        let names = IdMaker::avoiding(self.nodes.iter().map(|node| node.name.as_str()));
        let (mut foundry, scene) =
            (Foundry { maquette: self, names, bodies: FxHashMap::default() }, stage.scene());
        let stance = |at, facing: f64| standing_at(at, facing.to_radians() as f32);
        for &building in &scene.buildings {
            let unmoved = Building { at: Ground::default(), facing: FRONT, ..building };
            let place = stance(building.at, building.facing);
            foundry.cast(building.kind.into(), place, |it| it.floor_and_roof(&unmoved, 0.0));
        }
        let around =
            |spot| scene.buildings.iter().take(MOST_SEARCHED).find(|it| it.holds(spot, 0.3));
        for &Wall { ends, building } in stage.walls() {
            let [from, to] = ends.map(on_ground);
            let turn = Quat::from_rotation_y(libm::atan2f(from.z - to.z, to.x - from.x));
            let place = Affine3A::from_rotation_translation(turn, from.midpoint(to));
            let own =
                [-0.5, 0.5].map(|end| Vec3::X * end * (from.distance(to) * 200.0).round() / 200.0);
            let is_inside = around(ends[0]).is_some_and(|one| one.holds(ends[1], 0.3));
            foundry.cast("wall", place, |it| match building {
                Some(index) => it.side(scene.buildings[index].kind, own, WALL_HEIGHT, true),
                None => {
                    _ = it.wall(
                        own,
                        WALL_HEIGHT - 0.002,
                        1.0,
                        if is_inside { PLASTER } else { MUD },
                    )
                }
            });
        }
        for &door in &scene.doors {
            let is_flap = around(door.at).is_some_and(|one| one.kind == BuildingKind::Tent);
            let unmoved = Door { at: Ground::default(), facing: FRONT, ..door };
            let swing = f32::from(door.kind == DoorKind::Open);
            foundry.cast("door", stance(door.at, door.facing), |it| {
                it.door(&unmoved, [swing, 0.0], is_flap)
            });
        }
        for prop in &scene.props {
            foundry.cast(prop.kind.into(), stance(prop.at, prop.facing), |it| {
                it.0.extend(scenery::parts(prop))
            });
        }
        for barrier in &scene.barriers {
            if let &Barrier::Obstacle { at, radius } = barrier {
                foundry.cast("obstacle", stance(at, FRONT), |it| {
                    scenery::obstacle(it, Ground::default(), radius)
                });
            }
        }
        for (thing, item, place) in things::lying(stage.things()) {
            foundry.cast(stage.work().items[item].form.into(), place, |it| {
                things::lay(it, (stage.things(), stage.work()), thing, Affine3A::IDENTITY)
            });
        }
        for place in &scene.places {
            foundry.node(place.id.as_str(), stance(place.at, FRONT), None);
        }
        foundry.ground(ground_colour(scene.terrain));
    }
}

impl Foundry<'_> {
    fn node(&mut self, name: &str, place: Affine3A, body: Option<usize>) {
        self.maquette.nodes.push(Node { name: self.names.make(name), place, body, figure: None });
    }

    fn cast(&mut self, name: &'static str, place: Affine3A, build: impl FnOnce(&mut Casting)) {
        let mut casting = Casting::default();
        build(&mut casting);
        let bits = |&(shape, place, colour): &(Shape, Affine3A, Colour)| {
            (shape as usize, place.to_cols_array().map(f32::to_bits), colour)
        };
        let body = *self.bodies.entry(casting.0.iter().map(bits).collect()).or_insert_with(|| {
            let mut meshes = IndexMap::<Colour, Mesh>::new();
            for (shape, place, colour) in casting.0 {
                meshes.entry(colour).or_default().append(&shape.mesh(Detail::Fine), place);
            }
            let body = (self.maquette.shells.len(), meshes.keys().copied().collect());
            self.maquette
                .shells
                .push(Shell::of(name, meshes.into_values().map(|it| (it, Vec::new()))));
            self.maquette.bodies.insert_full(body).0
        });
        self.node(name, place, Some(body));
    }

    /// A slab under everything so far.
    fn ground(&mut self, colour: Colour) {
        let spots = || self.maquette.nodes.iter().map(|node| Vec3::from(node.place.translation));
        let [low, high] = [Vec3::min, Vec3::max].map(|end| spots().reduce(end).unwrap_or_default());
        let (half, depth) = (((high - low) / 2.0).ceil() + MARGIN, 0.1);
        let place = Affine3A::from_translation(low.midpoint(high).round());
        let (foot, size) = (Vec3::Y * (GROUND_LEVEL - depth), vec3(half.x, depth, half.z));
        self.cast("ground", place, |it| it.block(Affine3A::IDENTITY, foot, size, colour));
    }
}
