//! The controls of time.

use super::timeline;
use crate::diorama::Playback;
use crate::formats::table;
use crate::locale::{clock, tr};
use crate::mind::Tick;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Choice, Picker, TextField, layout};
use egui::{Id, Key, Modifiers, Ui, vec2};
use egui_phosphor::regular as icons;

const SPEEDS: [f64; 10] = [0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 600.0, 3600.0];
pub const FASTEST_OUTSIDE_TOWN: f64 = 10.0;

pub struct Transport {
    pub is_playing: bool,
    pub speed: f64,
    pub seed: u64,
    /// The seed as it is being typed.
    typed: Option<String>,
}

impl Default for Transport {
    fn default() -> Self {
        Self { is_playing: false, speed: 1.0, seed: 1, typed: None }
    }
}

impl Transport {
    pub fn show(&mut self, ui: &mut Ui, playback: &mut Playback) {
        ui.spacing_mut().item_spacing = vec2(GAP / 2.0, 2.0);
        if let Some(seconds) = timeline::show(ui, playback) {
            playback.seek(seconds);
            self.is_playing = false;
        }
        layout::line_from_end(ui, CONTROL + 2.0, |ui| {
            self.choose_seed(ui);
            ui.allocate_ui(vec2(96.0, CONTROL), |ui| {
                let name = |speed: f64| tr!("preview-speed", times = speed.to_string());
                let is_offered = |&speed: &f64| {
                    speed <= FASTEST_OUTSIDE_TOWN || playback.stage().clock().is_some()
                };
                let speeds = || {
                    SPEEDS
                        .into_iter()
                        .filter(is_offered)
                        .map(|speed| Choice::new(speed, name(speed)))
                        .collect()
                };
                self.speed = Picker::new(tr!("preview-pace"), name(self.speed))
                    .show(ui, speeds)
                    .unwrap_or(self.speed);
            });
            layout::rest(ui, |ui| self.buttons(ui, playback));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, playback: &mut Playback) {
        let (label, icon) = if self.is_playing {
            (tr!("preview-pause"), icons::PAUSE)
        } else {
            (tr!("preview-play"), icons::PLAY)
        };
        let is_typing =
            ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some());
        self.is_playing ^= Button::primary(label).icon_only(icon).pressed(ui)
            | (!is_typing && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space)));
        if Button::plain(tr!("preview-restart"))
            .icon_only(icons::ARROW_COUNTER_CLOCKWISE)
            .pressed(ui)
        {
            playback.seek(0.0);
        }
        // Time runs from left to right in every language.
        let mut steps = [
            (tr!("preview-step-back"), icons::SKIP_BACK, -1.0),
            (tr!("preview-step"), icons::SKIP_FORWARD, 1.0),
        ];
        if layout::is_mirrored() {
            steps.reverse();
        }
        for (label, icon, ticks) in steps {
            if Button::plain(label).icon_only(icon).pressed(ui) {
                playback.seek(
                    Tick::from_seconds(playback.wanted() + ticks * Tick(1).seconds()).seconds(),
                );
                self.is_playing = false;
            }
        }
        let tenths = (playback.wanted() * 10.0 + 1e-5) as u64 % 10;
        ui.add_space(GAP);
        let time = match playback.moment().world.town() {
            Some(_) => playback.date(playback.seconds()),
            None => format!("{}.{tenths}", clock(playback.wanted())),
        };
        ui.add(Style::Strong.text(time).one_line());
    }

    fn choose_seed(&mut self, ui: &mut Ui) {
        if Button::plain(tr!("preview-reseed")).icon_only(icons::SHUFFLE).pressed(ui) {
            self.seed = self.seed.wrapping_add(1);
        }
        let mut text = self.typed.take().unwrap_or_else(|| self.seed.to_string());
        let field = TextField::new(Id::new("seed"), &mut text, tr!("preview-seed")).without_hint();
        let field = ui.allocate_ui(vec2(72.0, CONTROL), |ui| ui.add(field)).inner;
        if field.has_focus() {
            self.typed = Some(text);
        } else if field.lost_focus() {
            self.seed = table::whole_number(&text).unwrap_or(self.seed);
        }
        ui.add(Style::Small.text(tr!("preview-seed")).one_line());
        ui.add_space(GAP);
    }
}
