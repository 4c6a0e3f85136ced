//! Small pictures of what can be put in a scene. The GPU draws one view in each frame, so these are
//! drawn once without it.

use crate::diorama::{Addition, Arrangement, Camera, Frame, Lens, Piece, Playback};
use crate::model::work::Item;
use crate::model::{Ground, Model, Scene, Terrain};
use crate::ui::theme::{palette, translucent};
use crate::ui::{cache, pictures};
use crate::world::Stage;
use egui::{Color32, ColorImage, Id, Painter, Rect};
use glam::{Affine3A, Vec2, Vec3};
use std::sync::Arc;

pub const SIZE: egui::Vec2 = egui::vec2(88.0, 62.0);
/// They are drawn this many times as large, and shrunk to smooth their edges.
const OVERSIZE: f32 = 2.0;

pub fn paint(painter: &Painter, place: Rect, name: &str, addition: &Addition) {
    show(painter, place, Id::new(name), |size| frame(addition, size));
}

pub fn paint_item(painter: &Painter, place: Rect, item: &Item) {
    show(painter, place, Id::new((item.form, item.colour)), |size| {
        let (height, distance) =
            if item.form.radius().is_some() { (0.6, 2.9) } else { (0.09, 0.8) };
        let mut frame = Frame::new(
            Lens::new(Camera::new(Vec3::Y * height, 0.5, 0.5, distance), size),
            Terrain::Sand,
        );
        frame.item(item);
        Some(frame)
    });
}

fn show(painter: &Painter, place: Rect, key: Id, frame: impl FnOnce(Vec2) -> Option<Frame>) {
    let size = Vec2::new(SIZE.x, SIZE.y) * (OVERSIZE * painter.pixels_per_point()).round();
    let texture = cache::texture(
        painter.ctx(),
        "thumbnail",
        key.with(size.x as u32),
        size.x * size.y,
        || Some(draw(&frame(size)?)),
    );
    painter.rect_filled(place, 6.0, palette(painter.ctx()).ground);
    pictures::show(painter, texture, place);
}

fn frame(addition: &Addition, size: Vec2) -> Option<Frame> {
    let mut alone = Arrangement::of(&Scene::default());
    let piece = alone.add(addition, Ground::default())?;
    let mut footprint = piece.footprint(&alone.scene)?;
    let is_room = matches!(addition, Addition::Kit(_));
    let height =
        if matches!(piece, Piece::Building(_)) && !is_room { 3.4 } else { footprint.height };
    let across = footprint.size[0].hypot(footprint.size[1]) as f32;
    let distance = (across * 1.55).max(height * 2.15 + across * 0.7);
    let camera = Camera::new(
        Vec3::Y * height * 0.48,
        0.5,
        if is_room || height < 0.2 { 0.8 } else { 0.4 },
        distance,
    );
    let stage = Stage::new(Arc::new(Model::default()), Arc::new(alone.scene)).ok()?;
    let mut frame = Playback::new(Arc::new(stage), 1)
        .frame_with(Lens::new(camera, size), &mut |_, _| f32::from(is_room));
    if let Piece::Place(_) = piece {
        for share in [1.0, 0.06] {
            footprint.size[0] *= share;
            frame.outline(&footprint, 1.0);
        }
    }
    Some(frame)
}

/// With flat faces and no shadows, on a clear ground.
fn draw(frame: &Frame) -> ColorImage {
    let [width, height] = frame.lens.size.to_array().map(|side| side as usize);
    let (mut image, mut depths) =
        (ColorImage::filled([width, height], Color32::TRANSPARENT), vec![f32::MAX; width * height]);
    let solids = Frame::meshes().zip(&frame.solids);
    for ((shape, detail), copies) in
        solids.chain([(Frame::VEIL, &frame.veils)]).filter(|(_, copies)| !copies.is_empty())
    {
        let mesh = shape.mesh(detail);
        for (copy, triangle) in copies
            .iter()
            .filter(|copy| copy.colour[3] > 0)
            .flat_map(|copy| mesh.triangles.iter().map(move |it| (copy, it)))
        {
            let corners @ [a, b, c] = triangle.map(|index| {
                Affine3A::from_cols_array(&copy.columns)
                    .transform_point3(mesh.positions[index as usize])
            });
            let light = 0.78 + 0.24 * (b - a).cross(c - a).normalize_or_zero().dot(Camera::SUN);
            let [red, green, blue, _] =
                copy.colour.map(|channel| (f32::from(channel) * light) as u8);
            let [Some(a), Some(b), Some(c)] = corners.map(|corner| frame.lens.project(corner))
            else {
                continue;
            };
            let away = Vec3::from_array(
                corners.map(|corner| frame.lens.to_screen.project_point3(corner).z),
            );
            let (low, high) = (
                a.min(b).min(c).as_usizevec2(),
                a.max(b).max(c).ceil().min(frame.lens.size).as_usizevec2(),
            );
            for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
                let at = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
                let shares = Vec3::new(
                    (b - at).perp_dot(c - at),
                    (c - at).perp_dot(a - at),
                    (a - at).perp_dot(b - at),
                ) / (b - a).perp_dot(c - a);
                if shares.min_element() >= 0.0 && shares.dot(away) < depths[y * width + x] {
                    (depths[y * width + x], image[(x, y)]) =
                        (shares.dot(away), translucent([red, green, blue, u8::MAX]));
                }
            }
        }
    }
    image
}
