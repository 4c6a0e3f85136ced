//! Laying out a scene: adding, moving, turning and sizing its pieces, with what each takes along.

use super::{Footprint, Piece};
use crate::model::work::Article;
use crate::model::{
    Barrier, Building, BuildingKind, Crowd, Door, DoorKind, Ground, IdMaker, Individual, ItemId,
    NamedPlace, PersonId, Prop, PropKind, Rest, Scene, id_from_name,
};
use crate::world::{starting_bodies, uncut_walls};
use glam::DVec2;
use std::sync::Arc;

/// From this near, in metres, a door is drawn into a wall, and someone onto a seat.
const TO_A_WALL: f64 = 1.2;
const TO_A_SEAT: f64 = 0.45;
/// Nobody is put nearer than this to anyone else.
const ELBOW_ROOM: f64 = 0.6;
/// New things face the foot of the plan, where the camera is.
const FRONT: f64 = -90.0;

/// Something that can be put in a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Addition {
    Individual(PersonId),
    Crowd(PersonId),
    Wall,
    Obstacle,
    /// With a door in its front.
    Building(BuildingKind),
    Door,
    Prop(PropKind),
    Article(ItemId),
    /// With this name.
    Place(String),
    /// All the scenery of another scene, such as a furnished room.
    Kit(Arc<Scene>),
}

/// A scene that is being laid out. Everyone's place is stated, so that moving one does not close
/// up the circle of the rest.
#[derive(Clone)]
pub struct Arrangement {
    pub scene: Scene,
}

impl Arrangement {
    pub fn of(original: &Scene) -> Self {
        let mut scene = original.clone();
        for (one, body) in scene.individuals.iter_mut().zip(starting_bodies(original)) {
            if one.at.is_none() {
                (one.at, one.facing) =
                    (Some(rounded(body.at)), Some(body.facing.to_degrees().round()));
            }
        }
        Self { scene }
    }

    pub fn add(&mut self, addition: &Addition, at: Ground) -> Option<Piece> {
        let (scene, at, facing) = (&mut self.scene, on_grid(at), FRONT);
        let piece = match addition {
            Addition::Individual(person) => {
                let id = IdMaker::avoiding(scene.individuals.iter().map(|one| one.id.as_str()))
                    .make(person.as_str());
                let one = Individual {
                    at: Some(at),
                    facing: Some(facing),
                    ..Individual::new(id, person.clone())
                };
                Piece::Individual(pushed(&mut scene.individuals, one))
            }
            Addition::Crowd(person) => {
                let area =
                    Some([-2.5, 2.5].map(|reach| rounded(Ground::new(at.x + reach, at.y + reach))));
                Piece::Crowd(pushed(
                    &mut scene.crowds,
                    Crowd { person: person.clone(), count: 8, area },
                ))
            }
            Addition::Wall => {
                let wall = Barrier::Wall(
                    [-1.5, 1.5].map(|aside| rounded(at.offset(facing, [aside, 0.0]))),
                );
                Piece::Barrier(pushed(&mut scene.barriers, wall))
            }
            Addition::Obstacle => {
                Piece::Barrier(pushed(&mut scene.barriers, Barrier::Obstacle { at, radius: 0.5 }))
            }
            &Addition::Building(kind) => {
                let is_tent = kind == BuildingKind::Tent;
                let size = if is_tent { [3.0, 4.0] } else { Building::USUAL_SIZE };
                let (door, front) =
                    (if is_tent { DoorKind::Open } else { DoorKind::Shut }, [0.0, size[1] / 2.0]);
                scene.doors.push(Door {
                    kind: door,
                    at: rounded(at.offset(facing, front)),
                    facing,
                });
                Piece::Building(pushed(
                    &mut scene.buildings,
                    Building { kind, at, facing, size, is_home: false },
                ))
            }
            Addition::Door => {
                Piece::Door(pushed(&mut scene.doors, Door { kind: DoorKind::Shut, at, facing }))
            }
            &Addition::Prop(kind) => {
                Piece::Prop(pushed(&mut scene.props, Prop { kind, at, facing }))
            }
            Addition::Article(item) => {
                let article =
                    Article { item: item.clone(), at, facing, owner: None, holds: Vec::new() };
                Piece::Article(pushed(&mut scene.articles, article))
            }
            Addition::Place(name) => {
                let id = IdMaker::avoiding(scene.places.iter().map(|one| one.id.as_str()))
                    .make(&id_from_name(name));
                let place = NamedPlace {
                    venue: None,
                    id,
                    name: Some(name.clone()),
                    at,
                    radius: NamedPlace::USUAL_RADIUS,
                };
                Piece::Place(pushed(&mut scene.places, place))
            }
            Addition::Kit(kit) => return self.furnish(kit, at),
        };
        self.settle(piece);
        Some(piece)
    }

