use super::{Phase, Player, face, playing, sidebar};
use crate::app::text::Style;
use crate::app::theme::{CONTROL, GAP, palette};
use crate::app::widgets::{Button, Choice, Picker, Row, TextField, layout};
use crate::locale::{Language, msg, tr};
use crate::mission::{Play, Script};
use crate::model::mission::{Dial, TextKey};
use eframe::egui::{Id, Ui};
use egui_phosphor::regular as icons;

const WIDTH: f32 = 720.0;

pub(super) fn show(ui: &mut Ui, player: &mut Player) {
    let script = player.script.clone();
    layout::details_panel(ui, |ui| {
        layout::footer(ui, "begin", |ui| start(ui, player));
        layout::scrolling(ui, ui.available_height(), |ui| {
            ui.add(Style::Caption.text(tr!("player-team")));
            ui.spacing_mut().item_spacing.y = 0.0;
            let adviser = script.adviser.map(|who| (who, msg!("part-adviser")));
            let companions = script.companions.iter().map(|&who| (who, msg!("part-companion")));
            for (who, part) in
                [(script.player, msg!("player-you"))].into_iter().chain(adviser).chain(companions)
            {
                ui.add(Row::new(script.name(who)).detail(Some(part)).face(face(&script, who)));
            }
        });
    });
    layout::centre(ui, |ui| {
        layout::scrolling(ui, ui.available_height(), |ui| {
            layout::narrow(ui, WIDTH, |ui| {
                ui.add_space(GAP);
                ui.add(Style::Display.text(script.title()));
                script
                    .words(&TextKey::briefing())
                    .lines()
                    .filter(|it| !it.trim().is_empty())
                    .for_each(|it| _ = ui.add(Style::Body.text(it)));
                ui.add_space(GAP);
                sidebar::objectives(ui, &Play::new(script.clone(), 1));
                ui.add_space(GAP);
                ui.add(
                    Style::Small
                        .text(tr!("player-pass-mark", mark = script.mission.dial(Dial::PassMark))),
                );
                ui.add(Style::Small.text(tr!("player-controls")));
            });
        });
    });
}

fn start(ui: &mut Ui, player: &mut Player) {
    let script = player.script.clone();
    if let Phase::Briefing(Some(trouble)) = &player.phase {
        layout::card(ui, palette(ui.ctx()).notice, |ui| ui.add(Style::Small.text(trouble)));
    }
    ui.add(TextField::new(Id::new("learner"), &mut player.learner, tr!("player-name")));
    if !player.keeps() {
        ui.add(Style::Small.text(tr!("player-name-help")));
    }
    if script.mission.languages().nth(1).is_some() {
        let name = |code: &str| {
            Language::built_in()
                .iter()
                .find(|it| it.code() == code)
                .map_or_else(|| code.to_owned(), |it| it.name())
        };
        let all = || script.mission.languages().map(|code| Choice::new(code, name(code))).collect();
        let chosen = Picker::new(tr!("words-language"), name(&script.language)).show(ui, all);
        player.script = chosen
            .and_then(|code| Script::new(script.model(), &script.id, Some(code)).ok())
            .unwrap_or(script.clone());
    }
    layout::line(ui, CONTROL + 6.0, |ui| playing::views(ui, &mut player.comfort));
    let is_own = |it: &&crate::formats::mission::Attempt| {
        it.mission == script.id && it.learner.to_lowercase() == player.learner().to_lowercase()
    };
    let left = player
        .class
        .attempts
        .iter()
        .rfind(is_own)
        .filter(|it| it.result.is_none() && player.keeps())
        .cloned();
    if let Some(attempt) = left
        .as_ref()
        .filter(|_| Button::primary(tr!("player-resume")).icon(icons::PLAY).wide().pressed(ui))
    {
        player.resume(attempt);
    }
    let button = if left.is_some() {
        Button::plain(tr!("player-afresh"))
    } else {
        Button::primary(tr!("player-begin")).icon(icons::PLAY)
    };
    if button.wide().pressed(ui) {
        player.begin();
    }
}
