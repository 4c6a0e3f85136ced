//! What the player can do now. Every screen and every API offers just these.

use super::Play;
use crate::locale::msg;
use crate::mind::{Random, Who};
use crate::model::mission::{Mood, Nearness, Order, Speaker, Step, TextKey};
use crate::model::{LineId, Sensed};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub step: Step,
    pub label: String,
}

impl Play {
    /// There are none while a line is being said. Walking to a spot and waiting are open too, but not listed.
    pub fn offers(&self) -> Vec<Offer> {
        let (script, mut steps) = (&self.script, Vec::new());
        match &self.seat.talk {
            Some(talk) => {
                // Designers write the right reply first, and trainees would soon learn that.
                let mut replies: Vec<_> = self.replies().collect();
                replies.sort_by_cached_key(|line| lot(self.seed(), line));
                steps.extend(replies.into_iter().map(|line| Step::Say(line.clone())));
                steps.extend(
                    self.topics([talk.opener, talk.other]).map(|(id, _)| Step::Raise(id.clone())),
                );
                steps.extend(script.mission.gestures.iter().cloned().map(Step::Do));
                steps.extend(Mood::VARIANTS.iter().copied().map(Step::Guess));
                steps.extend([Step::Leave, Step::BreakOff]);
            }
            None => {
                for who in self.approachable() {
                    steps.extend(
                        Nearness::VARIANTS
                            .iter()
                            .map(|&it| Step::Talk(script.stage.id(who).clone(), it)),
                    );
                }
                steps.extend(
                    script.stage.scene().places.iter().map(|place| Step::Go(place.id.clone())),
                );
            }
        }
        steps.extend(
            Order::VARIANTS.iter().copied().map(Step::Order).chain([Step::Ask, Step::GiveUp]),
        );
        let is_free = self.seat.talk.is_none() && self.outcome.is_none();
        let chores =
            is_free.then(|| self.chores()).into_iter().flatten().map(|(it, _)| Step::Handle(it));
        steps
            .into_iter()
            .filter(|step| self.allows(step))
            .chain(chores)
            .map(|step| Offer { label: self.label(&step), step })
            .collect()
    }

    /// Those who have anything to say to the player, or have had. Of townsfolk, only those who are awake and in sight.
    pub fn approachable(&self) -> impl Iterator<Item = Who> {
        let has_words = |&who: &Who| {
            self.has_met(who) || self.topics([self.script.player, who]).next().is_some()
        };
        let is_at_hand = |&who: &Who| {
            self.script.stage.resident(who).is_none()
                || !self.world.minds().is_asleep(who)
                    && self.world.carries([who, self.script.player], Sensed::Seen)
        };
        self.script
            .public()
            .iter()
            .copied()
            .filter(is_at_hand)
            .filter(has_words)
            .filter(|&who| !self.is_occupied(who))
    }

    pub fn allows(&self, step: &Step) -> bool {
        let (script, partner, is_in_thread) = (&self.script, self.partner(), self.is_in_thread());
        self.outcome.is_none()
            && !self.is_speaking()
            && match step {
                Step::Go(place) => !is_in_thread && script.stage.scene().place(place).is_some(),
                Step::Walk(_) | Step::Head(_) => !is_in_thread,
                Step::Handle(chore) => !is_in_thread && self.chores().contains_key(chore),
                Step::Talk(id, _) => {
                    !is_in_thread
                        && script.stage.find(id.as_str()).is_some_and(|who| {
                            script.public().contains(&who)
                                && !self.world.minds().is_asleep(who)
                                && !self.is_occupied(who)
                        })
                }
                Step::Raise(topic) => {
                    !is_in_thread
                        && partner.is_some_and(|who| {
                            self.topics([script.player, who]).any(|(id, _)| id == topic)
                        })
                }
                Step::Say(line) => self.replies().any(|id| id == line),
                Step::Do(action) => partner.is_some() && script.mission.gestures.contains(action),
                Step::Leave => partner.is_some() && !is_in_thread,
                Step::BreakOff => is_in_thread,
                Step::Guess(_) => {
                    script.mission.hides_moods
                        && partner.is_some_and(|who| !self.seat.guessed.contains(&who))
                }
                Step::Order(order) => self.followers() > 0 && *order != self.order,
                Step::Ask => script.adviser.is_some(),
                Step::Wait(_) => true,
                Step::GiveUp => self.may_give_up(),
            }
    }

    /// It ends the mission for everyone, and so is for the first of the players alone.
    pub fn may_give_up(&self) -> bool {
        !self.others.iter().any(|it| it.is_taken && it.number < self.seat.number)
    }

    /// Whether the player must reply or break off before they can raise another topic, or go.
    pub fn is_in_thread(&self) -> bool {
        self.seat.is_in_thread()
    }

    pub fn label(&self, step: &Step) -> String {
        let script = &self.script;
        let said = |key| script.spoken(&key, [Some(script.player), self.partner()]);
        let message = match step {
            Step::Raise(topic) => return said(TextKey::topic(topic)),
            Step::Say(line) => return said(TextKey::line(line)),
            Step::Do(action) => return said(TextKey::action(action)),
            Step::Go(place) => msg!("step-go", place = said(TextKey::place(place))),
            Step::Walk(_) | Step::Head(_) => msg!("step-walk"),
            Step::Talk(id, nearness) => {
                let who = script
                    .stage
                    .find(id.as_str())
                    .map_or_else(|| id.to_string(), |who| script.name(who));
                msg!("step-talk", who = who, nearness = nearness.description())
            }
            Step::Leave => msg!("step-leave"),
            Step::BreakOff => msg!("step-break-off"),
            Step::Guess(mood) => mood.description(),
            Step::Order(order) => order.description(),
            Step::Ask => msg!(
                "step-ask",
                who = script.adviser.map(|who| script.name(who)).unwrap_or_default()
            ),
            Step::Wait(_) => msg!("step-wait"),
            Step::GiveUp => msg!("step-give-up"),
            Step::Handle(chore) => script.chore(chore),
        };
        message.plain()
    }

    /// The lines that the player has to choose from.
    pub(super) fn replies(&self) -> impl Iterator<Item = &LineId> {
        let open = self
            .seat
            .talk
            .iter()
            .flat_map(|talk| talk.thread.iter().flat_map(|it| self.open(&it.next, talk.other)));
        open.filter(|(_, line)| line.by == Speaker::Player).map(|(id, _)| id)
    }
}

/// A line's place in the order of replies, which is the same whenever it is offered in one play.
fn lot(seed: u64, line: &LineId) -> u64 {
    let mixed = line
        .as_str()
        .bytes()
        .fold(seed, |all, byte| all.wrapping_mul(257).wrapping_add(byte.into()));
    Random::new(mixed).fraction().to_bits()
}
