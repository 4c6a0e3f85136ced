//! Who is told of an act, when, and at which levels.

use super::Hub;
use super::admission::fitting;
use super::hub::Sender;
use super::narrator::Tiding;
use crate::formats::protocol::{Act, Part, Report, Upshot};
use crate::mind::{Ending, Event, Tick, Who};
use crate::model::levels::Level;
use crate::model::{Sensed, Setting};
use crate::world::{Stage, Witness};
use std::collections::BTreeMap;

/// So many of the latest acts can be answered.
const MOST_CAUSES: usize = 10_000;

impl Hub {
    /// Posts the news of a tick, and returns its acts in full.
    pub(super) fn tell_of(&mut self, events: &[Event]) -> Vec<Act> {
        let mut acts = Vec::new();
        for tiding in self.narrator.tell(&self.venue, events) {
            match tiding {
                Tiding::Began { number, at, actor, account, is_bidden } => {
                    let act = Act {
                        number,
                        t: at.seconds(),
                        reference: None,
                        noticed_by: Vec::new(),
                        account: *account,
                    };
                    self.causes.extend(
                        act.account
                            .semantic
                            .action
                            .clone()
                            .map(|it| (number, (act.account.by.clone(), it))),
                    );
                    self.post(&act, (actor, at), is_bidden);
                    acts.push(act);
                }
                Tiding::Ended { number, actor, outcome, upshot, is_bidden } => {
                    self.post_end(number, (actor, outcome, upshot), is_bidden)
                }
            }
        }
        while self.causes.len() > MOST_CAUSES {
            self.causes.pop_first();
        }
        self.look_about();
        acts
    }

    /// Sends all that is noticed by this time.
    pub(super) fn deliver(&mut self, now: Tick) {
        for id in Vec::from_iter(self.clients.keys().copied()) {
            while let Some((_, report)) =
                self.clients.get_mut(&id).and_then(|it| it.later.pop_front_if(|it| it.0 <= now))
            {
                self.send(id, &report);
            }
        }
    }

    /// Nobody notices anything sooner than a person would.
    pub(super) fn delay(&self) -> Tick {
        Tick::from_seconds(
            self.venue.world().stage().culture().model().settings.get(Setting::ReactionSeconds),
        )
    }

    fn post(&mut self, act: &Act, (actor, at): (Who, Tick), is_bidden: bool) {
        let (world, noticed) = (self.venue.world(), at + self.delay());
        let stage = world.stage().clone();
        let is_watched = self
            .clients
            .values()
            .any(|it| it.runs_a_copy() && it.hello.iter().any(|it| !it.reads.is_empty()));
        let audience = match is_watched || !self.holders.is_empty() {
            true => world.audience(actor, |who| is_watched || self.holders.contains_key(&who)),
            false => Vec::new(),
        };
        let bidder =
            self.bidden.get(&actor).and_then(|it| it.front()).filter(|_| is_bidden).cloned();
        let mut at_once = Vec::new();
        for (&id, client) in &mut self.clients {
            let Some(hello) = &client.hello else { continue };
            let own: Vec<_> =
                audience.iter().copied().filter(|it| client.claims.contains(&it.who)).collect();
            match (hello.role, &bidder) {
                (Part::Engine, Some(Sender(bidder, reference))) if *bidder == id => {
                    let act = Act { reference: reference.clone(), ..act.clone() };
                    at_once.push((id, read_by(&own, act, (&stage, actor), &hello.reads)));
                }
                (Part::Engine, _) if client.claims.contains(&actor) => {
                    at_once.push((id, read_by(&own, act.clone(), (&stage, actor), &hello.reads)));
                }
                (Part::Engine, _) => {
                    let Some(act) = sensed_by(&own, act, (&stage, actor), &hello.reads) else {
                        continue;
                    };
                    client.later.push_back((noticed, Report::Act(act.into())));
                }
                _ if hello.reads.is_empty() => continue,
                _ => {
                    let by_person: BTreeMap<_, _> =
                        audience.iter().rev().map(|it| (stage.person(it.who), *it)).collect();
                    let typical: Vec<_> = by_person.into_values().collect();
                    at_once.push((
                        id,
                        Act {
                            noticed_by: Vec::new(),
                            ..read_by(&typical, act.clone(), (&stage, actor), &hello.reads)
                        },
                    ));
                    continue;
                }
            }
            client.following.insert(act.number);
        }
        at_once.into_iter().for_each(|(id, act)| self.send(id, &Report::Act(act.into())));
    }

