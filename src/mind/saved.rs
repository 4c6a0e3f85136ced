//! Minds as they are saved. The names of the fields within are part of the format.

use super::memory::{LONGEST_SHIFT, Memory};
use super::{ActionIndex, Mind, Minds, Random, Role, Tick, Who};
use crate::model::{ActionId, Feeling};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// All that has changed since the start.
#[derive(Serialize, Deserialize)]
pub struct SavedMinds {
    now: Tick,
    random: Random,
    /// What the numbers of actions stand for, so that a model may gain and lose some meanwhile.
    actions: Vec<ActionId>,
    minds: Vec<Mind>,
}

impl Minds {
    pub fn save(&self) -> SavedMinds {
        let actions = self.culture.model().actions.keys().cloned().collect();
        SavedMinds {
            now: self.now,
            random: self.random.clone(),
            actions,
            minds: self.minds.clone(),
        }
    }

    /// These individuals as they were saved, or `None` if that cannot have been of them.
    pub fn restored(mut self, saved: SavedMinds) -> Option<Self> {
        let count = self.minds.len();
        if saved.minds.len() != count
            || !saved.random.is_sound()
            || !saved.minds.iter().all(Mind::is_sound)
        {
            return None;
        }
        let culture = self.culture.clone();
        let renumbered = |old: ActionIndex| culture.action_index(saved.actions.get(old.index())?);
        let known = |who: Who| (who.index() < count).then_some(who);
        for (who, mut mind) in self.everyone().zip(saved.minds) {
            for memory in std::mem::take(&mut mind.memories).iter() {
                let subject = self.subject(known(memory.other)?);
                mind.memories.get_or_insert(subject, || memory.clone()).renumber(renumbered);
            }
            if let Some(under_way) = &mut mind.undertaking {
                let (deed, choice) =
                    (&mut under_way.deed, &mut Arc::make_mut(&mut under_way.decision).choice);
                (deed.actor, deed.target) = (who, known(deed.target).filter(|&it| it != who)?);
                (deed.action, choice.action) =
                    (renumbered(deed.action)?, renumbered(choice.action)?);
                (choice.target, choice.reply, choice.next) = (deed.target, None, None);
            }
            self.has_absentees |= mind.role == Role::Absent || mind.is_asleep;
            self.minds[who.index()] = Mind { kind: self.mind(who).kind, ..mind };
        }
        Some(Self {
            alarms: super::Alarms::new(vec![Tick(0); count], saved.now),
            now: saved.now,
            random: saved.random,
            ..self
        })
    }
}

impl Mind {
    /// Whether its numbers are all within their ranges.
    fn is_sound(&self) -> bool {
        let mut feelings = self.baselines.iter().chain(&self.moods).chain([&self.trust]);
        feelings.all(|level| Feeling::RANGE.contains(level))
            && self.bias.length() <= LONGEST_SHIFT
            && self.memories.iter().all(Memory::is_sound)
    }
}
