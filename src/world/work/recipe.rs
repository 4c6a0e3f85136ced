//! Which things a process would use. The plan asks it of beliefs, and the doing of the truth.

use super::catalogue::number;
use super::{Catalogue, Entry, Ledger};
use crate::mind::{Obstacle, Thing, Who};
use crate::model::work::{DEEPEST, Fate, Process, Work};

/// A [`Process`].
pub(super) struct Recipe {
    pub at: Option<usize>,
    pub becomes: Option<usize>,
    pub seconds: f64,
    /// Those in hand come first, and then those in containers.
    pub inputs: Vec<Input>,
    /// Each with what it is made in.
    pub made: Vec<(usize, Option<usize>)>,
    /// As [`Process::products`].
    pub products: Vec<(usize, Option<usize>)>,
}

#[derive(Clone, Copy)]
pub(super) struct Input {
    pub item: usize,
    pub within: Option<usize>,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Kept,
    Used,
    Turned(usize),
}

/// The things that a recipe stands for.
pub(super) struct Binding {
    /// In the order of the inputs.
    pub inputs: Vec<Thing>,
    /// What each thing that is made goes in.
    pub containers: Vec<Option<Thing>>,
}

/// What is wanting.
#[derive(Clone, Copy)]
pub(super) enum Want {
    InHand(usize),
    In(usize, Thing),
    Room(Thing),
}

impl Recipe {
    pub fn of(process: &Process, work: &Work) -> Self {
        let (item, optional) =
            (|id| number(work, id), |id: Option<_>| id.map(|id| number(work, id)));
        let mut inputs: Vec<_> = (process.inputs())
            .map(|it| Input {
                item: item(&it.item),
                within: optional(it.within.as_ref()),
                end: match &it.fate {
                    Fate::Turned(into) => End::Turned(item(into)),
                    Fate::Used => End::Used,
                    Fate::Kept | Fate::Made => End::Kept,
                },
            })
            .collect();
        let containers =
            work.in_hand(process).split_off(inputs.iter().filter(|it| it.within.is_none()).count());
        inputs.extend(containers.into_iter().map(|id| Input {
            item: item(id),
            within: None,
            end: End::Kept,
        }));
        inputs.sort_by_key(|it| it.within.is_some());
        let made = process.ingredients.iter().filter(|it| it.fate == Fate::Made);
        Self {
            at: optional(process.at.as_ref()),
            becomes: optional(process.at.as_ref().and(process.becomes.as_ref())),
            seconds: process.seconds,
            inputs,
            made: made.map(|it| (item(&it.item), optional(it.within.as_ref()))).collect(),
            products: process.products().map(|(id, within)| (item(id), optional(within))).collect(),
        }
    }

    /// Whether it can be done at a thing of this kind.
    pub fn suits(&self, item: usize, catalogue: &Catalogue) -> bool {
        self.at.is_some_and(|at| catalogue.serves_as(item, at)) && self.becomes != Some(item)
    }

    pub fn bind(
        &self,
        who: Who,
        site: Option<Thing>,
        things: &Ledger,
        catalogue: &Catalogue,
    ) -> Result<Binding, Want> {
        let container = |wanted: usize, taken: &[Thing]| {
            let is_one =
                |it: &Thing| things.get(*it).is_some_and(|it| catalogue.serves_as(it.item, wanted));
            site.into_iter().chain(taken.iter().copied()).find(is_one).ok_or(Want::InHand(wanted))
        };
        let mut inputs = Vec::new();
        for input in &self.inputs {
            let suits = |&(thing, entry): &(Thing, Entry)| {
                catalogue.serves_as(entry.item, input.item)
                    && input.end != End::Turned(entry.item)
                    && !inputs.contains(&thing)
                    && Some(thing) != site
            };
            let (thing, _) = match input.within.map(|it| container(it, &inputs)).transpose()? {
                None => things.held_by(who).find(suits).ok_or(Want::InHand(input.item))?,
                Some(outer) => {
                    things.inside(outer).find(suits).ok_or(Want::In(input.item, outer))?
                }
            };
            inputs.push(thing);
        }
        let each =
            self.made.iter().map(|(_, within)| within.map(|it| container(it, &inputs)).transpose());
        let containers: Vec<_> = each.collect::<Result<_, _>>()?;
        let is_used = |thing: &Thing| {
            inputs.iter().zip(&self.inputs).any(|(own, it)| own == thing && it.end == End::Used)
        };
        for &outer in containers.iter().flatten() {
            let load = things.inside(outer).filter(|(it, _)| !is_used(it)).count()
                + containers.iter().filter(|it| **it == Some(outer)).count();
            let room = things.get(outer).map_or(0, |it| catalogue.item(it.item).capacity);
            if load > room as usize || things.nest(outer).count() >= DEEPEST {
                return Err(Want::Room(outer));
            }
        }
        Ok(Binding { inputs, containers })
    }
}

impl Want {
    pub fn obstacle(self, things: &Ledger) -> Obstacle {
        let of = |outer, obstacle: &dyn Fn(usize) -> Obstacle| {
            things.get(outer).map_or(Obstacle::Gone, |it| obstacle(it.item))
        };
        match self {
            Self::InHand(item) => Obstacle::NotHeld(item),
            Self::In(item, outer) => of(outer, &|container| Obstacle::NotIn(item, container)),
            Self::Room(outer) => of(outer, &Obstacle::Full),
        }
    }
}
