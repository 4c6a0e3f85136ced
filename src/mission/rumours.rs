//! Word of mouth. Whoever knows of a custom kept or broken tells their factions and their neighbours,
//! and each who hears is moved less than their teller was. In a town it goes by the town's own gossip.

use super::{News, Play};
use crate::mind::{Cause, Civic, Event, Happening, Subject, Tick, Who};
use crate::model::mission::{Dial, Party};
use crate::world::town::Matter;

/// Those within this many metres are neighbours, whatever walls are between.
const NEIGHBOURHOOD: f64 = 20.0;
/// News takes so many seconds to tell, and goes at so many metres a second, which no player can match.
const TELLING: f64 = 2.0;
const SPEED: f64 = 6.0;
/// Good news counts for this much of bad.
const PRAISE: f64 = 0.25;
/// What is fainter than this is not worth telling.
const FAINT: f64 = 0.1;

#[derive(Clone)]
pub(super) struct Rumour {
    custom: usize,
    is_kept: bool,
    /// Those who have not heard, and to whom it is not on its way.
    unaware: Vec<Who>,
    on_its_way: Vec<Telling>,
}

#[derive(Clone, Copy)]
struct Telling {
    from: Who,
    to: Who,
    arrives: Tick,
    share: f64,
}

impl Rumour {
    pub fn new(play: &Play, custom: usize, is_kept: bool, witnesses: &[Who]) -> Self {
        let unaware = play.script.public().iter().copied().filter(|who| !witnesses.contains(who));
        let mut rumour =
            Self { custom, is_kept, unaware: unaware.collect(), on_its_way: Vec::new() };
        witnesses
            .iter()
            .for_each(|&who| rumour.pass_on(play, who, if is_kept { PRAISE } else { 1.0 }));
        rumour
    }

    fn pass_on(&mut self, play: &Play, from: Who, own_share: f64) {
        let (script, share) =
            (&play.script, own_share * play.script.mission.dial(Dial::WordOfMouth));
        if share < FAINT {
            return;
        }
        let factions = script.stage.scene().factions.keys().cloned().map(Party::Faction);
        let factions: Vec<_> = factions.filter(|faction| script.is_of(faction, from)).collect();
        let distance = |to| play.world.distance([from, to]);
        let is_told = |&mut to: &mut Who| {
            distance(to) <= NEIGHBOURHOOD || factions.iter().any(|it| script.is_of(it, to))
        };
        self.on_its_way.extend(self.unaware.extract_if(.., is_told).map(|to| Telling {
            from,
            to,
            arrives: play.world.now() + Tick::from_seconds(TELLING + distance(to) / SPEED),
            share,
        }));
    }
}

impl Play {
    /// The town has moved its hearers' opinions. Their feelings are stirred in proportion.
    pub(super) fn note_gossip(&mut self, events: &[Event]) {
        let script = self.script.clone();
        for event in events {
            let Happening::Civic(Civic::Heard { who, teller: Some(from), rumour, force, .. }) =
                event.what
            else {
                continue;
            };
            let matter = self
                .world
                .town()
                .and_then(|it| it.rumour(rumour))
                .filter(|it| it.about == Subject::Individual(script.player))
                .map(|it| (it.matter, if it.is_good { 1.0 } else { -1.0 }));
            let Some((Matter::Custom(index), sign)) = matter else { continue };
            let Some((id, custom)) = script.mission.customs.get_index(index) else { continue };
            let is_kept = sign * custom.kept.shift.affinity > 0.0;
            let reaction = if is_kept { &custom.kept } else { &custom.broken };
            self.note(News::Heard { who, from, custom: id.clone(), is_kept });
            for (&feeling, by) in &reaction.feelings {
                let share = (force / reaction.shift.affinity).abs().min(1.0);
                self.world.stir(
                    [who, script.player],
                    feeling,
                    by * share,
                    Cause::Hearsay { from },
                    &mut self.events,
                );
            }
        }
    }

    pub(super) fn spread_rumours(&mut self) {
        let (script, now, mut rumours) =
            (self.script.clone(), self.world.now(), std::mem::take(&mut self.seat.rumours));
        for rumour in &mut rumours {
            let Some((id, custom)) = script.mission.customs.get_index(rumour.custom) else {
                continue;
            };
            let arrived: Vec<_> =
                rumour.on_its_way.extract_if(.., |it| it.arrives <= now).collect();
            for Telling { from, to, share, .. } in arrived {
                self.note(News::Heard {
                    who: to,
                    from,
                    custom: id.clone(),
                    is_kept: rumour.is_kept,
                });
                self.react(to, custom, rumour.is_kept, share, Cause::Hearsay { from });
                rumour.pass_on(self, to, share);
            }
        }
        rumours.retain(|rumour| !rumour.on_its_way.is_empty());
        self.seat.rumours = rumours;
    }
}
