//! One run, played as it happens.

use super::playback::Playback;
use super::{Cast, feed, feelings, rules, stage};
use crate::app::Desk;
use crate::app::text::Style;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::{Button, layout, segments};
use crate::locale::tr;
use crate::mind::Who;
use crate::world::Stage;
use eframe::egui::Ui;
use egui_phosphor::regular as icons;
use std::sync::Arc;

pub struct Watch {
    pub tab: Tab,
    seed: u64,
    speed: u8,
    is_playing: bool,
    playback: Option<Playback>,
    /// With the cast that it was set for.
    outlook: Option<(Cast, stage::Outlook)>,
    /// Whose feelings are shown.
    subject: Who,
}

/// What is shown beside the scene.
#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Events,
    Feelings,
    Rules,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            tab: Tab::Events,
            seed: 1,
            speed: 1,
            is_playing: false,
            playback: None,
            outlook: None,
            subject: Who(0),
        }
    }
}

impl Watch {
    /// Plays from the beginning, with this seed or else the last.
    pub fn start(&mut self, seed: Option<u64>) {
        (self.playback, self.outlook, self.is_playing) = (None, None, true);
        self.seed = seed.unwrap_or(self.seed);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        (cast, stage): (&Cast, &Arc<Stage>),
        heading: &mut dyn FnMut(&mut Ui),
    ) {
        self.outlook.take_if(|(known, _)| known != cast);
        let kept = self.playback.take().filter(|it| Arc::ptr_eq(it.world.stage(), stage));
        let mut playback = kept.unwrap_or_else(|| Playback::new(stage.clone(), self.seed));
        if self.is_playing {
            // A long wait for a frame, as when another workspace was shown, is not played through.
            let waited = f64::from(ui.input(|input| input.stable_dt).min(0.25));
            playback.advance(waited * f64::from(self.speed));
            ui.ctx().request_repaint();
        }
        layout::details_panel(ui, |ui| self.details(ui, desk, &playback));
        let mut restarts = false;
        layout::centre(ui, |ui| {
            heading(ui);
            layout::footer(ui, "transport", |ui| restarts = self.transport(ui, &playback));
            let (_, outlook) =
                self.outlook.get_or_insert_with(|| (cast.clone(), Default::default()));
            outlook.show(ui, &playback);
        });
        match restarts {
            true => ui.ctx().request_repaint(),
            false => self.playback = Some(playback),
        }
    }

    fn details(&mut self, ui: &mut Ui, desk: &Desk, playback: &Playback) {
        let tabs = [
            (Tab::Events, tr!("preview-events")),
            (Tab::Feelings, tr!("preview-feelings")),
            (Tab::Rules, tr!("preview-rules")),
        ];
        layout::line(ui, CONTROL, |ui| segments(ui, &mut self.tab, tabs));
        match self.tab {
            Tab::Events => feed::show(ui, playback),
            Tab::Feelings => feelings::show(ui, playback, &mut self.subject),
            Tab::Rules => rules::show(ui, desk),
        }
    }

    /// Returns whether the run is to start again.
    fn transport(&mut self, ui: &mut Ui, playback: &Playback) -> bool {
        layout::line_from_end(ui, CONTROL + GAP, |ui| {
            segments(
                ui,
                &mut self.speed,
                [1, 3, 10].map(|speed| (speed, tr!("preview-speed", times = u32::from(speed)))),
            );
            layout::rest(ui, |ui| {
                let (label, icon) = if self.is_playing {
                    (tr!("preview-pause"), icons::PAUSE)
                } else {
                    (tr!("preview-play"), icons::PLAY)
                };
                self.is_playing ^= Button::primary(label).icon(icon).pressed(ui);
                let restarts =
                    Button::plain(tr!("preview-restart")).icon_only(icons::SKIP_BACK).pressed(ui);
                let reseeds =
                    Button::plain(tr!("preview-reseed")).icon_only(icons::SHUFFLE).pressed(ui);
                self.seed += u64::from(reseeds);
                let time = tr!(
                    "preview-time",
                    time = feed::clock(playback.seconds()),
                    seed = self.seed.to_string()
                );
                ui.add(Style::Small.text(time).one_line());
                restarts || reseeds
            })
        })
    }
}
