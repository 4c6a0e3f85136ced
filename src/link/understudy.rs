use super::Bill;
use crate::locale::{Message, msg};
use crate::mind::Tick;
use crate::mission::{Input, Play};
use crate::model::mission::{Move, Step};
use crate::model::{Model, WalkthroughId};
use std::collections::VecDeque;

/// Plays a walkthrough as the leading player, so that engines can be tried with nobody at a window.
pub(super) struct Understudy {
    moves: VecDeque<Move>,
    cut_at: Option<Tick>,
}

impl Understudy {
    pub fn new(model: &Model, bill: &Bill, id: &WalkthroughId) -> Result<Self, Message> {
        let mission = if let Bill::Mission(id) = bill { model.missions.get(id) } else { None };
        let walkthrough = mission
            .and_then(|it| it.walkthroughs.get(id))
            .ok_or_else(|| msg!("unknown-walkthrough", id = id))?;
        Ok(Self { moves: walkthrough.moves.iter().cloned().collect(), cut_at: None })
    }

    /// A move that is not open is passed over. When there are no more, it gives up.
    pub fn next(&mut self, play: &Play) -> Option<Input> {
        let (avatar, now) = (play.script().mission.player.clone(), play.world().now());
        if self.cut_at.take_if(|at| *at <= now).is_some() {
            return Some(Input::Halt(avatar));
        }
        if play.is_busy() {
            return None;
        }
        let Move { step, cut } = self.moves.pop_front().unwrap_or(Step::GiveUp.into());
        self.cut_at = cut.map(|seconds| now + Tick::from_seconds(seconds));
        Some(Input::Step(avatar, step))
    }
}
