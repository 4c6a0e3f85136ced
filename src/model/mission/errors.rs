//! What stops a mission from being played: a name that stands for nothing, or a value out of its range.

use super::references::Mention;
use super::{
    Aim, Effect, MAX_CAST, Mission, Move, Part, Party, Phrasing, Reaction, Step, check_language,
};
use crate::locale::{Message, msg};
use crate::model::values::{DEGREES, MAP, RESPONSE, check_ground, check_id, check_texts};
use crate::model::{Model, Scene, check_contained, check_number, check_text};
use crate::space::Shift;
use std::collections::HashSet;
use std::sync::Arc;

impl Mission {
    pub fn errors(&self, model: &Model) -> Vec<(Part, Message)> {
        let scene = match model.require_scene(&self.scene) {
            Ok(scene) => scene,
            Err(message) => return vec![(Part::Whole, message)],
        };
        let mut all = vec![(Part::Whole, self.check_whole(scene))];
        for (part, mentions) in self.mentions() {
            all.extend(mentions.into_iter().map(|it| (part.clone(), self.check(it, model, scene))));
        }
        all.extend(self.own_texts().map(|(part, _, text)| (part, check_text(text))));
        for (id, objective) in &self.objectives {
            let mut ends = match objective.aim {
                Aim::Sway(_, spans) => {
                    spans.iter().flat_map(|span| [span.low, span.high]).collect()
                }
                _ => Vec::new(),
            }
            .into_iter();
            all.push((
                Part::Objective(id.clone()),
                match objective.aim {
                    Aim::Within(seconds) => check_number("seconds", seconds, 1.0..=86_400.0),
                    _ => ends.try_for_each(|end| check_number("affinity", end, MAP)),
                },
            ));
        }
        for (id, custom) in &self.customs {
            let outcome = [&custom.kept, &custom.broken].into_iter().try_for_each(Reaction::check);
            all.push((Part::Custom(id.clone()), outcome));
        }
        for (id, line) in &self.lines {
            let mut at = line.at.into_iter().flatten();
            all.push((
                Part::Line(id.clone()),
                at.try_for_each(|it| check_number("at", it, -1e7..=1e7)),
            ));
        }
        for (id, walkthrough) in &self.walkthroughs {
            let outcome =
                check_id(id.as_str()).and(walkthrough.moves.iter().try_for_each(Move::check));
            all.push((Part::Walkthrough(id.clone()), outcome));
        }
        all.into_iter().filter_map(|(part, outcome)| Some((part, outcome.err()?))).collect()
    }

    fn check_whole(&self, scene: &Scene) -> Result<(), Message> {
        check_texts([&self.name])?;
        if scene.population() > MAX_CAST {
            return Err(msg!("too-many-individuals", limit = MAX_CAST));
        }
        let mut team = HashSet::new();
        if let Some(twice) = self.team().find(|&id| !team.insert(id)) {
            return Err(msg!("two-parts", id = twice));
        }
        self.dials
            .iter()
            .try_for_each(|(dial, &value)| check_number(dial.into(), value, dial.range()))?;
        let languages =
            [&self.language].into_iter().chain(self.translations.keys()).chain(self.sounds.keys());
        languages.map(String::as_str).try_for_each(check_language)?;
        self.translations
            .values()
            .flat_map(|all| all.values())
            .try_for_each(|text| check_text(text))?;
        self.sounds.values().flat_map(|all| all.values()).try_for_each(|path| {
            match path.ends_with(".wav") {
                true => check_contained(path),
                false => Err(msg!("bad-sound-path", path = path)),
            }
        })
    }

