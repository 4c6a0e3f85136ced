use super::{Artwork, Lens};
use crate::figure::solid::{self, Detail, Part, Shape};
use crate::figure::{Likeness, Pose};
use crate::model::{Colour, Terrain};
use glam::{Affine3A, Vec3, vec3};
use std::sync::Arc;
use strum::VariantArray;

/// The ground is this far below the soles, so that floors and rugs can lie on it.
pub(super) const GROUND_LEVEL: f32 = -0.008;
/// Of any one mesh. With every mesh at this, a frame would still fit the least buffer that a GPU offers.
const MOST_COPIES: usize = 180_000;

/// Everything to be drawn in one picture, as copies of a few meshes.
pub struct Frame {
    pub lens: Lens,
    /// From 0 at night to 1 by day.
    pub daylight: f32,
    /// Lit, and casting shadows. In the order of [`Self::meshes`].
    pub solids: Vec<Vec<Instance>>,
    /// Laid over the solids, unlit and see-through.
    pub veils: Vec<Instance>,
    /// With its place, and the height above which it is left out.
    pub backdrop: Option<(Arc<Artwork>, Instance, f32)>,
    parts: Vec<Part>,
}

thread_local! {
    /// The emptied lists of the last frame. Were they freed, the system would take their pages back and
    /// fault them in again at every frame.
    static SPARE: std::cell::Cell<Vec<Vec<Instance>>> = const { std::cell::Cell::new(Vec::new()) };
}

impl Drop for Frame {
    fn drop(&mut self) {
        self.solids.iter_mut().for_each(Vec::clear);
        _ = SPARE.try_with(|spare| spare.set(std::mem::take(&mut self.solids)));
    }
}

/// A mesh's place and colour, as a shader takes them. A solid with no opacity is the ground.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Instance {
    pub columns: [f32; 12],
    pub colour: [u8; 4],
}

impl Frame {
    /// The mesh of which veils are copies.
    pub const VEIL: (Shape, Detail) = (Shape::Shard, Detail::Fine);

    pub fn meshes() -> impl Iterator<Item = (Shape, Detail)> {
        Shape::VARIANTS.iter().flat_map(|&shape| [(shape, Detail::Fine), (shape, Detail::Coarse)])
    }

    /// With nothing but the ground.
    pub fn new(lens: Lens, terrain: Terrain) -> Self {
        let mut solids = SPARE.take();
        solids.resize_with(Self::meshes().count(), Vec::new);
        let mut frame = Self {
            lens,
            daylight: 1.0,
            solids,
            veils: Vec::new(),
            backdrop: None,
            parts: Vec::new(),
        };
        let colour = ground_colour(terrain);
        let (reach, middle) = (lens.camera.haze()[1], lens.camera.target.with_y(GROUND_LEVEL));
        for sign in [-1.0, 1.0] {
            let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0)];
            let half = shard(corners.map(|(x, z)| middle + vec3(x, 0.0, z) * sign * reach));
            frame.solids[2 * Shape::Shard as usize].push(Instance::new(half, colour, 0));
        }
        frame
    }

    pub fn sky(&self) -> Colour {
        Colour::hex(0x232b45).toward(Colour::hex(0xe4ecec), self.daylight)
    }

    pub fn add(&mut self, shape: Shape, detail: Detail, transform: Affine3A, colour: Colour) {
        let instance = Instance::new(transform, colour, u8::MAX);
        let copies = &mut self.solids[2 * shape as usize + detail as usize];
        if copies.len() < MOST_COPIES {
            copies.push(instance);
        }
    }

    /// A figure in a pose.
    pub fn figure(&mut self, likeness: &Likeness, pose: &Pose, place: Affine3A, detail: Detail) {
        self.dress(likeness, place, detail, |place, parts| {
            solid::build(likeness.looks.form, pose, detail, place, parts);
        });
    }

    /// A figure that is too small to show a pose.
    pub fn far_figure(&mut self, likeness: &Likeness, sink: f32, place: Affine3A) {
        self.dress(likeness, place, Detail::Coarse, |place, parts| {
            solid::build_far(likeness.looks.form, sink, place, parts);
        });
    }

    /// A flat triangle, which may wind either way. Opacity is from 0 to 1.
    pub fn veil(&mut self, corners: [Vec3; 3], colour: Colour, opacity: f32) {
        self.veils.push(Instance::new(shard(corners), colour, (opacity * 255.0) as u8));
    }

    /// A flat strip between two points.
    pub fn ribbon(&mut self, [from, to]: [Vec3; 2], width: f32, colour: Colour, opacity: f32) {
        let aside = (to - from).cross(Vec3::Y).normalize_or_zero() * width / 2.0;
        self.veil([from - aside, from + aside, to + aside], colour, opacity);
        self.veil([from - aside, to + aside, to - aside], colour, opacity);
    }

    fn dress(
        &mut self,
        likeness: &Likeness,
        place: Affine3A,
        detail: Detail,
        build: impl FnOnce(Affine3A, &mut Vec<Part>),
    ) {
        let mut parts = std::mem::take(&mut self.parts);
        build(place * Affine3A::from_scale(Vec3::splat(likeness.stature)), &mut parts);
        for part in parts.drain(..) {
            self.add(part.shape, detail, part.transform, likeness.looks.colour(part.paint));
        }
        self.parts = parts;
    }
}

impl Instance {
    pub(super) fn new(
        transform: Affine3A,
        Colour([red, green, blue]): Colour,
        opacity: u8,
    ) -> Self {
        Self { columns: transform.to_cols_array(), colour: [red, green, blue, opacity] }
    }
}

pub(super) fn ground_colour(terrain: Terrain) -> Colour {
    Colour::hex(match terrain {
        Terrain::Sand => 0xe6d3ab,
        Terrain::Grass => 0xaec48a,
        Terrain::Paving => 0xcfcbc2,
    })
}

fn shard([origin, first, second]: [Vec3; 3]) -> Affine3A {
    Affine3A::from_cols(
        (second - origin).into(),
        Vec3::Y.into(),
        (first - origin).into(),
        origin.into(),
    )
}
