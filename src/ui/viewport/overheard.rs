//! What people near the camera are saying, over their heads.

use super::View;
use crate::diorama::Playback;
use crate::model::town::Tone;
use crate::ui::text::{Block, Style, shortened};
use crate::ui::theme::palette;
use egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2};
use glam::Vec3;

/// Between the words and the edges of their bubble, both sides together.
pub const MARGIN: Vec2 = Vec2::new(16.0, 8.0);
const WIDTH: f32 = 210.0;
/// So many are shown, of so many of the nearest people.
const MOST: (usize, usize) = (4, 60);
/// In letters.
const LONGEST: usize = 160;
/// Townsfolk are overheard where a metre is at least so many points.
const AUDIBLE: f32 = 16.0;

pub struct Bubble {
    /// Over the speaker.
    pub at: Pos2,
    pub words: Block,
    /// Whether it is called out, and no small talk.
    pub is_cry: bool,
}

/// News comes before small talk. `language` is that of the sayings.
pub fn bubbles(ui: &Ui, playback: &Playback, view: &View, language: &str) -> Vec<Bubble> {
    let (town, colours) = (playback.moment().world.town(), palette(ui.ctx()));
    let mut all: Vec<_> = playback
        .moment()
        .cries()
        .map(|(who, words)| (who, (None, shortened(words, LONGEST))))
        .collect();
    if let Some(town) = town {
        let near = playback
            .in_sight(&view.lens, MOST.1)
            .into_iter()
            .filter(|&(scale, who)| scale >= AUDIBLE && !town.is_home(who));
        all.extend(near.filter_map(|(_, who)| {
            town.saying(who, language).map(|(tone, words)| (who, (Some(tone), words)))
        }));
    }
    all.sort_by_key(|(_, (tone, _))| matches!(tone, Some(Tone::Idle | Tone::Uneasy)));
    let bubbles = all.into_iter().filter_map(|(who, (tone, words))| {
        let colour = match tone {
            Some(Tone::Ill) => colours.hostile,
            Some(Tone::Well) => colours.warm,
            _ => colours.ink,
        };
        let at = view
            .project(playback.crown(who) + Vec3::Y * 0.2)
            .filter(|it| view.place.contains(*it))?;
        Some(Bubble {
            at,
            is_cry: tone.is_none(),
            words: Style::Small.text(words).colour(colour).set(ui.ctx(), WIDTH),
        })
    });
    bubbles.take(MOST.0).collect()
}

pub fn paint(painter: &Painter, place: Rect, words: &Block) {
    painter.rect(
        place,
        10.0,
        palette(painter.ctx()).paper,
        Stroke::new(1.0, words.colour),
        StrokeKind::Inside,
    );
    words.paint(painter, place.center(), Align2::CENTER_CENTER);
}
