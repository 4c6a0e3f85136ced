//! Conditions, as data. A higher layer supplies the facts that they are tested against.

use super::{ActionId, Feeling, PersonId};
use crate::space::Axis;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// Holds when all of its clauses do, or any of them. With no clauses it always holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition<F = Fact> {
    /// Whether one clause is enough.
    pub any: bool,
    pub clauses: Vec<Clause<F>>,
}

/// Compares one fact with a number.
#[derive(Clone, Debug, PartialEq)]
pub struct Clause<F = Fact> {
    pub fact: F,
    pub bound: Bound,
    pub value: f64,
}

/// Which side of a clause's number its fact must be on. The number itself is on both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Bound {
    AtLeast,
    AtMost,
}

/// A number that I can know as I consider an Other. `P` names a Person, and `A` an action.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact<P = PersonId, A = ActionId> {
    Gauge(Gauge),
    /// Of those whom I sense that are of this Person or a kind of it.
    Company(Company, P),
    /// The seconds since this action last passed between us. If it never has, longer than any.
    Since(Occasion, A),
    /// To the Other, in metres. Where there are no bodies it is 0.
    Distance,
    /// The seconds since the scene began.
    Time,
}

/// A reading of my own state toward the Other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    Feeling(Feeling),
    /// Where I see them now.
    Position(Axis),
}

/// What can be asked about third parties. The Other is never counted among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Company {
    /// How many there are.
    Present,
    /// The highest dominance that I give any of them, or −1.
    Strongest,
    /// How far the Other's dominance is above that. If I am one of them I count too, at 0.
    Lead,
}

/// How an action can pass between me and the Other.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Occasion {
    #[strum(serialize = "since-done-to-me")]
    DoneToMe,
    #[strum(serialize = "since-done-by-me")]
    DoneByMe,
    /// They did it to someone else, and I noticed.
    #[strum(serialize = "since-witnessed")]
    Witnessed,
}

impl<F> Default for Condition<F> {
    fn default() -> Self {
        Self { any: false, clauses: Vec::new() }
    }
}

impl<F> Condition<F> {
    pub fn is_empty(&self) -> bool {
        self.clauses.is_empty()
    }

    pub fn holds(&self, read: impl Fn(&F) -> f64) -> bool {
        let holds = |clause: &Clause<F>| match clause.bound {
            Bound::AtLeast => read(&clause.fact) >= clause.value,
            Bound::AtMost => read(&clause.fact) <= clause.value,
        };
        match self.any && !self.is_empty() {
            true => self.clauses.iter().any(holds),
            false => self.clauses.iter().all(holds),
        }
    }

    /// The same condition, with its facts in another form.
    pub fn map<G>(&self, change: impl Fn(&F) -> G) -> Condition<G> {
        let clause = |one: &Clause<F>| Clause {
            fact: change(&one.fact),
            bound: one.bound,
            value: one.value,
        };
        Condition { any: self.any, clauses: self.clauses.iter().map(clause).collect() }
    }
}

impl Condition {
    pub fn persons(&self) -> impl Iterator<Item = &PersonId> {
        self.clauses.iter().filter_map(|clause| clause.fact.person())
    }

    pub fn actions(&self) -> impl Iterator<Item = &ActionId> {
        self.clauses.iter().filter_map(|clause| clause.fact.action())
    }

    pub(super) fn replace_person(&mut self, old: &PersonId, new: &PersonId) {
        for clause in &mut self.clauses {
            match &mut clause.fact {
                Fact::Company(_, person) if person == old => *person = new.clone(),
                _ => {}
            }
        }
    }
}

impl Fact<(), ()> {
    /// Every sort of fact, not yet about any Person or action.
    pub fn sorts() -> impl Iterator<Item = Self> {
        let company = Company::VARIANTS.iter().map(|&asked| Self::Company(asked, ()));
        let since = Occasion::VARIANTS.iter().map(|&occasion| Self::Since(occasion, ()));
        Gauge::all()
            .map(Self::Gauge)
            .chain(company)
            .chain(since)
            .chain([Self::Distance, Self::Time])
    }
}

impl<P, A> Fact<P, A> {
    /// The longest that anyone remembers when an action was done, in seconds.
    pub const LONGEST_SINCE: f64 = 600.0;

    /// The same sort of fact, with its Person or its action in another form.
    pub fn about<Q, B>(
        &self,
        person: impl FnOnce(&P) -> Q,
        action: impl FnOnce(&A) -> B,
    ) -> Fact<Q, B> {
        match self {
            Self::Gauge(gauge) => Fact::Gauge(*gauge),
            Self::Company(asked, among) => Fact::Company(*asked, person(among)),
            Self::Since(occasion, done) => Fact::Since(*occasion, action(done)),
            Self::Distance => Fact::Distance,
            Self::Time => Fact::Time,
        }
    }

    pub fn person(&self) -> Option<&P> {
        if let Self::Company(_, person) = self { Some(person) } else { None }
    }

    pub fn action(&self) -> Option<&A> {
        if let Self::Since(_, action) = self { Some(action) } else { None }
    }

    /// As files spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Gauge(gauge) => gauge.name(),
            Self::Company(asked, _) => asked.into(),
            Self::Since(occasion, _) => occasion.into(),
            Self::Distance => "distance",
            Self::Time => "time",
        }
    }

    /// The numbers that it may be compared with.
    pub fn range(&self) -> RangeInclusive<f64> {
        match self {
            Self::Gauge(gauge) => gauge.range(),
            Self::Company(Company::Present, _) => 0.0..=1000.0,
            Self::Company(Company::Strongest, _) => -1.0..=1.0,
            Self::Company(Company::Lead, _) => -2.0..=2.0,
            Self::Since(..) => 0.0..=Self::LONGEST_SINCE,
            Self::Distance => 0.0..=100.0,
            Self::Time => 0.0..=1_000_000.0,
        }
    }
}

impl Gauge {
    pub fn all() -> impl Iterator<Item = Self> {
        Feeling::VARIANTS.iter().copied().map(Self::Feeling).chain(Axis::BOTH.map(Self::Position))
    }

    /// As files spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Feeling(feeling) => feeling.into(),
            Self::Position(axis) => axis.into(),
        }
    }

    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Feeling(_) => Feeling::RANGE,
            Self::Position(_) => -1.0..=1.0,
        }
    }
}
