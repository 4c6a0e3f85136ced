//! Conversation circles: those who talk together stand round a common middle.

use super::bodies::Bodies;
use super::geometry::{bearing, direction};
use super::walking::Errand;
use crate::mind::Who;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;
use std::sync::Arc;

/// Anyone more talks to the circle from outside.
const MOST_MEMBERS: usize = 6;

/// It is laid out anew whenever someone joins or leaves, and stays put in between.
#[derive(Serialize, Deserialize)]
pub(super) struct Circle {
    pub places: Vec<(Who, DVec2)>,
    pub diameter: f64,
}

impl Circle {
    pub fn members(&self) -> impl Iterator<Item = Who> {
        self.places.iter().map(|&(who, _)| who)
    }

    pub fn holds(&self, who: Who) -> bool {
        self.members().any(|member| member == who)
    }

    /// Spaced evenly, as near as can be to where they stand.
    fn around(mut places: Vec<(Who, DVec2)>, spacing: f64) -> Self {
        let middle = places.iter().map(|&(_, spot)| spot).sum::<DVec2>() / places.len() as f64;
        places.sort_by(|one, other| bearing(one.1 - middle).total_cmp(&bearing(other.1 - middle)));
        let (step, radius) = (TAU / places.len() as f64, radius(places.len(), spacing));
        let unwound = (places.iter().enumerate())
            .map(|(index, &(_, spot))| direction(bearing(spot - middle) - step * index as f64));
        let start = bearing(unwound.sum());
        for (index, (_, spot)) in places.iter_mut().enumerate() {
            *spot = middle + direction(start + step * index as f64) * radius;
        }
        Self { places, diameter: 2.0 * radius }
    }
}

/// Of a circle of two or more, whose neighbours are `spacing` apart.
pub(super) fn radius(count: usize, spacing: f64) -> f64 {
    spacing / 2.0 / libm::sin(TAU / count as f64 / 2.0)
}

impl Bodies {
    /// Brings one who speaks and one who is spoken to into the same circle, if there is room.
    pub(super) fn gather(&mut self, speaker: Who, listener: Who) {
        let (newcomer, host) = match self.circle(listener) {
            Some(circle) if circle.holds(speaker) => return,
            None if self.circle(speaker).is_some() => (listener, speaker),
            _ => (speaker, listener),
        };
        self.withdraw(newcomer);
        let alone = || vec![(host, self.spot(host))];
        let mut places = self.circle(host).map_or_else(alone, |circle| circle.places.clone());
        if places.len() < MOST_MEMBERS {
            places.push((newcomer, self.spot(newcomer)));
            self.form(places);
        }
    }

    /// Takes someone out of their circle, which closes up.
    pub(super) fn withdraw(&mut self, who: Who) {
        let Some(circle) = self.motions[who.index()].circle.take() else { return };
        match circle.places.iter().filter(|place| place.0 != who).copied().collect::<Vec<_>>() {
            rest if rest.len() == 1 => self.motions[rest[0].0.index()].circle = None,
            rest => self.form(rest),
        }
    }

    /// Ends any errand, and sends someone back to their place in their circle if they have one.
    pub(super) fn settle(&mut self, who: Who) {
        let own = self.circle(who).and_then(|circle| circle.places.iter().find(|it| it.0 == who));
        let place =
            own.map(|&(_, place)| place).filter(|&it| self.site.is_open([self.spot(who), it]));
        self.send(who, place.map(Errand::Settle));
    }

    pub(super) fn circle(&self, who: Who) -> Option<&Arc<Circle>> {
        self.motions[who.index()].circle.as_ref()
    }

    /// Whoever wants the most room gets it.
    fn form(&mut self, places: Vec<(Who, DVec2)>) {
        let wanted = places.iter().map(|&(who, _)| self.motions[who.index()].speaking_distance);
        let spacing = wanted.fold(0.0, f64::max);
        let circle = Arc::new(Circle::around(places, spacing));
        for who in circle.members() {
            self.motions[who.index()].circle = Some(circle.clone());
            if matches!(self.motions[who.index()].errand, None | Some(Errand::Settle(_))) {
                self.settle(who);
            }
        }
    }
}
