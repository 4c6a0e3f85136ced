//! Cartoons as textures, drawn when first needed and dropped when no longer shown.

use super::theme::palette;
use super::{cache, photos};
use crate::figure::cartoon::{self, Mark, PORTRAIT_FRAME};
use crate::figure::{Appearance, Expression, Pose};
use egui::{Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureId, pos2, vec2};
use kurbo::PathEl;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

/// How many expressions a face has on each side of neutral.
const MOODS: f64 = 6.0;
/// Between the sizes that faces are drawn in, in pixels.
const SIDE_STEP: f32 = 14.0;
/// The most pixels tall that a moving figure is drawn.
const ROUGH: f32 = 352.0;
const LARGEST: f32 = 2048.0;

/// A face in a disc.
pub fn portrait(painter: &Painter, centre: Pos2, diameter: f32, looks: &Appearance, affinity: f64) {
    let stepped = ((affinity * MOODS).round() / MOODS) as f32;
    face(painter, centre, diameter, looks, Expression::of_affinity(stepped));
}

/// As [`portrait`], with any expression.
pub fn face(painter: &Painter, centre: Pos2, diameter: f32, looks: &Appearance, face: Expression) {
    let place = Rect::from_center_size(centre, egui::Vec2::splat(diameter));
    if !painter.clip_rect().intersects(place) {
        return;
    }
    let Expression { smile, brow, worry, open, sneer, eyes, gaze } = face;
    let (context, features) =
        (painter.ctx(), [smile, brow, worry, open, sneer, eyes, gaze].map(f32::to_bits));
    let (wanted, backdrop) = (side_for(context, diameter), palette(context).backdrop);
    let key = |pixels: f32| Id::new((looks, features, pixels as u32, backdrop));
    let pixels = cache::at_hand(context, wanted, &[wanted + SIDE_STEP, wanted - SIDE_STEP], key);
    let texture =
        cached(context, key(pixels), pixels, || draw_portrait(looks, face, pixels, backdrop));
    show(painter, texture, place);
}

/// A photograph in a disc. Returns false if there is none to show.
pub fn photo(painter: &Painter, centre: Pos2, diameter: f32, key: Id) -> bool {
    let (context, pixels) = (painter.ctx(), side_for(painter.ctx(), diameter) as u32);
    let Some(bytes) = photos::find(context, key) else { return false };
    let texture = cached(context, key.with(pixels), pixels as f32, || {
        let opaque = image::DynamicImage::from(photos::square(&bytes, pixels).ok()?.into_rgb8())
            .into_rgba8();
        in_disc(Pixmap::from_vec(opaque.into_raw(), tiny_skia::IntSize::from_wh(pixels, pixels)?)?)
    });
    show(painter, texture, Rect::from_center_size(centre, egui::Vec2::splat(diameter)));
    texture.is_some()
}

/// The edge of a disc. As a picture it costs far less than hundreds of outlines do.
pub fn ring(
    painter: &Painter,
    centre: Pos2,
    diameter: f32,
    (stroke, is_dashed): (egui::Stroke, bool),
) {
    let (scale, outer) = (painter.pixels_per_point(), diameter + stroke.width + 2.0);
    let pixels = (outer * scale).round();
    let key = Id::new((pixels as u32, stroke.width.to_bits(), stroke.color, is_dashed));
    let texture = cached(painter.ctx(), key, pixels, || {
        let (mut pixmap, radius) =
            (Pixmap::new(pixels as u32, pixels as u32)?, diameter / 2.0 * scale);
        let (mut paint, [red, green, blue, _]) = (Paint::default(), stroke.color.to_array());
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let stretch = std::f32::consts::TAU * radius / 14.0;
        let dash = StrokeDash::new(vec![stretch * 0.55, stretch * 0.45], 0.0).filter(|_| is_dashed);
        let pen = tiny_skia::Stroke { width: stroke.width * scale, dash, ..Default::default() };
        let circle = PathBuilder::from_circle(pixels / 2.0, pixels / 2.0, radius)?;
        pixmap.stroke_path(&circle, &paint, &pen, Transform::identity(), None);
        Some(pixmap)
    });
    show(painter, texture, Rect::from_center_size(centre, egui::Vec2::splat(outer)));
}

/// A whole figure standing on `feet`, with `scale` points to the metre.
pub fn figure(painter: &Painter, feet: Pos2, scale: f32, looks: &Appearance, pose: &Pose) {
    stand(painter, feet, vec2(scale, scale), looks, pose);
}

/// As [`figure`], with its gestures toward the right.
pub fn flipped_figure(painter: &Painter, feet: Pos2, scale: f32, looks: &Appearance, pose: &Pose) {
    stand(painter, feet, vec2(-scale, scale), looks, pose);
}

