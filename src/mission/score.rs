//! How well a mission was played.

use super::{News, Play, Status};
use crate::locale::{Message, msg};
use crate::mind::Who;
use crate::model::mission::{Dial, Party, TextKey};
use crate::model::{CustomId, ObjectiveId};
use serde::{Deserialize, Serialize};

/// Each part is from 0 to 1, and is none if the mission gave no chance of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// One that is needed counts twice as much as one that is optional.
    pub objectives: Option<f64>,
    /// The share of the times that one was kept.
    pub customs: Option<f64>,
    /// Everyone's mean affinity for the player, from −0.5 to 0.5.
    pub opinion: Option<f64>,
    /// The share of those spoken to whose mood was read rightly.
    pub moods: Option<f64>,
}

/// All of a result that can be read without the model. The names of its fields are part of a format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub won: bool,
    pub passed: bool,
    pub score: u32,
    pub pass_mark: f64,
    pub seconds: f64,
    /// The crowd's mean toward the player, if there is a crowd.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grievance: Option<f64>,
    pub parts: Score,
    pub objectives: Vec<Standing>,
    pub rules: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub id: ObjectiveId,
    pub text: String,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub id: CustomId,
    pub name: String,
    pub kept: u32,
    pub broken: u32,
}

/// Of the player, from −100 to 100.
#[derive(Clone, Debug, PartialEq)]
pub struct Opinion {
    pub name: String,
    /// Whose it is, unless it is a faction's or everyone's.
    pub who: Option<Who>,
    pub before: f64,
    pub after: f64,
}

impl Score {
    /// Each part with its name and its weight.
    pub fn parts(self) -> impl Iterator<Item = (Message, f64, f64)> {
        let all = [
            (msg!("page-objectives"), self.objectives, 50.0),
            (msg!("score-rules"), self.customs, 30.0),
            (msg!("score-opinion"), self.opinion, 20.0),
            (msg!("score-moods"), self.moods, 20.0),
        ];
        all.into_iter().filter_map(|(name, share, weight)| Some((name, share?, weight)))
    }

    /// From 0 to 100.
    pub fn exact(self) -> f64 {
        let (won, possible) = self.parts().fold((0.0, 0.0), |(won, all), (_, share, weight)| {
            (won + share * weight, all + weight)
        });
        100.0 * won / f64::max(possible, 1.0)
    }

    pub fn points(self) -> u32 {
        self.exact().round() as u32
    }
}

impl Summary {
    pub fn verdict(&self) -> Message {
        match (self.won, self.passed) {
            (_, true) => msg!("review-passed"),
            (true, false) => msg!("review-won"),
            (false, _) => msg!("review-lost"),
        }
    }

    pub fn crowd(&self) -> Option<Message> {
        self.grievance.map(crate::model::levels::crowd_in_words)
    }

    pub fn marks(&self) -> Message {
        msg!(
            "review-marks",
            score = self.score,
            mark = self.pass_mark,
            time = crate::locale::clock(self.seconds)
        )
    }
}

impl Play {
    pub fn score(&self) -> Score {
        let (mission, public) = (&self.script.mission, self.script.public());
        let share = |part: usize, whole: usize| (whole > 0).then(|| part as f64 / whole as f64);
        let weights = || mission.objectives.values().map(|one| if one.is_optional { 1 } else { 2 });
        let done = weights()
            .zip(&self.statuses)
            .filter(|(_, status)| **status == Status::Done)
            .map(|(weight, _)| weight);
        let [kept, broken] =
            [0, 1].map(|side| self.seat.tallies.iter().map(|tally| tally[side] as usize).sum());
        let is_right = |entry: &&super::Entry| matches!(entry.news, News::Guessed { guess, truth, .. } if guess == truth);
        Score {
            objectives: share(done.sum(), weights().sum()),
            customs: share(kept, kept + broken),
            opinion: (!public.is_empty())
                .then(|| (0.5 + self.opinion(public).affinity).clamp(0.0, 1.0)),
            moods: share(self.seat.journal.iter().filter(is_right).count(), self.seat.met.len())
                .filter(|_| mission.hides_moods),
        }
    }

    pub fn summary(&self) -> Summary {
        let (script, parts, won) = (&self.script, self.score(), self.outcome == Some(true));
        let (pass_mark, score) = (script.mission.dial(Dial::PassMark), parts.points());
        let objectives = script.mission.objectives.keys().zip(&self.statuses);
        let rules = script.mission.customs.keys().zip(&self.seat.tallies);
        Summary {
            passed: won && f64::from(score) >= pass_mark,
            seconds: self.seconds(),
            grievance: self.judged_world().crowd_grievance(Some(script.player)),
            objectives: objectives
                .map(|(id, &status)| Standing {
                    id: id.clone(),
                    text: script.words(&TextKey::objective(id)),
                    status,
                })
                .collect(),
            rules: rules
                .map(|(id, &[kept, broken])| Tally {
                    id: id.clone(),
                    name: script.words(&TextKey::custom(id)),
                    kept,
                    broken,
                })
                .collect(),
            won,
            score,
            pass_mark,
            parts,
        }
    }

    /// Everyone's, then each faction's, and then that of each named individual.
    pub fn opinions(&self) -> Vec<Opinion> {
        let (script, start) = (&self.script, self.afresh());
        let of = |name, who, among: &[Who]| {
            let [before, after] = [&start, self].map(|play| 100.0 * play.opinion(among).affinity);
            (!among.is_empty()).then_some(Opinion { name, who, before, after })
        };
        let factions = script.stage.scene().factions.keys();
        let factions = factions.map(|id| {
            of(
                script.words(&TextKey::faction(id)),
                None,
                script.members(&Party::Faction(id.clone()), &None),
            )
        });
        let named = script.public().iter().filter(|&&who| {
            who.index() < script.stage.scene().individuals.len() || self.has_met(who)
        });
        ([of(msg!("party-everyone").plain(), None, script.public())].into_iter())
            .chain(factions)
            .chain(named.map(|&who| of(script.name(who), Some(who), &[who])))
            .flatten()
            .collect()
    }
}
