//! Words on screen. Every widget sets its text through [`Text`].

mod fonts;
mod shaped;

#[cfg(feature = "web")]
pub use fonts::carry;
pub use fonts::{egui_styles, install};
pub use shaped::{Shaped, is_needed_for as needs_shaping};

use super::theme::palette;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, Context, Galley, Painter, Pos2, Rect, Response, Sense, Ui, Vec2, Widget,
    WidgetInfo, WidgetType, vec2,
};
use std::sync::Arc;

/// The sizes and weights of type. None is under 14 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Display,
    Title,
    Heading,
    Strong,
    Body,
    /// Small and bold, as above a list.
    Caption,
    Small,
}

/// Some words, with how to set them.
#[derive(Clone)]
pub struct Text {
    words: String,
    style: Style,
    colour: Option<Color32>,
    wraps: bool,
}

/// Text that has been set, and can be painted anywhere.
pub struct Block {
    setting: Setting,
    pub colour: Color32,
}

enum Setting {
    Simple(Arc<Galley>),
    Shaped(Arc<Shaped>),
}

impl Style {
    pub fn text(self, words: impl ToString) -> Text {
        Text { words: words.to_string(), style: self, colour: None, wraps: true }
    }
}

impl Text {
    /// Without this, small text is muted and the rest is ink.
    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Cuts the text short where it would otherwise wrap.
    pub fn one_line(self) -> Self {
        Self { wraps: false, ..self }
    }

    pub fn words(&self) -> &str {
        &self.words
    }

    /// The size in points, and whether it is bold.
    pub fn size_and_weight(&self) -> (f32, bool) {
        (self.style.size(), self.style.is_bold())
    }

    pub fn set(&self, context: &Context, width: f32) -> Block {
        let colours = palette(context);
        let usual = if matches!(self.style, Style::Small | Style::Caption) {
            colours.muted
        } else {
            colours.ink
        };
        let (colour, width) = (self.colour.unwrap_or(usual), width.max(1.0).floor());
        if needs_shaping(&self.words) {
            return Block { setting: Setting::Shaped(Shaped::of(context, self, width)), colour };
        }
        let mut job =
            LayoutJob::simple(self.words.clone(), self.style.font(), Color32::PLACEHOLDER, width);
        if !self.wraps {
            (job.wrap, job.break_on_newline) = (TextWrapping::truncate_at_width(width), false);
        }
        job.halign = super::widgets::layout::column().horizontal_align();
        Block { setting: Setting::Simple(context.fonts_mut(|fonts| fonts.layout_job(job))), colour }
    }

    /// Paints on one line, as long as it takes.
    pub fn paint(&self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        self.set(painter.ctx(), f32::INFINITY).paint(painter, at, anchor)
    }

    /// As [`Self::paint`], on a patch that keeps it legible over a drawing.
    pub fn paint_on_paper(&self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        let block = self.clone().one_line().set(painter.ctx(), 220.0);
        let patch = anchor.anchor_size(at, block.size() + vec2(10.0, 2.0));
        painter.rect_filled(patch, 6.0, palette(painter.ctx()).paper.gamma_multiply(0.8));
        block.paint(painter, patch.center(), Align2::CENTER_CENTER);
        patch
    }
}

impl Block {
    pub fn size(&self) -> Vec2 {
        match &self.setting {
            Setting::Simple(galley) => galley.size(),
            Setting::Shaped(shaped) => shaped.size,
        }
    }

    /// Puts the `anchor` of the block at `at`.
    pub fn paint(&self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        let place = anchor.anchor_size(at, self.size());
        match &self.setting {
            Setting::Simple(galley) => painter.galley(
                place.min - vec2(galley.rect.min.x, 0.0),
                galley.clone(),
                self.colour,
            ),
            Setting::Shaped(shaped) => shaped.paint(painter, place.min, self.colour),
        }
        place
    }
}

impl Widget for Text {
    fn ui(self, ui: &mut Ui) -> Response {
        let block = self.set(ui.ctx(), ui.available_width());
        let (place, response) = ui.allocate_exact_size(block.size(), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &self.words));
        if matches!(self.style, Style::Display | Style::Title | Style::Heading) {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_level(1));
        }
        block.paint(ui.painter(), place.min, Align2::LEFT_TOP);
        response
    }
}

/// A name that is short enough to leave room for the sentence that it is put in.
pub fn shortened(name: &str, most: usize) -> String {
    name.chars().take(most).chain(name.chars().nth(most).map(|_| '…')).collect()
}
