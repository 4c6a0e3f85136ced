//! Arrows from the selected face: where the Person expects their own actions to move the Other.

use super::arrangement::{Labels, Spot};
use crate::app::chart::{self, Chart};
use crate::app::text::Style;
use crate::app::theme::palette;
use crate::model::{Model, View};
use eframe::egui::Ui;

/// More arrows than this could not be told apart.
const MOST_ARROWS: usize = 6;

pub fn paint(
    ui: &Ui,
    chart: &Chart,
    model: &Model,
    view: &View<'_>,
    spot: &Spot<'_>,
    labels: &mut Labels,
) {
    let performed = view.tactics().filter(|(_, tactic)| tactic.value.performs);
    let mut hopes: Vec<_> =
        performed.map(|(action, tactic)| (action, tactic.value.response.mirrored())).collect();
    let left_after = |shift| view.goal().tension(view.position().shifted(shift));
    hopes.sort_by(|one, other| left_after(one.1).total_cmp(&left_after(other.1)));
    for (action, shift) in hopes.into_iter().take(MOST_ARROWS) {
        // Each starts at the rim of the face, where a short one can still be seen.
        let reach = chart.stretch(shift);
        let (way, colour) = (reach.normalized(), palette(ui.ctx()).of_affinity(shift.affinity));
        let tail = spot.centre + way * spot.diameter / 2.0;
        chart::arrow(&chart.painter(ui), [tail, tail + reach], 2.0, colour);
        let words = Style::Caption
            .text(model.action_name(action))
            .colour(colour)
            .one_line()
            .set(ui.ctx(), 140.0);
        labels.beside(ui, &words, tail + reach, 5.0, way);
    }
}
