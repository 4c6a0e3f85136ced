use super::{Host, Phase, Player, Room, face, playing, sidebar};
use crate::locale::{Language, msg, tr};
use crate::mission::{Play, Script};
use crate::model::mission::{Dial, TextKey};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Choice, Picker, Row, TextField, layout};
use egui::{Id, Ui};
use egui_phosphor::regular as icons;

const WIDTH: f32 = 720.0;

pub(super) fn show(ui: &mut Ui, host: &Host, player: &mut Player) {
    let (script, is_tight) = (player.script.clone(), Room::of(ui) == Room::Tight);
    if !is_tight {
        layout::details_panel(ui, |ui| {
            layout::footer(ui, "begin", |ui| start(ui, host, player));
            layout::scrolling(ui, ui.available_height(), |ui| team(ui, &script));
        });
    }
    layout::centre(ui, |ui| {
        if is_tight {
            layout::footer(ui, "begin", |ui| start(ui, host, player));
        }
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
                player.opening.take_if(|(own, _)| !std::sync::Arc::ptr_eq(own, &script));
                let begin = || (script.clone(), Play::new(script.clone(), 1).into());
                sidebar::objectives(ui, &player.opening.get_or_insert_with(begin).1);
                ui.add_space(GAP);
                ui.add(
                    Style::Small
                        .text(tr!("player-pass-mark", mark = script.mission.dial(Dial::PassMark))),
                );
                ui.add(Style::Small.text(if host.has_gpu {
                    tr!("player-controls")
                } else {
                    tr!("player-no-gpu")
                }));
                if is_tight {
                    team(ui, &script);
                }
            });
        });
    });
}

fn team(ui: &mut Ui, script: &Script) {
    ui.add(Style::Caption.text(tr!("player-team")));
    ui.spacing_mut().item_spacing.y = 0.0;
    let adviser = script.adviser.map(|who| (who, msg!("part-adviser")));
    let companions = script.companions.iter().map(|&who| (who, msg!("part-companion")));
    for (who, part) in
        [(script.player, msg!("player-you"))].into_iter().chain(adviser).chain(companions)
    {
        ui.add(Row::new(script.name(who)).detail(Some(part)).face(face(script, who)).inert());
    }
}

fn start(ui: &mut Ui, host: &Host, player: &mut Player) {
    let script = player.script.clone();
    if player.is_shared {
        ui.add(Style::Body.text(tr!("together-your-part", who = script.name(script.player))));
        return layout::line(ui, CONTROL + 6.0, |ui| playing::views(ui, host, &mut player.comfort));
    }
    if let Phase::Briefing(Some(trouble)) = &player.phase {
        layout::card(ui, palette(ui.ctx()).notice, |ui| ui.add(Style::Small.text(trouble)));
    }
    if !host.names_learner {
        ui.add(TextField::new(Id::new("learner"), &mut player.learner, tr!("player-name")));
    }
    if !player.keeps() {
        ui.add(Style::Small.text(tr!("player-name-help")));
    }
    if script.mission.languages().nth(1).is_some() {
        let name = Language::name_of;
        let all = || script.mission.languages().map(|code| Choice::new(code, name(code))).collect();
        let chosen = Picker::new(tr!("words-language"), name(&script.language)).show(ui, all);
        player.script = chosen
            .and_then(|code| Script::new(script.model(), &script.id, Some(code)).ok())
            .unwrap_or(script.clone());
    }
    if host.has_gpu {
        layout::line(ui, CONTROL + 6.0, |ui| playing::views(ui, host, &mut player.comfort));
    }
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
