//! Councils. When a dispute has been bad for long enough, an arbiter and people of both parties meet. The parties start
//! far apart and are drawn toward the arbiter's award, the faster as the arbiter's influence grows.

use super::charter::Trip;
use super::{Doing, Life, Matter, Resident};
use crate::mind::{Civic, ErrandState, Role, Subject, Tick, Who};
use crate::model::town::{Dial, Folk};
use serde::{Deserialize, Serialize};

/// So many of each party attend: its foremost speaker, and then those who live nearest.
const DELEGATION: usize = 8;
/// In hours: how long a council needs before its place closes or bedtime comes, and how long it waits for its members.
const SITTING: f64 = 2.0;
const WAITING: f64 = 1.5;
/// Each speech takes so many hours, and at least so long.
const SPEECH: (f64, Tick) = (0.05, Tick(60));
/// At the greatest ill will the parties give way this much more slowly.
const OBSTINACY: f64 = 0.8;
const AGREED: f64 = 0.97;

/// One that has been called.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Council {
    /// The richer first.
    pub parties: [usize; 2],
    pub arbiter: Who,
    /// Of each party, and those of them who may speak.
    pub delegations: [Vec<Who>; 2],
    pub speakers: [Vec<Who>; 2],
    pub place: usize,
    pub speeches: u32,
    /// The arbiter's, from 0 to 1.
    pub influence: f64,
    /// How far the parties have come toward the award, from 0 to 1.
    pub accord: f64,
    /// What the arbiter would have the richer give, and what the poorer first asks.
    pub award: f64,
    pub claim: f64,
    /// When it was called or, once it sits, when the last speech began.
    pub(super) since: Tick,
}

impl Council {
    pub fn offer(&self) -> f64 {
        self.award * self.accord
    }

    pub fn demand(&self) -> f64 {
        self.claim + (self.award - self.claim) * self.accord
    }

    pub fn members(&self) -> impl Iterator<Item = Who> {
        self.delegations.iter().flatten().copied().chain([self.arbiter])
    }
}

