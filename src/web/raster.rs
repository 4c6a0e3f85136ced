//! egui's triangles filled by the processor, for browsers that have no WebGL 2.

use egui::epaint::{ImageDelta, Mesh, Primitive, Vertex};
use egui::{ClippedPrimitive, Color32, ColorImage, ImageData, Rect, TextureId, TexturesDelta};
use glam::{Vec2, Vec4};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Raster {
    textures: FxHashMap<TextureId, ColorImage>,
    picture: ColorImage,
    /// What the picture shows, in pixels.
    drawn: Vec<(Rect, Mesh)>,
}

impl Raster {
    /// The picture as RGBA, unless it is as it was.
    pub fn draw(
        &mut self,
        meshes: Vec<ClippedPrimitive>,
        textures: &mut TexturesDelta,
        size: [u32; 2],
        pixels_per_point: f32,
    ) -> Option<&[u8]> {
        let size = size.map(|side| side as usize);
        let in_pixels = |ClippedPrimitive { clip_rect, primitive }| {
            let Primitive::Mesh(mut mesh) = primitive else { return None };
            mesh.vertices.iter_mut().for_each(|it| it.pos *= pixels_per_point);
            Some((clip_rect * pixels_per_point, mesh))
        };
        let meshes: Vec<_> = meshes.into_iter().filter_map(in_pixels).collect();
        let is_new = !textures.set.is_empty() || size != self.picture.size || meshes != self.drawn;
        for (id, changes) in textures.set.drain() {
            changes.into_iter().for_each(|change| self.update(id, change));
        }
        if is_new {
            self.picture = ColorImage::filled(size, Color32::TRANSPARENT);
            for (clip, mesh) in &meshes {
                let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
                for corners in mesh.indices.as_chunks::<3>().0 {
                    fill(
                        &mut self.picture,
                        *clip,
                        corners.map(|it| mesh.vertices[it as usize]),
                        texture,
                    );
                }
            }
            self.drawn = meshes;
        }
        textures.free.drain().for_each(|id| _ = self.textures.remove(&id));
        is_new.then(|| self.picture.as_raw())
    }

    fn update(
        &mut self,
        id: TextureId,
        ImageDelta { image: ImageData::Color(patch), pos, .. }: ImageDelta,
    ) {
        match pos.zip(self.textures.get_mut(&id)) {
            Some(([left, top], whole)) => {
                let rows = whole.pixels.chunks_mut(whole.size[0]).skip(top);
                for (row, new) in rows.zip(patch.pixels.chunks(patch.size[0].max(1))) {
                    row.iter_mut().skip(left).zip(new).for_each(|(old, new)| *old = *new);
                }
            }
            None => _ = self.textures.insert(id, ColorImage::clone(&patch)),
        }
    }
}

/// A pixel is filled if its middle is inside, so two triangles that share an edge leave no seam.
fn fill(picture: &mut ColorImage, clip: Rect, mut corners: [Vertex; 3], texture: &ColorImage) {
    corners.sort_by(|one, other| one.pos.y.total_cmp(&other.pos.y));
    let [top, middle, bottom] = corners.map(|it| Vec2::new(it.pos.x, it.pos.y));
    let area = (middle - top).perp_dot(bottom - top);
    if area == 0.0 || texture.pixels.is_empty() {
        return;
    }
    let colours = corners.map(|it| Vec4::from_array(it.color.to_array().map(f32::from)));
    let spots = corners
        .map(|it| Vec2::new(it.uv.x * texture.width() as f32, it.uv.y * texture.height() as f32));
    let shade = |at: Vec2| {
        let [second, third] =
            [(at - top).perp_dot(bottom - top) / area, (middle - top).perp_dot(at - top) / area];
        let spot = spots[0] + (spots[1] - spots[0]) * second + (spots[2] - spots[0]) * third;
        let colour =
            colours[0] + (colours[1] - colours[0]) * second + (colours[2] - colours[0]) * third;
        let [red, green, blue, alpha] =
            (colour * sample(texture, spot) + 0.5).to_array().map(|it| it as u8);
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    };
    let is_plain = corners.iter().all(|it| (it.color, it.uv) == (corners[0].color, corners[0].uv));
    let (plain, [width, height]) = (is_plain.then(|| shade(top)), picture.size);
    for row in covered([top.y.max(clip.top()), bottom.y.min(clip.bottom())], height) {
        let y = row as f32 + 0.5;
        let crossing =
            |from: Vec2, to: Vec2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        let (long, short) = (
            crossing(top, bottom),
            if y < middle.y { crossing(top, middle) } else { crossing(middle, bottom) },
        );
        let columns =
            covered([long.min(short).max(clip.left()), long.max(short).min(clip.right())], width);
        let span = &mut picture.pixels[row * width..][columns.clone()];
        match plain {
            Some(colour) if colour.is_opaque() => span.fill(colour),
            _ => span.iter_mut().zip(columns).for_each(|(pixel, column)| {
                *pixel =
                    pixel.blend(plain.unwrap_or_else(|| shade(Vec2::new(column as f32 + 0.5, y))));
            }),
        }
    }
}

/// The pixels whose middles lie between two ends.
fn covered(ends: [f32; 2], count: usize) -> std::ops::Range<usize> {
    let [first, last] = ends.map(|end| ((end - 0.5).ceil() as usize).min(count));
    first.min(last)..last
}

/// Between the four nearest texels, from 0 to 1.
fn sample(texture: &ColorImage, spot: Vec2) -> Vec4 {
    let (corner, share) = ((spot - 0.5).floor(), (spot - 0.5).fract_gl());
    let texel = |right: f32, down: f32| {
        let at = (
            ((corner.x + right) as usize).min(texture.width() - 1),
            ((corner.y + down) as usize).min(texture.height() - 1),
        );
        Vec4::from_array(texture[at].to_array().map(f32::from))
    };
    let [upper, lower] = [0.0, 1.0].map(|down| texel(0.0, down).lerp(texel(1.0, down), share.x));
    upper.lerp(lower, share.y) / 255.0
}
