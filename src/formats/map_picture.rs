//! A map as an SVG picture, for a report or a slide.

use super::xml::{Element, spaced};
use crate::figure::cartoon::{self, PORTRAIT_FRAME};
use crate::figure::{Appearance, Expression};
use crate::model::Colour;
use base64::Engine;
use kurbo::{Point, Rect};

/// A picture being drawn, in points, with y downward.
pub struct Picture {
    bounds: Rect,
    elements: Vec<Element>,
}

/// A colour with its opacity, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Ink(pub Colour, pub f32);

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub is_dashed: bool,
}

impl Picture {
    /// One that shows `bounds`, on paper of this colour.
    pub fn new(bounds: Rect, title: &str, paper: Colour) -> Self {
        let mut picture = Self { bounds, elements: vec![Element::new("title").text(title)] };
        let Rect { x0, y0, x1, y1 } = bounds;
        picture.fill(&[(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from), Ink(paper, 1.0));
        picture
    }

    pub fn fill(&mut self, corners: &[Point], Ink(colour, opacity): Ink) {
        let polygon =
            Element::new("polygon").with("points", points(corners)).with("fill-rule", "evenodd");
        self.elements.push(polygon.with("fill", colour).with("fill-opacity", opacity));
    }

    pub fn line(&mut self, path: &[Point], pen: Pen) {
        self.elements.push(stroked(Element::new("polyline").with("points", points(path)), pen));
    }

    pub fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.elements.push(stroked(circle(centre, radius), pen));
    }

    /// One line of text, by its middle.
    pub fn words(
        &mut self,
        middle: Point,
        words: &str,
        (size, is_bold): (f32, bool),
        colour: Colour,
    ) {
        let text = Element::new("text")
            .with("x", format!("{:.1}", middle.x))
            .with("y", format!("{:.1}", middle.y + f64::from(size) * 0.36))
            .with("text-anchor", "middle")
            .with("font-size", size)
            .with_some("font-weight", is_bold.then_some("bold"))
            .with("fill", colour);
        self.elements.push(text.text(words));
    }

    /// A face in a disc: a photograph, given as PNG, or else the drawing.
    pub fn face(
        &mut self,
        (centre, radius): (Point, f64),
        (looks, mood): (&Appearance, f64),
        photo: Option<&[u8]>,
        backdrop: Colour,
    ) {
        let (id, frame) = (format!("disc-{}", self.elements.len()), PORTRAIT_FRAME);
        let disc = || circle(Point::ZERO, frame.x1);
        let content = match photo {
            Some(png) => vec![
                Element::new("image")
                    .with("x", frame.x0)
                    .with("y", frame.y0)
                    .with("width", frame.width())
                    .with("height", frame.height())
                    .with(
                        "href",
                        format!(
                            "data:image/png;base64,{}",
                            base64::prelude::BASE64_STANDARD.encode(png)
                        ),
                    ),
            ],
            None => cartoon::portrait(looks.form, Expression::of_affinity(mood as f32))
                .into_iter()
                .map(|mark| {
                    let (path, colour) = (
                        Element::new("path").with("d", mark.path.to_svg()),
                        looks.colour(mark.paint),
                    );
                    match mark.stroke {
                        Some(width) => stroked(
                            path,
                            Pen { ink: Ink(colour, 1.0), width: width as f32, is_dashed: false },
                        ),
                        None => path.with("fill", colour),
                    }
                })
                .collect(),
        };
        let group = Element::new("g")
            .with(
                "transform",
                format!(
                    "translate({:.1} {:.1}) scale({:.3})",
                    centre.x,
                    centre.y,
                    radius / frame.x1
                ),
            )
            .with("clip-path", format!("url(#{id})"));
        self.elements.push(Element::new("clipPath").with("id", id).child(disc()));
        self.elements.push(group.child(disc().with("fill", backdrop)).children(content));
    }

    pub fn into_svg(self) -> String {
        let Rect { x0, y0, .. } = self.bounds;
        let (width, height) = (self.bounds.width().round(), self.bounds.height().round());
        Element::new("svg")
            .with("xmlns", "http://www.w3.org/2000/svg")
            .with("width", width)
            .with("height", height)
            .with("viewBox", spaced([x0.round(), y0.round(), width, height]))
            .with("font-family", "Noto Sans, sans-serif")
            .with("stroke-linecap", "round")
            .with("stroke-linejoin", "round")
            .children(self.elements)
            .to_document()
    }
}

fn points(path: &[Point]) -> String {
    spaced(path.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)))
}

fn circle(centre: Point, radius: f64) -> Element {
    let [x, y, radius] = [centre.x, centre.y, radius].map(|number| format!("{number:.2}"));
    Element::new("circle").with("cx", x).with("cy", y).with("r", radius)
}

fn stroked(element: Element, Pen { ink: Ink(colour, opacity), width, is_dashed }: Pen) -> Element {
    element
        .with("fill", "none")
        .with("stroke", colour)
        .with_some("stroke-opacity", (opacity < 1.0).then_some(opacity))
        .with("stroke-width", width)
        .with_some("stroke-dasharray", is_dashed.then_some("5 6"))
}
