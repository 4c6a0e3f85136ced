//! Positions alone, for looking at many views at once.

use super::{Model, PersonId, Source};
use crate::space::Point;
use std::ops::ControlFlow;

/// Where one Person sees an Other, and how that came to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub position: Point,
    pub standing: Standing,
}

/// How an Other came to be where they are, on the axis that was set most directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    SetHere,
    Inherited,
    /// They are seen as just anyone is.
    Missing,
}

/// Two Persons whose views of each other do not match. They are one Person where each of a kind
/// thinks that the others have more power, or less.
#[derive(Clone, Debug, PartialEq)]
pub struct Misreading {
    pub pair: [PersonId; 2],
    /// From one's view to the mirror image of the other's.
    pub gap: f64,
}

impl Placing {
    /// A smaller gap than this is no misunderstanding.
    pub const NOTABLE_GAP: f64 = 0.45;

    /// How far this view is from the mirror image of the Other's, if both exist and that is notable.
    pub fn gap(self, theirs: Self) -> Option<f64> {
        let gap = self.position.distance(theirs.position.mirrored());
        (self.standing.max(theirs.standing) != Standing::Missing && gap >= Self::NOTABLE_GAP)
            .then_some(gap)
    }
}

impl Model {
    /// The position of [`Self::view`], at a fraction of its cost.
    pub fn placing(&self, person: &PersonId, other: &PersonId) -> Placing {
        let mut axes: [Option<(f64, Source<'_>)>; 2] = [None; 2];
        self.walk(&self.opinionated_line(person), other, |source| {
            for (axis, value) in
                axes.iter_mut().zip([source.entry.affinity, source.entry.dominance])
            {
                *axis = axis.or(value.map(|value| (value, source)));
            }
            if axes.iter().all(Option::is_some) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let standings = axes.iter().flatten().map(|(_, source)| match source {
            _ if source.is(person, other) => Standing::SetHere,
            _ if source.other.is_root() => Standing::Missing,
            _ => Standing::Inherited,
        });
        let [affinity, dominance] = axes.map(|axis| axis.map_or(0.0, |(value, _)| value));
        Placing {
            position: Point::new(affinity, dominance).clamped(),
            standing: standings.min().unwrap_or(Standing::Missing),
        }
    }

    /// The pairs who misread each other, the worst first. A pair is listed only if one of its two
    /// views is set there, since those who merely inherit both would repeat their parents.
    pub fn misreadings(&self) -> Vec<Misreading> {
        let stated = self
            .persons
            .iter()
            .flat_map(|(id, person)| person.relationships.keys().map(move |other| (id, other)));
        let misreading = |(id, other): (&PersonId, &PersonId)| {
            let (mine, theirs) = (self.placing(id, other), self.placing(other, id));
            let is_first = mine.standing == Standing::SetHere
                && (theirs.standing != Standing::SetHere || id <= other);
            let gap = mine.gap(theirs).filter(|_| is_first && self.persons.contains_key(other))?;
            Some(Misreading { pair: [id.clone(), other.clone()], gap })
        };
        let mut found: Vec<_> = stated.filter_map(misreading).collect();
        found.sort_by(|one, other| other.gap.total_cmp(&one.gap));
        found
    }
}
