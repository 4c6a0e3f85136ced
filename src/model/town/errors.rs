//! What stops a town from being run: a name that stands for nothing, or a value out of its range.

use super::{
    Errand, Family, Folk, HOME, Hours, Incitement, MAX_FACTIONS, MAX_ROWS, Relative, Row, Table,
    Topic, Town, Townsfolk,
};
use crate::locale::{Message, msg};
use crate::model::values::{MAP, RESPONSE, check_id, check_texts};
use crate::model::{Faction, Model, Scene, check_contained, check_number, check_text};

type Outcome = Result<(), Message>;

impl Town {
    pub fn errors(&self, model: &Model) -> Vec<(Row, Message)> {
        let mut all = Vec::new();
        let mut table = |table, rows: &mut dyn Iterator<Item = Outcome>| {
            let capped = rows
                .take(MAX_ROWS + 1)
                .enumerate()
                .map(|(index, outcome)| (index, check_length(index + 1).and(outcome)));
            all.extend(
                capped.filter_map(|(index, outcome)| Some(((table, index), outcome.err()?))),
            );
        };
        let row = |id: &str, name, weight| {
            check_id(id).and(check_texts([name])).and(check_weight(weight))
        };
        table(Table::Whole, &mut [self.check_whole(model)].into_iter());
        table(Table::Families, &mut self.families.iter().map(check_family));
        table(
            Table::Classes,
            &mut self.classes.iter().map(|(id, it)| {
                row(id.as_str(), &it.name, it.weight).and(check_number(
                    "standing",
                    it.standing,
                    MAP,
                ))
            }),
        );
        table(
            Table::Jobs,
            &mut self.jobs.iter().map(|(id, it)| {
                row(id.as_str(), &it.name, it.weight).and(self.check_folk(&it.who))
            }),
        );
        table(
            Table::Castings,
            &mut self.castings.iter().map(|it| {
                model
                    .require_person(&it.person)
                    .and(check_weight(it.weight))
                    .and(self.check_folk(&it.who))
            }),
        );
        table(
            Table::Venues,
            &mut self.venues.iter().map(|(id, it)| match id.as_str() {
                HOME => Err(msg!("duplicate-id", id = id)),
                id => row(id, &it.name, 0.0).and(check_hours(it.hours)),
            }),
        );
        table(Table::Errands, &mut self.errands.iter().map(|it| self.check_errand(it, model)));
        table(Table::Ideas, &mut self.ideas.iter().map(|(id, name)| row(id.as_str(), name, 0.0)));
        table(Table::Sayings, &mut self.sayings.iter().map(|it| check_text(&it.text)));
        table(Table::Council, &mut [self.check_council(model)].into_iter());
        all
    }

    /// Fails unless all the venues and ideas that a scene names are here.
    pub fn check_scene(&self, scene: &Scene) -> Outcome {
        let mut venues = scene.places.iter().filter_map(|it| it.venue.as_ref());
        if let Some(id) = venues.find(|id| !self.venues.contains_key(*id)) {
            return Err(msg!("unknown-venue", id = id));
        }
        scene.topics().try_for_each(|topic| match topic {
            Topic::Idea(id) if !self.ideas.contains_key(id) => Err(msg!("unknown-idea", id = id)),
            _ => Ok(()),
        })
    }

    /// Fails unless there are families for a scene's townsfolk, and homes for those. An edit may leave it so for a while.
    pub fn check_housing(&self, scene: &Scene) -> Outcome {
        let Some(folk) = &scene.townsfolk else { return Ok(()) };
        if self.mean_household() <= 0.0 {
            return Err(msg!("town-no-families"));
        }
        let has_homes = folk.lays_out || scene.buildings.iter().any(|it| it.is_home);
        if has_homes { Ok(()) } else { Err(msg!("town-no-homes")) }
    }

    fn check_whole(&self, model: &Model) -> Outcome {
        self.dials
            .iter()
            .try_for_each(|(dial, &value)| check_number(dial.into(), value, dial.range()))?;
        self.talk.iter().try_for_each(|id| model.require_action(id))?;
        self.homing.iter().try_for_each(|id| model.work.require_task(id))?;
        self.names.iter().try_for_each(|list| check_text(list))?;
        self.sounds.values().try_for_each(|path| match path.ends_with(".wav") {
            true => check_contained(path),
            false => Err(msg!("bad-sound-path", path = path)),
        })
    }

    fn check_errand(&self, errand: &Errand, model: &Model) -> Outcome {
        model.work.require_task(&errand.task)?;
        check_number("chance", errand.chance, 0.0..=1.0)?;
        check_number("priority", errand.priority, 0.0..=1.0)?;
        check_hours(errand.hours).and(self.check_folk(&errand.who))
    }

