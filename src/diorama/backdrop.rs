//! An artist's scenery, ready to be drawn.

use super::{Frame, Instance};
use crate::figure::on_ground;
use crate::model::{Backdrop, Colour, Scene};
use glam::{Affine3A, Quat, Vec2, Vec3};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Artworks by their path from the model's folder.
pub type Artworks = Arc<BTreeMap<String, Arc<Artwork>>>;

/// What a backdrop's file shows, in metres and with y up.
#[derive(Debug, Default)]
pub struct Artwork {
    pub surfaces: Vec<Surface>,
    /// The least and the greatest of its corners, on each axis.
    pub bounds: [Vec3; 2],
    /// How many of its pictures could not be found or read.
    pub missing_pictures: usize,
}

/// The triangles that share a texture.
#[derive(Debug, Default)]
pub struct Surface {
    /// Three for each.
    pub corners: Vec<Corner>,
    pub texture: Option<Texture>,
}

/// As a shader takes it.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    /// On the texture, from its top left.
    pub spot: Vec2,
    /// In sRGB. It multiplies the texture.
    pub colour: [u8; 4],
}

/// A square picture.
#[derive(Debug)]
pub struct Texture {
    /// A power of two.
    pub side: u32,
    /// RGBA, followed by each halving of it down to one pixel.
    pub pixels: Vec<u8>,
}

impl Artwork {
    pub fn triangles(&self) -> usize {
        self.surfaces.iter().map(|surface| surface.corners.len() / 3).sum()
    }

    /// The backdrop moved so that the middle of this artwork's foot is at the scene's origin.
    pub fn centred(&self, backdrop: &Backdrop) -> Backdrop {
        let [low, high] = self.bounds;
        let unmoved = Backdrop { at: Default::default(), lift: 0.0, ..backdrop.clone() };
        let foot = place(&unmoved).transform_point3(low.midpoint(high).with_y(low.y));
        let [x, lift, z] =
            foot.to_array().map(|one| (f64::from(-one) * 100.0).round() / 100.0 + 0.0);
        Backdrop { at: crate::model::Ground::new(x, 0.0 - z), lift, ..unmoved }
    }
}

impl Frame {
    /// Adds the scene's backdrop, if it has one that could be read.
    pub fn add_backdrop(&mut self, scene: &Scene, artworks: &Artworks) {
        self.backdrop = scene.backdrop.as_ref().and_then(|backdrop| {
            let instance = Instance::new(place(backdrop), Colour::hex(0xffffff), u8::MAX);
            let cut = backdrop.cut.map_or(f32::MAX, |cut| cut as f32);
            Some((artworks.get(&backdrop.file)?.clone(), instance, cut))
        });
    }
}

fn place(backdrop: &Backdrop) -> Affine3A {
    Affine3A::from_scale_rotation_translation(
        Vec3::splat(backdrop.scale as f32),
        Quat::from_rotation_y(backdrop.turn.to_radians() as f32),
        on_ground(backdrop.at) + Vec3::Y * backdrop.lift as f32,
    )
}
