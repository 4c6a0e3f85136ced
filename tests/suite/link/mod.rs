//! Outside engines and several players. All but `sockets` run a hub with no network and no clock.

mod crowd;
mod guards;
mod levels;
mod messages;
mod sharing;
mod sockets;
mod work;

use crate::support::parse;
use peoplekit::formats::protocol::{self, Form, Report};
use peoplekit::link::{Bill, ClientId, Hub, Outbound, Terms};
use peoplekit::mind::{Event, Who};
use peoplekit::world::World;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

pub const FOOD_LINE: &str = include_str!("../../../sample-models/food-line.xml");
const YARD: &str = include_str!("../../fixtures/yard.xml");
const ALL: [&str; 4] = ["perceptual", "literal", "semantic", "interpreted"];

/// A hub, with clients who answer every tick unless they are mute.
struct Table {
    hub: Hub,
    now: Duration,
    lines: BTreeMap<ClientId, Vec<Vec<u8>>>,
    mute: BTreeSet<ClientId>,
    events: Vec<Event>,
}

impl Table {
    fn yard() -> Self {
        Self::new(YARD, Bill::Scene("yard".into()), Terms::default())
    }

    fn new(model: &str, bill: Bill, terms: Terms) -> Self {
        let hub =
            Hub::new(&parse(model), &bill, Terms { clients: terms.clients.or(Some(0)), ..terms })
                .unwrap();
        Self {
            hub,
            now: Duration::ZERO,
            lines: BTreeMap::new(),
            mute: BTreeSet::new(),
            events: Vec::new(),
        }
    }

    /// One who reads and writes every level.
    fn engine(&mut self, claims: &[&str]) -> ClientId {
        self.join(json!({"reads": ALL, "writes": ALL, "claims": claims}))
    }

    fn join(&mut self, fields: Value) -> ClientId {
        let (id, mut hello) =
            (self.hub.connect(self.now), json!({"type": "hello", "protocol": 1, "name": "test"}));
        hello.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self.say(id, hello);
        id
    }

    fn say(&mut self, id: ClientId, message: impl ToString) {
        self.hub.receive(id, message.to_string().as_bytes(), self.now);
        self.collect();
    }

    fn act(&mut self, id: ClientId, mut act: Value) {
        act["type"] = "act".into();
        self.say(id, act);
    }

    fn collect(&mut self) {
        for outbound in self.hub.outbound() {
            let (Outbound::Line(id, line) | Outbound::Farewell(id, _, line)) = outbound;
            if let (Report::Tick { t, .. }, false) =
                (protocol::read(&line).unwrap(), self.mute.contains(&id))
            {
                self.hub.receive(
                    id,
                    Form::Json.write(&json!({"type": "ready", "t": t})).trim_ascii(),
                    self.now,
                );
            }
            self.lines.entry(id).or_default().push(line);
        }
    }

    /// For so many seconds of the clock, in which the world may have to wait.
    fn run(&mut self, seconds: f64) {
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.now += Duration::from_millis(100);
            self.hub.expire(self.now);
            if self.hub.is_ready() {
                self.events.extend(self.hub.tick(self.now).events);
            }
            self.collect();
        }
    }

    /// All of a type that a client has been sent, as JSON whichever form it came in.
    fn heard(&self, id: ClientId, kind: &str) -> Vec<Value> {
        let all = self.lines[&id].iter().map(|line| json!(protocol::read::<Report>(line).unwrap()));
        all.filter(|it| it["type"] == kind).collect()
    }

    #[track_caller]
    fn last(&self, id: ClientId, kind: &str) -> Value {
        self.heard(id, kind).pop().unwrap_or_else(|| {
            panic!("no {kind} in {}", String::from_utf8_lossy(&self.lines[&id].concat()))
        })
    }

    fn world(&self) -> &World {
        self.hub.venue().world()
    }

    fn who(&self, id: &str) -> Who {
        self.world().stage().find(id).unwrap()
    }

    fn affinity(&self, who: &str, other: &str) -> f64 {
        self.world().position(self.who(who), self.who(other)).affinity
    }
}
