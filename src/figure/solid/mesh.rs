use super::Detail;
use glam::{Affine3A, Quat, Vec2, Vec3, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};
use strum::VariantArray;

/// A closed shape of radius 1, turned about the y axis. Balls are centred on the origin, and the
/// rest stand on it with a height of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Ball,
    /// A ball with few faces.
    Bead,
    Dome,
    Drum,
    /// A drum with few faces.
    Rod,
    /// A drum that narrows upward to [`Self::TAPER`].
    Taper,
    Cone,
    /// A thin drum with round ends.
    Pill,
    /// A drum with rounded shoulders.
    Trunk,
    /// A box, which is not turned. It reaches 1 to each side.
    Block,
    /// A block that narrows upward to a ridge along x.
    Gable,
    /// One flat triangle that faces up: the origin, 1 along z, and 1 along x.
    Shard,
}

/// Triangles that wind anticlockwise, seen from outside.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

/// A point of an outline, as radius and height, with its normal.
type Ring = (Vec2, Vec2);

impl Shape {
    pub const TAPER: f32 = 0.84;

    pub fn mesh(self, detail: Detail) -> Mesh {
        let (sides, steps) = if detail == Detail::Fine { (20, 6) } else { (8, 2) };
        let base = [(Vec2::ZERO, Vec2::NEG_Y), (Vec2::X, Vec2::NEG_Y)];
        let drum = |top: f32| {
            let (rim, outward) = (vec2(top, 1.0), vec2(1.0, 1.0 - top).normalize());
            [&base[..], &[(Vec2::X, outward), (rim, outward), (rim, Vec2::Y), (Vec2::Y, Vec2::Y)]]
                .concat()
        };
        match self {
            Self::Ball => turned(&arc(-1.0, 2 * steps + 1), sides),
            Self::Bead => turned(&arc(-1.0, steps + 1), sides / 2 + 2),
            Self::Dome => turned(&[&base[..], &arc(0.0, steps)].concat(), sides),
            Self::Drum => turned(&drum(1.0), sides),
            Self::Rod => turned(&drum(1.0), 6),
            Self::Taper => turned(&drum(Self::TAPER), sides),
            Self::Cone => turned(&drum(0.0)[..4], sides),
            Self::Pill => {
                let ring =
                    |radius, height, up| (vec2(radius, height), vec2(radius, up).normalize());
                let outline = [(0.0, 0.0, -1.0), (0.75, 0.06, -2.0), (1.0, 0.2, 0.0)];
                let outline = outline.into_iter().filter(|one| steps > 2 || one.0 != 0.75);
                let top = outline.clone().rev().map(|(radius, y, up)| ring(radius, 1.0 - y, -up));
                let rings: Vec<_> =
                    outline.map(|(radius, y, up)| ring(radius, y, up)).chain(top).collect();
                turned(&rings, sides / 4 + 2)
            }
            Self::Block => block(1.0),
            Self::Gable => block(0.0),
            Self::Shard => Mesh {
                positions: vec![Vec3::ZERO, Vec3::Z, Vec3::X],
                normals: vec![Vec3::Y; 3],
                triangles: vec![[0, 1, 2]],
            },
            Self::Trunk => {
                let squash = |(point, normal): Ring| {
                    (vec2(point.x, 0.72 + 0.28 * point.y), (normal * vec2(0.28, 1.0)).normalize())
                };
                let shoulders: Vec<_> = arc(0.0, steps).into_iter().map(squash).collect();
                turned(&[&base[..], &[(Vec2::X, Vec2::X)], &shoulders].concat(), sides)
            }
        }
    }
}

/// With a top that is this deep.
fn block(top: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for side in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        let across = Vec3::new(side.y, side.z, side.x);
        let up = side.cross(across);
        let corners = [-across - up, across - up, across + up, up - across].map(|corner| {
            let Vec3 { x, y, z } = corner + side;
            if y > 0.0 { Vec3::new(x, 1.0, z * top) } else { Vec3::new(x, 0.0, z) }
        });
        for [a, b, c] in [[0, 1, 2], [0, 2, 3]].map(|triangle| triangle.map(|it| corners[it])) {
            if let Some(normal) = (b - a).cross(c - a).try_normalize() {
                mesh.triangles.push([0, 1, 2].map(|corner| mesh.positions.len() as u32 + corner));
                mesh.positions.extend([a, b, c]);
                mesh.normals.extend([normal; 3]);
            }
        }
    }
    mesh
}

impl Mesh {
    pub fn append(&mut self, other: &Self, transform: Affine3A) {
        let (first, for_normals) =
            (self.positions.len() as u32, transform.matrix3.inverse().transpose());
        self.positions.extend(other.positions.iter().map(|&one| transform.transform_point3(one)));
        self.normals
            .extend(other.normals.iter().map(|&one| (for_normals * one).normalize_or(Vec3::Y)));
        self.triangles.extend(other.triangles.iter().map(|corners| corners.map(|one| one + first)));
    }
}

/// Part of a circle, up to the top from `start` quarter turns above the equator.
fn arc(start: f32, steps: u32) -> Vec<Ring> {
    let ring = |step| {
        let point =
            Vec2::from_angle((start + (1.0 - start) * step as f32 / steps as f32) * FRAC_PI_2);
        let point = if point.x < 1e-4 { point.with_x(0.0) } else { point };
        (point, point)
    };
    (0..=steps).map(ring).collect()
}

fn turned(outline: &[Ring], sides: u32) -> Mesh {
    let mut mesh = Mesh::default();
    for &(point, normal) in outline {
        for side in 0..sides {
            let turn = Quat::from_rotation_y(TAU * side as f32 / sides as f32);
            mesh.positions.push(turn * point.extend(0.0));
            mesh.normals.push(turn * normal.extend(0.0));
        }
    }
    for (ring, [(below, _), (above, _)]) in (0..).zip(outline.array_windows()) {
        for side in (0..sides).filter(|_| below != above) {
            let [left, right] = [side, (side + 1) % sides].map(|side| ring * sides + side);
            // A ring on the axis is a point, where one triangle of each pair would have no area.
            mesh.triangles.extend((below.x > 0.0).then_some([left, right, right + sides]));
            mesh.triangles.extend((above.x > 0.0).then_some([left, right + sides, left + sides]));
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_triangle_has_an_area_and_faces_outward() {
        let all =
            Shape::VARIANTS.iter().flat_map(|one| [(one, Detail::Fine), (one, Detail::Coarse)]);
        for (shape, detail) in all {
            let mesh = shape.mesh(detail);
            assert!(!mesh.triangles.is_empty());
            for corners in &mesh.triangles {
                let [a, b, c] = corners.map(|corner| mesh.positions[corner as usize]);
                let facing = (b - a).cross(c - a).dot(mesh.normals[corners[0] as usize]);
                assert!(facing > 1e-5, "{shape:?}");
            }
        }
    }
}
