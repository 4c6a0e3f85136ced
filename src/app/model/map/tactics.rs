//! Arrows from the selected face. Each starts at the rim, where a short one can still be seen, and
//! is as long as the move that it stands for.

use super::arrangement::{LARGEST, Spot};
use super::plan::Sheet;
use super::{Bench, Chart, carried, handle, nudged};
use crate::app::model::Aspect;
use crate::app::model::bench::setting;
use crate::locale::tr;
use crate::model::{ActionId, Tactic};
use crate::space::Shift;
use crate::ui::text::Style;
use crate::ui::theme::palette;
use egui::{Id, Pos2, Stroke, Ui, Vec2};

/// More arrows than this could not be told apart.
const MOST_ARROWS: usize = 6;
/// With more faces than this on the map, only the chosen tactic is shown beside them.
const ROOMY: usize = 10;
/// The largest response that can be pulled, on each axis.
const LONGEST: f64 = 1.0;

pub struct Arrow {
    action: ActionId,
    tactic: Tactic,
    reading: Reading,
    centre: Pos2,
    radius: f32,
    tip: Pos2,
}

/// The two things that one response means.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Reading {
    /// Where I expect to move them by doing it.
    DoneByMe,
    /// Where they move when they do it.
    DoneToMe,
}

impl Reading {
    /// Turns a response into this reading of it, and back.
    fn of(self, shift: Shift) -> Shift {
        if self == Self::DoneByMe { shift.mirrored() } else { shift }
    }
}

/// About where the arrow of the chosen tactic will lie.
pub fn chosen(chart: &Chart, bench: &Bench<'_>) -> Option<[Pos2; 2]> {
    let (_, tactic) =
        bench.view.tactics().find(|(action, _)| Some(*action) == bench.outlook.choice.as_ref())?;
    let (from, reach) =
        (chart.screen(bench.view.position()), chart.stretch(tactic.value.response.mirrored()));
    Some([from, from + reach + reach.normalized() * LARGEST / 2.0])
}

/// Both readings of the selected tactic or, with none selected, the hopes that come nearest the goal.
pub fn draw(sheet: &mut Sheet<'_>, bench: &Bench<'_>, spot: &Spot<'_>, faces: usize) -> Vec<Arrow> {
    let view = &bench.view;
    let mut wanted: Vec<_> = match bench.tactic() {
        Some((action, tactic)) => {
            vec![(action, tactic, Reading::DoneByMe), (action, tactic, Reading::DoneToMe)]
        }
        None => {
            view.tactics().map(|(action, set)| (action, set.value, Reading::DoneByMe)).collect()
        }
    };
    let is_used = |action| bench.strategy().is_none_or(|(_, it)| !it.without.contains(action));
    wanted.retain(|&(action, tactic, reading)| {
        tactic.performs && is_used(action) || reading == Reading::DoneToMe
    });
    let left_after =
        |tactic: &Tactic| bench.goal().tension(view.position().shifted(tactic.response.mirrored()));
    wanted.sort_by(|one, other| left_after(one.1).total_cmp(&left_after(other.1)));

    let most = match bench.focus.aspect {
        Aspect::Tactics => MOST_ARROWS,
        _ if faces <= ROOMY => MOST_ARROWS / 2,
        _ => usize::from(bench.outlook.choice.is_some()),
    };
    let arrows = wanted.into_iter().take(most).map(|(action, tactic, reading)| {
        let (reach, radius) =
            (sheet.chart.stretch(reading.of(tactic.response)), spot.diameter / 2.0);
        let tail =
            spot.centre + if reach == Vec2::ZERO { Vec2::X } else { reach.normalized() } * radius;
        let is_chosen =
            bench.outlook.choice.as_ref() == Some(action) && reading == Reading::DoneByMe;
        let stroke = Stroke::new(
            if is_chosen { 3.5 } else { 2.0 },
            sheet.colours.of_affinity(tactic.response.affinity),
        );
        sheet.drawing.arrow([tail, tail + reach], stroke, reading == Reading::DoneToMe);
        sheet.labels.avoid_line([tail, tail + reach]);
        sheet.labels.avoid(tail + reach, 14.0);
        Arrow {
            action: action.clone(),
            tactic: tactic.clone(),
            reading,
            centre: spot.centre,
            radius,
            tip: tail + reach,
        }
    });
    arrows.collect()
}

pub fn label(sheet: &mut Sheet<'_>, bench: &Bench<'_>, arrows: &[Arrow]) {
    for arrow in arrows {
        let (name, is_chosen) = (
            bench.model.action_name(&arrow.action),
            bench.outlook.choice.as_ref() == Some(&arrow.action),
        );
        let (words, matters) = match arrow.reading {
            Reading::DoneToMe => (tr!("arrow-done-to-me"), true),
            Reading::DoneByMe if bench.focus.action.is_some() => (tr!("arrow-done-by-me"), true),
            Reading::DoneByMe if is_chosen => (tr!("arrow-chosen", action = name), true),
            Reading::DoneByMe => (name.into_owned(), false),
        };
        let text = Style::Caption
            .text(words)
            .colour(sheet.colours.of_affinity(arrow.tactic.response.affinity));
        match matters {
            true => sheet.insist(text, arrow.tip, 11.0, arrow.tip - arrow.centre),
            false => _ = sheet.beside(text, arrow.tip, 11.0, arrow.tip - arrow.centre),
        }
    }
}

pub fn handles(ui: &Ui, bench: &Bench<'_>, chart: &Chart, arrows: &[Arrow]) {
    for arrow in arrows {
        let id = Id::new(("arrow", arrow.action.as_str(), arrow.reading));
        let label = || {
            let reading = if arrow.reading == Reading::DoneByMe {
                tr!("arrow-done-by-me")
            } else {
                tr!("arrow-done-to-me")
            };
            tr!("part-choice", part = bench.model.action_name(&arrow.action), choice = reading)
        };
        let ring = (bench.focus.aspect == Aspect::Tactics)
            .then(|| palette(ui.ctx()).of_affinity(arrow.tactic.response.affinity));
        // One that runs off the map is held where it leaves.
        let at = chart.square().clamp(arrow.tip);
        let response = handle(ui, id, at, label, ring);
        let pulled = carried(ui, &response, arrow.tip).map(|tip| {
            let reach = tip - arrow.centre;
            chart.shift(reach.normalized() * (reach.length() - arrow.radius).max(0.0))
        });
        let keyed = nudged(ui, &response)
            .map(|step| (arrow.reading.of(arrow.tactic.response) + step * 0.4).rounded());
        if let Some(shift) = pulled.or(keyed) {
            let [affinity, dominance] = [shift.affinity, arrow.reading.of(shift).dominance]
                .map(|part| part.clamp(-LONGEST, LONGEST) + 0.0);
            bench.drag(
                id,
                setting(
                    &arrow.action,
                    Tactic { response: Shift::new(affinity, dominance), ..arrow.tactic.clone() },
                ),
            );
        }
        if response.clicked() || pulled.or(keyed).is_some() {
            bench.select_tactic(Some(&arrow.action));
        }
    }
}
