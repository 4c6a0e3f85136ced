use super::arrangement::{self, Labels, Spot, Spread};
use super::tactics::{self, Arrow};
use super::{Bench, Other, goal};
use crate::app::chart::Chart;
use crate::app::drawing::{Drawing, LONGEST_LABEL};
use crate::locale::tr;
use crate::mind::Reach;
use crate::model::Standing;
use crate::space::Point;
use crate::ui::text::{Style, Text};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Face, Ring};
use egui::{Context, Pos2, Stroke, Vec2, vec2};

/// Among more faces than this, threads to names would tangle.
const MOST_THREADED: usize = 30;
/// Among more than this there is no room for names until the map is zoomed.
const MOST_NAMED: usize = 90;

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

/// How hard to look for room for a name.
#[derive(Clone, Copy)]
enum Effort {
    Adjacent,
    Nearby,
    Always,
}

impl<'a> Plan<'a> {
    pub fn new(
        context: &Context,
        colours: &Palette,
        chart: &Chart,
        bench: &Bench<'_>,
        others: &'a [Other],
        spread: Spread,
    ) -> Self {
        let is_selected = |other: &Other| other.id == bench.focus.other;
        // While a goal or a tactic is being edited, everyone else steps back.
        let is_about_places = spread != Spread::None;
        let placed = others
            .iter()
            .filter(|other| other.placing.standing != Standing::Missing || is_selected(other));
        let mut shown: Vec<_> =
            placed.filter(|other| chart.shows(other.placing.position)).collect();
        shown.sort_by_key(|other| other.placing.standing);
        let mut spots = arrangement::arrange(
            context,
            chart,
            &shown,
            (&bench.focus.other, tactics::chosen(chart, bench)),
            spread,
        );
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
        for (x, y) in [(1.0, 0.0), (0.0, 1.0)] {
            sheet.labels.rather_avoid_line(
                [Point::new(-x, -y), Point::new(x, y)].map(|end| chart.screen(end)),
            );
        }
        goal::draw(&mut sheet, bench.goal());
        for spot in
            spots.iter().filter(|spot| spot.centre != chart.screen(spot.other.placing.position))
        {
            sheet.drawing.line(
                [chart.screen(spot.other.placing.position), spot.centre],
                Stroke::new(1.5, colours.muted),
            );
        }
        for spot in spots.iter().filter(|spot| spot.folded > 0) {
            let behind = Face { is_blank: true, ..spot.other.face(false).ring(Ring::Dashed) };
            sheet.drawing.face(
                behind.faded(!is_about_places),
                spot.centre + vec2(6.0, -4.0),
                spot.diameter - 4.0,
            );
        }
        for spot in &spots {
            let face = spot.other.face(is_selected(spot.other));
            sheet.drawing.face(
                face.faded(!is_about_places && !is_selected(spot.other)),
                spot.centre,
                spot.diameter,
            );
        }
        let arrows = selected
            .map(|spot| tactics::draw(&mut sheet, bench, spot, spots.len()))
            .unwrap_or_default();
        if let Some(spot) = selected {
            sheet.mirror(bench, spot);
            sheet.name(spot, Effort::Always);
        }
        tactics::label(&mut sheet, bench, &arrows);
        sheet.shortfall(bench);
        goal::label(&mut sheet, bench);
        let named = spots.iter().filter(|spot| {
            is_about_places && spots.len() <= MOST_NAMED && !is_selected(spot.other)
        });
        let effort = if spots.len() <= MOST_THREADED { Effort::Nearby } else { Effort::Adjacent };
        named.for_each(|spot| sheet.name(spot, effort));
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

    /// As [`Self::beside`], but further off, on a thread, if need be.
    pub fn near(&mut self, text: Text, point: Pos2, reach: f32, first: Vec2) -> bool {
        let mut further = |size| {
            [0.0, 16.0, 36.0, 60.0, 90.0]
                .into_iter()
                .find_map(|more| self.labels.claim(size, point, reach + more, first))
        };
        let Some(place) = self.drawing.words(self.context, text, &mut further) else {
            return false;
        };
        let nearest = place.clamp(point);
        if nearest.distance(point) > reach + 10.0 {
            let thread = [point + (nearest - point).normalized() * (reach - 3.0), nearest];
            self.labels.avoid_line(thread);
            self.drawing.line(thread, Stroke::new(1.0, self.colours.muted));
        }
        true
    }

    /// As [`Self::near`], but at worst on a patch of paper over what is there.
    pub fn insist(&mut self, text: Text, point: Pos2, reach: f32, first: Vec2) {
        if !self.near(text.clone(), point, reach, first) {
            let size = text.clone().one_line().set(self.context, LONGEST_LABEL).size();
            let place = self.labels.seize(size, point, reach, first);
            self.drawing
                .fill_rect(place.expand2(vec2(3.0, 0.0)), self.colours.paper.gamma_multiply(0.85));
            self.drawing.words(self.context, text, |_| Some(place));
        }
    }

    fn name(&mut self, spot: &Spot<'_>, effort: Effort) {
        let name = match spot.folded {
            0 => spot.other.name.clone(),
            more => tr!("map-pile", other = &spot.other.name, more = more),
        };
        let (radius, ink) = (spot.diameter / 2.0, self.colours.ink);
        let style = if matches!(effort, Effort::Always) { Style::Strong } else { Style::Small };
        let text = style.text(name).colour(ink);
        match effort {
            Effort::Always => self.insist(text, spot.centre, radius + 8.0, -Vec2::Y),
            Effort::Nearby => _ = self.near(text, spot.centre, radius + 3.0, Vec2::Y),
            Effort::Adjacent => _ = self.beside(text, spot.centre, radius + 3.0, Vec2::Y),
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
        self.drawing.dashed(
            [spot.centre + (at - spot.centre).normalized() * spot.diameter / 2.0, at],
            Stroke::new(2.0, self.colours.accent),
        );
        self.labels.avoid_line([spot.centre, at]);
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
