//! What a client's lines come to. One that cannot be read ends its connection, and one that cannot be granted is refused.

use super::hub::Sender;
use super::{ClientId, Hub};
use crate::figure::Gesture;
use crate::formats::protocol::{self, Bid, Form, Misreading, Part, Reason, Report, Request};
use crate::locale::{Message, msg};
use crate::mind::{Thing, Tick, Who};
use crate::mission::Input;
use crate::model::levels::Level;
use crate::model::{IndividualId, check_text, is_storable};
use std::sync::Arc;
use std::time::Duration;
use strum::VariantArray;

/// In bytes.
const LONGEST_REFERENCE: usize = 200;
/// In letters. A refusal quotes what it was sent.
const LONGEST_REFUSAL: usize = 500;

impl Hub {
    /// Takes a line, without its line break.
    pub fn receive(&mut self, id: ClientId, line: &[u8], now: Duration) {
        if let Err((reason, detail)) = self.read(id, line, now) {
            let detail = quotable(&detail);
            self.dismiss(id, reason, Some(msg!("verbatim", words = detail)));
        }
    }

    pub(super) fn refuse(&mut self, id: ClientId, reference: Option<String>, reason: &Message) {
        self.send(id, &Report::Refused { reference, text: quotable(reason) });
    }

    fn read(&mut self, id: ClientId, line: &[u8], now: Duration) -> Result<(), Misreading> {
        let Some(client) = self.clients.get_mut(&id) else { return Ok(()) };
        if !client.spend(line.len(), now) {
            return Err((Reason::Flooding, Reason::Flooding.description()));
        }
        if line.trim_ascii().is_empty() {
            return Ok(());
        }
        let role = client.role();
        if role.is_none() {
            client.form = Form::of(line);
        }
        let (outcome, reference) = match (protocol::read(line)?, role) {
            (Request::Hello(hello), None) => return self.admit(id, (hello, Form::of(line)), now),
            (Request::Hello(_), _) | (_, None) => {
                return Err((Reason::Malformed, msg!("link-hello-first")));
            }
            (Request::Bye {}, _) => return Err((Reason::Left, Reason::Left.description())),
            (Request::Ready { t }, _) => {
                client.answer(Tick::from_seconds(t));
                return Ok(());
            }
            (Request::Act(bid), _)
                if bid
                    .reference
                    .as_ref()
                    .is_some_and(|it| it.len() > LONGEST_REFERENCE || check_text(it).is_err()) =>
            {
                (Err(msg!("link-bad-reference", limit = LONGEST_REFERENCE)), None)
            }
            (Request::Act(bid), Some(Part::Engine)) => {
                let reference = bid.reference.clone();
                (self.bid(id, *bid), reference)
            }
            (Request::Claim { claims }, Some(Part::Engine)) => (self.claim(id, &claims), None),
            (Request::Release { claims }, Some(Part::Engine)) => (self.release(id, &claims), None),
            (Request::Step { step }, Some(Part::Player)) => {
                (self.play(id, |avatar| Input::Step(avatar, step)), None)
            }
            (Request::Halt {}, Some(Part::Player)) => (self.play(id, Input::Halt), None),
            (Request::Start {}, Some(role)) if role == Part::Instructor || self.leads(id) => {
                self.start(now);
                return Ok(());
            }
            (Request::End {}, Some(Part::Instructor)) => (self.end(), None),
            _ => (Err(msg!("link-not-your-part")), None),
        };
        outcome.err().into_iter().for_each(|reason| self.refuse(id, reference.clone(), &reason));
        Ok(())
    }

    fn claim(&mut self, id: ClientId, claims: &[IndividualId]) -> Result<(), Message> {
        self.grant(id, &self.claimable(id, claims)?);
        self.send(id, &Report::Holds { claims: self.held_by(id) });
        Ok(())
    }

    fn release(&mut self, id: ClientId, claims: &[IndividualId]) -> Result<(), Message> {
        for who in claims.iter().map(|it| self.own(id, it)).collect::<Result<Vec<_>, _>>()? {
            if self.clients.get_mut(&id).is_some_and(|it| it.claims.remove(&who)) {
                self.let_go(who);
            }
        }
        self.is_roster_stale = true;
        self.send(id, &Report::Holds { claims: self.held_by(id) });
        Ok(())
    }

    fn bid(&mut self, id: ClientId, Bid { reference, re, account }: Bid) -> Result<(), Message> {
        let who = self.own(id, &account.by)?;
        self.require_start()?;
        let writes =
            self.clients.get(&id).and_then(|it| it.hello.as_ref()).map_or(&[][..], |it| &it.writes);
        let levels = || Level::VARIANTS.iter().copied().filter(|&it| account.has(it));
        if let Some(level) = levels().find(|it| !writes.contains(it)) {
            return Err(msg!("link-unwritten", level = <&str>::from(level)));
        }
        levels().next().ok_or_else(|| msg!("link-empty-act"))?;
        if let Some(name) =
            account.literal.gesture.as_ref().filter(|it| Gesture::named(it).is_none())
        {
            return Err(msg!("link-unknown-gesture", name = name));
        }
        let world = self.venue.world();
        let account = Arc::new(world.stage().completed(account)?);
        let things =
            world.stage().handling_in(&account)?.into_iter().flat_map(|it| [it.moved(), it.site()]);
        let is_unknown =
            |&thing: &Thing| world.beliefs(who).is_none_or(|it| it.get(thing).is_none());
        if let Some(Thing(number)) = things.flatten().find(is_unknown) {
            return Err(msg!("act-unknown-thing", id = &account.by, number = number.to_string()));
        }
        let cause = re.and_then(|number| self.causes.get(&number)).cloned();
        self.queued.push((Input::Act(account, cause), Some(Sender(id, reference))));
        Ok(())
    }

    fn play(
        &mut self,
        id: ClientId,
        input: impl FnOnce(IndividualId) -> Input,
    ) -> Result<(), Message> {
        self.require_start()?;
        self.queued
            .extend(self.held_by(id).pop().map(|avatar| (input(avatar), Some(Sender(id, None)))));
        Ok(())
    }

    fn end(&mut self) -> Result<(), Message> {
        self.require_start()?;
        match self.venue.play() {
            Some(play) => {
                self.queued.push((Input::End(play.script().mission.player.clone()), None))
            }
            None => self.terms.until = Some(self.now()),
        }
        Ok(())
    }

    /// So that nothing piles up while the world waits.
    fn require_start(&self) -> Result<(), Message> {
        if self.has_started { Ok(()) } else { Err(msg!("link-not-started")) }
    }

    fn own(&self, id: ClientId, individual: &IndividualId) -> Result<Who, Message> {
        let mut claims = self.clients.get(&id).into_iter().flat_map(|it| &it.claims).copied();
        claims
            .find(|&who| self.venue.world().stage().id(who) == individual)
            .ok_or_else(|| msg!("link-not-yours", id = individual))
    }

    fn leads(&self, id: ClientId) -> bool {
        self.venue.play().is_some_and(|play| self.own(id, &play.script().mission.player).is_ok())
    }
}

fn quotable(reason: &Message) -> String {
    reason
        .plain()
        .chars()
        .filter(|&it| is_storable(it) && !it.is_control())
        .take(LONGEST_REFUSAL)
        .collect()
}
