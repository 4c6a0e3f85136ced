//! The parts of a mission in words, for its designer.

use super::template::{self, Grammatical, Subject};
use super::{Aim, Circumstance, Conduct, Effect, Mission, Part, Party, When};
use crate::locale::{Message, listed, msg, signed};
use crate::model::Gender;
use crate::model::{
    Bound, Clause, CustomId, FactId, IndividualId, LineId, Model, ObjectiveId, PlaceId, Scene,
    TopicId, meaning, shown_name,
};
use crate::space::{Axis, Span};

/// Of a text that stands in for a name, in letters.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy)]
pub struct Phrasing<'a> {
    pub model: &'a Model,
    pub mission: &'a Mission,
}

impl<'a> Phrasing<'a> {
    pub fn new(model: &'a Model, mission: &'a Mission) -> Self {
        Self { model, mission }
    }

    pub fn scene(self) -> Option<&'a Scene> {
        self.model.scenes.get(&self.mission.scene).map(|scene| &**scene)
    }

    pub fn individual(self, id: &IndividualId) -> String {
        let Some((scene, one)) =
            self.scene().and_then(|scene| Some((scene, scene.individual(id)?)))
        else {
            return id.to_string();
        };
        let is_alone = || scene.persons().filter(|person| **person == one.person).count() == 1;
        match &one.name {
            None if is_alone() => self.model.person_name(&one.person).into(),
            name => shown_name(name.as_deref(), id.as_str()).into(),
        }
    }

    pub fn place(self, id: &PlaceId) -> String {
        self.scene()
            .and_then(|scene| scene.place(id))
            .map_or_else(|| id.to_string(), |it| it.title())
    }

    pub fn fact(self, id: &FactId) -> String {
        self.brief(self.mission.facts.get(id), id.as_str())
    }

    pub fn objective(self, id: &ObjectiveId) -> String {
        self.brief(self.mission.objectives.get(id).map(|it| &it.text), id.as_str())
    }

    pub fn custom(self, id: &CustomId) -> String {
        self.brief(self.mission.customs.get(id).map(|it| &it.name), id.as_str())
    }

    pub fn topic(self, id: &TopicId) -> String {
        self.brief(self.mission.topics.get(id).map(|it| &it.name), id.as_str())
    }

    pub fn line(self, id: &LineId) -> String {
        self.brief(self.mission.lines.get(id).map(|it| &it.text), id.as_str())
    }

    pub fn part(self, part: &Part) -> Message {
        match part {
            Part::Whole => msg!("page-briefing"),
            Part::Objective(id) => msg!("part-objective", name = self.objective(id)),
            Part::Custom(id) => msg!("part-rule", name = self.custom(id)),
            Part::Incident(id) => msg!(
                "part-event",
                name = self.brief(self.mission.incidents.get(id).map(|it| &it.text), id.as_str())
            ),
            Part::Topic(id) => msg!("part-topic", name = self.topic(id)),
            Part::Line(id) => msg!("part-line", name = self.line(id)),
            Part::Walkthrough(id) => msg!("part-walkthrough", name = id),
        }
    }

    pub fn party(self, party: &Party) -> String {
        match party {
            Party::Them => msg!("party-them").plain(),
            Party::Everyone => msg!("party-everyone").plain(),
            Party::Individual(id) => self.individual(id),
            Party::Person(id) => msg!("party-person", person = self.model.person_name(id)).plain(),
            Party::Faction(id) => {
                self.scene().map_or_else(|| id.to_string(), |scene| scene.faction_name(id))
            }
        }
    }

    /// What a clause measures, such as "Anger of the elders".
    pub fn circumstance(self, fact: &Circumstance) -> Message {
        let of = |what: Message, party| msg!("is-of", what = what, who = self.party(party));
        match fact {
            Circumstance::Knows(id) => msg!("is-known", fact = self.fact(id)),
            Circumstance::Done(id) => msg!("is-done", objective = self.objective(id)),
            Circumstance::At(id) => msg!("is-at", place = self.place(id)),
            Circumstance::Has(id) => msg!("is-carried", item = self.model.work.item_name(id)),
            Circumstance::Finished(id) => {
                msg!("is-finished", task = self.model.work.task_name(id, self.model))
            }
            Circumstance::With(party) => msg!("is-with", who = self.party(party)),
            Circumstance::Feels(party, feeling) => of(feeling.description(), party),
            Circumstance::Opinion(party, axis) => of(meaning::axis(*axis), party),
            Circumstance::Grievance(party) => of(msg!("grievance"), party),
            Circumstance::Near(party) => msg!("is-near", who = self.party(party)),
            Circumstance::Met(party) => msg!("is-met", who = self.party(party)),
            Circumstance::Kept(id) => msg!("is-kept", rule = self.custom(id)),
            Circumstance::Broken(id) => msg!("is-broken", rule = self.custom(id)),
            Circumstance::Blunders => msg!("is-blunders"),
            Circumstance::Escort => msg!("is-escort"),
            Circumstance::Time => msg!("is-time"),
        }
    }

    pub fn clause(self, Clause { fact, bound, value }: &Clause<Circumstance>) -> Message {
        let (what, number) = (
            self.circumstance(fact),
            if *fact.range().start() < 0.0 { signed(*value) } else { value.to_string() },
        );
        match (fact.is_switch(), bound) {
            (true, Bound::AtLeast) => what,
            (true, Bound::AtMost) => msg!("is-not", what = what),
            (false, Bound::AtLeast) => {
                msg!("part-choice", part = what, choice = msg!("clause-at-least", value = number))
            }
            (false, Bound::AtMost) => {
                msg!("part-choice", part = what, choice = msg!("clause-at-most", value = number))
            }
        }
    }

    /// None for one that always holds.
    pub fn when(self, when: &When) -> Option<Message> {
        let clauses = listed(when.clauses.iter().map(|clause| self.clause(clause)));
        (!when.is_empty()).then(|| match when.any && when.clauses.len() > 1 {
            true => msg!("when-any", clauses = clauses),
            false => msg!("when-all", clauses = clauses),
        })
    }

    pub fn effect(self, effect: &Effect) -> Message {
        match effect {
            Effect::Learn(id) => msg!("effect-learns", fact = self.fact(id)),
            Effect::Stir(party, feeling, by) => {
                msg!(
                    "part-choice",
                    part = self.circumstance(&Circumstance::Feels(party.clone(), *feeling)),
                    choice = format!("{by:+}")
                )
            }
            Effect::Sway(party, shift) => {
                msg!(
                    "effect-sways",
                    who = self.party(party),
                    affinity = signed(shift.affinity),
                    dominance = signed(shift.dominance)
                )
            }
            Effect::Send(who, place) => {
                msg!("effect-sends", who = self.individual(who), place = self.place(place))
            }
            Effect::Win => msg!("effect-win"),
            Effect::Lose => msg!("effect-lose"),
        }
    }

    pub fn conduct(self, conduct: &Conduct) -> Message {
        match conduct {
            Conduct::Action(id) => msg!("conduct-does", action = self.model.action_name(id)),
            Conduct::Line(id) => msg!("conduct-says", line = self.line(id)),
            Conduct::Enter(id) => msg!("conduct-enters", place = self.place(id)),
            Conduct::Stand(nearness) => msg!("conduct-stands", nearness = nearness.description()),
            Conduct::BreakOff => msg!("conduct-break-off"),
        }
    }

    pub fn aim(self, aim: &Aim) -> Message {
        let when = |when| self.when(when).unwrap_or_else(|| msg!("when-always"));
        match aim {
            Aim::Reach(id) => self.circumstance(&Circumstance::At(id.clone())),
            Aim::Learn(id) => msg!("effect-learns", fact = self.fact(id)),
            Aim::Sway(party, spans) => {
                let span = |(axis, Span { low, high }): (Axis, Span)| {
                    msg!(
                        "aim-span",
                        axis = meaning::axis(axis),
                        low = signed(low),
                        high = signed(high)
                    )
                };
                msg!(
                    "part-choice",
                    part = self.party(party),
                    choice = listed(Axis::BOTH.into_iter().zip(*spans).map(span))
                )
            }
            Aim::Achieve(own) => when(own),
            Aim::Avoid(own) => msg!("aim-fails", when = when(own)),
            Aim::Within(seconds) => msg!("aim-seconds", seconds = *seconds),
        }
    }

    /// With the names that it mentions filled in, though not who says it to whom.
    pub fn text(self, text: &str) -> String {
        template::fill(text, &self.mission.language, |id| {
            let scene = self.scene()?;
            let (name, gender) = match scene.individual(&id.into()) {
                Some(one) => (self.individual(&one.id), one.gender),
                None => (scene.faction_name(scene.factions.get_key_value(id)?.0), Gender::Neutral),
            };
            Some(Subject { name, gender, part: Grammatical::Third })
        })
    }

    fn brief(self, text: Option<&String>, id: &str) -> String {
        let name =
            self.text(&shown_name(text.map(String::as_str), id)).replace(char::is_whitespace, " ");
        match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) => format!("{}…", name[..end].trim_end()),
            None => name,
        }
    }
}
