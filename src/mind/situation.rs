//! What one individual knows at one moment: the facts that conditions are tested against.

use super::memory::Memory;
use super::stance::{Aim, Family, Move, Query, Stance, Test};
use super::{Kind, Mind, Minds, Surroundings, Who};
use crate::model::{Company, Fact, Feeling, Gauge};
use crate::space::{Point, Shift};
use std::cell::OnceCell;

pub(super) struct Situation<'a> {
    minds: &'a Minds,
    surroundings: &'a dyn Surroundings,
    who: Who,
    sensed: OnceCell<Vec<Who>>,
    /// Those who are sensed, from the most dominant down.
    ranked: OnceCell<Vec<(Who, Kind, f64)>>,
}

/// A situation, with one Other in mind.
pub(super) struct Regard<'a> {
    situation: &'a Situation<'a>,
    pub other: Who,
    mind: &'a Mind,
    memory: Option<&'a Memory>,
    pub stance: &'a Stance,
    pub position: Point,
}

impl<'a> Situation<'a> {
    pub fn new(minds: &'a Minds, surroundings: &'a dyn Surroundings, who: Who) -> Self {
        Self { minds, surroundings, who, sensed: OnceCell::new(), ranked: OnceCell::new() }
    }

    pub fn sensed(&self) -> &[Who] {
        self.sensed.get_or_init(|| self.minds.present(self.surroundings.sensed_by(self.who)))
    }

    pub fn regarding(&'a self, other: Who) -> Regard<'a> {
        let (minds, who) = (self.minds, self.who);
        let (stance, memory) = (minds.stance(who, other), minds.memory(who, other));
        let position = memory.map_or_else(|| minds.mind(who).start(stance), Memory::position);
        Regard { situation: self, other, mind: minds.mind(who), memory, stance, position }
    }

    /// Those whom I am too afraid of to stay near, each with their distance. Where there are no
    /// bodies there is nowhere to go, and so nobody.
    pub fn feared(&self) -> Vec<(Who, f64)> {
        let rules = &self.minds.culture.rules;
        if self.minds.mind(self.who).moods[Feeling::Fear as usize] <= rules.flight_fear {
            return Vec::new();
        }
        let frightens = |other: &&Who| {
            let Point { affinity, dominance } = self.minds.position(self.who, **other);
            affinity < 0.0 && dominance > rules.frightening
        };
        let away = |&other: &Who| Some((other, self.surroundings.distance(self.who, other)?));
        self.sensed().iter().filter(frightens).filter_map(away).collect()
    }

    fn ranked(&self) -> &[(Who, Kind, f64)] {
        self.ranked.get_or_init(|| {
            let rank = |&other: &Who| {
                (other, self.minds.mind(other).kind, self.minds.position(self.who, other).dominance)
            };
            let mut ranked: Vec<_> = self.sensed().iter().map(rank).collect();
            ranked.sort_unstable_by(|one, other| other.2.total_cmp(&one.2));
            ranked
        })
    }
}

impl<'a> Regard<'a> {
    /// That of the first strategy whose condition holds, or else the usual one.
    pub fn aim(&self) -> &'a Aim {
        let mut strategies = self.stance.strategies.iter();
        let found = strategies.find(|(when, _)| self.holds(when, self.position));
        found.map_or(&self.stance.usual, |(_, aim)| aim)
    }

    /// Whether I would do this if the Other stood `at` there.
    #[inline]
    pub fn allows(&self, step: &Move, at: Point) -> bool {
        step.tests.iter().all(|test| self.holds(test, at))
    }

    /// How far I would move the Other if they did this from `at`.
    #[inline]
    pub fn response(&self, step: &Move, at: Point) -> Shift {
        step.scale
            .map_or(step.response, |scale| step.response * scale.factor(self.gauge(scale.by, at)))
    }

    /// How far I expect to move the Other from `at` by doing this. I take it that they respond as
    /// I would, and that they hold the mirror image of my view.
    #[inline]
    pub fn hope(&self, step: &Move, at: Point) -> Shift {
        self.response(step, at.mirrored()).mirrored()
    }

    #[inline]
    fn holds(&self, test: &Test, at: Point) -> bool {
        // The commonest facts are read here, without a call.
        test.holds(|fact| {
            if let Fact::Gauge(gauge) = fact { self.gauge(*gauge, at) } else { self.read(fact, at) }
        })
    }

    fn read(&self, fact: &Query, at: Point) -> f64 {
        let Situation { minds, surroundings, who, .. } = *self.situation;
        match *fact {
            Fact::Gauge(gauge) => self.gauge(gauge, at),
            Fact::Company(asked, ref family) => self.company(asked, family, at),
            Fact::Since(occasion, action) => {
                let last = action.zip(self.memory).and_then(|(one, it)| it.last(occasion, one));
                last.map_or(f64::INFINITY, |then| minds.now.since(then).seconds())
            }
            Fact::Distance => surroundings.distance(who, self.other).unwrap_or(0.0),
            Fact::Time => minds.now.seconds(),
        }
    }

    #[inline]
    fn gauge(&self, gauge: Gauge, at: Point) -> f64 {
        match gauge {
            Gauge::Position(axis) => at.on(axis),
            Gauge::Feeling(feeling) => self.mind.feeling(feeling, self.memory),
        }
    }

    fn company(&self, asked: Company, family: &Family, at: Point) -> f64 {
        let Situation { minds, who, .. } = *self.situation;
        let mut company = (self.situation.ranked().iter())
            .filter(|(one, kind, _)| *one != self.other && family[kind.index()])
            .map(|&(_, _, dominance)| dominance);
        let own = if family[minds.mind(who).kind.index()] { 0.0 } else { -1.0 };
        match asked {
            Company::Present => company.count() as f64,
            Company::Strongest => company.next().unwrap_or(-1.0),
            Company::Lead => at.dominance - company.next().map_or(own, |top| top.max(own)),
        }
    }
}
