//! The goal of the selected relationship, and the corners by which it is reshaped.

use super::plan::Sheet;
use super::{Bench, Chart, carried, handle, nudged};
use crate::app::model::Aspect;
use crate::locale::{msg, tr};
use crate::model::meaning;
use crate::space::{Area, Goal};
use crate::ui::text::Style;
use crate::ui::theme::palette;
use egui::{Id, Pos2, Rect, Stroke, Ui, Vec2};

pub fn draw(sheet: &mut Sheet<'_>, goal: &Goal) {
    let (chart, amber) = (sheet.chart, sheet.colours.goal);
    for area in &goal.areas {
        let mut outline = outline(chart, area);
        let pieces =
            area.trapezoids().into_iter().map(|piece| piece.map(|corner| chart.screen(corner)));
        sheet.drawing.fill(outline.clone(), pieces.collect(), amber.gamma_multiply(0.2));
        outline.iter().for_each(|&corner| sheet.labels.avoid(corner, 12.0));
        outline.extend(outline.first().copied());
        outline.array_windows().for_each(|&edge| sheet.labels.rather_avoid_line(edge));
        sheet.drawing.line(outline, Stroke::new(2.0, amber));
    }
}

pub fn label(sheet: &mut Sheet<'_>, bench: &Bench<'_>) {
    let Some(area) = bench.goal().areas.first() else { return };
    let bounds = Rect::from_points(&outline(sheet.chart, area)).intersect(sheet.chart.square());
    let name = bench.strategy().map(|(index, strategy)| meaning::strategy_name(strategy, index));
    let words = Style::Caption
        .text(name.unwrap_or_else(|| msg!("map-goal")))
        .colour(sheet.colours.goal_ink);
    let inside =
        [0.0, 0.3, -0.3].map(|drop| bounds.center() + Vec2::Y * (bounds.height() * drop - 10.0));
    let fits = words.clone().one_line().set(sheet.context, f32::INFINITY).size().x < bounds.width();
    if bounds.is_positive()
        && !(fits
            && inside.into_iter().any(|point| sheet.beside(words.clone(), point, 0.0, Vec2::Y)))
    {
        sheet.near(words, bounds.center_bottom(), 9.0, Vec2::Y);
    }
}

pub fn handles(ui: &Ui, bench: &Bench<'_>, chart: &Chart) {
    let goal = bench.goal();
    for (number, area) in goal.areas.iter().enumerate() {
        for (index, corner) in area.corners().into_iter().enumerate() {
            let id = Id::new(("corner", number, index));
            if !chart.shows(corner) && !ui.ctx().is_being_dragged(id) {
                continue;
            }
            let label = || tr!("goal-corner", corner = index + 1, number = number + 1);
            let response =
                handle(ui, id, chart.screen(corner), label, Some(palette(ui.ctx()).goal));
            // A box's corners change places if one is pulled past another, so a drag works from the first shape.
            if response.interact_pointer_pos().is_some()
                && ui.input(|input| input.pointer.any_pressed())
            {
                ui.data_mut(|data| data.insert_temp(id, area.clone()));
            }
            let dragged = carried(ui, &response, chart.screen(corner)).and_then(|to| {
                Some(ui.data(|data| data.get_temp::<Area>(id))?.with_corner(index, chart.point(to)))
            });
            let keyed = nudged(ui, &response)
                .map(|step| area.with_corner(index, corner.shifted(step).rounded()));
            if let Some(moved) = dragged.or(keyed) {
                let mut goal = goal.clone();
                goal.areas[number] = moved;
                bench.drag(id, bench.aiming_at(goal));
                bench.refocus(|focus| focus.aspect = Aspect::Goal);
            }
        }
    }
}

fn outline(chart: &Chart, area: &Area) -> Vec<Pos2> {
    area.corners().into_iter().map(|corner| chart.screen(corner)).collect()
}