    /// The nearest spot to `near` that has room for it.
    pub fn room_for(&self, addition: &Addition, near: Ground) -> Ground {
        let mut alone = Self::of(&Scene::default());
        let own = alone.add(addition, near).and_then(|piece| piece.footprint(&alone.scene));
        let reach = own.map_or(0.0, |own| own.size[0].max(own.size[1]) / 2.0);
        let is_large =
            matches!(addition, Addition::Building(_) | Addition::Kit(_) | Addition::Crowd(_));
        let is_solid = |piece: &Piece| match piece {
            Piece::Place(_) => false,
            Piece::Building(_) | Piece::Crowd(_) => is_large,
            &Piece::Prop(index) => !self.scene.props[index].kind.is_flat(),
            _ => true,
        };
        let solids = Piece::all(&self.scene)
            .filter(is_solid)
            .filter_map(|piece| piece.footprint(&self.scene));
        let mut taken: Vec<Footprint> =
            solids.filter(|one| one.holds(near, 60.0)).take(2_000).collect();
        let sides = Scene {
            barriers: uncut_walls(&self.scene)
                .take(2_000)
                .map(|wall| Barrier::Wall(wall.ends))
                .collect(),
            ..Scene::default()
        };
        taken.extend(Piece::all(&sides).filter_map(|piece| piece.footprint(&sides)));
        let margin = if matches!(addition, Addition::Place(_) | Addition::Door) {
            -1e3
        } else {
            reach + 0.3
        };
        // A sunflower's spiral tries each direction in turn, further and further out.
        let spots = (0..1_500).map(|step| {
            near.offset(
                137.5 * f64::from(step),
                [0.0, (0.2 + 0.15 * reach) * f64::from(step).sqrt()],
            )
        });
        spots
            .map(on_grid)
            .find(|&spot| taken.iter().all(|one| !one.holds(spot, margin)))
            .unwrap_or(near)
    }

    /// Moves and turns a piece. A building takes along all that is in it, a seat its sitter, and a table what lies on it.
    pub fn put(&mut self, piece: Piece, at: Ground, facing: f64) {
        let Some(from) = piece.footprint(&self.scene) else { return };
        let to = if at == from.at { at } else { on_grid(at) };
        let carry = |spot| rounded(to.offset(facing, from.at.offset_of(from.facing, spot)));
        for one in self.load(piece).into_iter().chain([piece]) {
            self.shift(one, &carry, facing - from.facing);
        }
        if at != from.at {
            self.settle(piece);
        }
    }

    /// Moves a corner of a building or a crowd, an end of a wall, or the rim of something round.
    pub fn stretch(&mut self, piece: Piece, corner: usize, to: Ground) {
        let (Some(old), to) = (piece.footprint(&self.scene), on_grid(to)) else { return };
        let (radius, fixed) =
            (on_tenths(old.at.distance(to)).clamp(0.2, 100.0), old.corners(0.0)[(corner + 2) % 4]);
        match piece {
            Piece::Barrier(index) => match &mut self.scene.barriers[index] {
                Barrier::Wall(ends) => ends[corner % 2] = to,
                Barrier::Obstacle { radius: own, .. } => *own = radius,
            },
            Piece::Place(index) => self.scene.places[index].radius = radius,
            Piece::Crowd(index) => self.scene.crowds[index].area = Some([rounded(fixed), to]),
            Piece::Building(index) => {
                let (reach, signs) = (
                    fixed.offset_of(old.facing, to),
                    fixed.offset_of(old.facing, old.at).map(f64::signum),
                );
                let (least, most) = Building::SIDES.into_inner();
                let size =
                    [0, 1].map(|axis| on_tenths(reach[axis] * signs[axis]).clamp(least, most));
                let at = rounded(
                    fixed.offset(old.facing, [0, 1].map(|axis| size[axis] * signs[axis] / 2.0)),
                );
                for door in self
                    .scene
                    .doors
                    .iter_mut()
                    .filter(|door| old.holds(door.at, 0.3) && !old.holds(door.at, -0.3))
                {
                    let offset = old.at.offset_of(old.facing, door.at);
                    door.at = rounded(at.offset(
                        old.facing,
                        [0, 1].map(|axis| offset[axis] * size[axis] / old.size[axis]),
                    ));
                }
                (self.scene.buildings[index].at, self.scene.buildings[index].size) = (at, size);
            }
            Piece::Individual(_) | Piece::Door(_) | Piece::Prop(_) | Piece::Article(_) => {}
        }
    }