    fn check(&self, mention: Mention<'_>, model: &Model, scene: &Scene) -> Result<(), Message> {
        let (is_known, complaint) = match mention {
            Mention::Action(id) => return model.require_action(id),
            Mention::Party(Party::Person(id)) => return model.require_person(id),
            Mention::Individual(id) | Mention::Party(Party::Individual(id)) => {
                (scene.individual(id).is_some(), msg!("no-such-individual", id = id))
            }
            Mention::Party(Party::Faction(id)) => {
                (scene.factions.contains_key(id), msg!("unknown-faction", id = id))
            }
            Mention::Place(id) => (scene.place(id).is_some(), msg!("unknown-named-place", id = id)),
            Mention::Item(id) => (model.work.items.contains_key(id), msg!("unknown-item", id = id)),
            Mention::Task(id) => return model.work.require_task(id),
            Mention::Fact(id) => (self.facts.contains_key(id), msg!("unknown-fact", id = id)),
            Mention::Objective(id) => {
                (self.objectives.contains_key(id), msg!("unknown-objective", id = id))
            }
            Mention::Custom(id) => (self.customs.contains_key(id), msg!("unknown-rule", id = id)),
            Mention::Topic(id) => (self.topics.contains_key(id), msg!("unknown-topic", id = id)),
            Mention::Line(id) => (self.lines.contains_key(id), msg!("unknown-line", id = id)),
            Mention::Next(topic, id) => (
                self.lines.get(id).is_some_and(|line| line.topic == *topic),
                msg!("unknown-next", id = id),
            ),
            Mention::When(when) => {
                return when
                    .clauses
                    .iter()
                    .try_for_each(|it| check_number(it.fact.name(), it.value, it.fact.range()));
            }
            Mention::Effect(Effect::Stir(_, feeling, by)) => {
                return check_points(feeling.into(), *by);
            }
            Mention::Effect(Effect::Sway(_, shift)) => return check_shift(*shift),
            Mention::Party(_) | Mention::Effect(_) => return Ok(()),
        };
        if is_known { Ok(()) } else { Err(complaint) }
    }
}

impl Move {
    /// Fails unless its numbers are within their ranges.
    pub fn check(&self) -> Result<(), Message> {
        self.cut.map_or(Ok(()), |cut| check_number("cut", cut, 0.0..=Step::LONGEST))?;
        match self.step {
            Step::Walk(to) => check_ground("to", to),
            Step::Head(degrees) => check_number("bearing", degrees, DEGREES),
            Step::Wait(seconds) => check_number("seconds", seconds, 0.0..=Step::LONGEST),
            _ => Ok(()),
        }
    }
}

impl Model {
    /// Fails if a mission has an error that it did not have before an edit, as when what it names is deleted.
    pub(in crate::model) fn check_missions_since(&self, before: &Self) -> Result<(), Message> {
        for (id, mission) in &self.missions {
            let old = before.missions.get(id);
            let is_untouched = old.is_some_and(|old| Arc::ptr_eq(old, mission))
                && self.scenes.get(&mission.scene) == before.scenes.get(&mission.scene)
                && self.work == before.work
                && self.actions.keys().eq(before.actions.keys())
                && self.persons.keys().eq(before.persons.keys());
            let errors = if is_untouched { Vec::new() } else { mission.errors(self) };
            if errors.is_empty() {
                continue;
            }
            let known = old.map(|old| old.errors(before)).unwrap_or_default();
            if let Some((part, cause)) = errors.into_iter().find(|error| !known.contains(error)) {
                let part = Phrasing::new(self, mission).part(&part);
                return Err(msg!(
                    "spoils-mission",
                    mission = self.mission_name(id),
                    part = part,
                    cause = cause
                ));
            }
        }
        Ok(())
    }
}

impl Reaction {
    pub(in crate::model) fn check(&self) -> Result<(), Message> {
        check_shift(self.shift)?;
        self.feelings.iter().try_for_each(|(feeling, &by)| check_points(feeling.into(), by))
    }
}

fn check_shift(shift: Shift) -> Result<(), Message> {
    check_number("affinity", shift.affinity, RESPONSE).and(check_number(
        "dominance",
        shift.dominance,
        RESPONSE,
    ))
}

fn check_points(name: &str, points: f64) -> Result<(), Message> {
    check_number(name, points, -10.0..=10.0)
}
