//! Individuals whom outside engines have claimed, and seeing through what those bid them do.

use super::{Lead, World};
use crate::locale::Message;
use crate::mind::{Deed, Ending, Event, Handling, Happening, Labour, Role, Tick, Who};
use crate::model::levels::Account;
use crate::model::{Action, Ground};
use std::sync::Arc;

/// Letters a second, and the most seconds that words take.
const SPEECH: (f64, f64) = (20.0, 10.0);
/// A walk ends within this many metres of its goal, or after so many seconds and so many more for each metre.
const NEAR_ENOUGH: f64 = 0.5;
const LONGEST_WALK: (f64, f64) = (10.0, 2.0);

#[derive(Clone, Default)]
pub(super) struct Claim {
    /// As their engine last gave it.
    pub grievance: Option<f64>,
    bidden: Option<(Arc<Account>, Course)>,
}

#[derive(Clone, Copy)]
enum Course {
    Deed(Deed),
    /// It is given up at that time.
    Walk(Ground, Tick),
    Mime(Tick),
    Work(Handling),
}

impl World {
    pub fn is_claimed(&self, who: Who) -> bool {
        self.claims.contains_key(&who)
    }

    /// From now on they do only what they are bidden.
    pub fn claim(&mut self, who: Who, events: &mut Vec<Event>) {
        self.claims.entry(who).or_default();
        if !self.stage.work().items.is_empty() {
            self.handle(who, None, events);
        }
        if !self.is_engaged(who) {
            self.set_free(who, events);
        }
    }

    /// Gives them back to their own mind, which has gone on seeing and feeling.
    pub fn release(&mut self, who: Who, events: &mut Vec<Event>) {
        self.conclude(who, Ending::Interrupted, events);
        if self.claims.remove(&who).is_some() && !self.is_engaged(who) {
            self.set_free(who, events);
        }
    }

    /// Gives someone who has been led back to their engine, or else to their own mind.
    pub fn set_free(&mut self, who: Who, events: &mut Vec<Event>) {
        let is_claimed = self.is_claimed(who);
        self.set_role(who, if is_claimed { Role::Player } else { Role::Mind }, events);
        self.lead(who, is_claimed.then_some(Lead::Stay(None)));
    }

    /// Has one who is claimed set about a [completed](super::Stage::completed) account, in place of what they were
    /// bidden before. One `Finished` event follows for each.
    pub fn bid(
        &mut self,
        who: Who,
        account: Arc<Account>,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        // It may be from a file, or from a host that is not to be trusted.
        self.stage.completed(Account::clone(&account))?;
        let handling = self.stage.handling_in(&account)?;
        self.set_about(who, account, handling, events);
        Ok(())
    }

    fn set_about(
        &mut self,
        who: Who,
        account: Arc<Account>,
        handling: Option<Handling>,
        events: &mut Vec<Event>,
    ) {
        self.conclude(who, Ending::Interrupted, events);
        let (now, is_free) = (self.now(), !self.is_engaged(who));
        let letters = account.literal.words.as_ref().map_or(0, |it| it.chars().count());
        let ends = now
            + Tick::from_seconds(
                (letters as f64 / SPEECH.0).clamp(Action::USUAL_SECONDS, SPEECH.1),
            );
        let course = match (handling, self.stage.deed_in(&account), account.literal.toward) {
            (Some(handling), ..) => Course::Work(handling),
            (_, Some(deed), _) => Course::Deed(deed),
            (.., Some(spot)) => {
                let metres = spot.distance(self.bodies.body(who).at);
                Course::Walk(
                    spot,
                    now + Tick::from_seconds(LONGEST_WALK.0 + LONGEST_WALK.1 * metres),
                )
            }
            _ => Course::Mime(ends),
        };
        let Some(claim) = self.claims.get_mut(&who) else { return };
        claim.grievance = account.interpreted.grievance.or(claim.grievance);
        claim.bidden = Some((account.clone(), course));
        match course {
            Course::Deed(deed) => {
                if is_free {
                    self.lead(who, None);
                }
                return self.perform(deed, events);
            }
            Course::Walk(spot, _) if is_free => {
                self.lead(who, Some(Lead::To(spot, NEAR_ENOUGH / 2.0)))
            }
            Course::Work(handling) if is_free => {
                return self.handle_from_memory(who, handling, events);
            }
            Course::Walk(..) | Course::Work(_) => {
                return self.conclude(who, Ending::Interrupted, events);
            }
            Course::Mime(_) => {
                let addressed = account.to.as_ref().and_then(|id| self.stage.find(id.as_str()));
                addressed.into_iter().for_each(|other| self.bodies.alert(who, other));
            }
        }
        events.push(Event { at: now, what: Happening::Expressed { who, account, ends } });
    }

