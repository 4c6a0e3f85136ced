//! Where things are. One ledger holds the truth, and one each worker's beliefs.

use crate::mind::{Noted, Thing, Who};
use crate::model::Ground;
use crate::model::work::DEEPEST;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The side of the squares by which things that lie about are found, in metres.
const CELL: f64 = 8.0;

/// A thing has one entry, so it cannot be in two places.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(Thing, Entry)>", into = "Vec<(Thing, Entry)>")]
pub struct Ledger {
    entries: BTreeMap<Thing, Entry>,
    shelves: BTreeSet<(Shelf, Thing)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its place in the model's list.
    pub item: usize,
    pub place: Whereabouts,
    pub owner: Option<Who>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Whereabouts {
    /// So many metres up, and facing so many degrees anticlockwise from +x.
    Lying {
        at: Ground,
        height: f64,
        facing: f64,
    },
    In(Thing),
    With(Who),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf {
    Cell([i32; 2]),
    In(Thing),
    With(Who),
}

impl Ledger {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn get(&self, thing: Thing) -> Option<Entry> {
        self.entries.get(&thing).copied()
    }

    pub fn noted(&self, thing: Thing) -> Option<Noted> {
        self.get(thing).map(|entry| Noted { thing, item: entry.item })
    }

    /// In the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = (Thing, Entry)> {
        self.entries.iter().map(|(&thing, &entry)| (thing, entry))
    }

    pub fn inside(&self, container: Thing) -> impl Iterator<Item = (Thing, Entry)> {
        self.on(Shelf::In(container))
    }

    pub fn held_by(&self, who: Who) -> impl Iterator<Item = (Thing, Entry)> {
        self.on(Shelf::With(who))
    }

    /// What is in their hands, then what is in that, and so on.
    pub fn carried_by(&self, who: Who) -> Vec<(Thing, Entry)> {
        let (mut all, mut opened) = (Vec::from_iter(self.held_by(who)), 0);
        while let Some(&(outer, _)) = all.get(opened) {
            all.extend(self.inside(outer));
            opened += 1;
        }
        all
    }

    /// What lies within `reach` of a spot, each with where.
    pub fn lying_near(&self, spot: DVec2, reach: f64) -> impl Iterator<Item = (Thing, DVec2)> {
        let [[left, bottom], [right, top]] = [spot - reach, spot + reach].map(cell);
        let column = move |x| {
            self.shelves.range(
                (Shelf::Cell([x, bottom]), Thing(0))..=(Shelf::Cell([x, top]), Thing(u32::MAX)),
            )
        };
        (left..=right).flat_map(column).filter_map(move |&(_, thing)| {
            match self.entries[&thing].place {
                Whereabouts::Lying { at, .. } if spot.distance(at.into()) <= reach => {
                    Some((thing, at.into()))
                }
                _ => None,
            }
        })
    }

    /// A thing, what it is in, and so on outward.
    pub fn nest(&self, thing: Thing) -> impl Iterator<Item = (Thing, Entry)> {
        let with_entry = |thing| Some((thing, self.get(thing)?));
        let outer = move |(_, entry): &(Thing, Entry)| match entry.place {
            Whereabouts::In(container) => with_entry(container),
            _ => None,
        };
        std::iter::successors(with_entry(thing), outer).take(DEEPEST + 1)
    }

    /// Where the outermost of those is.
    pub fn root(&self, thing: Thing) -> Option<Whereabouts> {
        self.nest(thing).last().map(|(_, entry)| entry.place)
    }

    /// Who carries it, in their hands or in something that is.
    pub fn bearer(&self, thing: Thing) -> Option<Who> {
        if let Whereabouts::With(who) = self.root(thing)? { Some(who) } else { None }
    }

    /// How many layers of things it has, counting itself.
    pub(super) fn layers(&self, thing: Thing) -> usize {
        1 + self.inside(thing).map(|(inner, _)| self.layers(inner)).max().unwrap_or(0)
    }

    pub(super) fn put(&mut self, thing: Thing, entry: Entry) {
        let old = self.entries.insert(thing, entry).map(|old| old.place);
        if old != Some(entry.place) {
            old.into_iter().for_each(|old| _ = self.shelves.remove(&(old.shelf(), thing)));
            self.shelves.insert((entry.place.shelf(), thing));
        }
    }

    pub(super) fn revise(&mut self, thing: Thing, change: impl FnOnce(&mut Entry)) {
        if let Some(mut entry) = self.get(thing) {
            change(&mut entry);
            self.put(thing, entry);
        }
    }

    /// With all that is in it.
    pub(super) fn remove(&mut self, thing: Thing) {
        let mut due = vec![thing];
        while let Some(thing) = due.pop() {
            if let Some(entry) = self.entries.remove(&thing) {
                self.shelves.remove(&(entry.place.shelf(), thing));
                due.extend(self.inside(thing).map(|(inner, _)| inner));
            }
        }
    }

    fn on(&self, shelf: Shelf) -> impl Iterator<Item = (Thing, Entry)> {
        let all = self.shelves.range((shelf, Thing(0))..=(shelf, Thing(u32::MAX)));
        all.map(|&(_, thing)| (thing, self.entries[&thing]))
    }
}

impl Whereabouts {
    fn shelf(self) -> Shelf {
        match self {
            Self::Lying { at, .. } => Shelf::Cell(cell(at.into())),
            Self::In(thing) => Shelf::In(thing),
            Self::With(who) => Shelf::With(who),
        }
    }
}

fn cell(spot: DVec2) -> [i32; 2] {
    (spot / CELL).floor().as_ivec2().into()
}

impl From<Vec<(Thing, Entry)>> for Ledger {
    fn from(all: Vec<(Thing, Entry)>) -> Self {
        let mut ledger = Self::default();
        all.into_iter().for_each(|(thing, entry)| ledger.put(thing, entry));
        ledger
    }
}

impl From<Ledger> for Vec<(Thing, Entry)> {
    fn from(ledger: Ledger) -> Self {
        ledger.entries.into_iter().collect()
    }
}
