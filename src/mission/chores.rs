//! The player's part in everyday work.

use super::{News, Play, Script};
use crate::locale::{Message, msg};
use crate::mind::{Event, Handling, Happening, Labour, Noted, Thing, Who};
use crate::model::mission::{Chore, Conduct, TextKey};
use crate::model::{IndividualId, ItemId};
use crate::world::work::{Entry, Names, Whereabouts};
use indexmap::IndexMap;

/// Only so many of the nearest things can be handled.
const MOST_THINGS: usize = 60;
/// A thing is offered to those within this many metres.
const WITHIN_CALL: f64 = 8.0;

impl Play {
    /// All that the player can do with the things that they have seen: processes, then what they carry, then the rest.
    pub(super) fn chores(&self) -> IndexMap<Chore, Handling> {
        let (world, player, work) = (&self.world, self.script.player, self.script.stage.work());
        let Some(beliefs) = world.beliefs(player) else { return IndexMap::new() };
        let is_still_there =
            |&(thing, entry): &(Thing, Entry)| world.things().get(thing) == Some(entry);
        let away = |&(thing, _): &(Thing, Entry)| {
            world.spot_of(thing).map_or(f64::INFINITY, |it| it.distance(self.whereabouts()))
        };
        let mut seen: Vec<_> = beliefs.iter().filter(is_still_there).collect();
        seen.sort_by(|one, other| away(one).total_cmp(&away(other)));
        seen.truncate(MOST_THINGS);
        let bearer = |thing| world.things().bearer(thing).filter(|&it| it != player);
        let free = || seen.iter().filter(|it| bearer(it.0).is_none());
        let held = || world.things().held_by(player);
        let mut people: Vec<_> = world
            .near(player, WITHIN_CALL)
            .filter(|&it| world.are_together([player, it]))
            .collect();
        people.sort_unstable();

        let mut all = Vec::new();
        for (index, process) in work.processes.values().enumerate() {
            let sites = free().map(|it| Some(it.0)).filter(|_| process.at.is_some());
            all.extend(
                sites
                    .chain(process.at.is_none().then_some(None))
                    .map(|at| Handling::Process(index, at)),
            );
        }
        for (thing, _) in held() {
            all.extend(free().map(|it| Handling::Store(thing, it.0)));
            all.extend(
                people.iter().map(|&to| Handling::Give(thing, to)).chain([Handling::Drop(thing)]),
            );
        }
        all.extend(
            free()
                .filter(|it| it.1.place != Whereabouts::With(player))
                .map(|it| Handling::Take(it.0)),
        );
        all.extend(
            free().filter(|it| work.items[it.1.item].is_closed).map(|it| Handling::Look(it.0)),
        );
        for (thing, item, of) in
            seen.iter().filter_map(|&(thing, it)| Some((thing, it.item, bearer(thing)?)))
        {
            let offers = [None]
                .into_iter()
                .chain(held().map(|it| Some(it.0)))
                .filter(|_| work.items[item].can_be_carried());
            all.extend(
                offers
                    .map(|offer| Handling::Ask { item, of, offer })
                    .chain([Handling::Take(thing)]),
            );
        }
        let mut chores = IndexMap::new();
        for handling in all.into_iter().filter(|&it| world.check_handling(player, it).is_ok()) {
            self.chore_of(handling)
                .into_iter()
                .for_each(|chore| _ = chores.entry(chore).or_insert(handling));
        }
        chores
    }

    /// Whether the player carries one, in their hands or in something that is.
    pub(super) fn has(&self, id: &ItemId) -> bool {
        let (things, work) = (self.world.things(), self.script.stage.work());
        let is_one =
            |item| work.items.get_index(item).is_some_and(|(own, _)| work.serves_as(own, id));
        things.carried_by(self.script.player).into_iter().any(|(_, it)| is_one(it.item))
    }

    /// Has the player take in all that is round them, as on arriving somewhere.
    pub(super) fn take_stock(&mut self) {
        if self.script.has_work {
            self.world.enlist(self.script.player);
        }
    }

