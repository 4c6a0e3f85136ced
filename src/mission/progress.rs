//! Conditions and effects, objectives and incidents, winning and losing.

use super::{News, Play, Status};
use crate::mind::{Cause, Who};
use crate::model::mission::{Aim, Circumstance, Effect, Objective, Order, Party, When};
use crate::model::{CustomId, FactId, ObjectiveId};
use crate::space::{Axis, Point};

impl Play {
    /// Those that the player has been given so far.
    pub fn objectives(&self) -> impl Iterator<Item = (&ObjectiveId, &Objective, Status)> {
        let all = self.script.mission.objectives.iter().zip(&self.statuses);
        all.filter(|(_, status)| **status != Status::Hidden)
            .map(|((id, one), &status)| (id, one, status))
    }

    /// Where some people see the player, on average.
    pub fn opinion(&self, among: &[Who]) -> Point {
        let [affinity, dominance] = Axis::BOTH.map(|axis| {
            mean(among, |who| self.judged_world().position(who, self.script.player).on(axis))
        });
        Point::new(affinity, dominance)
    }

    pub(super) fn holds(&self, when: &When, them: Option<Who>) -> bool {
        when.holds(|fact| self.read(fact, them))
    }

    pub(super) fn read(&self, fact: &Circumstance, them: Option<Who>) -> f64 {
        let (script, mission) = (&self.script, &self.script.mission);
        let members = |party| script.members(party, &them);
        let tally = |id: &CustomId, side: usize| {
            mission.customs.get_index_of(id).map_or(0, |index| self.seat.tallies[index][side])
        };
        match fact {
            Circumstance::Knows(id) => self.known.contains(id).into(),
            Circumstance::Done(id) => self.is_done(id).into(),
            Circumstance::At(id) => script
                .stage
                .scene()
                .places
                .iter()
                .zip(&self.seat.within)
                .any(|(it, &is_within)| is_within && it.id == *id)
                .into(),
            Circumstance::Has(id) => self.has(id).into(),
            Circumstance::Finished(id) => script
                .stage
                .work()
                .tasks
                .get_index_of(id)
                .is_some_and(|it| self.world.is_finished(it))
                .into(),
            Circumstance::With(party) => them.is_some_and(|who| script.is_of(party, who)).into(),
            Circumstance::Feels(party, feeling) => {
                mean(members(party), |who| self.world.feeling(who, *feeling, script.player))
            }
            Circumstance::Opinion(party, axis) => self.opinion(members(party)).on(*axis),
            Circumstance::Grievance(party) => {
                mean(members(party), |who| self.world.grievance(who, script.player))
            }
            Circumstance::Near(party) => members(party)
                .iter()
                .map(|&who| self.world.distance([script.player, who]))
                .fold(f64::INFINITY, f64::min),
            Circumstance::Met(party) => {
                members(party).iter().filter(|who| self.seat.met.contains(*who)).count() as f64
            }
            Circumstance::Kept(id) => tally(id, 0).into(),
            Circumstance::Broken(id) => tally(id, 1).into(),
            Circumstance::Blunders => {
                self.seat.tallies.iter().map(|[_, broken]| f64::from(*broken)).sum()
            }
            Circumstance::Escort if self.order == Order::Follow => self.followers() as f64,
            Circumstance::Escort => 0.0,
            Circumstance::Time => self.seconds(),
        }
    }

    /// In a conversation between characters, only what moves the one who is spoken to takes effect.
    pub(super) fn apply(&mut self, effect: &Effect, cause: Who, them: Option<Who>) {
        let script = self.script.clone();
        let moved = |party| {
            script
                .members(party, &them)
                .iter()
                .filter(|&&who| who != cause)
                .map(|&who| [who, cause])
        };
        match effect {
            Effect::Stir(party, ..) | Effect::Sway(party, _)
                if cause != script.player && *party != Party::Them => {}
            Effect::Stir(party, feeling, by) => {
                moved(party).for_each(|pair| {
                    self.world.stir(pair, *feeling, *by, Cause::Scripted, &mut self.events)
                });
            }
            Effect::Sway(party, shift) => moved(party)
                .for_each(|pair| self.world.sway(pair, *shift, Cause::Scripted, &mut self.events)),
            _ if cause != script.player => {}
            Effect::Learn(fact) => self.learn(fact),
            Effect::Send(id, place) => script
                .stage
                .find(id.as_str())
                .into_iter()
                .for_each(|who| self.world.send(who, place)),
            Effect::Win | Effect::Lose => {
                self.verdict = self.verdict.or(Some(*effect == Effect::Win))
            }
        }
    }

