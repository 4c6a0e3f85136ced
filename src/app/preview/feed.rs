//! The acts so far, each with what its actor hoped for and what came of it.

use super::playback::{Act, Playback};
use crate::app::text::{Style, sentences};
use crate::app::theme::palette;
use crate::app::widgets::{Face, layout};
use crate::locale::tr;
use crate::space::Shift;
use eframe::egui::{ScrollArea, Ui};

/// How many acts are listed.
const SHOWN: usize = 40;

pub fn show(ui: &mut Ui, playback: &Playback) {
    if playback.acts.is_empty() {
        ui.add(Style::Small.text(if playback.seconds() < 10.0 {
            tr!("preview-no-events")
        } else {
            tr!("preview-idle")
        }));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for act in playback.acts.iter().take(SHOWN) {
            layout::card(ui, palette(ui.ctx()).paper, |ui| entry(ui, playback, act));
        }
    });
}

pub fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}

fn entry(ui: &mut Ui, playback: &Playback, act: &Act) {
    let (hope, response) =
        (act.choice.expected - act.choice.position, act.response.unwrap_or(Shift::NONE));
    let (actor, target) = (playback.name(act.actor), playback.name(act.choice.target));
    ui.spacing_mut().item_spacing = [6.0, 3.0].into();
    layout::line_from_end(ui, 32.0, |ui| {
        ui.add(Style::Small.text(clock(act.at.seconds())));
        layout::rest(ui, |ui| {
            Face::new(*playback.looks(act.actor)).mood(act.choice.position.affinity).show(ui, 32.0);
            ui.add(Style::Body.text(layout::arrow()));
            Face::new(*playback.looks(act.choice.target))
                .mood(response.affinity * 3.0)
                .show(ui, 32.0);
            ui.add(Style::Strong.text(playback.action_name(act)).one_line());
        });
    });
    ui.add(Style::Small.text(tr!(
        "feed-hope",
        actor = &actor,
        target = &target,
        shift = sentences::movement(hope)
    )));
    ui.add(Style::Small.text(match act.response {
        Some(response) => tr!(
            "feed-response",
            actor = actor,
            target = target,
            shift = sentences::movement(response)
        ),
        None => tr!("feed-no-response", target = target),
    }));
}
