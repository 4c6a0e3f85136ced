//! What an instructor sees: who is connected, the scene, and its acts.

use super::acts::Acts;
use crate::diorama::{Director, Playback};
use crate::formats::protocol::{Part, Presence};
use crate::link::{Replica, Venue};
use crate::locale::{clock, dotted, listed, tr};
use crate::mind::{Event, Tick, Who};
use crate::mission::Play;
use crate::model::levels::{Level, crowd_in_words};
use crate::player::{self, Host};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::viewport::overheard::{self, Bubble};
use crate::ui::viewport::{self, View};
use crate::ui::widgets::{Button, Face, Row, focus_ring, layout};
use crate::world::Stage;
use egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;
use std::collections::BTreeMap;

const TRANSCRIPT: f32 = 150.0;
/// Only so many of those who are played from outside are named in the scene.
const MOST_NAMED: usize = 12;

#[derive(Default)]
pub struct Overview {
    playback: Option<Playback>,
    director: Director,
    /// Seconds since the last tick.
    spare: f64,
    acts: Acts,
}

impl Overview {
    pub fn follow(&mut self, venue: &Venue, events: &[Event]) {
        self.spare = 0.0;
        match (&mut self.playback, venue.play()) {
            (Some(playback), Some(play)) => playback.follow(play, events),
            (Some(playback), None) => playback.follow_world(venue.world(), events),
            (None, _) => {}
        }
    }

    /// For while it is not shown.
    pub fn forget(&mut self) {
        self.playback = None;
    }

    /// `names` are those of the avatars' players. Returns the avatar whose review is asked for.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        host: &Host,
        replica: &Replica,
        names: &BTreeMap<Who, String>,
    ) -> Option<Who> {
        let Some(venue) = replica.venue() else {
            layout::centre(ui, |ui| _ = ui.spinner());
            return None;
        };
        let (stage, mut asked) = (venue.world().stage(), None);
        layout::list_panel(ui, |ui| {
            layout::scrolling(ui, ui.available_height(), |ui| {
                asked = venue
                    .play()
                    .filter(|it| it.outcome().is_some())
                    .and_then(|play| reviews(ui, play, names));
                ui.add(Style::Caption.text(tr!("together-connected")));
                replica.roster().iter().for_each(|it| presence(ui, stage, it));
                ui.add_space(GAP);
                venue.play().into_iter().for_each(|play| player::objectives(ui, play));
            });
        });
        layout::details_panel(ui, |ui| self.acts.show(ui, stage, replica.acts()));
        layout::centre(ui, |ui| {
            heading(ui, venue);
            let below = if venue.play().is_some() { TRANSCRIPT + GAP } else { 0.0 };
            self.scene(ui, host, replica, venue, (ui.available_height() - below).max(1.0));
            venue
                .play()
                .into_iter()
                .for_each(|play| player::transcript(ui, play, ui.available_height()));
        });
        asked
    }

    fn scene(&mut self, ui: &mut Ui, host: &Host, replica: &Replica, venue: &Venue, height: f32) {
        let (place, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("preview-view")));
        let playback = self.playback.get_or_insert_with(|| {
            venue.play().map_or_else(|| Playback::of_world(venue.world()), Playback::of_play)
        });
        self.spare =
            (self.spare + f64::from(ui.input(|input| input.stable_dt))).min(Tick(1).seconds());
        if self.spare < Tick(1).seconds() {
            ui.ctx().request_repaint();
        }
        playback.show_into_tick(self.spare);
        let camera = viewport::steer(
            ui,
            &response,
            self.director.aim(playback, glam::vec2(place.width(), place.height())),
        );
        self.director.steer(camera);
        let view = player::draw(ui, host, playback, View::new(camera, place), &response);
        let (painter, stage) = (ui.painter().with_clip_rect(place), playback.stage());
        let here = replica.roster().iter().filter(|it| it.gone.is_none());
        for (presence, id) in
            here.flat_map(|it| it.claims.iter().map(move |id| (it, id))).take(MOST_NAMED)
        {
            let feet = stage
                .find(id.as_str())
                .and_then(|who| view.project(playback.place(who).translation.into()));
            let name = Style::Small.text(&presence.name).colour(palette(ui.ctx()).ink).one_line();
            feet.into_iter().for_each(|at| {
                _ = name.paint_on_paper(&painter, at + vec2(0.0, GAP), Align2::CENTER_TOP)
            });
        }
        for Bubble { at, words, .. } in
            overheard::bubbles(ui, playback, &view, &crate::locale::Language::screen_code())
        {
            let bubble = Align2::CENTER_BOTTOM.anchor_size(at, words.size() + overheard::MARGIN);
            overheard::paint(
                &painter,
                bubble.translate(layout::push_inside(bubble, place.shrink(4.0))),
                &words,
            );
        }
        focus_ring(ui, &response, 0.0);
    }
}

fn heading(ui: &mut Ui, venue: &Venue) {
    let (world, play) = (venue.world(), venue.play());
    let title = play.map_or_else(
        || world.stage().scene().name.clone().unwrap_or_default(),
        |it| it.script().title(),
    );
    layout::line_from_end(ui, CONTROL, |ui| {
        let time = clock(world.now().seconds());
        ui.add(Style::Small.text(play.map_or(time.clone(), |it| {
            tr!("together-clock", world = &time, mission = clock(it.seconds()))
        })));
        layout::rest(ui, |ui| ui.add(Style::Heading.text(title).one_line()));
    });
    if let Some(grievance) = world.crowd_grievance(play.map(|it| it.script().player)) {
        ui.add(Style::Body.text(crowd_in_words(grievance)));
    }
}

fn presence(ui: &mut Ui, stage: &Stage, presence: &Presence) {
    let Presence { name, role, reads, writes, claims, claim_count, gone, .. } = presence;
    let first = claims.first().and_then(|id| stage.find(id.as_str()));
    let row = match first {
        Some(who) => Row::new(name)
            .face(Face::of(stage.culture().model(), stage.person(who)).faded(gone.is_some())),
        None => {
            Row::new(name).icon(if *role == Part::Instructor { icons::EYE } else { icons::CPU })
        }
    };
    let held = first.map(|who| match claim_count {
        1 => stage.name(who),
        count => tr!("together-individuals", count = *count),
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(
            row.detail(Some(dotted([role.description().to_string()].into_iter().chain(held))))
                .inert(),
        );
        let levels = |all: &[Level]| listed(all.iter().map(|it| it.description()));
        match gone {
            Some(reason) => {
                _ = ui
                    .add(Style::Small.text(reason.description()).colour(palette(ui.ctx()).hostile))
            }
            None if *role == Part::Engine => {
                ui.add(Style::Small.text(tr!("together-reads", levels = levels(reads))));
                ui.add(Style::Small.text(tr!("together-writes", levels = levels(writes))));
            }
            None => {}
        }
    });
}

fn reviews(ui: &mut Ui, play: &Play, names: &BTreeMap<Who, String>) -> Option<Who> {
    ui.add(Style::Heading.text(if play.outcome() == Some(true) {
        tr!("player-won")
    } else {
        tr!("review-lost")
    }));
    let mut is_asked = |name: &String| {
        Button::plain(tr!("together-review", name = name))
            .icon(icons::CLIPBOARD_TEXT)
            .wide()
            .pressed(ui)
    };
    names.iter().filter(|(_, name)| is_asked(name)).last().map(|(&who, _)| who)
}
