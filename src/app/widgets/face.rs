use crate::app::pictures;
use crate::app::theme::palette;
use crate::figure::Appearance;
use crate::model::{Model, PersonId};
use eframe::egui::{Painter, Pos2, Shape, Stroke, Ui, Vec2};
use std::f32::consts::TAU;

/// A Person, as they are shown everywhere.
#[derive(Clone, Copy)]
pub struct Face {
    pub looks: Appearance,
    /// The affinity that the face shows.
    pub mood: f64,
    pub ring: Ring,
}

/// The edge of a face.
#[derive(Clone, Copy, PartialEq)]
pub enum Ring {
    Faint,
    /// For a value that is set here.
    Solid,
    /// For one that is inherited.
    Dashed,
    Selected,
}

impl Face {
    pub fn of(model: &Model, person: &PersonId) -> Self {
        Self::new(Appearance::of(model, person))
    }

    pub fn new(looks: Appearance) -> Self {
        Self { looks, mood: 0.15, ring: Ring::Faint }
    }

    pub fn mood(self, mood: f64) -> Self {
        Self { mood, ..self }
    }

    pub fn ring(self, ring: Ring) -> Self {
        Self { ring, ..self }
    }

    pub fn show(self, ui: &mut Ui, diameter: f32) {
        let (_, place) = ui.allocate_space(Vec2::splat(diameter));
        self.paint(ui.painter(), place.center(), diameter);
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, diameter: f32) {
        let (colours, radius) = (palette(painter.ctx()), diameter / 2.0);
        if self.ring == Ring::Selected {
            painter.circle_filled(centre, radius + 7.0, colours.accent.gamma_multiply(0.22));
        }
        pictures::portrait(painter, centre, diameter, &self.looks, self.mood);
        let stroke = match self.ring {
            Ring::Faint => Stroke::new(1.5, colours.line),
            Ring::Solid => Stroke::new(2.0, colours.ink),
            Ring::Selected => Stroke::new(3.0, colours.accent),
            Ring::Dashed => {
                let on_rim = |step: f32| centre + Vec2::angled(step * TAU / 16.0) * (radius + 1.5);
                let dash = |step| [on_rim(step), on_rim(step + 0.55)];
                let stroke = Stroke::new(2.0, colours.muted);
                return painter
                    .extend((0..16).map(|step| Shape::line_segment(dash(step as f32), stroke)));
            }
        };
        painter.circle_stroke(centre, radius - 1.0, stroke);
    }
}
