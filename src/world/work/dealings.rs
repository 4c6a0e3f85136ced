//! Where work meets society: who hands a thing over, who learns of a handling, and what they take it as.

use super::{Entry, Shift};
use crate::mind::{Answer, Deed, Handling, Role, Thing, Who};
use crate::model::Sensed;
use crate::model::work::{Dealing, Item};

/// How much being under someone counts toward giving them a thing, beside liking them.
const DEFERENCE: f64 = 0.5;

/// How things stood just before a handling.
pub(super) struct Before {
    actor: Who,
    handling: Handling,
    /// Each worker who learns of it. With one who sees it comes how many steps they had left.
    informed: Vec<(Who, Option<usize>)>,
    /// Whose thing is being taken against their will, and whether it is out of their hands.
    wronged: Option<(Who, bool)>,
    /// Those who share the actor's task, to whom what it undoes is no harm.
    harmless: Vec<Who>,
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
        let mut informed = Vec::new();
        for &other in Vec::from_iter(around.iter().filter(|it| self.shop.workers.contains_key(it)))
        {
            if self.bodies.notices([other, actor], Sensed::Seen, &around) {
                self.inform(other, actor, handling.site().as_slice());
                informed.push((other, Some(self.steps_left(other))));
            } else if handling.other() == Some(other)
                || is_with(self, other) && self.bodies.carries([other, actor], Sensed::Heard)
            {
                informed.push((other, None));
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
        let harmless: Vec<_> =
            informed.iter().map(|it| it.0).filter(|&it| is_with(self, it)).collect();
        Before { actor, handling, informed, wronged, harmless }
    }

    pub(super) fn after_handling(
        &mut self,
        before: Before,
        answer: Option<Answer>,
        touched: &[Thing],
    ) {
        let Before { actor, handling, informed, mut wronged, harmless } = before;
        self.inform(actor, actor, touched);
        for (other, left) in informed {
            self.inform(other, actor, touched);
            let dealing = left.filter(|_| handling.other() != Some(other)).and_then(|left| {
                match self.steps_left(other).cmp(&left) {
                    std::cmp::Ordering::Less => Some(Dealing::Help),
                    std::cmp::Ordering::Greater => {
                        (!harmless.contains(&other)).then_some(Dealing::Spoil)
                    }
                    std::cmp::Ordering::Equal => None,
                }
            });
            if let Some(dealing) = dealing {
                wronged.take_if(|it| it.0 == other);
                self.enact(dealing, [actor, other], false);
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
