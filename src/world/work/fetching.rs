//! Getting an item, which every task can: take it from where it was last seen, or ask whoever was seen with it.
//! Failing that, search, and then ask around.

use super::jobs::LONG_REACH;
use super::plan::{Next, Planner, act};
use super::worker::{Note, Purpose};
use super::{Entry, Whereabouts};
use crate::mind::{Answer, Handling, Obstacle, Thing, Who};
use crate::model::Sensed;
use glam::DVec2;

/// Nothing further off than this is searched, in metres.
const SEARCHED_WITHIN: f64 = 30.0;
/// No more people than this are asked in one search.
const MOST_ASKED: usize = 6;

impl Planner<'_> {
    /// Those that they believe there are, but for any that they have been refused or cannot get to.
    pub fn known(self, item: usize) -> impl Iterator<Item = (Thing, Entry)> {
        self.believed(item).filter(move |&(thing, _)| self.hindrance(thing, item).is_none())
    }

    pub fn in_hand(self, item: usize) -> Option<Thing> {
        let mut held = self.worker.beliefs.held_by(self.who);
        held.find(|(_, it)| self.catalogue.serves_as(it.item, item)).map(|(thing, _)| thing)
    }

    /// One more of an item, but none that `is_placed`. To free a hand, they put down what is not among `keep`.
    pub fn fetch(
        self,
        item: usize,
        keep: &[usize],
        is_placed: &dyn Fn(Thing, Entry) -> bool,
    ) -> Next {
        let (beliefs, catalogue) = (&self.worker.beliefs, self.catalogue);
        if beliefs.held_by(self.who).count() >= catalogue.hands {
            let spare = beliefs
                .held_by(self.who)
                .filter(|(_, it)| keep.iter().all(|&kept| !catalogue.serves_as(it.item, kept)));
            let least = spare.min_by_key(|(_, it)| self.is_wanted(it.item));
            return least.map_or(Next::Stuck(Obstacle::HandsFull(self.who)), |(thing, _)| {
                act(Handling::Drop(thing))
            });
        }
        let is_loose = |&(thing, it): &(Thing, Entry)| {
            catalogue.item(it.item).can_be_carried()
                && it.place != Whereabouts::With(self.who)
                && !is_placed(thing, it)
        };
        let all: Vec<_> = self.known(item).filter(is_loose).collect();
        let rank = |&(_, it): &(Thing, Entry)| {
            usize::from(it.owner.is_some_and(|owner| owner != self.who))
        };
        match self.choose(item, all, &rank) {
            Ok(thing) => act(Handling::Take(thing)),
            Err(Next::Act(_, Purpose::Search(_))) if !catalogue.item(item).can_be_carried() => {
                Next::Stuck(Obstacle::Fixed(item))
            }
            Err(next) => next,
        }
    }

    /// A thing of this kind to work at, or else what to do to find one. The fullest is the one in use.
    pub fn site(self, item: usize, suits: &dyn Fn(Entry) -> bool) -> Result<Thing, Next> {
        let rank =
            |&(thing, _): &(Thing, Entry)| usize::MAX - self.worker.beliefs.inside(thing).count();
        self.choose(item, self.known(item).filter(|&(_, it)| suits(it)).collect(), &rank)
    }

    pub fn nearest<T: Copy>(
        self,
        all: impl Iterator<Item = T>,
        spot: impl Fn(T) -> DVec2,
    ) -> Option<T> {
        let away = |it: &T| spot(*it).distance(self.bodies.spot(self.who));
        all.min_by(|one, other| away(one).total_cmp(&away(other)))
    }

    /// Why this came to nothing, if it lately has.
    pub fn balk(self, handling: Handling) -> Option<Obstacle> {
        self.worker.notes().find_map(|it| match it {
            Note::Balked(own, obstacle) if own == handling => Some(obstacle),
            _ => None,
        })
    }

    fn believed(self, item: usize) -> impl Iterator<Item = (Thing, Entry)> {
        self.worker.beliefs.iter().filter(move |(_, it)| self.catalogue.serves_as(it.item, item))
    }

    fn hindrance(self, thing: Thing, item: usize) -> Option<Obstacle> {
        let beliefs = &self.worker.beliefs;
        self.worker.notes().find_map(|note| match note {
            Note::Rebuffed(other, asked, Answer::Refused | Answer::Pending, _)
                if asked == item && beliefs.bearer(thing) == Some(other) =>
            {
                Some(Obstacle::Withheld(item, other))
            }
            Note::Balked(handling, Obstacle::NoWay)
                if handling.site() == Some(thing) && beliefs.bearer(thing).is_none() =>
            {
                Some(Obstacle::NoWay)
            }
            _ => None,
        })
    }

    /// Of those that nobody else has, the nearest of the least rank. Or else what to do to come by one.
    fn choose(
        self,
        item: usize,
        all: Vec<(Thing, Entry)>,
        rank: &dyn Fn(&(Thing, Entry)) -> usize,
    ) -> Result<Thing, Next> {
        let other = |thing| self.worker.beliefs.bearer(thing).filter(|&it| it != self.who);
        let free = || all.iter().filter(|(thing, _)| other(*thing).is_none());
        let least = free().map(rank).min();
        let best = free().filter(|it| Some(rank(it)) == least).map(|&(thing, _)| thing);
        self.nearest(best, |it| self.spot_of(it)).ok_or_else(|| {
            match self.nearest(all.iter().filter_map(|&(thing, _)| other(thing)), |it| {
                self.bodies.spot(it)
            }) {
                Some(holder) => self.ask(item, holder),
                None => self.bargain(item).unwrap_or_else(|| self.search(item)),
            }
        })
    }

    fn ask(self, item: usize, holder: Who) -> Next {
        let is_using = self.worker.notes().any(|it| match it {
            Note::Claimed(other, step) => {
                other == holder && self.catalogue.steps[step].items.contains(&item)
            }
            Note::Rebuffed(other, asked, answer, _) => {
                (other, asked, answer) == (holder, item, Answer::InUse)
            }
            _ => false,
        });
        if is_using {
            Next::LeftTo(holder)
        } else {
            act(Handling::Ask { item, of: holder, offer: None })
        }
    }

    /// After a refusal, they offer the best thing that they can spare.
    fn bargain(self, item: usize) -> Option<Next> {
        let has_refused = |other, after_offer| {
            self.worker
                .notes()
                .any(|it| it == Note::Rebuffed(other, item, Answer::Refused, after_offer))
        };
        let mut holders =
            self.believed(item).filter_map(|(thing, _)| self.worker.beliefs.bearer(thing));
        let of = holders.find(|&other| has_refused(other, false) && !has_refused(other, true))?;
        let spare =
            self.worker.beliefs.held_by(self.who).filter(|(_, it)| !self.is_wanted(it.item));
        let worth = |(_, it): &(Thing, Entry)| self.catalogue.item(it.item).worth;
        let (offer, _) = spare.max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
        Some(act(Handling::Ask { item, of, offer: Some(offer) }))
    }

    fn search(self, item: usize) -> Next {
        let (at, beliefs) = (self.bodies.spot(self.who), &self.worker.beliefs);
        let is_new = |handling: Handling| {
            self.worker.notes().all(|it| it != Note::Searched(item, handling))
                && self.balk(handling).is_none()
        };
        let closed = beliefs.iter().filter(|&(thing, it)| {
            self.catalogue.item(it.item).is_closed
                && self.catalogue.item(it.item).capacity > 0
                && beliefs.bearer(thing).is_none_or(|it| it == self.who)
        });
        let places = self
            .stage
            .scene()
            .places
            .iter()
            .enumerate()
            .map(|(index, it)| (Handling::Visit(index), it.at.into()));
        let haunts = self.worker.notes().filter_map(|it| match it {
            Note::Lost(own, spot)
                if self.catalogue.serves_as(own, item) && at.distance(spot.into()) > LONG_REACH =>
            {
                Some((Handling::Retrace(spot), spot.into()))
            }
            _ => None,
        });
        let nooks = ([(Handling::LookAround, at)].into_iter())
            .chain(closed.map(|(thing, _)| (Handling::Look(thing), self.spot_of(thing))))
            .chain(places)
            .chain(haunts)
            .filter(|&(handling, spot)| at.distance(spot) <= SEARCHED_WITHIN && is_new(handling));
        let next =
            self.nearest(nooks, |(_, spot)| spot).map(|(handling, _)| handling).or_else(|| {
                let asked = || {
                    self.worker.notes().filter_map(|it| match it {
                        Note::Rebuffed(other, own, ..) if own == item => Some(other),
                        _ => None,
                    })
                };
                let ask = |of| Handling::Ask { item, of, offer: None };
                let around = self.bodies.neighbours(self.who).into_iter().filter(|&other| {
                    asked().all(|it| it != other)
                        && is_new(ask(other))
                        && self.bodies.carries([self.who, other], Sensed::Both)
                });
                let is_worth_asking =
                    self.catalogue.item(item).can_be_carried() && asked().count() < MOST_ASKED;
                self.nearest(around, |it| self.bodies.spot(it)).filter(|_| is_worth_asking).map(ask)
            });
        let reason = || {
            self.believed(item)
                .find_map(|(thing, _)| self.hindrance(thing, item))
                .unwrap_or(Obstacle::Missing(item))
        };
        next.map_or_else(
            || Next::Stuck(reason()),
            |handling| Next::Act(handling, Purpose::Search(item)),
        )
    }

    fn spot_of(self, thing: Thing) -> DVec2 {
        self.bodies.spot_of(thing, &self.worker.beliefs).unwrap_or(self.bodies.spot(self.who))
    }
}
