//! Where work meets society: who hands a thing over, who learns of a handling, and what they take it as.

use super::{Entry, Ledger, Shift};
use crate::mind::{Answer, Deed, Handling, Role, Thing, Who};
use crate::model::Sensed;
use crate::model::work::{Dealing, Item};
use std::cmp::Ordering;

/// How much being under someone counts toward giving them a thing, beside liking them.
const DEFERENCE: f64 = 0.5;

/// How things stood just before a handling.
pub(super) struct Before {
    actor: Who,
    handling: Handling,
    onlookers: Vec<Onlooker>,
    /// Whose thing is being taken against their will, and whether it is out of their hands.
    wronged: Option<(Who, bool)>,
}

/// A worker who may learn of a handling.
struct Onlooker {
    who: Who,
    /// How many steps they had left.
    left: usize,
    /// Whether they share the actor's task, so that what it undoes is no harm.
    is_colleague: bool,
    /// The beliefs of one who only overhears it. They keep those, unless it is an action that they hear.
    unaware: Option<Ledger>,
}

impl Shift<'_> {
    pub(super) fn answer(
        &self,
        [asker, holder]: [Who; 2],
        item: usize,
        offer: Option<Thing>,
    ) -> Answer {
        let (things, catalogue) = (&self.shop.things, self.catalogue);
        let suits = |(_, it): &(Thing, Entry)| {
            catalogue.serves_as(it.item, item) && catalogue.item(it.item).can_be_carried()
        };
        let step = self.shop.workers.get(&holder).and_then(|it| it.step);
        let in_use = step.into_iter().flat_map(|(step, _)| &catalogue.steps[step].items);
        match things.carried_by(holder).into_iter().find(suits) {
            None => Answer::Lacking,
            Some(_) if self.minds.role(holder) != Role::Mind => Answer::Pending,
            Some((_, entry)) if !self.would_part_with([holder, asker], entry, offer) => {
                Answer::Refused
            }
            Some((_, entry)) if in_use.clone().any(|&it| catalogue.serves_as(entry.item, it)) => {
                Answer::InUse
            }
            // In a trade for something out of a bag, they need a hand for what they get.
            Some((thing, _))
                if offer.is_some()
                    && things.held_by(holder).filter(|it| it.0 != thing).count()
                        >= catalogue.hands =>
            {
                Answer::Refused
            }
            Some((thing, _)) => Answer::Given(thing),
        }
    }

    pub(super) fn before_handling(&mut self, actor: Who, handling: Handling) -> Before {
        let is_only_looking = handling.moved().is_none()
            && !matches!(handling, Handling::Process(..) | Handling::Ask { .. });
        let around = if is_only_looking { Vec::new() } else { self.bodies.neighbours(actor) };
        let step = self.shop.workers.get(&actor).and_then(|it| it.step).map(|(step, _)| step);
        let is_with = |shift: &Self, other| {
            step.zip(shift.shop.workers.get(&other)).is_some_and(|(step, it)| it.shares(step))
        };
        let is_audible = [Dealing::Help, Dealing::Spoil]
            .into_iter()
            .any(|it| self.sensed(it).is_some_and(|it| it != Sensed::Seen));
        let mut onlookers = Vec::new();
        for &who in Vec::from_iter(around.iter().filter(|it| {
            self.shop.workers.get(it).is_some_and(|it| !it.is_heedless(self.catalogue))
        })) {
            let (is_colleague, hears) =
                (is_with(self, who), self.bodies.carries([who, actor], Sensed::Heard));
            let is_aware = self.bodies.notices([who, actor], Sensed::Seen, &around)
                || handling.other() == Some(who)
                || is_colleague && hears;
            if is_aware || hears && is_audible {
                let unaware = (!is_aware).then(|| self.worker(who).beliefs.clone());
                self.inform(who, actor, handling.site().as_slice());
                onlookers.push(Onlooker { who, left: self.steps_left(who), is_colleague, unaware });
            }
        }
        let taken = match handling {
            Handling::Take(thing) | Handling::Drop(thing) => {
                self.shop.things.get(thing).map(|it| (it, self.shop.things.bearer(thing)))
            }
            _ => None,
        };
        let wronged = taken.and_then(|(entry, bearer)| match bearer {
            Some(bearer) => (bearer != actor).then_some((bearer, true)),
            None => entry
                .owner
                .filter(|&it| {
                    it != actor
                        && !is_with(self, it)
                        && !self.would_part_with([it, actor], entry, None)
                })
                .map(|it| (it, false)),
        });
        Before { actor, handling, onlookers, wronged }
    }

    pub(super) fn after_handling(
        &mut self,
        before: Before,
        answer: Option<Answer>,
        touched: &[Thing],
    ) {
        let Before { actor, handling, onlookers, mut wronged } = before;
        self.inform(actor, actor, touched);
        for Onlooker { who, left, is_colleague, unaware } in onlookers {
            self.inform(who, actor, touched);
            let dealing = match self.steps_left(who).cmp(&left) {
                _ if handling.other() == Some(who) => None,
                Ordering::Less => Some(Dealing::Help),
                Ordering::Greater if !is_colleague => Some(Dealing::Spoil),
                _ => None,
            };
            let is_noticed = |it: &Dealing| {
                self.sensed(*it).is_some_and(|sensed| {
                    self.bodies.notices([who, actor], sensed, &self.bodies.neighbours(actor))
                })
            };
            match (dealing.filter(is_noticed), unaware) {
                (Some(dealing), _) => {
                    wronged.take_if(|it| it.0 == who);
                    self.enact(dealing, [actor, who], false);
                }
                (None, Some(beliefs)) => self.worker(who).beliefs = beliefs,
                (None, None) => {}
            }
        }
        wronged
            .into_iter()
            .for_each(|(owner, is_felt)| self.enact(Dealing::Take, [actor, owner], is_felt));
        match handling {
            Handling::Give(_, to) => self.enact(Dealing::Give, [actor, to], true),
            Handling::Ask { of, offer, .. } => {
                self.enact(Dealing::Ask, [actor, of], true);
                match answer {
                    Some(Answer::Given(_)) => {
                        self.enact(Dealing::Give, [of, actor], true);
                        offer
                            .into_iter()
                            .for_each(|_| self.enact(Dealing::Give, [actor, of], true));
                    }
                    Some(Answer::Refused) => self.enact(Dealing::Refuse, [of, actor], true),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn would_part_with(&self, pair: [Who; 2], entry: Entry, offer: Option<Thing>) -> bool {
        let (view, worth) =
            (self.minds.position(pair[0], pair[1]), |it: Entry| self.catalogue.item(it.item).worth);
        let loss = worth(entry) - offer.and_then(|it| self.shop.things.get(it)).map_or(0.0, worth);
        view.affinity + DEFERENCE * view.dominance + self.catalogue.generosity
            >= loss / Item::WORTHS.end()
    }

    fn sensed(&self, dealing: Dealing) -> Option<Sensed> {
        Some(self.stage.culture().action(*self.catalogue.dealings.get(&dealing)?).sensed)
    }

    fn steps_left(&self, who: Who) -> usize {
        let planners = (0..).map_while(|duty| self.planner(who, duty));
        planners.filter(|it| it.duty.is_open()).map(|it| it.plan().left()).sum()
    }

    /// `is_felt` is whether its target cannot miss it.
    fn enact(&mut self, dealing: Dealing, [actor, target]: [Who; 2], is_felt: bool) {
        let Some(&action) = self.catalogue.dealings.get(&dealing) else { return };
        let (around, sensed) =
            (self.bodies.neighbours(actor), self.stage.culture().action(action).sensed);
        let notices = |&other: &Who| {
            is_felt && other == target || self.bodies.notices([other, actor], sensed, &around)
        };
        let witnesses = around.iter().copied().filter(notices).collect();
        self.minds.enact(Deed { actor, action, target }, witnesses, self.bodies, self.events);
    }
}
