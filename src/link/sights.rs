//! What an engine is told of the bodies and the things that its individuals see.

use super::admission::fitting;
use super::client::Client;
use super::{ClientId, Hub};
use crate::formats::protocol::{Belief, Report, Sighting};
use crate::mind::{Thing, Who};
use crate::model::levels::Level;
use crate::world::work::{Entry, Whereabouts};
use crate::world::{Stage, World};
use std::collections::BTreeSet;

/// An engine's individuals look about them once in so many ticks.
const GLANCE: u64 = 10;

impl Hub {
    pub(super) fn look_about(&mut self) {
        if self.now().0 % GLANCE != 1 {
            return;
        }
        let (world, noticed) = (self.venue.world(), self.now() + self.delay());
        for client in self.clients.values_mut() {
            let mut news = Vec::from_iter(client.new_sight(world));
            client.things.retain(|who, _| client.claims.contains(who));
            news.extend(
                client.claims.clone().into_iter().filter_map(|who| client.new_things(world, who)),
            );
            client.later.extend(news.into_iter().map(|it| (noticed, it)));
        }
    }

    /// At once, so that an engine knows how things stand when it hears that its own act is over.
    pub(super) fn send_things(&mut self, id: ClientId, who: Who) {
        let (world, Some(client)) = (self.venue.world(), self.clients.get_mut(&id)) else { return };
        let is_theirs = |it: &Report| matches!(it, Report::Things { known_to, .. } if known_to == world.stage().id(who));
        if client.later.iter().any(|it| is_theirs(&it.1)) {
            client.later.retain(|it| !is_theirs(&it.1));
            client.things.remove(&who);
        }
        client.new_things(world, who).into_iter().for_each(|report| self.send(id, &report));
    }
}

impl Client {
    fn new_sight(&mut self, world: &World) -> Option<Report> {
        if !self.is_engine_that_reads(Level::Literal) {
            return None;
        }
        let seen: BTreeSet<Who> = self
            .claims
            .iter()
            .flat_map(|&who| world.in_view(who).into_iter().chain([who]))
            .collect();
        let bodies = fitting(seen.into_iter().map(|who| {
            let at = world.bodies()[who.index()].at.to_centimetres();
            Sighting { id: world.stage().id(who).clone(), x: at.x, y: at.y }
        }));
        (bodies != self.sight).then(|| {
            self.sight.clone_from(&bodies);
            Report::Sight { t: world.now().seconds(), bodies }
        })
    }

    fn new_things(&mut self, world: &World, who: Who) -> Option<Report> {
        let is_told = self.is_engine_that_reads(Level::Semantic) && self.claims.contains(&who);
        let beliefs =
            world.beliefs(who).filter(|&it| is_told && self.things.get(&who) != Some(it))?;
        self.things.insert(who, beliefs.clone());
        Some(Report::Things {
            t: world.now().seconds(),
            known_to: world.stage().id(who).clone(),
            things: fitting(beliefs.iter().filter_map(|it| belief(world.stage(), it))),
        })
    }
}

fn belief(stage: &Stage, (Thing(number), entry): (Thing, Entry)) -> Option<Belief> {
    let (container, with, at) = match entry.place {
        Whereabouts::In(Thing(outer)) => (Some(outer), None, None),
        Whereabouts::With(who) => (None, Some(stage.id(who).clone()), None),
        Whereabouts::Lying { at, .. } => (None, None, Some(at.to_centimetres())),
    };
    let item = stage.work().items.get_index(entry.item)?.0.clone();
    Some(Belief {
        number,
        item,
        container,
        with,
        at,
        owner: entry.owner.map(|it| stage.id(it).clone()),
    })
}
