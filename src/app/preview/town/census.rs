//! Whom the tables give, with one seed.

use super::fields::percent;
use crate::locale::tr;
use crate::ui::text::Style;
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::{Face, Row, layout};
use crate::world::Stage;
use crate::world::town::Resident;
use egui::{Align2, Rect, Ui, pos2, vec2};
use indexmap::IndexMap;

/// The bars of ages are so many years wide, and so many.
const BANDS: (u32, usize) = (10, 9);

pub fn show(ui: &mut Ui, stage: &Stage) {
    let model = stage.culture().model();
    let all: Vec<_> =
        stage.everyone().filter_map(|who| Some((who, stage.resident(who)?))).collect();
    let homes = all.iter().filter(|(_, it)| it.rank == 0).count();
    ui.add(Style::Heading.text(tr!("census", count = all.len(), homes = homes)));
    ui.add(Style::Small.text(tr!("census-help")));
    layout::scrolling(ui, ui.available_height(), |ui| {
        ages(ui, all.iter().map(|&(_, it)| it));
        ui.spacing_mut().item_spacing.y = 0.0;
        for (person, count) in tally(all.iter().map(|&(who, _)| stage.person(who))) {
            ui.add(
                Row::new(model.person_name(person))
                    .face(Face::of(model, person))
                    .trailing(Some(count))
                    .inert(),
            );
        }
        ui.add_space(GAP);
        for (job, count) in tally(all.iter().filter_map(|(_, it)| it.profile.job.as_ref())) {
            let share = percent(count as f64, all.len() as f64);
            ui.add(Style::Small.text(tr!(
                "part-choice",
                part = model.town.job_name(job),
                choice = share
            )));
        }
    });
}

/// The commonest first.
fn tally<T: std::hash::Hash + Eq>(all: impl Iterator<Item = T>) -> IndexMap<T, usize> {
    let mut counts = IndexMap::new();
    all.for_each(|it| *counts.entry(it).or_default() += 1);
    counts.sort_by(|_, one: &usize, _, other| other.cmp(one));
    counts
}

fn ages<'a>(ui: &mut Ui, all: impl Iterator<Item = &'a Resident>) {
    let mut counts = [0.0_f32; BANDS.1];
    all.for_each(|it| counts[((it.profile.age / BANDS.0) as usize).min(BANDS.1 - 1)] += 1.0);
    ui.add(Style::Caption.text(tr!("census-ages")));
    let ((_, place), most) = (
        ui.allocate_space(vec2(ui.available_width(), 96.0)),
        counts.into_iter().fold(1.0, f32::max),
    );
    let (width, floor) = (place.width() / BANDS.1 as f32, place.bottom() - 20.0);
    for (count, band) in counts.into_iter().zip(0_u32..) {
        let left = place.left() + width * band as f32;
        let bar = Rect::from_min_max(
            pos2(left + 2.0, floor - (floor - place.top()) * count / most),
            pos2(left + width - 2.0, floor),
        );
        ui.painter().rect_filled(bar, 2.0, palette(ui.ctx()).accent);
        Style::Small.text(band * BANDS.0).paint(
            ui.painter(),
            pos2(left + 2.0, floor),
            Align2::LEFT_TOP,
        );
    }
}
