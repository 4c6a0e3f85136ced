//! What a designer cannot have meant: lines that nothing leads to, dead ends, and objectives that
//! nothing can meet. Only what is certain is reported, so feelings are taken to be free to go anywhere.

use super::template::{self, Slot};
use super::{
    Aim, Circumstance, Dial, Effect, Line, Mission, Part, Party, Speaker, Topic, Usage, When,
};
use crate::locale::{Message, msg};
use crate::model::{
    Bound, Clause, FactId, IndividualId, LineId, Model, ObjectiveId, PersonId, Scene, Trait,
};
use std::collections::HashSet;

/// All that some play-through might bring about.
struct Prospects<'a> {
    model: &'a Model,
    mission: &'a Mission,
    scene: &'a Scene,
    lines: HashSet<&'a LineId>,
    facts: HashSet<&'a FactId>,
    objectives: HashSet<&'a ObjectiveId>,
    can_win: bool,
}

impl Mission {
    /// It must have no errors.
    pub fn flaws(&self, model: &Model) -> Vec<(Part, Message)> {
        let Some(scene) = model.scenes.get(&self.scene) else { return Vec::new() };
        let (prospects, mut flaws) = (Prospects::of(model, self, scene), Vec::new());
        let is_needed = |one: &super::Objective| !one.is_optional && !one.aim.is_limit();
        if !prospects.can_win && !self.objectives.values().any(is_needed) {
            flaws.push((Part::Whole, msg!("flaw-no-win")));
        }
        for id in self.objectives.keys().filter(|id| !prospects.objectives.contains(id)) {
            flaws.push((Part::Objective(id.clone()), msg!("flaw-objective")));
        }
        for (id, _) in self.customs.iter().filter(|(_, custom)| custom.cases.is_empty()) {
            flaws.push((Part::Custom(id.clone()), msg!("flaw-idle-rule")));
        }
        for (id, _) in self.incidents.iter().filter(|(_, one)| !prospects.allows(&one.when)) {
            flaws.push((Part::Incident(id.clone()), msg!("flaw-incident")));
        }
        for (id, topic) in &self.topics {
            if topic.starts.is_empty() || !prospects.can_raise(topic) {
                flaws.push((Part::Topic(id.clone()), msg!("flaw-topic")));
                continue;
            }
            let ending = self.with_an_end(self.lines_of(id).collect());
            for (id, line) in self.lines_of(id) {
                let flaw = match () {
                    () if !prospects.lines.contains(id) => Some(msg!("flaw-unreachable")),
                    () if line.text.trim().is_empty() => Some(msg!("flaw-silent")),
                    () if !ending.contains(id) => Some(msg!("flaw-endless")),
                    () => self.may_stall(line).then(|| msg!("flaw-dead-end")),
                };
                flaws.extend(flaw.map(|flaw| (Part::Line(id.clone()), flaw)));
            }
        }
        for (part, key, text) in self.own_texts() {
            let translated = self
                .translations
                .iter()
                .filter_map(|(code, all)| Some((code, all.get(&key)?.as_str())));
            let texts = [(&self.language, text)].into_iter().chain(translated);
            let slots =
                texts.flat_map(|(code, text)| template::slots(text).map(move |slot| (code, slot)));
            let is_known = |slot: &Slot<'_>| {
                ["me", "you"].contains(&slot.subject)
                    || scene.individual(&slot.subject.into()).is_some()
                    || scene.factions.contains_key(slot.subject)
            };
            flaws.extend(slots.filter(|(_, slot)| !is_known(slot)).map(|(code, slot)| {
                (
                    part.clone(),
                    msg!("flaw-slot", slot = slot.subject, text = key.to_string(), code = code),
                )
            }));
        }
        flaws
    }

    /// Whether all that follows a line can be closed at once, so that the thread would stop short.
    fn may_stall(&self, line: &Line) -> bool {
        let conditions: Vec<_> =
            line.next.iter().filter_map(|id| Some(&self.lines.get(id)?.when)).collect();
        let alone = || {
            conditions.iter().filter_map(|when| {
                if let [clause] = &when.clauses[..] { Some(clause) } else { None }
            })
        };
        let are_opposite = |one: &Clause<Circumstance>, other: &Clause<Circumstance>| {
            let leeway = if one.fact.is_switch() { 1.0 } else { 0.0 };
            one.fact == other.fact
                && (one.bound, other.bound) == (Bound::AtLeast, Bound::AtMost)
                && one.value <= other.value + leeway
        };
        !conditions.is_empty()
            && conditions.iter().all(|when| !when.is_empty())
            && !alone().any(|one| alone().any(|other| are_opposite(one, other)))
    }

    /// Those of a topic's lines from which a thread can come to an end.
    fn with_an_end<'a>(&self, lines: Vec<(&'a LineId, &'a Line)>) -> HashSet<&'a LineId> {
        let mut before = std::collections::HashMap::<_, Vec<_>>::new();
        lines.iter().for_each(|(id, line)| {
            line.next.iter().for_each(|next| before.entry(next).or_default().push(*id))
        });
        let mut waiting: Vec<_> =
            lines.iter().filter(|(_, line)| line.next.is_empty()).map(|(id, _)| *id).collect();
        let mut ending = HashSet::new();
        while let Some(id) = waiting.pop() {
            if ending.insert(id) {
                waiting.extend(before.remove(id).unwrap_or_default());
            }
        }
        ending
    }
}