fn stand(painter: &Painter, feet: Pos2, scale: egui::Vec2, looks: &Appearance, pose: &Pose) {
    let (context, key) = (painter.ctx(), Id::new((looks.form, format!("{pose:.2?}"))));
    let mut is_new = false;
    let drawn = cache::get(context, key, || {
        is_new = true;
        let marks = cartoon::figure(looks.form, pose);
        (cartoon::bounds(&marks), marks)
    });
    let (frame, marks) = (drawn.0, &drawn.1);
    let corner = |x: f64, y: f64| feet + vec2(x as f32, y as f32) * scale;
    let place = Rect::from_min_max(corner(frame.x0, frame.y0), corner(frame.x1, frame.y1));
    if !painter.clip_rect().intersects(Rect::from_two_pos(place.min, place.max)) {
        return;
    }
    // Rounding the size up lets a figure that is growing reuse its picture.
    let pixels = ((place.height() * context.pixels_per_point() / 16.0).ceil() * 16.0).min(LARGEST);
    // A pose that is new in this frame is probably gone in the next, so it is first drawn roughly,
    // and stays so until the drag that brought it has ended.
    if is_new && pixels > ROUGH {
        context.request_repaint();
    }
    let is_moving = is_new
        || context.dragged_id().is_some() && cache::holds(context, key.with((looks, ROUGH as u32)));
    let pixels = if is_moving { pixels.min(ROUGH) } else { pixels };
    let texture = cached(context, key.with((looks, pixels as u32)), pixels, || {
        let mut pixmap = Pixmap::new(
            (f64::from(pixels) * frame.width() / frame.height()).ceil() as u32,
            pixels as u32,
        )?;
        draw(&mut pixmap, marks, frame, looks);
        Some(pixmap)
    });
    let shadow =
        egui::Shape::ellipse_filled(feet, vec2(0.36, 0.055) * scale.y, palette(context).shadow);
    painter.add(shadow);
    show(painter, texture, place);
}

/// Faces are drawn in a few sizes and shrunk a little, so that zooming does not redraw them all.
fn side_for(context: &Context, diameter: f32) -> f32 {
    (diameter * context.pixels_per_point() / SIDE_STEP).ceil() * SIDE_STEP
}

fn cached(
    context: &Context,
    key: Id,
    side: f32,
    draw: impl FnOnce() -> Option<Pixmap>,
) -> Option<TextureId> {
    cache::texture(context, "picture", key, side * side, || {
        let pixmap = draw()?;
        Some(ColorImage::from_rgba_premultiplied(
            [pixmap.width() as usize, pixmap.height() as usize],
            pixmap.data(),
        ))
    })
}

pub fn show(painter: &Painter, texture: Option<TextureId>, place: Rect) {
    if let Some(texture) = texture {
        painter.image(
            texture,
            place,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
}

fn draw_portrait(
    looks: &Appearance,
    face: Expression,
    pixels: f32,
    backdrop: Color32,
) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(pixels as u32, pixels as u32)?;
    pixmap.fill(tiny_skia::Color::from_rgba8(backdrop.r(), backdrop.g(), backdrop.b(), u8::MAX));
    draw(&mut pixmap, &cartoon::portrait(looks.form, face), PORTRAIT_FRAME, looks);
    in_disc(pixmap)
}

fn in_disc(mut pixmap: Pixmap) -> Option<Pixmap> {
    let pixels = pixmap.width() as f32;
    let mut disc = tiny_skia::Mask::new(pixmap.width(), pixmap.height())?;
    let circle = PathBuilder::from_circle(pixels / 2.0, pixels / 2.0, pixels / 2.0)?;
    disc.fill_path(&circle, FillRule::Winding, true, Transform::identity());
    pixmap.apply_mask(&disc);
    Some(pixmap)
}

fn draw(pixmap: &mut Pixmap, marks: &[Mark], frame: kurbo::Rect, looks: &Appearance) {
    let scale = pixmap.height() as f32 / frame.height() as f32;
    let transform =
        Transform::from_scale(scale, scale).pre_translate(-frame.x0 as f32, -frame.y0 as f32);
    for mark in marks {
        let Some(path) = skia_path(&mark.path) else { continue };
        let (mut paint, [red, green, blue]) = (Paint::default(), looks.colour(mark.paint).0);
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        match mark.stroke {
            None => pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None),
            Some(width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = tiny_skia::Stroke {
                    width: width as f32,
                    line_cap,
                    line_join,
                    ..Default::default()
                };
                pixmap.stroke_path(&path, &paint, &stroke, transform, None);
            }
        }
    }
}

fn skia_path(path: &kurbo::BezPath) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(by, to) => {
                builder.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(
                    a.x as f32,
                    a.y as f32,
                    b.x as f32,
                    b.y as f32,
                    to.x as f32,
                    to.y as f32,
                );
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