    fn post_end(
        &mut self,
        number: Option<u64>,
        (actor, outcome, upshot): (Who, Ending, Upshot),
        is_bidden: bool,
    ) {
        let (now, noticed, by) =
            (self.now(), self.now() + self.delay(), self.venue.world().stage().id(actor).clone());
        let (bidder, reference) = self
            .bidden
            .get_mut(&actor)
            .filter(|_| is_bidden)
            .and_then(|it| it.pop_front())
            .map_or((None, None), |Sender(id, reference)| (Some(id), reference));
        let ended = |reference| Report::Ended {
            t: now.seconds(),
            number,
            reference,
            by: by.clone(),
            outcome,
            upshot: upshot.clone().into(),
        };
        for (&id, client) in &mut self.clients {
            if number.is_some_and(|it| client.following.remove(&it)) && bidder != Some(id) {
                client.later.push_back((noticed, ended(None)));
            }
        }
        if let Some(id) = bidder {
            self.send_things(id, actor);
            self.send(id, &ended(reference));
        }
    }
}

/// As much of an act as reached any of these, if that is anything at the levels that they read.
fn sensed_by(
    witnesses: &[Witness],
    act: &Act,
    (stage, actor): (&Stage, Who),
    levels: &[Level],
) -> Option<Act> {
    let (mut act, sensed) = (act.clone(), stage.sensed(&act.account));
    let [has_words, has_gesture] =
        [&act.account.literal.words, &act.account.literal.gesture].map(Option::is_some);
    let witnesses: Vec<_> = witnesses
        .iter()
        .copied()
        .filter(|it| it.senses(sensed) || it.hears && has_words || it.sees && has_gesture)
        .collect();
    let [sees, hears, understands] = [Sensed::Seen, Sensed::Heard, sensed]
        .map(|sense| witnesses.iter().any(|it| it.senses(sense)));
    let account = &mut act.account;
    if !hears {
        (account.literal.words, account.perceptual.sound) = (None, None);
    }
    if !sees {
        (
            account.literal.gesture,
            account.literal.at,
            account.literal.toward,
            account.perceptual.picture,
        ) = Default::default();
    }
    if !understands {
        account.keep(&[Level::Perceptual, Level::Literal]);
    }
    account.interpreted.effects.retain(|effect| {
        effect.on.as_ref().is_none_or(|id| witnesses.iter().any(|it| stage.id(it.who) == id))
    });
    let act = read_by(&witnesses, act, (stage, actor), levels);
    (!witnesses.is_empty() && levels.iter().any(|&it| act.account.has(it))).then_some(act)
}

/// With how each of these takes it, and only at these levels.
fn read_by(
    witnesses: &[Witness],
    mut act: Act,
    (stage, actor): (&Stage, Who),
    levels: &[Level],
) -> Act {
    let (sensed, account) = (stage.sensed(&act.account), &act.account);
    let readers =
        witnesses.iter().filter(|it| it.senses(sensed) && levels.contains(&Level::Interpreted));
    let readings = fitting(readers.flat_map(|it| stage.reading(account, [it.who, actor])));
    act.account.interpreted.effects.extend(readings);
    act.account.keep(levels);
    Act { noticed_by: witnesses.iter().map(|it| stage.id(it.who).clone()).collect(), ..act }
}