impl Life<'_> {
    pub(super) fn hold_council(&mut self) {
        let (Some(trip), now) = (self.charter.council, self.now()) else { return };
        if let Some(council) = self.town.council.take() {
            self.town.council = self.sit(council);
        } else if self.town.threat < self.dial(Dial::CouncilThreat) {
            self.town.brewing_since = None;
        } else if now.since(*self.town.brewing_since.get_or_insert(now))
            >= self.charter.clock.span(self.dial(Dial::BrewingHours))
        {
            let (hour, waking) = (
                self.hour() % 24.0,
                self.dial(Dial::Rising) + 1.0..self.dial(Dial::Bedtime) - SITTING,
            );
            if waking.contains(&hour)
                && self.is_open(trip, hour)
                && self.is_open(trip, hour + SITTING)
            {
                self.town.brewing_since = Some(now);
                self.town.council = self.constitute(trip);
                self.summon();
            }
        }
    }

    /// Sends one who has nothing to do back to a council of which they are a member, and returns whether they are.
    pub(super) fn rejoin_council(&mut self, who: Who) -> bool {
        let place = self
            .town
            .council
            .as_ref()
            .filter(|it| it.members().any(|member| member == who))
            .map(|it| it.place);
        place
            .zip(self.charter.council)
            .map(|(place, trip)| self.send(who, Doing::Council, trip, Some(place), false))
            .is_some()
    }

    /// There is none without an arbiter, a place, and someone to speak for each party.
    fn constitute(&self, trip: Trip) -> Option<Council> {
        let ((parties, _), rules, census) =
            (self.read().dispute()?, &self.charter.tables.council, self.census);
        let is_among =
            |list: &[Folk], one: &Resident| list.iter().any(|it| it.includes(&one.profile));
        let at_hand = census.residents().filter(|&(who, _)| {
            self.world.minds.role(who) == Role::Mind && !self.world.minds.is_asleep(who)
        });
        let is_neutral = |who| census.faction(who).is_none_or(|it| !parties.contains(&it));
        let by_standing = |one: &Who, other: &Who| {
            census.standing(*one).total_cmp(&census.standing(*other)).then(other.cmp(one))
        };
        let arbiters =
            at_hand.clone().filter(|(_, it)| is_among(&rules.arbitrate, it)).map(|(who, _)| who);
        let arbiter = arbiters.max_by(|one, other| {
            is_neutral(*one).cmp(&is_neutral(*other)).then(by_standing(one, other))
        })?;
        let place = self.stage.resolve(trip.stop, arbiter, self.world.bodies.spot(arbiter))?;

        let may_speak =
            |who: &Who| census.resident(*who).is_some_and(|it| is_among(&rules.speak, it));
        let delegations = parties.map(|party| {
            let own = at_hand.clone().filter(|&(who, it)| {
                who != arbiter && census.faction(who) == Some(party) && is_among(&rules.attend, it)
            });
            let away = |one: &Resident| {
                self.stage.places.homes[one.home].at.distance(self.stage.place(place).at)
            };
            let mut own: Vec<_> = own.map(|(who, it)| (away(it), who)).collect();
            own.sort_by(|one, other| one.0.total_cmp(&other.0));
            let nearest = own.into_iter().map(|(_, who)| who);
            let foremost = nearest.clone().filter(may_speak).take(DELEGATION).max_by(by_standing);
            Vec::from_iter(
                foremost
                    .into_iter()
                    .chain(nearest.filter(|&it| Some(it) != foremost))
                    .take(DELEGATION),
            )
        });
        let speakers =
            delegations.clone().map(|all| Vec::from_iter(all.into_iter().filter(may_speak)));
        let [rich, poor] = parties.map(|it| self.town.resources[it].unwrap_or(0.0));
        let (even, ill_will) = ((rich - poor) / 2.0, (-self.read().goodwill(parties)).max(0.0));
        speakers.iter().all(|it| !it.is_empty()).then(|| Council {
            parties,
            arbiter,
            delegations,
            speakers,
            place,
            speeches: 0,
            influence: 0.0,
            accord: 0.0,
            award: even * self.dial(Dial::Levelling),
            claim: even * (1.0 + ill_will),
            since: self.now(),
        })
    }

    fn summon(&mut self) {
        let Some(council) = self.town.council.clone() else { return };
        self.tell(Civic::Summoned {
            arbiter: council.arbiter,
            parties: council.parties,
            place: council.place,
        });
        council.members().for_each(|who| self.stand_down(who, ErrandState::Dropped));
    }

    /// Returns it unless it is over.
    fn sit(&mut self, mut council: Council) -> Option<Council> {
        let (now, clock) = (self.now(), self.charter.clock);
        let is_there = |who: &&Who| {
            let own = &self.town.dwellers[who.index()];
            own.doing == Doing::Council
                && own.is_at_leisure
                && self.world.minds.role(**who) == Role::Mind
        };
        let present = council
            .speakers
            .each_ref()
            .map(|all| Vec::from_iter(all.iter().filter(is_there).copied()));
        if present.iter().any(Vec::is_empty) || !is_there(&&council.arbiter) {
            if now.since(council.since) < clock.span(WAITING).max(Tick(3000)) {
                return Some(council);
            }
            self.tell(Civic::Adjourned { parties: council.parties });
            return self.dissolve(&council);
        }
        if now.since(council.since) < clock.span(SPEECH.0).max(SPEECH.1) {
            return Some(council);
        }
        if council.accord >= AGREED {
            self.settle(&council);
            return self.dissolve(&council);
        }
        let (round, arbiter) = (council.speeches as usize / 3, council.arbiter);
        let [rich, poor] = present.map(|all| all[round % all.len()]);
        let [who, listener] =
            [[poor, arbiter], [rich, arbiter], [arbiter, [rich, poor][round % 2]]]
                [council.speeches as usize % 3];
        if who == arbiter {
            let ill_will = (-self.read().goodwill(council.parties)).max(0.0);
            council.influence = (council.influence
                + self.dial(Dial::Persuasion) * (1.0 + 2.0 * self.census.weight(arbiter)))
            .min(1.0);
            council.accord +=
                (1.0 - council.accord) * council.influence * (1.0 - OBSTINACY * ill_will);
        }
        (council.speeches, council.since) = (council.speeches.saturating_add(1), now);
        self.address(who, listener);
        council.members().filter(|&it| it != who).for_each(|it| self.world.bodies.alert(it, who));
        self.tell(Civic::Argued {
            who,
            influence: council.influence,
            offer: council.offer(),
            demand: council.demand(),
        });
        Some(council)
    }

    /// The exchange is made at once. Each delegate then has something good to tell of the other party.
    fn settle(&mut self, council: &Council) {
        let (parties, amount) = (council.parties, (council.offer() + council.demand()) / 2.0);
        for (party, change) in parties.into_iter().zip([-amount, amount]) {
            self.town.resources[party].iter_mut().for_each(|it| *it = (*it + change).max(0.0));
        }
        self.tell(Civic::Settled { parties, amount });
        for (delegation, other) in council.delegations.iter().zip([parties[1], parties[0]]) {
            for &who in delegation {
                self.impress(
                    who,
                    (Subject::Faction(other), Matter::Settlement),
                    self.dial(Dial::Reconciliation),
                );
            }
        }
        self.reckon_threat();
    }

    fn dissolve(&mut self, council: &Council) -> Option<Council> {
        for who in council.members() {
            if self.dweller(who).doing == Doing::Council {
                self.stand_down(who, ErrandState::Done);
            }
        }
        self.town.brewing_since = Some(self.now());
        None
    }
}
