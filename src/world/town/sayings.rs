//! What is overheard: the town's sayings, with their slots filled. Nothing in a run depends on it.

use super::{Matter, Rumour, Source, Town};
use crate::mind::{Subject, Who};
use crate::model::Gender;
use crate::model::mission::template::{self, Grammatical};
use crate::model::town::{Tone, scramble};

/// Above this threat, those who have no news speak of their unease.
const UNEASY: f64 = 0.3;

impl Town<'_> {
    /// The rumour that someone is telling now.
    pub fn telling(self, who: Who) -> Option<u32> {
        self.life.dwellers[who.index()].telling
    }

    /// What someone is saying, if they are talking and any saying fits. `language` is for its pronouns.
    pub fn saying(self, who: Who, language: &str) -> Option<(Tone, String)> {
        let talk = self
            .world
            .minds
            .undertaking(who)
            .filter(|it| it.has_begun && Some(it.deed.action) == self.charter.talk)?;
        let rumour = self.telling(who).and_then(|it| self.rumour(it));
        let council = self.council().filter(|it| it.members().any(|member| member == who));
        let party = |side: usize| council.map(|it| Subject::Faction(it.parties[side]));
        let (tone, them) = match (rumour, council) {
            (Some(it), _) => (if it.is_good { Tone::Well } else { Tone::Ill }, Some(it.about)),
            (_, Some(it)) if it.arbiter == who => (Tone::Counsel, None),
            (_, Some(it)) if it.delegations[0].contains(&who) => (Tone::Offer, party(1)),
            (_, Some(_)) => (Tone::Demand, party(0)),
            _ => (if self.threat() > UNEASY { Tone::Uneasy } else { Tone::Idle }, None),
        };
        let find = |slot: &str| match slot {
            "me" => Some(self.filling(Subject::Individual(who), Grammatical::Speaker)),
            "you" => {
                Some(self.filling(Subject::Individual(talk.deed.target), Grammatical::Listener))
            }
            "them" => them.map(|it| self.filling(it, Grammatical::Third)),
            "source" => match rumour?.hearings.get(&who)?.source {
                Source::Told(teller) => {
                    Some(self.filling(Subject::Individual(teller), Grammatical::Third))
                }
                Source::Witnessed(_) => None,
            },
            "deed" => Some(template::Subject {
                name: self.deed(rumour?)?,
                gender: Gender::Neutral,
                part: Grammatical::Third,
            }),
            _ => None,
        };
        let sayings = self
            .charter
            .tables
            .sayings
            .iter()
            .filter(|it| it.tone == tone && !it.text.trim().is_empty());
        let fit: Vec<_> = sayings
            .filter(|it| template::slots(&it.text).all(|slot| find(slot.subject).is_some()))
            .collect();
        let chosen =
            fit.get((scramble([who.0.into(), talk.until.0]) % fit.len().max(1) as u64) as usize)?;
        Some((tone, template::fill(&chosen.text, language, find)))
    }

    /// What the scene says happened, of a rumour that it began.
    pub fn deed(self, rumour: &Rumour) -> Option<String> {
        let Matter::Incitement(index) = rumour.matter else { return None };
        self.charter.incitements.get(index)?.1.deed.clone()
    }

    fn filling(self, subject: Subject, part: Grammatical) -> template::Subject {
        let stage = self.world.stage();
        let gender = if let Subject::Individual(who) = subject {
            stage.gender(who)
        } else {
            Gender::Neutral
        };
        template::Subject { name: stage.subject_name(subject), gender, part }
    }
}
