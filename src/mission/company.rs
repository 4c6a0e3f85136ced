//! The adviser and the companions, who follow the player.

use super::Play;
use crate::mind::Who;
use crate::model::mission::Order;
use crate::world::Lead;

/// How far behind the first keeps, and each after that, in metres.
const HEELS: f64 = 1.8;
const FILE: f64 = 0.8;
/// How far from any building those who stay outside wait.
const CLEAR_OF_THE_DOOR: f64 = 2.5;

impl Play {
    pub(super) fn lead_company(&mut self) {
        let (script, at) = (self.script.clone(), self.whereabouts());
        let is_near = |margin| {
            script.stage.scene().buildings.iter().any(|building| building.holds(at, margin))
        };
        if !is_near(CLEAR_OF_THE_DOOR) {
            self.doorstep = at;
        }
        let stays_out = self.order == Order::StayOutside && is_near(0.0);
        for (&who, rank) in script.adviser.iter().chain(&script.companions).zip(0..) {
            if self.is_played(who) {
                continue;
            }
            let behind = FILE * f64::from(rank);
            let lead = match self.order {
                _ if Some(who) == script.adviser => Lead::Follow(script.player, HEELS),
                Order::Hold => Lead::Stay(None),
                _ if stays_out => Lead::To(self.doorstep, behind.max(FILE)),
                _ => Lead::Follow(script.player, HEELS + behind),
            };
            self.world.lead(who, Some(lead));
        }
    }

    /// How many companions are not other players.
    pub fn followers(&self) -> usize {
        let unplayed = |who: &&Who| {
            !self.is_played(**who) && *self.script.stage.id(**who) != self.script.mission.player
        };
        self.script.companions.iter().filter(unplayed).count()
    }
}
