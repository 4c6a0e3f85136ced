//! The answer to a question, in sentences above its plot.

use super::question::{Question, face};
use super::{Cast, plots};
use crate::experiment::{Batch, Contrast, Measure, Spread, Sweep};
use crate::locale::{Message, msg, tr};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, layout};
use crate::world::Stage;
use egui::{ScrollArea, Ui};
use egui_phosphor::regular as icons;

/// More lines than this could not be told apart.
const MOST_CURVES: usize = 4;

/// Returns the cast and the seed of a run that the user wants to watch.
pub fn batches(ui: &mut Ui, batches: &[(Cast, Batch)], question: &Question) -> Option<(Cast, u64)> {
    let stage = &batches.first()?.1.stage;
    ui.add(Style::Title.text(question.title(stage)));
    let (mut measures, mut wish) = (question.measures(stage), None);
    let mean = |measure: &Measure| batches[0].1.spread(measure).map_or(0.0, |it| it.mean);
    measures.sort_by(|one, other| mean(other).total_cmp(&mean(one)));
    match &measures[..] {
        [amount] if !amount.is_share() => wish = amounts(ui, batches, amount),
        _ => {
            layout::footer(ui, "key", |ui| _ = ui.add(Style::Small.text(tr!("runs-share-key"))));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for measure in &measures {
                    let chosen = layout::card(ui, palette(ui.ctx()).paper, |ui| {
                        shares(ui, batches, measure)
                    });
                    wish = wish.take().or(chosen);
                }
            });
        }
    }
    wish
}

pub fn sweep(ui: &mut Ui, sweep: &Sweep, stage: &Stage, question: &Question) {
    ui.add(Style::Title.text(question.title(stage)));
    let curves = question.measures(stage).into_iter().map(|one| (sweep.curve(&one), one));
    let mut curves: Vec<_> = curves.collect();
    let height = |curve: &[(f64, Spread)]| curve.iter().map(|it| it.1.mean).sum::<f64>();
    curves.sort_by(|one, other| height(&other.0).total_cmp(&height(&one.0)));
    curves.truncate(MOST_CURVES);

    let (model, mut tips) = (stage.culture().model(), Vec::new());
    for (index, (_, measure)) in curves.iter().enumerate() {
        let tip = sweep.tip(measure);
        let words = tip.map_or_else(
            || msg!("runs-no-tip"),
            |tip| {
                let words = if tip.rises { msg!("runs-tip-rises") } else { msg!("runs-tip-falls") };
                words
                    .with("level", measure.amount(tip.level))
                    .with("value", format!("{:.2}", tip.value))
            },
        );
        let words = match measure {
            Measure::Leads { who, .. } => {
                msg!("part-choice", part = stage.name_of(who), choice = words)
            }
            _ => words,
        };
        plots::keyed(ui, index, words);
        tips.extend(tip.map(|tip| (index, tip.value)));
    }
    let present = sweep.dial.value(model);
    layout::footer(ui, "axis", |ui| {
        ui.vertical_centered(|ui| ui.add(Style::Strong.text(sweep.dial.description(model))));
        ui.add(Style::Small.text(tr!("runs-sweep-key", value = format!("{present:.2}"))));
    });
    plots::curves(ui, &curves, &tips, present);
}

/// A bar for each scene: in what share of its runs the measure came out so.
fn shares(ui: &mut Ui, batches: &[(Cast, Batch)], measure: &Measure) -> Option<(Cast, u64)> {
    let (stage, mut wish) = (&batches[0].1.stage, None);
    ui.spacing_mut().item_spacing.y = 2.0;
    if let Measure::Leads { who, .. } = measure {
        layout::line(ui, CONTROL, |ui| {
            face(stage, who).into_iter().for_each(|face| face.show(ui, CONTROL));
            ui.add(Style::Heading.text(stage.name_of(who)).one_line());
            ui.add(
                Style::Small
                    .text(contrast(batches, measure).map(|it| it.to_string()).unwrap_or_default())
                    .one_line(),
            );
        });
    } else if let Some(words) = contrast(batches, measure) {
        ui.add(Style::Strong.text(words));
    }
    for (index, (cast, batch)) in batches.iter().enumerate() {
        let Some((values, spread)) = batch.values(measure).zip(batch.spread(measure)) else {
            ui.add(Style::Small.text(within(batches, cast, msg!("runs-absent"))));
            continue;
        };
        let hits = values.iter().filter(|&&value| value > 0.0).count();
        let words = msg!(
            "runs-share",
            hits = hits,
            runs = values.len(),
            share = measure.amount(spread.mean)
        );
        layout::line_from_end(ui, CONTROL - GAP, |ui| {
            if let Some(run) = values.iter().position(|&value| value > 0.0) {
                let seed = batch.outcomes[run].seed;
                let label = tr!("runs-watch-seed", seed = seed.to_string());
                if Button::link(tr!("runs-watch-one")).label(label).icon(icons::PLAY).pressed(ui) {
                    wish = Some((cast.clone(), seed));
                }
            }
            layout::rest(ui, |ui| {
                ui.add(Style::Body.text(within(batches, cast, words)).one_line())
            });
        });
        plots::share(ui, index, spread);
    }
    wish
}

/// How a count or a position is spread over the runs of each scene.
fn amounts(ui: &mut Ui, batches: &[(Cast, Batch)], measure: &Measure) -> Option<(Cast, u64)> {
    let (mut wish, mut series) = (None, Vec::new());
    for (index, (cast, batch)) in batches.iter().enumerate() {
        let Some((values, spread)) = batch.values(measure).zip(batch.spread(measure)) else {
            plots::keyed(ui, index, within(batches, cast, msg!("runs-absent")));
            continue;
        };
        let [mean, low, high] =
            [spread.mean, spread.usual[0], spread.usual[1]].map(|it| measure.amount(it));
        plots::keyed(
            ui,
            index,
            within(batches, cast, msg!("runs-amount", mean = mean, low = low, high = high)),
        );
        layout::flow(ui, |ui| {
            let [least, most] = spread.extremes;
            let runs = [
                (tr!("runs-typical"), spread.median),
                (tr!("runs-lowest"), least),
                (tr!("runs-highest"), most),
            ];
            for (label, value) in runs {
                if Button::link(label).icon(icons::PLAY).pressed(ui) {
                    let near = values.iter().map(|own| (own - value).abs()).zip(&batch.outcomes);
                    wish = near
                        .min_by(|one, other| one.0.total_cmp(&other.0))
                        .map(|(_, run)| (cast.clone(), run.seed));
                }
            }
        });
        series.push((index, values));
    }
    contrast(batches, measure).into_iter().for_each(|words| _ = ui.add(Style::Strong.text(words)));
    layout::footer(ui, "key", |ui| _ = ui.add(Style::Small.text(tr!("runs-histogram-key"))));
    plots::histogram(ui, &series);
    wish
}

/// Whether two scenes differ by more than chance.
fn contrast(batches: &[(Cast, Batch)], measure: &Measure) -> Option<Message> {
    let [(_, first), (_, second)] = batches else { return None };
    let is_clear = Contrast::between(first.spread(measure)?, second.spread(measure)?).is_clear();
    Some(if is_clear { msg!("runs-differ") } else { msg!("runs-alike") })
}

/// Names the scene, where there are two.
fn within(batches: &[(Cast, Batch)], cast: &Cast, words: Message) -> Message {
    match batches {
        [(_, batch), _] => {
            msg!("part-choice", part = cast.name(batch.stage.culture().model()), choice = words)
        }
        _ => words,
    }
}
