//! What has happened in a mission. The screen, the review and xAPI all read this.

use super::Script;
use crate::locale::{Message, msg};
use crate::mind::{Answer, Handling, Noted, Obstacle, Tick, Who};
use crate::model::mission::{Mood, Order, TextKey};
use crate::model::{ActionId, CustomId, FactId, IncidentId, LineId, ObjectiveId, TopicId};
use crate::world::work::Names;
use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: Tick,
    pub news: News,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum News {
    /// The player starts a conversation.
    Met(Who),
    /// The player raises a topic that starts with no line of their own.
    Raised(TopicId),
    Said {
        speaker: Who,
        listener: Who,
        line: LineId,
        candour: Candour,
        is_heard: bool,
    },
    /// Words that came with an action, or from an outside engine.
    Voiced {
        who: Who,
        words: String,
    },
    Did {
        action: ActionId,
        target: Who,
    },
    /// By the player, or to them.
    Handled {
        who: Who,
        handling: Handling<Noted>,
        answer: Option<Answer>,
    },
    Hindered(Obstacle),
    Judged {
        custom: CustomId,
        is_kept: bool,
        other: Option<Who>,
    },
    /// Word of that has reached someone who was not there.
    Heard {
        who: Who,
        from: Who,
        custom: CustomId,
        is_kept: bool,
    },
    Learnt(FactId),
    Objective(ObjectiveId, Status),
    Incident(IncidentId),
    /// With none, the adviser has nothing to say.
    Advised(Option<TextKey>),
    Ordered(Order),
    Guessed {
        who: Who,
        guess: Mood,
        truth: Mood,
    },
    /// The player found no way to where they were going.
    Blocked,
    Ended {
        is_won: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candour {
    Truth,
    Lie,
    Refusal,
}

/// Of an objective.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Hidden,
    Open,
    Done,
    Failed,
}

impl Candour {
    pub fn key(self, line: &LineId) -> TextKey {
        match self {
            Self::Truth => TextKey::line(line),
            Self::Lie => TextKey::lie(line),
            Self::Refusal => TextKey::refusal(line),
        }
    }
}

impl Status {
    pub fn description(self) -> Message {
        match self {
            Self::Hidden | Self::Open => msg!("objective-open"),
            Self::Done => msg!("objective-done"),
            Self::Failed => msg!("objective-failed"),
        }
    }
}

impl Script {
    /// Who says it, if anyone does, and what the player is told. They are told nothing of what they
    /// cannot know.
    pub fn tell(&self, news: &News) -> Option<(Option<Who>, String)> {
        let words = |key: TextKey| self.words(&key);
        let told = match news {
            &News::Said { speaker, listener, ref line, candour, is_heard: true } => {
                let said = self.spoken(&candour.key(line), [Some(speaker), Some(listener)]);
                return Some((Some(speaker), if said.is_empty() { "…".into() } else { said }));
            }
            News::Voiced { who, words } => return Some((Some(*who), words.clone())),
            News::Advised(advice) => {
                return Some((
                    self.adviser,
                    advice.clone().map_or_else(|| msg!("advice-none").plain(), words),
                ));
            }
            News::Incident(id) => {
                return Some((None, words(TextKey::incident(id)))).filter(|it| !it.1.is_empty());
            }
            News::Did { action, target } => {
                msg!("news-did", action = words(TextKey::action(action)), who = self.name(*target))
            }
            News::Judged { .. }
                if self.mission.difficulty == crate::model::mission::Difficulty::Hard =>
            {
                return None;
            }
            News::Judged { custom, is_kept: true, .. } => {
                msg!("news-kept", rule = words(TextKey::custom(custom)))
            }
            News::Judged { custom, .. } => {
                msg!("news-broken", rule = words(TextKey::custom(custom)))
            }
            News::Learnt(id) => msg!("news-learnt", fact = words(TextKey::fact(id))),
            News::Objective(id, Status::Open) => {
                msg!("news-objective", objective = words(TextKey::objective(id)))
            }
            News::Objective(id, status) => msg!(
                "part-choice",
                part = status.description(),
                choice = words(TextKey::objective(id))
            ),
            News::Ordered(order) => msg!("news-ordered", order = order.description()),
            News::Met(who) => msg!("news-met", who = self.name(*who)),
            News::Raised(topic) => msg!("part-topic", name = words(TextKey::topic(topic))),
            News::Blocked => msg!("news-blocked"),
            &News::Hindered(obstacle) => self.obstacle(obstacle),
            &News::Handled { who, handling, answer } => match (handling, answer) {
                (Handling::Ask { item, .. }, _) if who != self.player => {
                    msg!("news-asked", who = self.name(who), item = self.item(item))
                }
                (Handling::Give(it, _), _) if who != self.player => {
                    msg!("news-given", who = self.name(who), item = self.item(it.item))
                }
                (Handling::Ask { of, .. }, Some(answer)) => msg!(
                    "news-answered",
                    request = self.handling(handling),
                    answer = self.answer(answer, of)
                ),
                _ => self.handling(handling),
            },
            News::Said { .. } | News::Heard { .. } | News::Guessed { .. } | News::Ended { .. } => {
                return None;
            }
        };
        Some((None, told.plain()))
    }
}
