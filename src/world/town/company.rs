//! Whom people talk to when they are at leisure, and whom they move away from.

use super::{Doing, Life};
use crate::mind::{Deed, Role, Subject, Tick, Who};
use crate::model::town::{Dial, scramble};
use crate::world::walking::Errand;
use glam::DVec2;

/// Townsfolk cross so many metres to talk. Anyone else stays where the scene has put them.
const RANGE: [f64; 2] = [8.0, 2.5];
/// How much a whim can add to a liking.
const WHIM: f64 = 0.6;
/// Someone who is liked less than the first is not stood within the second, in metres.
const AVERSION: (f64, f64) = (-0.2, 3.0);
/// At the greatest threat people talk this much less often.
const RESERVE: f64 = 0.9;
const SHORTEST_SILENCE: Tick = Tick(40);
/// Each forgets whom they last heard once in so many ticks, unless they are busy with them.
const ATTENTION: usize = 100;

impl Life<'_> {
    /// Returns when they will next look for company.
    pub(super) fn mingle(&mut self, who: Who) -> Tick {
        if !self.is_free(who) {
            return self.next_talk();
        }
        let (bodies, round) = (&self.world.bodies, self.world.round(who));
        let (stop, at) = (self.town.dwellers[who.index()].stop, bodies.spot(who));
        let own = stop
            .zip(round)
            .map(|(place, round)| (self.stage.place(place), self.stage.spot_in(place, who, round)));
        let keeps_stall = round.is_some_and(|it| it.keeps_stall);
        let range = RANGE[usize::from(self.census.resident(who).is_none() || keeps_stall)];
        let (mut best, mut worst) = (None::<(f64, Who)>, None::<(f64, Who)>);
        for other in
            bodies.within(who, range).filter(|&it| self.is_free(it) && self.are_together([who, it]))
        {
            let liking = self.liking(who, other);
            let wish = liking + WHIM * self.lot([who, other], self.now().0);
            if liking >= 0.0 && best.is_none_or(|it| (wish, other) > it) {
                best = Some((wish, other));
            }
            if liking < AVERSION.0
                && at.distance(bodies.spot(other)) < AVERSION.1
                && worst.is_none_or(|it| (liking, other) < it)
            {
                worst = Some((liking, other));
            }
        }
        match (own, stop.zip(worst).filter(|_| !keeps_stall)) {
            (Some((place, spot)), _)
                if keeps_stall && at.distance(spot) > 0.5
                    || place.at.distance(at.into()) > place.radius + 1.0 =>
            {
                self.stroll(who, spot);
            }
            (Some(_), Some((place, (_, other)))) => self.avoid(who, other, place),
            _ => best.into_iter().for_each(|(_, other)| self.accost(who, other)),
        }
        if let Some((place, _)) = own.filter(|_| keeps_stall) {
            self.world.bodies.motions[who.index()].regard = Some(place.at.into());
        }
        self.next_talk()
    }

    pub(super) fn next_talk(&mut self) -> Tick {
        let minutes = self.dial(Dial::TalkMinutes) * self.town.random.between(0.5, 1.5)
            / (1.0 - RESERVE * self.town.threat);
        self.now() + self.charter.clock.span(minutes / 60.0).max(SHORTEST_SILENCE)
    }

    /// As [`Self::next_talk`], for one who may have been silent for any length of time.
    pub(super) fn first_talk(&mut self) -> Tick {
        let longest = self.next_talk().since(self.now());
        self.now() + Tick(self.town.random.below(longest.0 as usize) as u64)
    }

    /// Has them talk, and returns whether they could.
    pub(super) fn address(&mut self, actor: Who, target: Who) -> bool {
        let deed = self.charter.talk.filter(|_| actor != target).map(|action| Deed {
            actor,
            action,
            target,
        });
        deed.map(|deed| self.world.perform(deed, self.events)).is_some()
    }

    /// To a spot near by, if nothing is in the way.
    pub(super) fn stroll(&mut self, who: Who, spot: DVec2) {
        let bodies = &mut self.world.bodies;
        bodies.withdraw(who);
        if bodies.site.is_open([bodies.spot(who), spot]) {
            bodies.send(who, Some(Errand::Settle(spot)));
        }
    }

    /// Else they would go on turning toward one who had long since gone home.
    pub(super) fn let_attention_lapse(&mut self) {
        for index in
            (self.now().0 as usize % ATTENTION..self.town.dwellers.len()).step_by(ATTENTION)
        {
            let (who, bodies) = (Who(index as u32), &mut self.world.bodies);
            let is_absorbed = |it: &crate::world::walking::Motion| {
                it.is_busy || it.lead.is_some() || it.is_leaving()
            };
            if let Some(other) = bodies.body(who).attending
                && !is_absorbed(&bodies.motions[index])
                && self.world.minds.undertaking(other).is_none()
            {
                (bodies.bodies[index].attending, bodies.motions[index].faced) = (None, None);
            }
        }
    }

    fn accost(&mut self, who: Who, other: Who) {
        if self.address(who, other) {
            self.dweller(who).telling = self.choose_news(who, other);
        }
    }

    /// To the furthest from them of a few spots in the place.
    fn avoid(&mut self, who: Who, other: Who, place: usize) {
        let spots = [(); 3].map(|()| {
            self.stage.places.spot(place, self.town.random.below(1 << 20) as u32, &self.stage.site)
        });
        let away = |spot: &DVec2| spot.distance(self.world.bodies.spot(other));
        let furthest = spots.into_iter().max_by(|one, other| away(one).total_cmp(&away(other)));
        furthest.into_iter().for_each(|spot| self.stroll(who, spot));
    }

    fn liking(&self, who: Who, other: Who) -> f64 {
        let [own, theirs] = [who, other].map(|it| self.census.resident(it).map(|it| it.home));
        let kinship = if own.is_some() && own == theirs { self.dial(Dial::Kinship) } else { 0.0 };
        let friendship = self.dial(Dial::Friendship)
            * (2.0 * self.lot([who.min(other), who.max(other)], u64::MAX) - 1.0);
        let faction = self
            .census
            .faction(other)
            .map_or(0.0, |it| self.read().opinion(who, Subject::Faction(it)));
        self.world.position(who, other).affinity + kinship + friendship + faction / 2.0
    }

    /// From 0 to 1. It takes nothing from the generator, so it does not matter in what order people are found.
    fn lot(&self, pair: [Who; 2], occasion: u64) -> f64 {
        (scramble([self.town.seed, u64::from(pair[0].0) << 32 | u64::from(pair[1].0), occasion])
            >> 11) as f64
            / (1_u64 << 53) as f64
    }

    fn is_free(&self, who: Who) -> bool {
        let (dweller, minds) = (&self.town.dwellers[who.index()], &self.world.minds);
        (dweller.is_at_leisure && dweller.doing != Doing::Council
            || self.census.resident(who).is_none())
            && minds.role(who) == Role::Mind
            && minds.undertaking(who).is_none()
            && !self.world.bodies.motions[who.index()].is_leaving()
    }

    fn are_together(&self, pair: [Who; 2]) -> bool {
        match pair.map(|it| self.town.dwellers[it.index()].stop) {
            [Some(one), Some(other)] => one == other,
            _ => self.world.are_together(pair),
        }
    }
}
