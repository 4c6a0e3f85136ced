//! What each part of a mission names.

use super::{Aim, Circumstance, Conduct, Effect, Mission, Party, When};
use crate::model::{
    ActionId, CustomId, FactId, IncidentId, IndividualId, ItemId, LineId, ObjectiveId, PlaceId,
    TaskId, TopicId, WalkthroughId,
};

/// A part of a mission.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Whole,
    Objective(ObjectiveId),
    Custom(CustomId),
    Incident(IncidentId),
    Topic(TopicId),
    Line(LineId),
    Walkthrough(WalkthroughId),
}

/// Something that must exist, or be within its range.
#[derive(Clone, Copy)]
pub(super) enum Mention<'a> {
    Action(&'a ActionId),
    Individual(&'a IndividualId),
    Party(&'a Party),
    Place(&'a PlaceId),
    Item(&'a ItemId),
    Task(&'a TaskId),
    Fact(&'a FactId),
    Objective(&'a ObjectiveId),
    Custom(&'a CustomId),
    Line(&'a LineId),
    /// A line that must be of this topic.
    Next(&'a TopicId, &'a LineId),
    Topic(&'a TopicId),
    When(&'a When),
    Effect(&'a Effect),
}

impl Mission {
    /// Walkthroughs are left out: one that names what is gone fails when it is replayed.
    pub(super) fn mentions(&self) -> Vec<(Part, Vec<Mention<'_>>)> {
        let team = self.team().map(Mention::Individual);
        let mut all = vec![(
            Part::Whole,
            Vec::from_iter(team.chain(self.gestures.iter().map(Mention::Action))),
        )];
        for (id, objective) in &self.objectives {
            let aim = match &objective.aim {
                Aim::Reach(place) => Some(Mention::Place(place)),
                Aim::Learn(fact) => Some(Mention::Fact(fact)),
                Aim::Sway(party, _) => Some(Mention::Party(party)),
                Aim::Achieve(when) | Aim::Avoid(when) => Some(Mention::When(when)),
                Aim::Within(_) => None,
            };
            let after = objective.after.iter().map(Mention::Objective);
            all.push((Part::Objective(id.clone()), after.chain(aim).collect()));
        }
        for (id, custom) in &self.customs {
            let cases = custom.cases.iter().flat_map(|case| {
                let conduct = match &case.conduct {
                    Conduct::Action(action) => Some(Mention::Action(action)),
                    Conduct::Line(line) => Some(Mention::Line(line)),
                    Conduct::Enter(place) => Some(Mention::Place(place)),
                    Conduct::Stand(_) | Conduct::BreakOff => None,
                };
                conduct.into_iter().chain([Mention::When(&case.when)])
            });
            all.push((
                Part::Custom(id.clone()),
                cases.chain([Mention::Party(&custom.among)]).collect(),
            ));
        }
        for (id, incident) in &self.incidents {
            let effects = incident.effects.iter().map(Mention::Effect);
            all.push((
                Part::Incident(id.clone()),
                effects.chain([Mention::When(&incident.when)]).collect(),
            ));
        }
        for (id, topic) in &self.topics {
            let starts = topic.starts.iter().map(|line| Mention::Next(id, line));
            let own = [Mention::Party(&topic.with), Mention::When(&topic.when)];
            all.push((Part::Topic(id.clone()), starts.chain(own).collect()));
        }
        for (id, line) in &self.lines {
            let facts =
                line.secret.iter().flat_map(|it| [&it.tells].into_iter().chain(&it.misleads));
            let own = ([Mention::Topic(&line.topic), Mention::When(&line.when)].into_iter())
                .chain(line.action.iter().map(Mention::Action))
                .chain(facts.map(Mention::Fact))
                .chain(line.effects.iter().map(Mention::Effect))
                .chain(line.next.iter().map(|next| Mention::Next(&line.topic, next)));
            all.push((Part::Line(id.clone()), own.collect()));
        }
        for (_, mentions) in &mut all {
            let within: Vec<_> = mentions.iter().flat_map(|one| one.within()).collect();
            mentions.extend(within);
        }
        all
    }

    pub(in crate::model) fn names_work(&self) -> bool {
        self.mentions()
            .iter()
            .flat_map(|(_, all)| all)
            .any(|it| matches!(it, Mention::Item(_) | Mention::Task(_)))
    }

    /// The actions and the Persons that it names.
    pub(in crate::model) fn borrowings(&self) -> (Vec<ActionId>, Vec<crate::model::PersonId>) {
        let (mut actions, mut persons) = (Vec::new(), Vec::new());
        for mention in self.mentions().into_iter().flat_map(|(_, all)| all) {
            match mention {
                Mention::Action(id) => actions.push(id.clone()),
                Mention::Party(Party::Person(id)) => persons.push(id.clone()),
                _ => {}
            }
        }
        (actions, persons)
    }
}

impl<'a> Mention<'a> {
    fn within(self) -> Vec<Self> {
        let subject = |fact: &'a Circumstance| match fact {
            Circumstance::Knows(id) => Some(Self::Fact(id)),
            Circumstance::Done(id) => Some(Self::Objective(id)),
            Circumstance::At(id) => Some(Self::Place(id)),
            Circumstance::Has(id) => Some(Self::Item(id)),
            Circumstance::Finished(id) => Some(Self::Task(id)),
            Circumstance::Kept(id) | Circumstance::Broken(id) => Some(Self::Custom(id)),
            Circumstance::With(party)
            | Circumstance::Grievance(party)
            | Circumstance::Near(party)
            | Circumstance::Met(party) => Some(Self::Party(party)),
            Circumstance::Feels(party, _) | Circumstance::Opinion(party, _) => {
                Some(Self::Party(party))
            }
            Circumstance::Blunders | Circumstance::Escort | Circumstance::Time => None,
        };
        match self {
            Self::When(when) => when.clauses.iter().filter_map(|it| subject(&it.fact)).collect(),
            Self::Effect(Effect::Learn(fact)) => vec![Self::Fact(fact)],
            Self::Effect(Effect::Stir(party, ..) | Effect::Sway(party, _)) => {
                vec![Self::Party(party)]
            }
            Self::Effect(Effect::Send(who, place)) => {
                vec![Self::Individual(who), Self::Place(place)]
            }
            _ => Vec::new(),
        }
    }
}
