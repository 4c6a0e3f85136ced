use super::{Bench, outlook, provenance, strategies};
use crate::app::model::map::Tool;
use crate::app::sentences;
use crate::locale::{msg, tr};
use crate::model::{Change, Field, GoalPreset};
use crate::space::{Area, Goal};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Choice, Picker, layout};
use egui::Ui;
use egui_phosphor::regular as icons;

pub fn show(ui: &mut Ui, bench: &Bench<'_>) {
    // While an area is being drawn, only what bears on that is shown.
    if bench.focus.tool.is_some() {
        return areas(ui, bench);
    }
    ui.scope(|ui| strategies::list(ui, bench));
    if let Some(selected) = bench.strategy() {
        strategies::occasion(ui, bench, selected);
    }
    areas(ui, bench);
    ui.separator();
    outlook(ui, bench);
    ui.scope(|ui| strategies::weight(ui, bench));
    if let Some((_, strategy)) = bench.strategy() {
        ui.scope(|ui| strategies::tactics_used(ui, bench, strategy));
    }
}

fn areas(ui: &mut Ui, bench: &Bench<'_>) {
    let goal = bench.goal();
    ui.add(Style::Heading.text(sentences::wish(goal)));
    if goal.areas.len() > 1 {
        ui.add(Style::Small.text(tr!("goal-several")));
    }
    if bench.strategy().is_none() {
        let source = bench.view.goal.map(|set| set.source);
        provenance(ui, bench, (&tr!("goal"), Some(&Field::Goal)), source, Change::Goal(None));
    }
    if let Some(tool) = &bench.focus.tool {
        return layout::card(ui, palette(ui.ctx()).notice, |ui| tool.controls(ui, bench));
    }
    presets(ui, bench, goal);
    layout::flow(ui, |ui| {
        for (label, icon, tool) in [
            (tr!("goal-draw-box"), icons::SQUARE, Tool::Box(None)),
            (tr!("goal-draw-shape"), icons::POLYGON, Tool::Polygon(Vec::new())),
        ] {
            if Button::plain(label).icon(icon).pressed(ui) {
                bench.refocus(|focus| focus.tool = Some(tool));
            }
        }
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        (0..goal.areas.len()).for_each(|index| area(ui, bench, index));
    });
}

fn presets(ui: &mut Ui, bench: &Bench<'_>, goal: &Goal) {
    let mut presets = GoalPreset::all();
    presets.push(GoalPreset { name: msg!("preset-none"), goal: Goal::default() });
    let shown = presets
        .iter()
        .find(|preset| preset.goal == *goal)
        .map_or_else(|| tr!("goal-presets"), |preset| preset.name.to_string());
    let choices =
        || presets.into_iter().map(|preset| Choice::new(preset.goal, preset.name)).collect();
    if let Some(goal) = Picker::new(tr!("goal-presets"), shown).show(ui, choices) {
        bench.change(bench.aiming_at(goal));
    }
}

fn area(ui: &mut Ui, bench: &Bench<'_>, index: usize) {
    let goal = bench.goal();
    let name = match &goal.areas[index] {
        Area::Box { .. } => tr!("goal-box", number = index + 1),
        Area::Polygon(corners) => tr!("goal-shape", number = index + 1, corners = corners.len()),
    };
    layout::line_from_end(ui, CONTROL, |ui| {
        if Button::quiet(tr!("goal-remove-area", number = index + 1))
            .icon_only(icons::TRASH)
            .pressed(ui)
        {
            let mut rest = goal.clone();
            rest.areas.remove(index);
            bench.change(bench.aiming_at(rest));
        }
        layout::rest(ui, |ui| ui.add(Style::Body.text(name).one_line()));
    });
}