    /// A building goes with the doors in its sides. Whoever was going to a place no longer is.
    pub fn remove(&mut self, piece: Piece) {
        let (Some(old), scene) = (piece.footprint(&self.scene), &mut self.scene) else { return };
        match piece {
            Piece::Individual(index) => {
                let gone = scene.individuals.remove(index).id;
                scene.forget(&crate::model::town::Topic::Individual(gone.clone()));
                scene.factions.values_mut().for_each(|it| _ = it.individuals.shift_remove(&gone));
                scene.articles.iter_mut().for_each(|it| _ = it.owner.take_if(|id| *id == gone));
            }
            Piece::Crowd(index) => _ = scene.crowds.remove(index),
            Piece::Barrier(index) => _ = scene.barriers.remove(index),
            Piece::Door(index) => _ = scene.doors.remove(index),
            Piece::Prop(index) => _ = scene.props.remove(index),
            Piece::Article(index) => _ = scene.articles.remove(index),
            Piece::Building(index) => {
                scene.buildings.remove(index);
                scene.doors.retain(|door| !old.holds(door.at, 0.3) || old.holds(door.at, -0.3));
            }
            Piece::Place(index) => {
                let gone = scene.places.remove(index).id;
                scene
                    .individuals
                    .iter_mut()
                    .for_each(|one| _ = one.goes_to.take_if(|id| *id == gone));
            }
        }
    }

    fn load(&self, piece: Piece) -> Vec<Piece> {
        let (scene, Some(own)) = (&self.scene, piece.footprint(&self.scene)) else {
            return Vec::new();
        };
        let is_carried = |&other: &Piece| match (piece, other, other.footprint(scene)) {
            (_, _, None) | (_, Piece::Building(_), _) => false,
            (Piece::Building(_), Piece::Door(_) | Piece::Place(_), Some(it)) => {
                own.holds(it.at, 0.3)
            }
            (Piece::Building(_), _, Some(it)) => {
                it.corners(0.0).iter().all(|&corner| own.holds(corner, 0.3))
            }
            (Piece::Barrier(_), Piece::Door(_), Some(it)) => !own.is_round && own.holds(it.at, 0.2),
            (Piece::Prop(index), Piece::Article(_), Some(it)) => {
                scene.props[index].top_at(it.at, 0.0).is_some()
            }
            (Piece::Prop(index), Piece::Individual(_), Some(it)) => {
                scene.props[index].seats().any(|seat| seat.at.distance(it.at) < 0.1)
            }
            _ => false,
        };
        Piece::all(scene).filter(is_carried).collect()
    }

    fn shift(&mut self, piece: Piece, carry: &dyn Fn(Ground) -> Ground, turn: f64) {
        let scene = &mut self.scene;
        let (at, facing) = match piece {
            Piece::Individual(index) => {
                let one = &mut scene.individuals[index];
                (one.at.get_or_insert_default(), one.facing.get_or_insert_default())
            }
            Piece::Crowd(index) => {
                let crowd = &mut scene.crowds[index];
                return crowd.area = Some(crowd.ground().map(carry));
            }
            Piece::Barrier(index) => match &mut scene.barriers[index] {
                Barrier::Wall(ends) => return *ends = ends.map(carry),
                Barrier::Obstacle { at, .. } => (at, &mut 0.0),
            },
            Piece::Building(index) => {
                let Building { at, facing, .. } = &mut scene.buildings[index];
                (at, facing)
            }
            Piece::Door(index) => {
                let Door { at, facing, .. } = &mut scene.doors[index];
                (at, facing)
            }
            Piece::Prop(index) => {
                let Prop { at, facing, .. } = &mut scene.props[index];
                (at, facing)
            }
            Piece::Article(index) => {
                let Article { at, facing, .. } = &mut scene.articles[index];
                (at, facing)
            }
            Piece::Place(index) => (&mut scene.places[index].at, &mut 0.0),
        };
        (*at, *facing) = (carry(*at), within_a_turn(*facing + turn));
    }

