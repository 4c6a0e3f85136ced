//! A play that several share. It follows wholly from its seed and its [`Input`]s, so each player can run a copy.
//!
//! To one player it is still a seed and their own moves, with all that the others did happening by itself. That is how
//! it is saved and reviewed.

use super::seat::Seat;
use super::{Input, Play, Script};
use crate::locale::{Message, msg};
use crate::mind::{ActionIndex, Tick, Who};
use crate::model::IndividualId;
use crate::world::Lead;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::Arc;

/// In a replay that has gone another way, an input that is not open yet is put off by so long, so many times.
const PUTTING_OFF: (Tick, u8) = (Tick(5), 12);

/// One player's part in a shared play, but for their moves. The names of its fields are part of a format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Others {
    pub avatar: IndividualId,
    pub inputs: Vec<(Tick, Input)>,
}

#[derive(Clone, Default)]
pub(super) struct Sharing {
    history: Vec<(Tick, Input)>,
    /// In a replay, what is yet to come, each with how often it has been put off.
    coming: VecDeque<(Tick, Input, u8)>,
    /// Who has set about which actions.
    begun: FxHashSet<(Who, ActionIndex)>,
}

impl Play {
    /// With a seat for each avatar, none of them taken. It is seen from the first.
    pub fn shared(script: &Arc<Script>, seed: u64) -> Self {
        let avatars = script.avatars();
        let mut play = Self::new(script.played_by(avatars[0]), seed);
        for (number, &who) in avatars.iter().enumerate().skip(1) {
            let seat =
                Seat::new(number, play.script.played_by(who), play.world.bodies()[who.index()].at);
            play.others.push(Seat { journal: play.seat.journal.clone(), ..seat });
        }
        (play.seat.is_taken, play.sharing) = (false, Some(Sharing::default()));
        play
    }

    /// One in which others, if there are any, will do again what they did.
    pub fn among(script: Arc<Script>, seed: u64, others: Option<&Others>) -> Self {
        let Some(Others { avatar, inputs }) = others else { return Self::new(script, seed) };
        let mut play = Self::shared(&script, seed);
        let coming = inputs.iter().map(|(at, input)| (*at, input.clone(), 0)).collect();
        play.sharing = Some(Sharing { coming, ..Sharing::default() });
        script.stage.find(avatar.as_str()).into_iter().for_each(|who| play.see_as(who));
        play
    }

    /// As it began. Its moves will bring it to where it is now.
    #[must_use]
    pub fn afresh(&self) -> Self {
        Self::among(self.script.clone(), self.seed(), self.others().as_ref())
    }

    /// There are none unless it is shared.
    pub fn others(&self) -> Option<Others> {
        let avatar = self.script.stage.id(self.script.player).clone();
        let is_own =
            |input: &Input| matches!(input, Input::Step(id, _) | Input::Halt(id) if *id == avatar);
        let inputs =
            self.sharing.as_ref()?.history.iter().filter(|it| !is_own(&it.1)).cloned().collect();
        Some(Others { avatar, inputs })
    }

    pub fn is_shared(&self) -> bool {
        self.sharing.is_some()
    }

    /// From now on it is seen from the seat of this avatar, which changes nothing that happens.
    pub fn see_as(&mut self, avatar: Who) {
        self.seat_of(avatar).into_iter().for_each(|number| self.turn_to(number));
    }

    /// Takes an input in, before the next tick. One that is refused changes nothing.
    pub fn admit(&mut self, input: Input) -> Result<(), Message> {
        let who = self.script.stage.require(input.individual())?;
        match self.seat_of(who) {
            Some(number) => {
                let own = self.seat.number;
                self.turn_to(number);
                let outcome = self.admit_at_seat(&input);
                self.turn_to(own);
                outcome?;
            }
            None if self.script.adviser == Some(who) => return Err(msg!("step-not-open")),
            None => input.apply(&mut self.world, &mut self.events)?,
        }
        let now = self.world.now();
        self.sharing.iter_mut().for_each(|it| it.history.push((now, input.clone())));
        Ok(())
    }

    /// In a replay, takes in what came before any step of this player's in this tick.
    pub(super) fn heed_earlier(&mut self) {
        let own = Input::Halt(self.script.stage.id(self.script.player).clone()).rank();
        self.heed(|input| input.rank() < own);
    }

    pub(super) fn heed(&mut self, is_wanted: impl Fn(&Input) -> bool) {
        let now = self.world.now();
        let next = |play: &mut Self| {
            play.sharing.as_mut()?.coming.pop_front_if(|it| it.0 <= now && is_wanted(&it.1))
        };
        while let Some((at, input, tries)) = next(self) {
            if self.has_cause(&input) && self.admit(input.clone()).is_ok() || tries == PUTTING_OFF.1
            {
                continue;
            }
            let Some(Sharing { coming, .. }) = &mut self.sharing else { return };
            let id = input.individual().clone();
            coming.push_front((at, input, tries + 1));
            coming
                .iter_mut()
                .filter(|it| *it.1.individual() == id)
                .for_each(|it| it.0 = it.0 + PUTTING_OFF.0);
            coming.make_contiguous().sort_by_key(|it| (it.0, it.1.rank()));
        }
    }

    /// In a replay, whether another player has more to do. `until` bounds the wait, since a file may say anything.
    pub(super) fn awaits_others(&self, until: Tick) -> bool {
        let is_due = |(at, input, _): &(Tick, Input, u8)| {
            *at <= until && matches!(input, Input::Step(..) | Input::End(_))
        };
        self.outcome.is_none()
            && (self.others.iter().any(|it| it.is_speaking() || it.walk.is_some())
                || self.sharing.iter().flat_map(|it| &it.coming).any(is_due))
    }

    pub(super) fn note_begun(&mut self, actor: Who, action: ActionIndex) {
        self.sharing.iter_mut().for_each(|it| _ = it.begun.insert((actor, action)));
    }

    fn seat_of(&self, avatar: Who) -> Option<usize> {
        self.seats().find(|it| it.script.player == avatar).map(|it| it.number)
    }

    fn admit_at_seat(&mut self, input: &Input) -> Result<(), Message> {
        match input {
            Input::Claim(_) => {
                self.seat.is_taken = true;
                self.world.lead(self.script.player, Some(Lead::Stay(None)));
                self.take_stock();
            }
            Input::Release(_) => {
                if !self.is_waiting() {
                    self.halt();
                }
                self.leave();
                self.seat.is_taken = false;
            }
            Input::Step(_, step) if self.seat.is_taken => self.take(step.clone())?,
            Input::End(_) if self.outcome.is_none() => self.end(false),
            Input::Halt(_) if self.seat.is_taken => self.halt(),
            _ => return Err(msg!("step-not-open")),
        }
        Ok(())
    }

    /// An engine's answer to something is not made again in a replay in which that is never done.
    fn has_cause(&self, input: &Input) -> bool {
        let (Input::Act(_, Some((actor, action))), Some(sharing)) = (input, &self.sharing) else {
            return true;
        };
        let stage = &self.script.stage;
        stage
            .find(actor.as_str())
            .zip(stage.culture().action_index(action))
            .is_some_and(|it| sharing.begun.contains(&it))
    }
}