    pub(super) fn learn(&mut self, fact: &FactId) {
        if self.known.insert(fact.clone()) {
            self.announce(&News::Learnt(fact.clone()));
        }
    }

    /// Brings objectives and incidents up to date, and ends the mission if it is decided. The last
    /// line is let finish first and, for a win, its whole thread.
    pub(super) fn reckon(&mut self) {
        let (script, mut noted) = (self.script.clone(), None);
        while self.outcome.is_none() && noted.replace(self.noted()) != Some(self.noted()) {
            self.at_players(Self::fire_incidents);
            for (index, objective) in script.mission.objectives.values().enumerate() {
                // What any player meets is met, and what any fails is failed.
                let (old, mut new) = (self.statuses[index], Status::Hidden);
                self.at_players(|play| new = new.max(play.status(objective, old)));
                self.set_status(index, new);
            }
        }
        let needed = || {
            script
                .mission
                .objectives
                .values()
                .zip(&self.statuses)
                .filter(|(one, _)| !one.is_optional)
        };
        let mut goals = needed().filter(|(one, _)| !one.aim.is_limit()).peekable();
        let is_lost = needed().any(|(_, &status)| status == Status::Failed);
        let is_won = goals.peek().is_some() && goals.all(|(_, &status)| status == Status::Done);
        match self.verdict.or((is_lost || is_won).then_some(!is_lost)) {
            Some(is_won)
                if self.outcome.is_none()
                    && !self.seats().any(|it| it.is_speaking() || is_won && it.is_in_thread()) =>
            {
                self.end(is_won)
            }
            _ => {}
        }
    }

    pub(super) fn end(&mut self, is_won: bool) {
        for (index, objective) in self.script.clone().mission.objectives.values().enumerate() {
            if is_won && objective.aim.is_limit() && self.statuses[index] == Status::Open {
                self.set_status(index, Status::Done);
            }
        }
        self.at_seats(|_| true, Self::halt);
        self.outcome = Some(is_won);
        self.announce(&News::Ended { is_won });
    }

    fn fire_incidents(&mut self) {
        let (script, them) = (self.script.clone(), self.partner());
        for (index, (id, incident)) in script.mission.incidents.iter().enumerate() {
            if !self.fired[index] && self.holds(&incident.when, them) {
                self.fired[index] = true;
                self.announce(&News::Incident(id.clone()));
                incident.effects.iter().for_each(|effect| self.apply(effect, script.player, them));
            }
        }
    }

    fn is_done(&self, id: &ObjectiveId) -> bool {
        self.script
            .mission
            .objectives
            .get_index_of(id)
            .is_some_and(|index| self.statuses[index] == Status::Done)
    }

    fn status(&self, objective: &Objective, old: Status) -> Status {
        let (done_if, failed_if) = (
            |holds| if holds { Status::Done } else { Status::Open },
            |holds| if holds { Status::Failed } else { old },
        );
        match (old, &objective.aim) {
            (Status::Hidden, _)
                if objective.after.as_ref().is_some_and(|first| !self.is_done(first)) =>
            {
                old
            }
            (Status::Hidden, _) => Status::Open,
            (_, Aim::Sway(party, spans)) => {
                let opinion = self.opinion(self.script.members(party, &None));
                done_if(
                    Axis::BOTH
                        .into_iter()
                        .zip(spans)
                        .all(|(axis, span)| (span.low..=span.high).contains(&opinion.on(axis))),
                )
            }
            (Status::Done | Status::Failed, _) => old,
            (_, Aim::Reach(place)) => {
                done_if(self.read(&Circumstance::At(place.clone()), None) > 0.0)
            }
            (_, Aim::Learn(fact)) => done_if(self.known.contains(fact)),
            (_, Aim::Achieve(when)) => done_if(self.holds(when, self.partner())),
            (_, Aim::Avoid(when)) => failed_if(self.holds(when, self.partner())),
            (_, Aim::Within(seconds)) => failed_if(self.seconds() > *seconds),
        }
    }

    fn set_status(&mut self, index: usize, status: Status) {
        let id = self.script.mission.objectives.get_index(index).map(|(id, _)| id.clone());
        if let Some(id) =
            id.filter(|_| std::mem::replace(&mut self.statuses[index], status) != status)
        {
            self.announce(&News::Objective(id, status));
        }
    }
}

/// Of nobody it is 0.
fn mean(among: &[Who], of: impl Fn(Who) -> f64) -> f64 {
    among.iter().map(|&who| of(who)).sum::<f64>() / among.len().max(1) as f64
}
