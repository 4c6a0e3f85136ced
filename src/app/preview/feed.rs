//! What has happened so far, each act with what its actor hoped for and what came of it.

use super::playback::{Act, Fate, Item, Playback};
use crate::app::text::{Style, sentences};
use crate::app::theme::palette;
use crate::app::widgets::{Button, Face, layout};
use crate::locale::{listed, msg, tr};
use crate::mind::{Choice, Hindrance, Tick, Who};
use crate::model::meaning;
use eframe::egui::{Id, ScrollArea, Ui};

/// How many of the options that were passed over are listed.
const MOST_OPTIONS: usize = 6;
/// A feeling that changes by less than this goes unmentioned.
const SLIGHT: f64 = 0.5;

pub fn show(ui: &mut Ui, playback: &Playback) {
    if playback.items.is_empty() {
        let is_early = playback.seconds() < 10.0;
        ui.add(Style::Small.text(if is_early {
            tr!("preview-no-events")
        } else {
            tr!("preview-idle")
        }));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for item in &playback.items {
            layout::card(ui, palette(ui.ctx()).paper, |ui| {
                ui.spacing_mut().item_spacing = [6.0, 3.0].into();
                match item {
                    Item::Act(act) => entry(ui, playback, act),
                    &Item::Left { at, who, other } => {
                        title(ui, playback, at, [(who, -0.6), (other, 0.0)], tr!("feed-leaves"));
                        let [who, other] = [who, other].map(|one| playback.name(one));
                        ui.add(Style::Small.text(tr!("feed-afraid", who = who, other = other)));
                    }
                }
            });
        }
    });
}

pub fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}

/// Two faces, each with its mood.
fn title(ui: &mut Ui, playback: &Playback, at: Tick, [one, other]: [(Who, f64); 2], words: String) {
    layout::line_from_end(ui, 32.0, |ui| {
        ui.add(Style::Small.text(clock(at.seconds())));
        layout::rest(ui, |ui| {
            Face::new(*playback.looks(one.0)).mood(one.1).show(ui, 32.0);
            ui.add(Style::Body.text(layout::arrow()));
            Face::new(*playback.looks(other.0)).mood(other.1).show(ui, 32.0);
            ui.add(Style::Strong.text(words).one_line());
        });
    });
}

fn entry(ui: &mut Ui, playback: &Playback, act: &Act) {
    let (deed, choice) = (act.deed, &act.decision.choice);
    let (actor, target) = (playback.name(deed.actor), playback.name(deed.target));
    let moods =
        [(deed.actor, choice.position.affinity), (deed.target, act.response.affinity * 3.0)];
    title(ui, playback, act.at, moods, playback.action_name(deed.action));
    let hope = sentences::movement(choice.expected - choice.position);
    ui.add(Style::Small.text(tr!("feed-hope", actor = &actor, target = &target, shift = hope)));
    let outcome = match act.fate {
        Fate::UnderWay => None,
        Fate::Done if act.response.length() == 0.0 => {
            Some(msg!("feed-no-response", target = &target))
        }
        Fate::Done => {
            let shift = sentences::movement(act.response);
            Some(msg!("feed-response", actor = &actor, target = &target, shift = shift))
        }
        Fate::Dropped(Hindrance::OutOfReach) => Some(msg!("feed-out-of-reach", target = &target)),
        Fate::Dropped(Hindrance::Interrupted(by)) => {
            let action = playback.action_name(by.action);
            Some(msg!("feed-interrupted", other = playback.name(by.actor), action = action))
        }
    };
    let stirred = act.stirred.iter().filter(|(_, change)| change.abs() >= SLIGHT);
    let stirred: Vec<_> = (stirred.map(|(feeling, change)| {
        tr!("feed-feeling", feeling = feeling.description(), change = format!("{change:+.1}"))
    }))
    .collect();
    for words in outcome.into_iter().chain((!stirred.is_empty()).then(|| listed(stirred))) {
        ui.add(Style::Small.text(words));
    }
    // One act at a time shows its reasons.
    let (memory, key) = (Id::new("explained"), (act.at, deed));
    let is_open = ui.data(|data| data.get_temp(memory)) == Some(Some(key));
    if Button::link(if is_open { tr!("feed-less") } else { tr!("feed-why") }).pressed(ui) {
        ui.data_mut(|data| data.insert_temp(memory, (!is_open).then_some(key)));
    }
    if is_open {
        reasons(ui, playback, act);
    }
}

fn reasons(ui: &mut Ui, playback: &Playback, act: &Act) {
    let (stage, decision) = (playback.world.stage(), &act.decision);
    let (choice, mut lines) = (&decision.choice, Vec::new());
    if let Some((index, strategy)) = stage.strategy(act.deed.actor, choice) {
        let when =
            meaning::only_when(playback.model(), &strategy.when).unwrap_or_else(|| msg!("always"));
        lines.push(msg!(
            "feed-strategy",
            strategy = meaning::strategy_name(strategy, index),
            when = when
        ));
    }
    if act.deed.action != choice.action {
        lines.push(msg!("feed-chain", action = playback.action_name(choice.action)));
    }
    lines.extend(choice.reply.map(|it| msg!("feed-reply", action = playback.action_name(it))));
    lines.extend(choice.next.map(|it| msg!("feed-next", action = playback.action_name(it))));
    lines.into_iter().for_each(|words| _ = ui.add(Style::Body.text(words)));

    ui.add(Style::Caption.text(tr!("feed-options", count = decision.options)));
    let mut option = |style: Style, choice: &Choice| {
        layout::line_from_end(ui, 20.0, |ui| {
            ui.add(style.text(format!("{:.3}", choice.gain)));
            let (action, target) =
                (playback.action_name(choice.action), playback.name(choice.target));
            layout::rest(ui, |ui| {
                ui.add(style.text(tr!("view-of", person = action, other = target)).one_line())
            });
        });
    };
    option(Style::Caption, choice);
    decision.passed_over.iter().take(MOST_OPTIONS).for_each(|other| option(Style::Small, other));
}