    /// After a tick, whose events are those from `earlier` on.
    pub(super) fn carry_out_bids(&mut self, events: &mut Vec<Event>, earlier: usize) {
        let bidden =
            self.claims.iter().filter_map(|(&who, claim)| Some((who, claim.bidden.clone()?)));
        for (who, (account, course)) in bidden.collect::<Vec<_>>() {
            let outcome = match course {
                Course::Deed(deed) => self.follow_deed(deed, &account, events, earlier),
                Course::Walk(spot, _) if spot.distance(self.bodies.body(who).at) <= NEAR_ENOUGH => {
                    Some(Ending::Done)
                }
                Course::Walk(..)
                    if !matches!(self.bodies.motions[who.index()].lead, Some(Lead::To(..))) =>
                {
                    Some(Ending::Interrupted)
                }
                Course::Walk(_, until) => (until <= self.now()).then_some(Ending::OutOfReach),
                Course::Work(_) => self.follow_work(who, &events[earlier..]),
                Course::Mime(until) => (until <= self.now()).then_some(Ending::Done),
            };
            if outcome == Some(Ending::Done) {
                self.persuade(who, &account, events);
            }
            outcome.into_iter().for_each(|outcome| self.conclude(who, outcome, events));
        }
    }

    /// Whether this is what they are doing at their engine's bidding.
    pub(super) fn is_bidden(&self, deed: Deed) -> bool {
        let bidden = self.claims.get(&deed.actor).and_then(|it| it.bidden.as_ref());
        matches!(bidden, Some(&(_, Course::Deed(own))) if own == deed)
    }

    fn follow_deed(
        &self,
        own: Deed,
        account: &Arc<Account>,
        events: &mut Vec<Event>,
        earlier: usize,
    ) -> Option<Ending> {
        for index in earlier..events.len() {
            match events[index] {
                Event { at, what: Happening::Began { deed, ends, .. } } if deed == own => {
                    events.push(Event {
                        at,
                        what: Happening::Expressed {
                            who: own.actor,
                            account: account.clone(),
                            ends,
                        },
                    });
                }
                Event { what: Happening::Act { deed, .. }, .. } if deed == own => {
                    return Some(Ending::Done);
                }
                Event { what: Happening::Dropped { deed, reason }, .. } if deed == own => {
                    return Some(reason.into());
                }
                _ => {}
            }
        }
        self.minds
            .undertaking(own.actor)
            .is_none_or(|it| it.deed != own)
            .then_some(Ending::Interrupted)
    }

    fn follow_work(&self, own: Who, events: &[Event]) -> Option<Ending> {
        let ending = events.iter().find_map(|event| match &event.what {
            Happening::Worked { who, labour } if *who == own => match **labour {
                Labour::Done { .. } => Some(Ending::Done),
                Labour::Failed { obstacle, .. } => Some(obstacle.into()),
                _ => None,
            },
            _ => None,
        });
        ending.or_else(|| (!self.is_handling(own)).then_some(Ending::Failed))
    }

    fn conclude(&mut self, who: Who, outcome: Ending, events: &mut Vec<Event>) {
        let Some((_, course)) = self.claims.get_mut(&who).and_then(|it| it.bidden.take()) else {
            return;
        };
        if matches!(course, Course::Deed(own) if self.minds.undertaking(who).is_some_and(|it| it.deed == own))
        {
            self.minds.overrule(who, &mut self.bodies, events);
        }
        if matches!(course, Course::Work(_)) {
            self.handle(who, None, events);
        }
        if !self.is_engaged(who) {
            self.lead(who, Some(Lead::Stay(None)));
        }
        events.push(Event { at: self.now(), what: Happening::Finished { who, outcome } });
    }

    /// Whether they are held facing someone, as in a conversation.
    fn is_engaged(&self, who: Who) -> bool {
        matches!(self.bodies.motions[who.index()].lead, Some(Lead::Stay(Some(_))))
    }
}
