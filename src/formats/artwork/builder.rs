//! Gathering triangles, within limits that a file cannot get round by repeating itself.

use super::{polygon, texture};
use crate::diorama::{Artwork, Corner, Surface};
use crate::locale::{Message, msg};
use glam::{Affine3A, Vec2, Vec3, Vec4};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// So many fit in the least buffer that a GPU offers.
const MOST_TRIANGLES: usize = 2_000_000;
/// Of nodes, meshes and numbers, counted each time that they are used.
const MOST_WORK: usize = 100_000_000;
const DEEPEST: usize = 256;
const MOST_TEXTURES: usize = 64;
/// A corner that is further off than this, in metres, is a mistake.
const FURTHEST: f32 = 1e9;

#[derive(Default)]
pub struct Builder {
    plain: Surface,
    textured: Vec<Surface>,
    /// The place in `textured` of each picture that has been asked for, if it could be read.
    pictures: FxHashMap<String, Option<usize>>,
    triangles: usize,
    work: usize,
}

#[derive(Clone, Copy)]
pub struct Material {
    /// In sRGB, from 0 to 1.
    pub colour: Vec3,
    pub texture: Option<usize>,
    /// Whether the clear parts of its texture are holes, as between leaves.
    pub has_holes: bool,
}

/// In the space of its mesh.
#[derive(Clone, Copy, Default)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Option<Vec3>,
    /// From the top left of the texture.
    pub spot: Vec2,
    pub colour: Option<Vec3>,
}

impl Default for Material {
    fn default() -> Self {
        Self { colour: Vec3::splat(0.8), texture: None, has_holes: false }
    }
}

impl Builder {
    /// Counts a visit to a node this deep, or to a mesh or a material.
    pub fn visit(&mut self, depth: usize) -> Result<(), Message> {
        self.spend(if depth > DEEPEST { MOST_WORK } else { 100 })
    }

    /// Counts the reading of so many numbers.
    pub fn spend(&mut self, numbers: usize) -> Result<(), Message> {
        self.work = self.work.saturating_add(numbers);
        if self.work < MOST_WORK { Ok(()) } else { Err(msg!("artwork-tangled")) }
    }

    /// The texture that is known by this name, which is read the first time.
    pub fn texture(
        &mut self,
        name: &str,
        file: impl FnOnce() -> Option<Arc<[u8]>>,
    ) -> Option<usize> {
        *self.pictures.entry(name.into()).or_insert_with(|| {
            let texture = (self.textured.len() < MOST_TEXTURES)
                .then(file)?
                .and_then(|it| texture::decode(&it))?;
            self.textured.push(Surface { corners: Vec::new(), texture: Some(texture) });
            Some(self.textured.len() - 1)
        })
    }

    /// A flat face. Its holes follow its outline, and start at these places.
    pub fn polygon(
        &mut self,
        vertices: &[Vertex],
        holes: &[usize],
        (place, material): (Affine3A, Material),
    ) -> Result<(), Message> {
        // A long outline can take the square of its length to fill.
        self.spend(vertices.len().saturating_mul(1 + vertices.len() / 16))?;
        let positions: Vec<_> = vertices.iter().map(|one| one.position).collect();
        let mut triangles = polygon::triangles(&positions, holes).into_iter();
        triangles.try_for_each(|corners| {
            self.triangle(corners.map(|it| vertices[it]), (place, material))
        })
    }

    pub fn triangle(
        &mut self,
        vertices: [Vertex; 3],
        (place, material): (Affine3A, Material),
    ) -> Result<(), Message> {
        self.triangles += 1;
        if self.triangles > MOST_TRIANGLES {
            return Err(msg!("artwork-too-large", limit = MOST_TRIANGLES));
        }
        let [a, b, c] = vertices.map(|one| place.transform_point3(one.position));
        let is_near = [a, b, c].iter().all(|at| at.abs().cmple(Vec3::splat(FURTHEST)).all());
        let Some(flat) = (b - a).cross(c - a).try_normalize().filter(|_| is_near) else {
            return Ok(());
        };
        let for_normals = place.matrix3.inverse().transpose();
        let corner = |(vertex, position): (Vertex, Vec3)| {
            let normal = vertex.normal.map_or(flat, |own| (for_normals * own).normalize_or(flat));
            let colour = (material.colour * vertex.colour.unwrap_or(Vec3::ONE))
                .extend(f32::from(!material.has_holes));
            Corner {
                position,
                // Both sides are drawn, and the shader tells them apart by the winding.
                normal: if normal.dot(flat) < 0.0 { -normal } else { normal },
                spot: vertex.spot,
                colour: (colour * 255.0 + Vec4::splat(0.5)).as_u8vec4().into(),
            }
        };
        let surface = material.texture.map_or(&mut self.plain, |index| &mut self.textured[index]);
        surface.corners.extend(vertices.into_iter().zip([a, b, c]).map(corner));
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Artwork, Message> {
        let surfaces = [self.plain].into_iter().chain(self.textured);
        let surfaces: Vec<_> = surfaces.filter(|one| !one.corners.is_empty()).collect();
        let positions = || surfaces.iter().flat_map(|one| &one.corners).map(|one| one.position);
        let bounds = positions().reduce(Vec3::min).zip(positions().reduce(Vec3::max));
        Ok(Artwork {
            bounds: bounds.ok_or_else(|| msg!("artwork-empty"))?.into(),
            missing_pictures: self.pictures.values().filter(|found| found.is_none()).count(),
            surfaces,
        })
    }
}
