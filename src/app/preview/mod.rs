//! The Preview workspace: a scene, played in 3D, with the reason for each act.

mod cast;
mod feed;
mod playback;
mod rules;
mod stage;

use super::Desk;
use super::text::Style;
use super::theme::{CONTROL, GAP};
use super::viewport::Camera;
use super::widgets::{Button, layout, segments};
use crate::locale::tr;
use crate::model::{PersonId, SceneId};
use cast::Cast;
use eframe::egui::Ui;
use egui_phosphor::regular as icons;
use playback::Playback;
use std::sync::Arc;

pub struct Preview {
    cast: Option<Cast>,
    seed: u64,
    speed: u8,
    is_playing: bool,
    pub shows_rules: bool,
    /// With the cast that it is of.
    playback: Option<(Cast, Playback)>,
    camera: Option<Camera>,
}

impl Default for Preview {
    fn default() -> Self {
        Self {
            cast: None,
            seed: 1,
            speed: 1,
            is_playing: false,
            shows_rules: false,
            playback: None,
            camera: None,
        }
    }
}

impl Preview {
    pub fn try_out(&mut self, persons: Vec<PersonId>) {
        (self.cast, self.playback, self.camera, self.is_playing) =
            (Some(Cast::Persons(persons)), None, None, true);
    }

    pub fn select(&mut self, scene: SceneId) {
        self.cast = Some(Cast::Scene(scene));
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        let mut cast = Cast::valid(self.cast.take(), &desk.model);
        layout::list_panel(ui, |ui| cast.choose(ui, desk));
        self.playback.take_if(|(_, playback)| !Arc::ptr_eq(playback.model(), &desk.model));
        if self.playback.take_if(|(known, _)| *known != cast).is_some() {
            self.camera = None;
        }
        let playback = self.playback.take().map_or_else(
            || cast.stage(&desk.model).map(|stage| Playback::new(stage, self.seed)),
            |(_, playback)| Ok(playback),
        );
        match playback {
            Ok(mut playback) => {
                let is_kept = self.play(ui, desk, &mut playback);
                self.playback = is_kept.then(|| (cast.clone(), playback));
            }
            Err(reason) => layout::centre(ui, |ui| drop(ui.add(Style::Body.text(reason)))),
        }
        self.cast = Some(cast);
    }

    /// Returns false if the run is to start again.
    fn play(&mut self, ui: &mut Ui, desk: &Desk, playback: &mut Playback) -> bool {
        if self.is_playing {
            // A long wait for a frame, as when another workspace was shown, is not played through.
            playback.advance(
                f64::from(ui.input(|input| input.stable_dt).min(0.25)) * f64::from(self.speed),
            );
            ui.ctx().request_repaint();
        }
        layout::details_panel(ui, |ui| {
            layout::line(ui, CONTROL, |ui| {
                segments(
                    ui,
                    &mut self.shows_rules,
                    [(false, tr!("preview-events")), (true, tr!("preview-rules"))],
                )
            });
            if self.shows_rules { rules::show(ui, desk) } else { feed::show(ui, playback) }
        });
        let mut restarts = false;
        layout::centre(ui, |ui| {
            layout::footer(ui, "transport", |ui| restarts = self.transport(ui, playback));
            stage::show(ui, playback, &mut self.camera);
        });
        if restarts {
            ui.ctx().request_repaint();
        }
        !restarts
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