    /// Notes what the player has handled in a tick, or been asked for, and judges what it was taken as.
    pub(super) fn note_work(&mut self, events: &[Event]) {
        let (script, mut has_handled) = (self.script.clone(), false);
        for event in events {
            match event.what {
                Happening::Worked { who, ref labour } => match **labour {
                    Labour::Done { handling, answer, .. }
                        if who == script.player || handling.other() == Some(script.player) =>
                    {
                        has_handled = who == script.player;
                        self.note(News::Handled { who, handling, answer });
                    }
                    Labour::Failed { obstacle, .. } if who == script.player => {
                        self.note(News::Hindered(obstacle))
                    }
                    _ => has_handled &= who == script.player,
                },
                Happening::Act { deed, .. } if has_handled && deed.actor == script.player => {
                    let action = script.stage.culture().action_id(deed.action).clone();
                    self.note(News::Did { action: action.clone(), target: deed.target });
                    self.judge(&[Conduct::Action(action)], Some(deed.target));
                }
                _ => {}
            }
        }
    }

    fn chore_of(&self, handling: Handling) -> Option<Chore> {
        let (things, stage) = (self.world.things(), &self.script.stage);
        let kind = |item| stage.work().items.get_index(item).map(|(id, _)| id.clone());
        let from = handling
            .moved()
            .and_then(|it| things.bearer(it))
            .filter(|&it| it != self.script.player);
        Some(match handling.map(|it| kind(things.get(it)?.item))? {
            Handling::Take(item) => Chore::Take(item, from.map(|it| stage.id(it).clone())),
            Handling::Drop(item) => Chore::Drop(item),
            Handling::Store(item, container) => Chore::Store(item, container),
            Handling::Give(item, to) => Chore::Give(item, stage.id(to).clone()),
            Handling::Ask { item, of, offer } => {
                Chore::Request(kind(item)?, stage.id(of).clone(), offer)
            }
            Handling::Process(process, _) => {
                Chore::Process(stage.work().processes.get_index(process)?.0.clone())
            }
            Handling::Look(item) => Chore::Look(item),
            Handling::LookAround
            | Handling::Retrace(_)
            | Handling::Visit(_)
            | Handling::Pause(_) => return None,
        })
    }
}

impl Script {
    pub fn chore(&self, chore: &Chore) -> Message {
        let work = self.stage.work();
        let item = |id| work.items.get_index_of(id).unwrap_or(usize::MAX);
        let (one, who) = (
            |id| Noted { thing: Thing(0), item: item(id) },
            |id: &IndividualId| self.stage.find(id.as_str()).unwrap_or(self.player),
        );
        self.handling(match chore {
            Chore::Take(id, Some(from)) => {
                return msg!(
                    "handling-snatch",
                    item = self.item(item(id)),
                    who = self.name(who(from))
                );
            }
            Chore::Take(id, None) => Handling::Take(one(id)),
            Chore::Drop(id) => Handling::Drop(one(id)),
            Chore::Store(id, container) => Handling::Store(one(id), one(container)),
            Chore::Give(id, to) => Handling::Give(one(id), who(to)),
            Chore::Request(id, from, offer) => {
                Handling::Ask { item: item(id), of: who(from), offer: offer.as_ref().map(one) }
            }
            Chore::Process(id) => {
                Handling::Process(work.processes.get_index_of(id).unwrap_or(usize::MAX), None)
            }
            Chore::Look(id) => Handling::Look(one(id)),
        })
    }
}

impl Names for Script {
    fn item(&self, item: usize) -> String {
        self.stage
            .work()
            .items
            .get_index(item)
            .map(|(id, _)| self.words(&TextKey::item(id)))
            .unwrap_or_default()
    }

    fn process(&self, process: usize) -> String {
        self.stage
            .work()
            .processes
            .get_index(process)
            .map(|(id, _)| self.words(&TextKey::process(id)))
            .unwrap_or_default()
    }

    fn place(&self, place: usize) -> String {
        self.stage
            .scene()
            .places
            .get(place)
            .map_or_else(|| msg!("place-home").plain(), |it| self.words(&TextKey::place(&it.id)))
    }

    fn who(&self, who: Who) -> String {
        self.name(who)
    }
}
