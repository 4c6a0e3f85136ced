//! The rules of hosting: who is there, and what is done at each tick.

use super::client::Client;
use super::narrator::Narrator;
use super::understudy::Understudy;
use super::{Bill, JoinCode, Venue};
use crate::formats::model_xml;
use crate::formats::protocol::{Act, Form, Presence, Reason, Report};
use crate::locale::{Message, msg};
use crate::mind::{Event, Tick, Who};
use crate::mission::Input;
use crate::model::{ActionId, IndividualId, Model, SceneId, WalkthroughId};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

const MOST_CLIENTS: usize = 256;
const MOST_DEPARTED: usize = 64;
/// Past this many bytes of inputs, nobody more can be brought up to date with a copy.
const LONGEST_HISTORY: usize = 64 << 20;

/// How a world is hosted.
#[derive(Clone)]
pub struct Terms {
    pub seed: u64,
    /// Simulated seconds to a real one. Without it the world is in lock-step, and waits at each tick for every client.
    pub speed: Option<f64>,
    /// It starts once so many have joined, or when an instructor or the leading player says.
    pub clients: Option<usize>,
    pub until: Option<Tick>,
    /// For how long a tick may go unanswered.
    pub patience: Duration,
    pub code: Option<JoinCode>,
    /// One that the host plays, as the leading player.
    pub walkthrough: Option<WalkthroughId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClientId(pub u64);

/// Who sent an input, and their own name for it.
#[derive(Clone)]
pub(super) struct Sender(pub ClientId, pub Option<String>);

pub enum Outbound {
    Line(ClientId, Vec<u8>),
    /// A last line, which may take the place of any that have not been sent unless the run is over.
    Farewell(ClientId, Reason, Vec<u8>),
}

/// All that happened in a tick.
pub struct Turn {
    pub events: Vec<Event>,
    /// At every level.
    pub acts: Vec<Act>,
}

pub struct Hub {
    pub(super) venue: Venue,
    pub(super) terms: Terms,
    pub(super) scene: SceneId,
    /// The model file that copies are run from, and every input so far as it was sent.
    pub(super) model: String,
    pub(super) history: Option<Vec<u8>>,
    pub(super) clients: BTreeMap<ClientId, Client>,
    pub(super) departed: VecDeque<Presence>,
    /// One that is held by the host itself has no client.
    pub(super) holders: BTreeMap<Who, Option<ClientId>>,
    /// For the next tick. The host's own have no sender.
    pub(super) queued: Vec<(Input, Option<Sender>)>,
    /// Of what each has been bidden and has not finished, the earliest first.
    pub(super) bidden: BTreeMap<Who, VecDeque<Sender>>,
    /// The actor and the action of the latest acts, by their numbers.
    pub(super) causes: BTreeMap<u64, (IndividualId, ActionId)>,
    pub(super) has_started: bool,
    pub(super) outbox: Vec<Outbound>,
    /// Who has come or gone since the host was last told, with any more that there is to say.
    pub(super) news: Vec<(Presence, Option<Message>)>,
    pub(super) is_roster_stale: bool,
    pub(super) narrator: Narrator,
    understudy: Option<Understudy>,
    connections: u64,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            seed: 1,
            speed: Some(1.0),
            clients: None,
            until: None,
            patience: Duration::from_secs(10),
            code: None,
            walkthrough: None,
        }
    }
}