    /// Draws a door into the nearest wall, and an individual onto a seat or out of anyone else.
    fn settle(&mut self, piece: Piece) {
        match piece {
            Piece::Door(index) => self.hang(index),
            Piece::Individual(index) => self.seat(index),
            _ => {}
        }
    }

    fn hang(&mut self, index: usize) {
        let door = self.scene.doors[index];
        let fitted = uncut_walls(&self.scene).filter_map(|wall| {
            let [start, end]: [DVec2; 2] = wall.ends.map(Into::into);
            let (along, spare) =
                ((end - start).try_normalize()?, start.distance(end) - Door::WIDTH);
            let metres =
                ((DVec2::from(door.at) - start).dot(along) - Door::WIDTH / 2.0).min(spare).max(0.0);
            let outward = -along.perp();
            // In a wall that stands free, it keeps to the side that it faced.
            let is_reversed = wall.building.is_none()
                && outward.dot(DVec2::from_angle(door.facing.to_radians())) < 0.0;
            let facing = within_a_turn(
                outward.to_angle().to_degrees() + if is_reversed { 180.0 } else { 0.0 },
            );
            Some(Door {
                at: rounded((start + along * (metres + Door::WIDTH / 2.0)).into()),
                facing,
                ..door
            })
        });
        let away = |one: &Door| one.at.distance(door.at);
        let nearest = fitted
            .filter(|one| away(one) <= TO_A_WALL)
            .min_by(|one, other| away(one).total_cmp(&away(other)));
        self.scene.doors[index] = nearest.unwrap_or(door);
    }

    fn seat(&mut self, index: usize) {
        let (scene, at) = (&self.scene, self.scene.individuals[index].at.unwrap_or_default());
        let others = scene
            .individuals
            .iter()
            .enumerate()
            .filter(|one| one.0 != index)
            .filter_map(|one| one.1.at);
        let others: Vec<Ground> = others.filter(|other| other.distance(at) < 10.0).collect();
        let is_free =
            |spot: &Ground| others.iter().all(|other| other.distance(*spot) >= ELBOW_ROOM - 0.01);
        let seats = scene
            .props
            .iter()
            .copied()
            .flat_map(Prop::seats)
            .filter(|seat| seat.at.distance(at) <= TO_A_SEAT);
        let seat = seats
            .filter(|seat| is_free(&seat.at))
            .min_by(|one, other| one.at.distance(at).total_cmp(&other.at.distance(at)));
        let around = (0..400).map(|step| {
            on_grid(at.offset(137.5 * f64::from(step), [0.0, 0.15 * f64::from(step).sqrt()]))
        });
        let (spot, one) = (around.into_iter().find(is_free), &mut self.scene.individuals[index]);
        match seat {
            Some(seat) => {
                (one.at, one.facing, one.rest) =
                    (Some(rounded(seat.at)), Some(within_a_turn(seat.facing)), Rest::Sitting)
            }
            None => one.at = spot.or(one.at),
        }
    }

    /// Returns its first building.
    fn furnish(&mut self, kit: &Scene, at: Ground) -> Option<Piece> {
        let (mut moved, scene) = (Self { scene: kit.clone() }, &mut self.scene);
        Piece::all(kit).for_each(|piece| {
            moved.shift(piece, &|spot| rounded(Ground::new(spot.x + at.x, spot.y + at.y)), 0.0)
        });
        let first = (!kit.buildings.is_empty()).then_some(Piece::Building(scene.buildings.len()));
        scene.barriers.extend(moved.scene.barriers);
        scene.buildings.extend(moved.scene.buildings);
        scene.doors.extend(moved.scene.doors);
        scene.props.extend(moved.scene.props);
        first
    }
}

fn pushed<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

fn on_tenths(metres: f64) -> f64 {
    (metres * 10.0).round() / 10.0 + 0.0
}

/// Where the user puts things: to a tenth of a metre.
fn on_grid(Ground { x, y }: Ground) -> Ground {
    Ground::new(on_tenths(x), on_tenths(y))
}

/// Where things are carried to: to a millimetre, so that files stay readable.
fn rounded(Ground { x, y }: Ground) -> Ground {
    let [x, y] = [x, y].map(|metres| (metres * 1e3).round() / 1e3 + 0.0);
    Ground::new(x, y)
}

/// From −180 up to 180, to a hundredth of a degree.
fn within_a_turn(degrees: f64) -> f64 {
    (((degrees + 180.0).rem_euclid(360.0) - 180.0) * 100.0).round() / 100.0 + 0.0
}
