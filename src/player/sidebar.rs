//! The map, the objectives, what is known, and the player's team.

use super::map;
use crate::locale::tr;
use crate::mission::{Play, Status};
use crate::model::mission::{Aim, Nearness, Order, Step, TextKey};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Choice, Picker, layout};
use egui::Ui;
use egui_phosphor::regular as icons;
use strum::VariantArray;

pub(super) fn show(
    ui: &mut Ui,
    play: &Play,
    (nearness, heading): (Nearness, Option<f64>),
) -> Option<Step> {
    let (script, mut chosen) = (play.script(), None);
    layout::footer(ui, "team", |ui| {
        if play.outcome().is_some() || play.is_speaking() {
            ui.disable();
        }
        if script.adviser.is_some()
            && Button::plain(play.label(&Step::Ask))
                .icon(icons::CHAT_CIRCLE_DOTS)
                .wide()
                .pressed(ui)
        {
            chosen = Some(Step::Ask);
        }
        if play.followers() > 0 {
            layout::line(ui, CONTROL, |ui| {
                ui.add(Style::Caption.text(tr!("player-order")));
                let orders = || {
                    Order::VARIANTS
                        .iter()
                        .map(|&order| Choice::new(Step::Order(order), order.description()))
                        .collect()
                };
                chosen =
                    chosen.take().or(Picker::new(tr!("player-order"), play.order().description())
                        .show(ui, orders));
            });
        }
    });
    let walk = map::show(ui, play, nearness, heading);
    layout::scrolling(ui, ui.available_height(), |ui| {
        objectives(ui, play);
        let known: Vec<_> = play.known().collect();
        if !known.is_empty() {
            ui.add(Style::Caption.text(tr!("player-known")));
        }
        known
            .into_iter()
            .rev()
            .for_each(|fact| _ = ui.add(Style::Small.text(script.words(&TextKey::fact(fact)))));
    });
    chosen.or(walk)
}

/// What is still to be done comes first, and what is needed before what is optional.
pub fn objectives(ui: &mut Ui, play: &Play) {
    let (colours, mut all) = (palette(ui.ctx()), play.objectives().collect::<Vec<_>>());
    all.sort_by_key(|(_, it, status)| (*status == Status::Done, it.aim.is_limit(), it.is_optional));
    ui.add(Style::Caption.text(tr!("page-objectives")));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for (id, objective, status) in all {
            let words = play.script().words(&TextKey::objective(id));
            let words = match objective.aim {
                Aim::Within(seconds) => {
                    tr!("is-of", what = words, who = crate::locale::clock(seconds))
                }
                _ if objective.is_optional => {
                    tr!("is-of", what = words, who = tr!("objective-optional"))
                }
                _ => words,
            };
            let (mark, style) = match status {
                Status::Done => ((icons::CHECK_CIRCLE, colours.accent), Style::Small),
                Status::Failed => ((icons::X_CIRCLE, colours.hostile), Style::Small),
                _ if objective.aim.is_limit() => {
                    ((icons::WARNING_CIRCLE, colours.muted), Style::Body)
                }
                _ => (
                    (icons::CIRCLE, colours.muted),
                    if objective.is_optional { Style::Body } else { Style::Strong },
                ),
            };
            let item = layout::item(ui, mark, style.text(words));
            ui.ctx().accesskit_node_builder(item.id, |node| {
                node.set_description(status.description().to_string())
            });
        }
    });
}