impl Hub {
    pub fn new(model: &Model, bill: &Bill, terms: Terms) -> Result<Self, Message> {
        // The host runs what its guests will read, so that they cannot differ.
        let (excerpt, scene) = bill.excerpt(model)?;
        let text = model_xml::to_string(&excerpt);
        let venue = Venue::open(&Arc::new(super::replica::read(&text)?), bill, terms.seed, None)?;
        let understudy =
            terms.walkthrough.as_ref().map(|id| Understudy::new(model, bill, id)).transpose()?;
        let (clients, departed, holders, queued, bidden, causes, outbox, news, narrator) =
            Default::default();
        let mut hub = Self {
            has_started: terms.clients == Some(0),
            model: text,
            history: Some(Vec::new()),
            is_roster_stale: false,
            connections: 0,
            venue,
            terms,
            scene,
            clients,
            departed,
            holders,
            queued,
            bidden,
            causes,
            outbox,
            news,
            narrator,
            understudy,
        };
        if let Some(lead) =
            hub.understudy.as_ref().and(hub.venue.play()).map(|it| it.script().player)
        {
            hub.hold(lead, None);
        }
        Ok(hub)
    }

    pub fn venue(&self) -> &Venue {
        &self.venue
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Those who are here, and then some who were.
    pub fn roster(&self) -> Vec<Presence> {
        let here =
            self.clients.iter().filter_map(|(&id, it)| it.presence(id, self.venue.world().stage()));
        here.chain(self.departed.iter().cloned()).collect()
    }

    /// Every `now` is the time since any one moment.
    pub fn connect(&mut self, now: Duration) -> ClientId {
        self.connections += 1;
        let id = ClientId(self.connections);
        self.clients.insert(id, Client::new(now));
        if self.clients.len() > MOST_CLIENTS {
            self.dismiss(id, Reason::Full, None);
        }
        id
    }

    /// Ends a connection, and gives its individuals back to their own minds.
    pub fn dismiss(&mut self, id: ClientId, reason: Reason, detail: Option<Message>) {
        let Some(client) = self.clients.remove(&id) else { return };
        let text = detail.clone().unwrap_or_else(|| reason.description()).plain();
        self.outbox.push(Outbound::Farewell(
            id,
            reason,
            client.form.write(&Report::Bye { reason, text }),
        ));
        client.claims.iter().for_each(|&who| self.let_go(who));
        if let Some(presence) = client.presence(id, self.venue.world().stage()) {
            let presence = Presence { gone: Some(reason), ..presence };
            self.departed.push_front(presence.clone());
            self.departed.truncate(MOST_DEPARTED);
            self.news.push((presence, detail));
            self.is_roster_stale = true;
        }
    }

    /// Dismisses everyone, once they have been told all that they were about to notice.
    pub fn close(&mut self, reason: Reason) {
        self.deliver(Tick::NEVER);
        Vec::from_iter(self.clients.keys().copied())
            .into_iter()
            .for_each(|id| self.dismiss(id, reason, None));
    }

    /// Cuts off those who have kept the host waiting for too long.
    pub fn expire(&mut self, now: Duration) {
        let lapsed = self
            .clients
            .iter()
            .filter_map(|(&id, it)| Some((id, it.lapse(now, self.terms.patience)?)));
        Vec::from_iter(lapsed).into_iter().for_each(|(id, reason)| self.dismiss(id, reason, None));
    }

    pub fn is_over(&self) -> bool {
        self.venue.play().is_some_and(|it| it.outcome().is_some())
            || self.terms.until.is_some_and(|it| it <= self.now())
    }

    /// Whether a tick may be run, as far as clients go. With no end and nobody to keep step with, lock-step stands still.
    pub fn is_ready(&self) -> bool {
        let has_purpose =
            self.terms.until.is_some() || self.understudy.is_some() || self.joined() > 0;
        let is_answered = || has_purpose && self.clients.values().all(|it| it.awaited.is_empty());
        self.has_started && !self.is_over() && (self.terms.speed.is_some() || is_answered())
    }

    pub fn tick(&mut self, now: Duration) -> Turn {
        if let Some((understudy, play)) = self.understudy.as_mut().zip(self.venue.play()) {
            self.queued.extend(understudy.next(play).map(|input| (input, None)));
        }
        let mut queued = std::mem::take(&mut self.queued);
        queued.sort_by_key(|it| it.0.rank());
        queued.into_iter().for_each(|(input, sender)| self.take_in(input, sender));
        let events = self.venue.tick();
        let acts = self.tell_of(&events);
        self.deliver(self.now());
        let check =
            self.clients.values().any(Client::runs_a_copy).then(|| self.venue.check(&events));
        Vec::from_iter(self.clients.keys().copied())
            .into_iter()
            .for_each(|id| self.send_tick(id, check, now));
        Turn { events, acts }
    }

    /// What is to be sent, in order.
    pub fn outbound(&mut self) -> Vec<Outbound> {
        if std::mem::take(&mut self.is_roster_stale) {
            self.send_to_copies(&Form::Json.write(&Report::Roster { clients: self.roster() }));
        }
        std::mem::take(&mut self.outbox)
    }

    /// In bytes, what a newcomer who runs a copy may be sent at once.
    pub(super) fn briefing_size(&self) -> usize {
        2 * self.model.len() + self.history.as_ref().map_or(LONGEST_HISTORY, Vec::len)
    }

    pub(super) fn now(&self) -> Tick {
        self.venue.world().now()
    }

    pub(super) fn joined(&self) -> usize {
        self.clients.values().filter(|it| it.hello.is_some()).count()
    }

    pub(super) fn start(&mut self, now: Duration) {
        if !std::mem::replace(&mut self.has_started, true) {
            Vec::from_iter(self.clients.keys().copied())
                .into_iter()
                .for_each(|id| self.send_tick(id, None, now));
        }
    }

    pub(super) fn hold(&mut self, who: Who, client: Option<ClientId>) {
        self.holders.insert(who, client);
        self.queued.push((Input::Claim(self.venue.world().stage().id(who).clone()), None));
    }

    pub(super) fn let_go(&mut self, who: Who) {
        self.holders.remove(&who);
        let id = self.venue.world().stage().id(who).clone();
        // While the world waits, claims that come and go would otherwise pile up.
        match self.queued.iter().rposition(|it| it.0 == Input::Claim(id.clone())) {
            Some(place) => _ = self.queued.remove(place),
            None => self.queued.push((Input::Release(id), None)),
        }
    }

    pub(super) fn send(&mut self, id: ClientId, report: &Report) {
        self.outbox
            .extend(self.clients.get(&id).map(|it| Outbound::Line(id, it.form.write(report))));
    }

    pub(super) fn send_tick(&mut self, id: ClientId, check: Option<u32>, now: Duration) {
        let tick = self.now();
        let Some(client) = self.clients.get_mut(&id).filter(|it| it.hello.is_some()) else {
            return;
        };
        client.awaited.push_back((tick, now));
        client.earn(1.0);
        let check = check.filter(|_| client.runs_a_copy());
        self.send(id, &Report::Tick { t: tick.seconds(), check });
    }

    fn send_to_copies(&mut self, line: &[u8]) {
        let copies = self.clients.iter().filter(|(_, it)| it.runs_a_copy());
        self.outbox.extend(copies.map(|(&id, _)| Outbound::Line(id, line.into())));
    }

    fn take_in(&mut self, input: Input, sender: Option<Sender>) {
        let (outcome, is_act) = (self.venue.admit(input.clone()), matches!(input, Input::Act(..)));
        match (outcome, sender) {
            (Err(reason), Some(Sender(id, reference))) => {
                let reason =
                    if is_act { msg!("link-not-yours", id = input.individual()) } else { reason };
                return self.refuse(id, reference, &reason);
            }
            (Err(_), None) => return,
            (Ok(()), sender) => {
                let who =
                    self.venue.world().stage().find(input.individual().as_str()).filter(|_| is_act);
                who.into_iter()
                    .for_each(|who| self.bidden.entry(who).or_default().extend(sender.clone()));
            }
        }
        let line = Form::Json.write(&Report::Input { t: self.now().seconds(), input });
        self.history.take_if(|all| all.len() + line.len() > LONGEST_HISTORY);
        self.history.iter_mut().for_each(|all| all.extend(&line));
        self.send_to_copies(&line);
    }
}
