use crate::figure::Appearance;
use crate::model::{Model, PersonId, Standing};
use crate::ui::theme::{Palette, palette};
use crate::ui::{photos, pictures};
use egui::{Id, Painter, Pos2, Stroke, Ui, Vec2};

/// A Person, as they are shown everywhere.
#[derive(Clone, Copy)]
pub struct Face {
    pub looks: Appearance,
    pub photo: Option<Id>,
    /// The affinity that the face shows.
    pub mood: f64,
    pub ring: Ring,
    pub is_faded: bool,
    /// Only the ring is drawn, as for the edge of a face behind another.
    pub is_blank: bool,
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
        let photo = model.persons.get(person).and_then(|person| person.photo.as_deref());
        Self { photo: photo.map(photos::key), ..Self::new(Appearance::of(model, person)) }
    }

    pub fn new(looks: Appearance) -> Self {
        Self { looks, photo: None, mood: 0.15, ring: Ring::Faint, is_faded: false, is_blank: false }
    }

    pub fn mood(self, mood: f64) -> Self {
        Self { mood, ..self }
    }

    pub fn ring(self, ring: Ring) -> Self {
        Self { ring, ..self }
    }

    pub fn faded(self, is_faded: bool) -> Self {
        Self { is_faded, ..self }
    }

    pub fn show(self, ui: &mut Ui, diameter: f32) {
        let (_, place) = ui.allocate_space(Vec2::splat(diameter));
        self.paint(ui.painter(), place.center(), diameter);
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, diameter: f32) {
        if !painter.clip_rect().expand(diameter).contains(centre) {
            return;
        }
        if self.is_faded {
            let mut faint = painter.clone();
            faint.multiply_opacity(0.55);
            return self.faded(false).paint(&faint, centre, diameter);
        }
        let (colours, radius) = (palette(painter.ctx()), diameter / 2.0);
        if self.ring == Ring::Selected {
            painter.circle_filled(centre, radius + 7.0, colours.accent.gamma_multiply(0.22));
        }
        if !self.is_blank
            && !self.photo.is_some_and(|photo| pictures::photo(painter, centre, diameter, photo))
        {
            pictures::portrait(painter, centre, diameter, &self.looks, self.mood);
        }
        let is_dashed = self.ring == Ring::Dashed;
        pictures::ring(
            painter,
            centre,
            diameter + if is_dashed { 3.0 } else { -2.0 },
            (self.ring.stroke(colours), is_dashed),
        );
    }
}

impl Ring {
    pub fn of(standing: Standing) -> Self {
        if standing == Standing::SetHere { Self::Solid } else { Self::Dashed }
    }

    pub fn stroke(self, colours: &Palette) -> Stroke {
        match self {
            Self::Faint => Stroke::new(1.5, colours.line),
            Self::Solid => Stroke::new(2.0, colours.ink),
            Self::Dashed => Stroke::new(2.0, colours.muted),
            Self::Selected => Stroke::new(3.0, colours.accent),
        }
    }
}