impl<'a> Prospects<'a> {
    fn of(model: &'a Model, mission: &'a Mission, scene: &'a Scene) -> Self {
        let (lines, facts, objectives) = Default::default();
        let mut prospects =
            Self { model, mission, scene, lines, facts, objectives, can_win: false };
        let count = |it: &Self| it.facts.len() + it.objectives.len();
        loop {
            let before = count(&prospects);
            prospects.widen();
            if count(&prospects) == before {
                return prospects;
            }
        }
    }

    fn widen(&mut self) {
        let (mission, mut effects) = (self.mission, Vec::new());
        for topic in mission.topics.values() {
            let open = if self.can_raise(topic) {
                mission.reachable(topic, |line| self.allows(&line.when))
            } else {
                Vec::new()
            };
            for (id, line) in open.into_iter().map(|(id, _)| (id, &mission.lines[id])) {
                self.lines.insert(id);
                let can_trust = |person| {
                    self.model.temperament(person, Trait::TrustCap) >= mission.dial(Dial::Trusting)
                };
                let is_told = || {
                    line.by == Speaker::Player
                        || self.persons(&topic.with).into_iter().any(can_trust)
                };
                match &line.secret {
                    Some(_) if !is_told() => continue,
                    Some(secret) => {
                        self.facts.extend([&secret.tells].into_iter().chain(&secret.misleads))
                    }
                    None => {}
                }
                effects.extend(line.effects.iter().filter(|_| topic.usage != Usage::Characters));
            }
        }
        let incidents = mission.incidents.values().filter(|incident| self.allows(&incident.when));
        effects.extend(incidents.flat_map(|incident| &incident.effects));
        for effect in effects {
            self.can_win |= *effect == Effect::Win;
            self.facts.extend(if let Effect::Learn(fact) = effect { Some(fact) } else { None });
        }
        for (id, objective) in &mission.objectives {
            let is_possible = match &objective.aim {
                Aim::Learn(fact) => self.facts.contains(fact),
                Aim::Sway(party, _) => *party != Party::Them && !self.persons(party).is_empty(),
                Aim::Achieve(when) => self.allows(when),
                Aim::Avoid(when) => !when.is_empty(),
                Aim::Reach(_) | Aim::Within(_) => true,
            };
            if is_possible
                && objective.after.as_ref().is_none_or(|first| self.objectives.contains(first))
            {
                self.objectives.insert(id);
            }
        }
    }

    fn can_raise(&self, topic: &Topic) -> bool {
        self.allows(&topic.when) && !self.persons(&topic.with).is_empty()
    }

    fn allows(&self, when: &When) -> bool {
        let can_hold = |clause: &Clause<Circumstance>| {
            clause.bound == Bound::AtMost
                || clause.value == 0.0
                || match &clause.fact {
                    Circumstance::Knows(fact) => self.facts.contains(fact),
                    Circumstance::Done(objective) => self.objectives.contains(objective),
                    _ => true,
                }
        };
        let contradict = |low: &Clause<Circumstance>, high: &Clause<Circumstance>| {
            low.fact == high.fact
                && (low.bound, high.bound) == (Bound::AtLeast, Bound::AtMost)
                && low.value > high.value
        };
        let clauses = || when.clauses.iter();
        match when.any && !when.is_empty() {
            true => clauses().any(can_hold),
            false => {
                clauses().all(|one| can_hold(one) && !clauses().any(|other| contradict(one, other)))
            }
        }
    }

    /// The Persons of those of a party whom the player can talk to.
    fn persons(&self, party: &Party) -> Vec<&'a PersonId> {
        let named =
            self.scene.individuals.iter().filter(|one| self.mission.team().all(|id| *id != one.id));
        let crowds = self
            .scene
            .crowds
            .iter()
            .flat_map(|crowd| self.model.crowd_of(&crowd.person, crowd.count));
        let all = named
            .map(|one| (Some(&one.id), &one.person))
            .chain(crowds.map(|(person, _)| (None, person)));
        let has_households = matches!(party, Party::Faction(id) if self.scene.factions.get(id).is_some_and(|it| it.share > 0.0));
        let townsfolk = self.model.townspersons(self.scene).filter(|person| {
            has_households || party.includes(self.model, self.scene, None, person)
        });
        all.filter(|&(id, person)| party.includes(self.model, self.scene, id, person))
            .map(|(_, person)| person)
            .chain(townsfolk)
            .collect()
    }
}

impl Party {
    /// Whether one who is not of the player's team is, or can be, of this party.
    pub fn includes(
        &self,
        model: &Model,
        scene: &Scene,
        id: Option<&IndividualId>,
        person: &PersonId,
    ) -> bool {
        match self {
            Self::Them | Self::Everyone => true,
            Self::Individual(own) => id == Some(own),
            Self::Person(kind) => model.line(person).contains(&kind),
            Self::Faction(faction) => scene.factions.get(faction).is_some_and(|faction| {
                id.is_some_and(|id| faction.individuals.contains(id))
                    || model.line(person).into_iter().any(|kind| faction.persons.contains(kind))
            }),
        }
    }
}
