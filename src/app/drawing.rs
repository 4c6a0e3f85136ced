//! A drawing kept as a list of marks, so that the screen and a saved picture show the same.

use crate::formats::map_picture::{Ink, Pen, Picture};
use crate::locale::{Message, msg};
use crate::model::Colour;
use crate::ui::photos;
use crate::ui::text::{Block, Text};
use crate::ui::theme::{self, LIGHT};
use crate::ui::widgets::{Face, Ring};
use egui::{Align2, Color32, Context, Mesh, Painter, Pos2, Rect, Shape, Stroke};
use resvg::usvg;

/// A longer label is cut short. A title may be several times as long.
pub const LONGEST_LABEL: f32 = 230.0;
/// How many pixels a saved PNG has to the point.
const PNG_SCALE: f32 = 2.0;

#[derive(Default)]
pub struct Drawing(Vec<Mark>);

enum Mark {
    /// An outline, and convex pieces that fill it.
    Fill(Vec<Pos2>, Vec<[Pos2; 4]>, Color32),
    Line {
        path: Vec<Pos2>,
        stroke: Stroke,
        is_dashed: bool,
    },
    Words(Text, Block, Pos2),
    Face(Face, Pos2, f32),
}

impl Drawing {
    pub fn fill(&mut self, outline: Vec<Pos2>, pieces: Vec<[Pos2; 4]>, colour: Color32) {
        self.0.push(Mark::Fill(outline, pieces, colour));
    }

    pub fn fill_rect(&mut self, place: Rect, colour: Color32) {
        let corners =
            [place.left_top(), place.right_top(), place.right_bottom(), place.left_bottom()];
        self.fill(corners.into(), vec![corners], colour);
    }

    pub fn line(&mut self, path: impl Into<Vec<Pos2>>, stroke: Stroke) {
        self.0.push(Mark::Line { path: path.into(), stroke, is_dashed: false });
    }

    pub fn dashed(&mut self, path: impl Into<Vec<Pos2>>, stroke: Stroke) {
        self.0.push(Mark::Line { path: path.into(), stroke, is_dashed: true });
    }

    pub fn arrow(&mut self, [from, to]: [Pos2; 2], stroke: Stroke, is_dashed: bool) {
        let back = (from - to).normalized() * (6.0 + 2.0 * stroke.width);
        self.0.push(Mark::Line { path: vec![from, to], stroke, is_dashed });
        self.line([to + back + back.rot90() * 0.5, to, to + back - back.rot90() * 0.5], stroke);
    }

    /// Sets coloured words on one line, wherever `place` finds room for their size. Returns where.
    pub fn words(
        &mut self,
        context: &Context,
        text: Text,
        place: impl FnOnce(egui::Vec2) -> Option<Rect>,
    ) -> Option<Rect> {
        let block = text
            .clone()
            .one_line()
            .set(context, if text.size_and_weight().0 > 20.0 { 4.0 } else { 1.0 } * LONGEST_LABEL);
        let place = place(block.size())?;
        self.0.push(Mark::Words(text, block, place.center()));
        Some(place)
    }

    pub fn face(&mut self, face: Face, centre: Pos2, diameter: f32) {
        self.0.push(Mark::Face(face, centre, diameter));
    }

    /// Faces may hang over the edge of what `painter` clips to.
    pub fn paint(&self, painter: &Painter, unclipped: &Painter) {
        for mark in &self.0 {
            match mark {
                Mark::Fill(_, pieces, colour) => _ = painter.add(mesh(pieces, *colour)),
                Mark::Line { path, stroke, is_dashed: true } => {
                    painter.extend(Shape::dashed_line(path, *stroke, 6.0, 5.0))
                }
                Mark::Line { path, stroke, .. } => _ = painter.line(path.clone(), *stroke),
                Mark::Words(_, block, centre) => {
                    _ = block.paint(unclipped, *centre, Align2::CENTER_CENTER)
                }
                Mark::Face(face, centre, diameter) => face.paint(unclipped, *centre, *diameter),
            }
        }
    }

    /// Faces are ringed as in the light theme.
    pub fn to_svg(&self, context: &Context, bounds: Rect, title: &str) -> String {
        let mut picture = Picture::new(
            kurbo::Rect::from_points(point(bounds.min), point(bounds.max)),
            title,
            ink(LIGHT.paper).0,
        );
        let points = |path: &[Pos2]| path.iter().copied().map(point).collect::<Vec<_>>();
        let pen = |stroke: Stroke, is_dashed| Pen {
            ink: ink(stroke.color),
            width: stroke.width,
            is_dashed,
        };
        for mark in &self.0 {
            match mark {
                Mark::Fill(outline, _, colour) => picture.fill(&points(outline), ink(*colour)),
                Mark::Line { path, stroke, is_dashed } => {
                    picture.line(&points(path), pen(*stroke, *is_dashed))
                }
                Mark::Words(text, block, centre) => picture.words(
                    point(*centre),
                    text.words(),
                    text.size_and_weight(),
                    ink(block.colour).0,
                ),
                Mark::Face(face, centre, diameter) => {
                    let (centre, radius) = (point(*centre), f64::from(diameter / 2.0));
                    let photo =
                        face.photo.and_then(|key| photos::png(&photos::find(context, key)?));
                    if !face.is_blank {
                        picture.face(
                            (centre, radius),
                            (&face.looks, face.mood),
                            photo.as_deref(),
                            ink(LIGHT.backdrop).0,
                        );
                    }
                    picture.ring(
                        centre,
                        radius,
                        pen(face.ring.stroke(&theme::LIGHT), face.ring == Ring::Dashed),
                    );
                }
            }
        }
        picture.into_svg()
    }
}

pub fn png_of(svg: &str) -> Result<Vec<u8>, Message> {
    let failed = |cause: &dyn std::fmt::Display| msg!("io-other", cause = cause.to_string());
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        crate::formats::fonts::bundled()
            .iter()
            .for_each(|bytes| fonts.load_font_data(bytes.to_vec()));
        fonts.load_system_fonts();
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &Default::default(), &resolvers)
        .map_err(|error| failed(&error))?;
    let size = tree.size().to_int_size().scale_by(PNG_SCALE).ok_or_else(|| msg!("job-failed"))?;
    let mut pixmap =
        tiny_skia::Pixmap::new(size.width(), size.height()).ok_or_else(|| msg!("job-failed"))?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(PNG_SCALE, PNG_SCALE),
        &mut pixmap.as_mut(),
    );
    pixmap.encode_png().map_err(|error| failed(&error))
}

fn mesh(pieces: &[[Pos2; 4]], colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for corners in pieces {
        let first = mesh.vertices.len() as u32;
        corners.iter().for_each(|&corner| mesh.colored_vertex(corner, colour));
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
    mesh
}

fn point(at: Pos2) -> kurbo::Point {
    kurbo::Point::new(at.x.into(), at.y.into())
}

fn ink(colour: Color32) -> Ink {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Ink(Colour([red, green, blue]), (f32::from(alpha) / 2.55).round() / 100.0)
}
