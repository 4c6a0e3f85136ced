//! All that can come into a hosted world from outside. The names of its parts are in the protocol, and in saved attempts.

use crate::locale::{Message, msg};
use crate::mind::{Event, Who};
use crate::model::levels::Account;
use crate::model::mission::Step;
use crate::model::{ActionId, IndividualId};
use crate::world::World;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    /// By a player, of an avatar, or else by an engine.
    Claim(IndividualId),
    Release(IndividualId),
    Step(IndividualId, Step),
    Halt(IndividualId),
    /// An instructor ends the mission, in the name of its player.
    End(IndividualId),
    /// With the actor and the action that it answers, if its engine said.
    Act(Arc<Account>, Option<(IndividualId, ActionId)>),
}

impl Input {
    pub fn individual(&self) -> &IndividualId {
        match self {
            Self::Claim(id)
            | Self::Release(id)
            | Self::Step(id, _)
            | Self::Halt(id)
            | Self::End(id) => id,
            Self::Act(account, _) => &account.by,
        }
    }

    /// Those of one tick are taken in this order, and otherwise as they came. So it does not matter which client was first.
    pub fn rank(&self) -> (u8, IndividualId) {
        let sort = match self {
            Self::Claim(_) | Self::Release(_) => 0,
            Self::Step(..) | Self::Halt(_) => 1,
            Self::Act(..) | Self::End(_) => 2,
        };
        (sort, self.individual().clone())
    }

    /// As an engine's. A world that is in no mission takes no steps.
    pub fn apply(&self, world: &mut World, events: &mut Vec<Event>) -> Result<(), Message> {
        let who: Who = world.stage().require(self.individual())?;
        match self {
            Self::Claim(_) => world.claim(who, events),
            Self::Release(_) => world.release(who, events),
            Self::Act(account, _) if world.is_claimed(who) => {
                world.bid(who, account.clone(), events)?
            }
            _ => return Err(msg!("step-not-open")),
        }
        Ok(())
    }
}
