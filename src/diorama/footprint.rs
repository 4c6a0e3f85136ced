//! The pieces of a scene, and the ground that each takes.

use super::masonry::WALL_HEIGHT;
use super::{Lens, scenery};
use crate::figure::standing_at;
use crate::model::{Barrier, Crowd, Door, Ground, Rest, Scene};
use glam::{Vec2, Vec3, vec3};

/// A part of a scene, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Individual(usize),
    Crowd(usize),
    Barrier(usize),
    Building(usize),
    Door(usize),
    Prop(usize),
    Place(usize),
    Article(usize),
}

/// A box that stands on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub at: Ground,
    /// In degrees.
    pub facing: f64,
    /// Width and depth.
    pub size: [f64; 2],
    pub height: f32,
    pub is_round: bool,
}

impl Piece {
    pub fn all(scene: &Scene) -> impl Iterator<Item = Self> + use<> {
        type Sort = fn(usize) -> Piece;
        let lists: [(usize, Sort); 8] = [
            (scene.individuals.len(), Self::Individual),
            (scene.crowds.len(), Self::Crowd),
            (scene.buildings.len(), Self::Building),
            (scene.barriers.len(), Self::Barrier),
            (scene.doors.len(), Self::Door),
            (scene.places.len(), Self::Place),
            (scene.props.len(), Self::Prop),
            (scene.articles.len(), Self::Article),
        ];
        lists.into_iter().flat_map(|(count, piece)| (0..count).map(piece))
    }

    /// `None` if the scene has no such piece. An individual with no place is taken to be at the origin.
    pub fn footprint(self, scene: &Scene) -> Option<Footprint> {
        let square =
            |at, facing, size, height| Footprint { at, facing, size, height, is_round: false };
        let round = |at, radius: f64, height| Footprint {
            is_round: true,
            ..square(at, 90.0, [2.0 * radius; 2], height)
        };
        Some(match self {
            Self::Individual(index) => {
                let one = scene.individuals.get(index)?;
                let height = if one.rest == Rest::Standing { 1.7 } else { 1.35 };
                Footprint {
                    facing: one.facing.unwrap_or(0.0),
                    ..round(one.at.unwrap_or_default(), 0.3, height)
                }
            }
            Self::Crowd(index) => {
                let corners @ [one, other] = Crowd::ground(scene.crowds.get(index)?);
                square(
                    midway(corners),
                    90.0,
                    [(one.x - other.x).abs(), (one.y - other.y).abs()],
                    0.03,
                )
            }
            Self::Barrier(index) => match *scene.barriers.get(index)? {
                Barrier::Obstacle { at, radius } => round(at, radius, 0.9),
                Barrier::Wall(ends @ [from, to]) => {
                    let facing = (to.y - from.y).atan2(to.x - from.x).to_degrees() - 90.0;
                    square(
                        midway(ends),
                        facing,
                        [from.distance(to), Barrier::WALL_THICKNESS],
                        WALL_HEIGHT,
                    )
                }
            },
            Self::Building(index) => {
                scene.buildings.get(index).map(|one| square(one.at, one.facing, one.size, 0.02))?
            }
            Self::Door(index) => scene
                .doors
                .get(index)
                .map(|one| square(one.at, one.facing, [Door::WIDTH, 0.3], WALL_HEIGHT + 0.01))?,
            Self::Prop(index) => scene
                .props
                .get(index)
                .map(|one| square(one.at, one.facing, one.kind.size(), scenery::height(one)))?,
            // It reaches up through any table that it lies on.
            Self::Article(index) => scene
                .articles
                .get(index)
                .map(|one| Footprint { facing: one.facing, ..round(one.at, 0.2, 1.1) })?,
            Self::Place(index) => {
                scene.places.get(index).map(|one| round(one.at, one.radius, 0.04))?
            }
        })
    }

    /// The nearest that is seen at a spot of the view, with every roof off.
    pub fn pick(scene: &Scene, lens: &Lens, spot: Vec2) -> Option<Self> {
        let ray = lens.ray(spot);
        let hit = |piece: Self| {
            let mut footprint = piece.footprint(scene)?;
            match piece {
                // One who sits is picked before their seat, and a thing before its table.
                Self::Individual(_) | Self::Article(_) => {
                    return Some((footprint.hit(ray)? - 1.0, piece));
                }
                Self::Barrier(_)
                    if scene.buildings.iter().take(100).any(|one| one.holds(footprint.at, 0.0)) =>
                {
                    footprint.height = 0.9;
                }
                _ => {}
            }
            Some((footprint.hit(ray)?, piece))
        };
        Self::all(scene)
            .filter_map(hit)
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|one| one.1)
    }
}

impl Footprint {
    /// With a margin all round: anticlockwise from the front right.
    pub fn corners(&self, margin: f64) -> [Ground; 4] {
        let [width, depth] = self.size.map(|side| side / 2.0 + margin);
        [[-width, depth], [width, depth], [width, -depth], [-width, -depth]]
            .map(|offset| self.at.offset(self.facing, offset))
    }

    pub(super) fn holds(&self, spot: Ground, margin: f64) -> bool {
        let offset = self.at.offset_of(self.facing, spot);
        (0..2).all(|axis| offset[axis].abs() <= self.size[axis] / 2.0 + margin)
    }

    /// How far along a ray it is met.
    fn hit(&self, (eye, along): (Vec3, Vec3)) -> Option<f32> {
        let inward = standing_at(self.at, self.facing.to_radians() as f32).inverse();
        let (eye, along) = (inward.transform_point3(eye), inward.transform_vector3(along));
        let [width, depth] = self.size.map(|side| side as f32 / 2.0);
        let [low, high] = [vec3(-width, 0.0, -depth), vec3(width, self.height, depth)]
            .map(|corner| (corner - eye) / along);
        let (enters, leaves) = (low.min(high).max_element(), low.max(high).min_element());
        (enters <= leaves && leaves > 0.0).then_some(enters)
    }
}

fn midway([one, other]: [Ground; 2]) -> Ground {
    Ground::new(one.x.midpoint(other.x), one.y.midpoint(other.y))
}
