//! The play again, on a timeline that shows each choice.

use crate::diorama::{Chase, Playback};
use crate::locale::{clock, tr};
use crate::mind::Tick;
use crate::mission::{Play, Review};
use crate::player::Host;
use crate::player::{scene, transcript};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, ROUNDING, TOUCH, palette};
use crate::ui::viewport::View;
use crate::ui::widgets::{Button, arrow_keys, focus_ring, layout};
use egui::{Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, lerp, pos2, remap_clamp, vec2};
use egui_phosphor::regular as icons;
use web_time::{Duration, Instant};

/// Of each frame, for getting to a time that was jumped to.
const BUDGET: Duration = Duration::from_millis(25);
const TRANSCRIPT: f32 = 150.0;

pub(super) struct Replay {
    playback: Playback,
    chase: Chase,
    /// In seconds.
    length: f64,
    is_playing: bool,
    has_jumped: bool,
}

impl Replay {
    pub fn new(play: &Play) -> Self {
        let length = play.journal().last().map_or(0.0, |entry| entry.at.seconds()) + 1.0;
        Self {
            playback: Playback::replaying(play),
            chase: Chase::default(),
            length,
            is_playing: false,
            has_jumped: false,
        }
    }

    pub fn play_from(&mut self, at: Tick) {
        self.jump(at.seconds());
        self.is_playing = true;
    }

    pub fn show(&mut self, ui: &mut Ui, host: &Host, review: Option<&Review>) {
        let picture = host.has_gpu.then(|| {
            let size = ui.available_size() - vec2(0.0, TOUCH + TRANSCRIPT + 2.0 * GAP);
            let response = ui.allocate_response(size.max(vec2(1.0, 1.0)), Sense::click_and_drag());
            response
                .widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("preview-view")));
            response
        });
        layout::line(ui, TOUCH, |ui| self.transport(ui, review));
        let (seconds, began) = (ui.input(|input| input.stable_dt.min(0.3)), Instant::now());
        self.is_playing &= self.playback.wanted() < self.length;
        if self.is_playing {
            self.playback.advance(seconds.into());
        }
        let has_arrived = self.playback.catch_up(&mut || began.elapsed() < BUDGET);
        if !has_arrived {
            crate::ui::background::mark_awaited(ui.ctx());
        } else if std::mem::take(&mut self.has_jumped) {
            self.chase.cut();
        }
        if self.is_playing || !has_arrived {
            ui.ctx().request_repaint();
        }
        let Some(play) = self.playback.moment().replayed() else { return };
        let Some(response) = picture else { return transcript(ui, play, ui.available_height()) };
        scene::steer(ui, &response, &mut self.chase);
        let camera = self.chase.aim(
            &self.playback,
            (play.script().player, play.partner()),
            self.is_playing,
            seconds,
        );
        let view =
            scene::draw(ui, host, &self.playback, View::new(camera, response.rect), &response);
        scene::placards(ui, &self.playback, play, &view, None);
        transcript(ui, play, TRANSCRIPT);
    }

    fn jump(&mut self, seconds: f64) {
        self.playback.seek(seconds.clamp(0.0, self.length));
        self.has_jumped = true;
    }

    fn transport(&mut self, ui: &mut Ui, review: Option<&Review>) {
        let (label, icon) = if self.is_playing {
            (tr!("preview-pause"), icons::PAUSE)
        } else {
            (tr!("preview-play"), icons::PLAY)
        };
        if Button::primary(label).icon_only(icon).pressed(ui) {
            self.is_playing ^= true;
            if self.playback.wanted() >= self.length {
                self.jump(0.0);
            }
        }
        let (colours, wanted) = (palette(ui.ctx()), self.playback.wanted());
        let (place, response) = ui
            .allocate_exact_size(vec2(ui.available_width() - 52.0, TOUCH), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::slider(true, wanted, tr!("preview-timeline")));
        ui.add(Style::Small.text(clock(wanted)));
        let (track, y, painter) = (place.x_range().shrink(GAP), place.center().y, ui.painter());
        let x = |seconds: f64| lerp(track, (seconds / self.length) as f32);
        // Good choices stand above the line and poor ones hang below it. Turning points are taller.
        for (index, choice) in review.iter().flat_map(|review| review.choices.iter().enumerate()) {
            let height = if review.is_some_and(|it| it.turning_points.contains(&index)) {
                19.0
            } else {
                10.0
            };
            let (way, colour) =
                if choice.was_best() { (-1.0, colours.warm) } else { (1.0, colours.hostile) };
            painter.rect_filled(
                Rect::from_two_pos(
                    pos2(x(choice.at.seconds()) - 1.5, y),
                    pos2(x(choice.at.seconds()) + 1.5, y + way * height),
                ),
                1.0,
                colour,
            );
        }
        painter.hline(track, y, Stroke::new(4.0, colours.line));
        painter.circle(pos2(x(wanted), y), GAP, colours.accent, Stroke::new(2.0, colours.paper));
        focus_ring(ui, &response, ROUNDING);
        let keyed = Some(f64::from(arrow_keys(ui, &response).x))
            .filter(|&by| by != 0.0)
            .map(|by| wanted + 2.0 * by);
        let pointed = response
            .interact_pointer_pos()
            .map(|at| f64::from(remap_clamp(at.x, track, 0.0..=1.0)) * self.length);
        pointed.or(keyed).into_iter().for_each(|seconds| self.jump(seconds));
    }
}
