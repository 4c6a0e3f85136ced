use super::arrangement::{self, Labels, Spot};
use super::tactics::{self, Arrow};
use super::{Bench, Other, goal};
use crate::app::chart::Chart;
use crate::app::drawing::Drawing;
use crate::app::text::{Style, Text};
use crate::app::theme::Palette;
use crate::app::widgets::Ring;
use crate::locale::tr;
use crate::mind::Reach;
use crate::model::Standing;
use eframe::egui::{Context, Pos2, Stroke, Vec2, vec2};

/// The map as it is to be drawn, with where its parts have come to lie.
pub struct Plan<'a> {
    pub drawing: Drawing,
    pub spots: Vec<Spot<'a>>,
    pub arrows: Vec<Arrow>,
}

/// A drawing being made, on which words keep clear of what is there.
pub struct Sheet<'a> {
    pub context: &'a Context,
    pub colours: &'a Palette,
    pub chart: &'a Chart,
    pub drawing: Drawing,
    pub labels: Labels,
}

impl<'a> Plan<'a> {
    pub fn new(
        context: &Context,
        colours: &Palette,
        chart: &Chart,
        bench: &Bench<'_>,
        others: &'a [Other],
    ) -> Self {
        let is_selected = |other: &Other| other.id == bench.focus.other;
        let placed = others
            .iter()
            .filter(|other| other.placing.standing != Standing::Missing || is_selected(other));
        let mut shown: Vec<_> =
            placed.filter(|other| chart.shows(other.placing.position)).collect();
        shown.sort_by_key(|other| other.placing.standing);
        let mut spots = arrangement::arrange(context, chart, &shown);
        // The selected face is drawn last, and named first.
        spots.sort_by_key(|spot| is_selected(spot.other));
        let selected = spots.last().filter(|spot| is_selected(spot.other));

        let (drawing, captions) = chart.backdrop(context, colours);
        let mut sheet = Sheet {
            context,
            colours,
            chart,
            drawing,
            labels: Labels::new(chart.square(), captions, &spots),
        };
        goal::draw(&mut sheet, bench.view.goal());
        for spot in
            spots.iter().filter(|spot| spot.centre != chart.screen(spot.other.placing.position))
        {
            sheet.drawing.line(
                [chart.screen(spot.other.placing.position), spot.centre],
                Stroke::new(1.5, colours.muted),
            );
        }
        selected.into_iter().for_each(|spot| sheet.mirror(bench, spot));
        for spot in &spots {
            sheet.drawing.face(
                spot.other.face(is_selected(spot.other)),
                spot.centre,
                spot.diameter,
            );
        }
        let arrows =
            selected.map(|spot| tactics::draw(&mut sheet, bench, spot)).unwrap_or_default();
        selected.into_iter().for_each(|spot| sheet.name(spot, true));
        tactics::label(&mut sheet, bench, &arrows);
        sheet.shortfall(bench);
        spots
            .iter()
            .filter(|spot| !is_selected(spot.other))
            .for_each(|spot| sheet.name(spot, false));
        goal::label(&mut sheet, bench.view.goal());
        Self { drawing: sheet.drawing, spots, arrows }
    }
}

impl Sheet<'_> {
    /// Writes at `reach` from a point, in the direction given if it can. Returns whether it could at all.
    pub fn beside(&mut self, text: Text, point: Pos2, reach: f32, first: Vec2) -> bool {
        self.drawing
            .words(self.context, text, |size| self.labels.claim(size, point, reach, first))
            .is_some()
    }

    /// As [`Self::beside`], but on a patch of paper over whatever is there if there is no room.
    pub fn insist(&mut self, text: Text, point: Pos2, reach: f32, first: Vec2) {
        if !self.beside(text.clone(), point, reach, first) {
            let place = self.labels.seize(
                text.clone().one_line().set(self.context, 240.0).size(),
                point,
                reach,
                first,
            );
            self.drawing
                .fill_rect(place.expand2(vec2(3.0, 0.0)), self.colours.paper.gamma_multiply(0.85));
            self.drawing.words(self.context, text, |_| Some(place));
        }
    }

    fn name(&mut self, spot: &Spot<'_>, is_selected: bool) {
        let (name, radius, ink) = (&spot.other.name, spot.diameter / 2.0, self.colours.ink);
        if is_selected {
            self.insist(Style::Strong.text(name).colour(ink), spot.centre, radius + 8.0, -Vec2::Y);
        } else {
            self.beside(Style::Small.text(name).colour(ink), spot.centre, radius + 2.0, Vec2::Y);
        }
    }

    /// Where the Other would be if the two saw it alike.
    fn mirror(&mut self, bench: &Bench<'_>, spot: &Spot<'_>) {
        let theirs = bench.model.placing(&bench.focus.other, &bench.focus.person);
        let position = theirs.position.mirrored();
        if !bench.focus.shows_mirror
            || bench.focus.person == bench.focus.other
            || theirs.standing == Standing::Missing
        {
            return;
        }
        let (at, diameter) = (self.chart.screen(position), spot.diameter * 0.8);
        self.drawing.dashed([spot.centre, at], Stroke::new(2.0, self.colours.accent));
        if self.chart.shows(position) {
            self.drawing.face(
                spot.other.face(false).mood(position.affinity).ring(Ring::Faint),
                at,
                diameter,
            );
            self.labels.avoid(at, diameter);
            let words = Style::Caption
                .text(tr!("map-mirror", other = &spot.other.name))
                .colour(self.colours.accent);
            self.insist(words, at, diameter / 2.0 + 2.0, Vec2::Y);
        }
    }

    /// The warning that no tactic reaches the goal, at the foot of the map.
    fn shortfall(&mut self, bench: &Bench<'_>) {
        if let Reach::StopsAt(_) = bench.outlook.reach {
            let words = Style::Caption.text(tr!("outlook-warning")).colour(self.colours.hostile);
            self.insist(words, self.chart.square().center_bottom(), 34.0, -Vec2::Y);
        }
    }
}
