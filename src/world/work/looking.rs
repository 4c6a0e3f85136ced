//! How beliefs follow the truth: only by looking, and by being told.

use super::jobs::REMEMBERED;
use super::worker::Note;
use super::{Entry, Ledger, Shift, Whereabouts};
use crate::mind::{Role, Thing, Tick, Who};
use crate::model::Sensed;

/// How long someone who is out of sight and earshot is trusted to be still at their step.
const TRUSTED_FOR: Tick = Tick(450);

/// One look. What is seen is taken in first, so that a thing that has only moved is never forgotten.
struct Glance<'a> {
    shift: &'a Shift<'a>,
    beliefs: &'a mut Ledger,
    /// A closed container that is looked into, or a thing that is in one.
    opened: Option<Thing>,
    /// Those that were believed to be where it looked.
    expected: Vec<(Thing, Whereabouts)>,
}

impl Shift<'_> {
    pub(super) fn look(&mut self, who: Who, opened: Option<Thing>, looks_around: bool) {
        let is_heedless =
            self.shop.workers.get(&who).is_some_and(|it| it.is_heedless(self.catalogue));
        if is_heedless && self.minds.role(who) != Role::Player {
            return;
        }
        let (at, around) = (self.bodies.spot(who), self.bodies.neighbours(who));
        let (range, mut beliefs) =
            (self.bodies.acuity.range(), std::mem::take(&mut self.worker(who).beliefs));
        let (bodies, things) = (&*self.bodies, &self.shop.things);
        let mut glance =
            Glance { shift: self, beliefs: &mut beliefs, opened, expected: Vec::new() };
        for (thing, spot) in things.lying_near(at, range.max(2.0)) {
            if bodies.sees(who, spot, looks_around) {
                glance.take_in(thing);
            }
        }
        let is_seen = |&other: &Who| match looks_around {
            true => bodies.carries([who, other], Sensed::Seen),
            false => bodies.notices([who, other], Sensed::Seen, &around),
        };
        around.iter().copied().filter(is_seen).chain([who]).for_each(|it| glance.frisk(it));
        let misplaced =
            glance.beliefs.lying_near(at, range.max(2.0)).filter_map(|(thing, spot)| {
                let place = glance.beliefs.get(thing)?.place;
                (things.get(thing).map(|it| it.place) != Some(place)
                    && bodies.sees(who, spot, looks_around))
                .then_some((thing, place))
            });
        let misplaced: Vec<_> = misplaced.collect();
        glance.expected.extend(misplaced);
        let lost = glance.conclude();
        let (until, worker) = (self.now() + REMEMBERED, self.worker(who));
        worker.beliefs = beliefs;
        lost.into_iter().for_each(|note| worker.note(note, until));
        self.note_claims(who, &around);
    }

    /// Has someone know just how these things are now, and what a worker has in hand.
    pub(super) fn inform(&mut self, who: Who, actor: Who, news: &[Thing]) {
        let mut beliefs = std::mem::take(&mut self.worker(who).beliefs);
        let mut glance =
            Glance { shift: self, beliefs: &mut beliefs, opened: None, expected: Vec::new() };
        for &thing in news {
            let nest: Vec<_> = self.shop.things.nest(thing).collect();
            glance.expected.extend(glance.beliefs.get(thing).map(|it| (thing, it.place)));
            nest.iter().skip(1).rev().for_each(|&(own, entry)| glance.beliefs.put(own, entry));
            glance.take_in(thing);
        }
        glance.frisk(actor);
        glance.conclude();
        self.worker(who).beliefs = beliefs;
    }

    /// Those who share a task see or hear what each is at, and the one who took a step up first keeps it.
    fn note_claims(&mut self, who: Who, around: &[Who]) {
        let (now, workers) = (self.now(), &self.shop.workers);
        let Some(own) = workers.get(&who).filter(|it| !it.duties.is_empty() && it.round.is_none())
        else {
            return;
        };
        let noticed = around.iter().filter(|&&other| {
            workers.contains_key(&other) && self.bodies.notices([who, other], Sensed::Both, around)
        });
        let claims = noticed.map(|&other| {
            let comes_first = |&(step, since): &(usize, Tick)| {
                own.step.is_none_or(|mine| mine.0 != step || (since, other) < (mine.1, who))
            };
            (
                other,
                workers[&other]
                    .step
                    .filter(comes_first)
                    .map(|(step, _)| step)
                    .filter(|&it| own.shares(it)),
            )
        });
        for (other, step) in Vec::from_iter(claims) {
            let worker = self.worker(who);
            worker.notes.retain(|(note, _)| !matches!(note, Note::Claimed(by, _) if *by == other));
            step.into_iter()
                .for_each(|step| worker.note(Note::Claimed(other, step), now + TRUSTED_FOR));
        }
    }
}

impl Glance<'_> {
    /// A thing, and all that can be seen in it.
    fn take_in(&mut self, thing: Thing) {
        let things = &self.shift.shop.things;
        let Some(entry) = things.get(thing) else { return };
        let is_news = self.beliefs.get(thing) != Some(entry);
        if is_news {
            self.beliefs.put(thing, entry);
        } else if self.shift.catalogue.item(entry.item).capacity == 0 {
            return;
        }
        let is_opened = || {
            self.opened.is_some_and(|it| {
                things.nest(it).any(|(own, _)| own == thing)
                    || self.beliefs.nest(it).any(|(own, _)| own == thing)
            })
        };
        if !self.shift.catalogue.item(entry.item).is_closed || is_opened() {
            self.expected.extend(self.beliefs.inside(thing).map(place_of));
            things.inside(thing).for_each(|(inner, _)| self.take_in(inner));
        }
    }

    fn frisk(&mut self, who: Who) {
        self.expected.extend(self.beliefs.held_by(who).map(place_of));
        self.shift.shop.things.held_by(who).for_each(|(thing, _)| self.take_in(thing));
    }

    /// Forgets what was not where it was expected, and has not been seen elsewhere. Returns where each such thing lay.
    fn conclude(self) -> Vec<Note> {
        let mut lost = Vec::new();
        for (thing, place) in self.expected {
            let there = |things: &Ledger| things.get(thing).filter(|it| it.place == place);
            if let Some(entry) =
                there(self.beliefs).filter(|_| there(&self.shift.shop.things).is_none())
            {
                if let Some(Whereabouts::Lying { at, .. }) = self.beliefs.root(thing) {
                    lost.push(Note::Lost(entry.item, at));
                }
                self.beliefs.remove(thing);
            }
        }
        lost
    }
}

fn place_of((thing, entry): (Thing, Entry)) -> (Thing, Whereabouts) {
    (thing, entry.place)
}
