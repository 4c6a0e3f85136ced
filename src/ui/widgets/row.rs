use super::layout::{from_end_of, from_start_of};
use super::{Face, focus_ring};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, ROUNDING, TOUCH, palette};
use egui::{Align2, Color32, Response, Sense, Ui, Widget, WidgetInfo, WidgetType, vec2};

/// An entry of a list or a menu.
#[derive(Default)]
pub struct Row {
    title: String,
    label: Option<String>,
    detail: Option<String>,
    face: Option<Face>,
    icon: Option<&'static str>,
    trailing: Option<String>,
    indent: f32,
    clearance: f32,
    wraps: bool,
    is_inert: bool,
    /// None for one that does something, and is not one of several to choose from.
    is_selected: Option<bool>,
}

impl Row {
    pub const HEIGHT: f32 = TOUCH + 2.0;
    pub const DETAILED_HEIGHT: f32 = Self::HEIGHT + GAP;
    pub const FACE: f32 = 36.0;
    /// From the start of a row that is not indented to the middle of its face.
    pub const FACE_INSET: f32 = GAP + Self::FACE / 2.0;

    pub fn new(title: impl ToString) -> Self {
        Self { title: title.to_string(), ..Self::default() }
    }

    /// What a screen reader says, where the title alone would not tell what choosing it does.
    pub fn label(self, label: impl ToString) -> Self {
        Self { label: Some(label.to_string()), ..self }
    }

    pub fn detail(self, detail: Option<impl ToString>) -> Self {
        Self { detail: detail.map(|detail| detail.to_string()), ..self }
    }

    pub fn face(self, face: impl Into<Option<Face>>) -> Self {
        Self { face: face.into(), ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn trailing(self, trailing: Option<impl ToString>) -> Self {
        Self { trailing: trailing.map(|trailing| trailing.to_string()), ..self }
    }

    pub fn indent(self, indent: f32) -> Self {
        Self { indent, ..self }
    }

    /// Leaves this much room at the end, for a button.
    pub fn keep_clear(self, clearance: f32) -> Self {
        Self { clearance, ..self }
    }

    /// Lets a long title take a second line.
    pub fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// It only tells, and cannot be pressed.
    pub fn inert(self) -> Self {
        Self { is_inert: true, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self }
    }
}

impl Widget for Row {
    fn ui(self, ui: &mut Ui) -> Response {
        let (colours, height) = (
            palette(ui.ctx()),
            if self.detail.is_some() { Self::DETAILED_HEIGHT } else { Self::HEIGHT },
        );
        let (place, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), height),
            if self.is_inert { Sense::hover() } else { Sense::click() },
        );
        let label = self.label.as_ref().unwrap_or(&self.title);
        response.widget_info(|| match self.is_inert {
            true => WidgetInfo::labeled(WidgetType::Label, true, label),
            false => WidgetInfo {
                selected: self.is_selected,
                ..WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), label)
            },
        });
        focus_ring(ui, &response.clone().with_new_rect(place.shrink(3.0)), ROUNDING);
        if let Some(detail) = &self.detail {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
        }
        if !ui.is_rect_visible(place) {
            return response;
        }
        let (painter, middle) = (ui.painter(), place.center().y);
        let is_selected = self.is_selected == Some(true);
        let fill = if is_selected { colours.selected } else { Color32::TRANSPARENT };
        painter.rect_filled(
            place,
            ROUNDING,
            if response.hovered() && !self.is_inert { colours.hovered(fill) } else { fill },
        );

        let mut inset = self.indent + GAP;
        if let Some(face) = self.face {
            face.paint(
                painter,
                from_start_of(place, self.indent + Self::FACE_INSET, middle).0,
                Self::FACE,
            );
            inset += Self::FACE + GAP;
        } else if let Some(icon) = self.icon {
            let (at, _) = from_start_of(place, inset + 12.0, middle);
            Style::Title.text(icon).colour(colours.muted).paint(painter, at, Align2::CENTER_CENTER);
            inset += 24.0 + GAP;
        }
        let mut room = place.width() - inset - GAP - self.clearance;
        if let Some(trailing) = &self.trailing {
            let (at, anchor) = from_end_of(place, GAP, middle);
            room -= Style::Small.text(trailing).paint(painter, at, anchor).width() + GAP;
        }
        let style = if is_selected || self.detail.is_some() { Style::Strong } else { Style::Body };
        let lines = match &self.detail {
            Some(detail) => {
                vec![(style.text(&self.title), -10.0), (Style::Small.text(detail), 10.0)]
            }
            None => vec![(style.text(&self.title), 0.0)],
        };
        for (text, drop) in lines {
            let (at, anchor) = from_start_of(place, inset, middle + drop);
            let wrapped = self
                .wraps
                .then(|| text.set(ui.ctx(), room))
                .filter(|block| block.size().y <= height);
            wrapped
                .unwrap_or_else(|| text.one_line().set(ui.ctx(), room))
                .paint(painter, at, anchor);
        }
        response
    }
}
