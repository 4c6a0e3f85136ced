//! The scene in 3D, and the buttons that lie over it.

use super::labels;
use crate::app::desk::Request;
use crate::app::{Desk, Take};
use crate::diorama::{Act, Angle, Director, Overlays, Playback, Soundscape};
use crate::locale::tr;
use crate::mind::Who;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::viewport::{self, View};
use crate::ui::widgets::{Button, Row, Toggle, focus_ring, layout, segments};
use egui::{CursorIcon, Sense, Ui, Vec2, WidgetInfo, WidgetType};
use egui_phosphor::regular as icons;

/// How long a roof takes to lift, in seconds.
const LIFTING: f32 = 0.45;
/// The heights of a saved picture and of a clip, in pixels. Each has the shape of the view.
const HEIGHTS: [f32; 2] = [1200.0, 400.0];
const CLIP_SECONDS: [u32; 2] = [10, 30];

pub struct Screen {
    pub director: Director,
    pub overlays: Overlays,
    is_muted: bool,
}

/// What was clicked in the scene.
pub enum Click {
    Person(Who),
    Act(Act),
    Nobody,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            director: Director::default(),
            is_muted: false,
            overlays: Overlays { labels: true, ..Overlays::default() },
        }
    }
}

impl Screen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        playback: &Playback,
        selected: Option<Who>,
        is_playing: bool,
    ) -> Option<Click> {
        let (place, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("preview-view")));
        match (self.director.angle(), selected) {
            (Angle::Follow(_), Some(who)) => self.director.cut_to(Angle::Follow(who)),
            (Angle::Eyes(_), Some(who)) => self.director.cut_to(Angle::Eyes(who)),
            _ => {}
        }
        let aimed = self.director.aim(playback, glam::vec2(place.width(), place.height()));
        let camera = if aimed.is_eye() { aimed } else { viewport::steer(ui, &response, aimed) };
        self.director.steer(camera);
        let view = View::new(camera, place);
        let mut lift = |index, is_lifted| {
            ui.ctx().animate_bool_with_time(response.id.with(index), is_lifted, LIFTING)
        };
        let mut frame = playback.frame_with(view.lens, &mut lift);
        frame.add_backdrop(playback.stage().scene(), &desk.artworks);
        playback.overlay(&mut frame, self.overlays, selected);
        viewport::paint(ui, place, frame);
        let is_town = playback.stage().clock().is_some();
        if is_town && is_playing && !self.is_muted {
            let height = if camera.is_eye() { 0.0 } else { camera.distance.into() };
            desk.ask(Request::Hear(Soundscape::at(
                &playback.moment().world,
                camera.focus(),
                height,
                playback.daylight(),
            )));
        }

        let pointed =
            response.hover_pos().and_then(|at| playback.pick(&view.lens, view.within(at)));
        if pointed.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let asked = self
            .overlays
            .labels
            .then(|| labels::show(ui, playback, &view, [selected, pointed]))
            .flatten();
        let hint = match playback.seeking() {
            Some(_) => Some(tr!("preview-seeking")),
            None => (playback.wanted() == 0.0).then(|| tr!("preview-hint")),
        };
        if let Some(hint) = hint {
            crate::app::preview::paint_hint(ui.painter(), place, hint);
        }
        focus_ring(ui, &response, 0.0);
        layout::within(ui, place.shrink(GAP), |ui| {
            layout::line_from_end(ui, CONTROL + 4.0, |ui| {
                self.saving(ui, desk, playback, (selected, place.size()));
                self.layers(ui);
                let (label, icon) = if self.is_muted {
                    (tr!("town-unmute"), icons::SPEAKER_SLASH)
                } else {
                    (tr!("town-mute"), icons::SPEAKER_HIGH)
                };
                self.is_muted ^= is_town && Button::plain(label).icon_only(icon).pressed(ui);
                layout::rest(ui, |ui| self.angles(ui, playback, selected));
            });
        });
        let spot = response.interact_pointer_pos().filter(|_| response.clicked());
        let clicked = spot.map(|at| {
            playback.pick(&view.lens, view.within(at)).map_or(Click::Nobody, Click::Person)
        });
        asked.map(Click::Act).or(clicked)
    }

    fn angles(&mut self, ui: &mut Ui, playback: &Playback, selected: Option<Who>) {
        let mut angle = self.director.angle();
        let watched =
            if let Angle::Follow(who) | Angle::Eyes(who) = angle { Some(who) } else { None };
        let Some(who) = watched.or(selected).or(playback.stage().everyone().next()) else { return };
        let angles = [
            (Angle::Everyone, tr!("camera-everyone")),
            (Angle::Follow(who), tr!("camera-follow")),
            (Angle::Eyes(who), tr!("camera-eyes")),
        ];
        if segments(ui, &mut angle, angles) {
            self.director.cut_to(angle);
            ui.ctx().request_repaint();
        }
    }

    fn layers(&mut self, ui: &mut Ui) {
        let opener = ui.add(Button::plain(tr!("overlays")).icon_only(icons::STACK));
        layout::menu(&opener, 250.0, |ui| {
            let Overlays { labels, sight, hearing, liking, .. } = &mut self.overlays;
            ui.add(Toggle::new(tr!("overlay-labels"), labels));
            ui.add(Toggle::new(tr!("overlay-sight"), sight));
            ui.add(Toggle::new(tr!("overlay-hearing"), hearing));
            ui.add(Toggle::new(tr!("overlay-liking"), liking));
            ui.add(Style::Small.text(tr!("overlay-key")));
        });
    }

    fn saving(
        &self,
        ui: &mut Ui,
        desk: &Desk,
        playback: &Playback,
        (selected, size): (Option<Who>, Vec2),
    ) {
        let opener = ui.add(Button::plain(tr!("shoot")).icon_only(icons::CAMERA));
        layout::menu(&opener, 290.0, |ui| {
            let clips = CLIP_SECONDS.map(|seconds| {
                (tr!("shoot-clip", seconds = seconds), icons::FILM_STRIP, Some(f64::from(seconds)))
            });
            for (label, icon, lasting) in
                [(tr!("shoot-picture"), icons::IMAGE, None)].into_iter().chain(clips)
            {
                if ui.add(Row::new(label).icon(icon).wrapping()).clicked() {
                    let height = HEIGHTS[usize::from(lasting.is_some())];
                    desk.ask(Request::Shoot(Box::new(Take {
                        stage: playback.stage().clone(),
                        artworks: desk.artworks.clone(),
                        seed: playback.seed(),
                        at: playback.seconds(),
                        lasting,
                        director: self.director,
                        overlays: self.overlays,
                        selected: selected.filter(|_| self.overlays != Overlays::default()),
                        pixels: [
                            (height * size.x / size.y).clamp(16.0, 3.0 * height) as u32,
                            height as u32,
                        ],
                    })));
                    ui.close();
                }
            }
        });
    }
}
