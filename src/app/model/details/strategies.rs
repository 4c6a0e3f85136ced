//! The strategies of a relationship: goals that take over while a condition holds.

use super::{Bench, origin};
use crate::app::condition;
use crate::app::sentences;
use crate::locale::{msg, tr};
use crate::model::{Bound, Change, Clause, Condition, Fact, Feeling, Gauge, Strategy, meaning};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Row, Slider, TextField, Toggle, layout};
use egui::{Id, Ui};
use egui_phosphor::regular as icons;

/// A weight above this is seldom wanted.
const HEAVY: f64 = 5.0;

/// In the order in which they are tried, with the usual goal last.
pub fn list(ui: &mut Ui, bench: &Bench<'_>) {
    let Some(set) = bench.view.strategies else { return };
    ui.spacing_mut().item_spacing.y = 0.0;
    origin(ui, bench, &tr!("strategies"), Some(set.source), Change::Strategies(None));
    if set.value.is_empty() {
        ui.add(Style::Small.text(tr!("strategies-none")));
        return;
    }
    let rows = set.value.iter().enumerate().map(|(index, strategy)| {
        let when = meaning::only_when(bench.model, &strategy.when);
        (
            Some(index),
            meaning::strategy_name(strategy, index),
            when.unwrap_or_else(|| msg!("always")),
        )
    });
    for (index, name, when) in
        rows.chain([(None, msg!("strategy-usual"), msg!("strategy-otherwise"))])
    {
        let row = Row::new(name).detail(Some(&when)).selected(index == bench.focus.strategy);
        if layout::tooltip(ui.add(row), when).clicked() {
            bench.refocus(|focus| (focus.strategy, focus.tool) = (index, None));
        }
    }
}

/// It starts as a copy of the usual goal, for when I am angry.
pub fn adder(ui: &mut Ui, bench: &Bench<'_>) {
    let button = ui.add(Button::plain(tr!("strategy-add")).icon(icons::PLUS).wide());
    if layout::tooltip(button, tr!("strategy-help")).clicked() {
        let fact = Fact::Gauge(Gauge::Feeling(Feeling::Anger));
        let clauses = vec![Clause { fact, bound: Bound::AtLeast, value: 5.0 }];
        let (when, goal) = (Condition { any: false, clauses }, bench.view.goal().clone());
        let mut all = bench.view.strategies().to_vec();
        bench.refocus(|focus| focus.strategy = Some(all.len()));
        all.push(Strategy { when, goal, ..Strategy::default() });
        bench.change(Change::Strategies(Some(all)));
    }
}

/// Its name, its place in the list, and when it is followed.
pub fn occasion(ui: &mut Ui, bench: &Bench<'_>, (index, strategy): (usize, &Strategy)) {
    layout::line_from_end(ui, CONTROL, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut all = bench.view.strategies().to_vec();
        let removes = Button::quiet(tr!("strategy-remove")).icon_only(icons::TRASH).pressed(ui);
        let sooner = Button::quiet(tr!("strategy-sooner")).icon_only(icons::ARROW_UP);
        let rises = ui.add_enabled(index > 0, sooner).clicked();
        if removes || rises {
            let taken = all.remove(index);
            all.splice(
                index - usize::from(rises)..index - usize::from(rises),
                rises.then_some(taken),
            );
            bench.change(Change::Strategies(Some(all)));
            bench.refocus(|focus| focus.strategy = rises.then(|| index - 1));
        }
        let (id, mut name) = (Id::new("strategy-name"), strategy.name.clone().unwrap_or_default());
        if ui.add(TextField::new(id, &mut name, tr!("strategy-name"))).changed() {
            let name = Some(name).filter(|name| !name.is_empty());
            bench.drag(id, bench.revising_strategy(|strategy| strategy.name = name));
        }
    });
    ui.push_id(("strategy", index), |ui| {
        condition::heading(ui, tr!("strategy-when"), &strategy.when, tr!("strategy-always"));
        if let Some(revision) = condition::edit(ui, bench.model, &strategy.when) {
            bench.revise(revision.map(|when| bench.revising_strategy(|it| it.when = when)));
        }
    });
}

/// How much the relationship matters or, within it, the strategy in focus.
pub fn weight(ui: &mut Ui, bench: &Bench<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (source, strategy) = (bench.view.weight.map(|set| set.source), bench.strategy());
    let value = strategy.map_or(bench.view.weight(), |(_, strategy)| strategy.weight);
    match strategy {
        Some(_) => _ = layout::line(ui, CONTROL, |ui| ui.add(Style::Strong.text(tr!("weight")))),
        None => origin(ui, bench, &tr!("weight"), source, Change::Weight(None)),
    }
    let slider =
        Slider::new(tr!("weight"), value, Strategy::WEIGHTS).stretching_from(HEAVY).step(0.1);
    if let Some((id, value)) = slider.inherited(strategy.is_none() && !bench.owns(source)).show(ui)
    {
        let change = match strategy {
            Some(_) => bench.revising_strategy(|strategy| strategy.weight = value),
            None => Change::Weight(Some(value)),
        };
        bench.drag(id, change);
    }
    ui.add(Style::Small.text(sentences::weight(value)));
}

pub fn tactics_used(ui: &mut Ui, bench: &Bench<'_>, strategy: &Strategy) {
    ui.add_space(GAP);
    ui.add(Style::Strong.text(tr!("strategy-tactics")));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (id, _) in bench.view.tactics().filter(|(_, tactic)| tactic.value.performs) {
        let mut is_used = !strategy.without.contains(id);
        if ui.add(Toggle::new(bench.model.action_name(id), &mut is_used)).changed() {
            bench.change(bench.revising_strategy(|strategy| {
                if !strategy.without.remove(id) {
                    strategy.without.insert(id.clone());
                }
            }));
        }
    }
}