    fn check_council(&self, model: &Model) -> Outcome {
        self.council.task.iter().try_for_each(|id| model.work.require_task(id))?;
        self.council.lists().into_iter().try_for_each(|(_, list)| {
            check_length(list.len())
                .and_then(|()| list.iter().try_for_each(|it| self.check_folk(it)))
        })
    }

    fn check_folk(&self, folk: &Folk) -> Outcome {
        check_span("ages", folk.ages, Folk::OLDEST)?;
        match (&folk.class, &folk.job) {
            (Some(id), _) if !self.classes.contains_key(id) => Err(msg!("unknown-class", id = id)),
            (_, Some(id)) if !self.jobs.contains_key(id) => Err(msg!("unknown-job", id = id)),
            _ => Ok(()),
        }
    }
}

fn check_family(family: &Family) -> Outcome {
    check_texts([&family.name])
        .and(check_weight(family.weight))
        .and(check_length(family.members.len()))?;
    family.members.iter().try_for_each(|it| {
        check_span("ages", it.ages, Folk::OLDEST).and(check_span("count", it.count, Relative::MOST))
    })
}

fn check_length(length: usize) -> Outcome {
    if length <= MAX_ROWS { Ok(()) } else { Err(msg!("town-too-many-rows", limit = MAX_ROWS)) }
}

fn check_weight(weight: f64) -> Outcome {
    check_number("weight", weight, Family::WEIGHTS)
}

fn check_span(name: &str, [low, high]: [u32; 2], most: u32) -> Outcome {
    check_number(name, low.into(), 0.0..=most.into())?;
    check_number(name, high.into(), low.into()..=most.into())
}

fn check_hours(Hours(both): Hours) -> Outcome {
    both.into_iter().try_for_each(|hour| check_number("hours", hour, Hours::RANGE))
}

impl Scene {
    /// All that can be checked of its part in town life with no model.
    pub(in crate::model) fn check_townsfolk(&self) -> Outcome {
        for faction in self.factions.values() {
            check_number("share", faction.share, Family::WEIGHTS)?;
            faction
                .resources
                .map_or(Ok(()), |it| check_number("resources", it, Faction::RESOURCES))?;
            faction.opinions.iter().try_for_each(|(topic, &affinity)| match topic {
                Topic::Individual(id) => Err(msg!("opinion-of-individual", id = id)),
                _ => check_number("affinity", affinity, MAP),
            })?;
        }
        if let Some(folk) = &self.townsfolk {
            if self.factions.len() > MAX_FACTIONS {
                return Err(msg!("too-many-factions", limit = MAX_FACTIONS));
            }
            if folk.lays_out {
                check_number("count", folk.count.into(), 0.0..=Townsfolk::MOST_LAID_OUT.into())?;
            }
            check_number("hour", folk.hour, Hours::RANGE)?;
            check_number("day-minutes", folk.day_minutes, Townsfolk::DAY_MINUTES)?;
            check_length(folk.incitements.len())?;
            for one in &folk.incitements {
                check_number("affinity", one.affinity, RESPONSE)?;
                check_number("after", one.after, Incitement::HOURS)
                    .and(check_texts([&one.deed]))?;
            }
        }
        self.topics().try_for_each(|topic| match topic {
            Topic::Individual(id) if self.individual(id).is_none() => {
                Err(msg!("no-such-individual", id = id))
            }
            Topic::Faction(id) if !self.factions.contains_key(id) => {
                Err(msg!("unknown-faction", id = id))
            }
            _ => Ok(()),
        })
    }
}

impl Model {
    /// Fails if the town has an error that it did not have before an edit, or a scene names what is gone from it.
    pub(in crate::model) fn check_town_since(&self, before: &Self) -> Outcome {
        let errors = self.town.errors(self);
        let known = if errors.is_empty() { Vec::new() } else { before.town.errors(before) };
        let is_new = |((table, _), cause): &(Row, Message)| {
            known.iter().all(|((own, _), old)| (own, old) != (table, cause))
        };
        if let Some(((table, _), cause)) = errors.into_iter().find(is_new) {
            return Err(msg!("spoils-work", part = table.description(), cause = cause));
        }
        for (id, scene) in &self.scenes {
            let was_sound =
                || before.scenes.get(id).is_none_or(|it| before.town.check_scene(it).is_ok());
            if let Some(cause) = self.town.check_scene(scene).err().filter(|_| was_sound()) {
                return Err(msg!("spoils-work", part = self.scene_name(id), cause = cause));
            }
        }
        Ok(())
    }
}
