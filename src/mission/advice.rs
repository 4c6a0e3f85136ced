//! What the adviser says, unasked and when asked.

use super::{Play, Status};
use crate::model::CustomId;
use crate::model::mission::{Step, TextKey};

impl Play {
    /// The customs that a step would break, and of which the adviser would warn first.
    pub fn warnings(&self, step: &Step) -> Vec<CustomId> {
        let mission = &self.script.mission;
        let broken = self
            .foresee(step)
            .into_iter()
            .filter(|&(_, is_kept)| !is_kept && self.script.adviser.is_some());
        let customs = broken.filter_map(|(index, _)| mission.customs.get_index(index));
        customs
            .filter(|(_, custom)| mission.difficulty.warns_of(custom))
            .map(|(id, _)| id.clone())
            .collect()
    }

    /// The custom that hangs on the reply in hand, or else a hint for the next objective.
    pub(super) fn advice(&self) -> Option<TextKey> {
        let at_stake = self.replies().flat_map(|line| self.foresee(&Step::Say(line.clone())));
        let customs =
            at_stake.filter_map(|(index, _)| self.script.mission.customs.get_index(index));
        let open = self.objectives().filter(|&(_, _, status)| status == Status::Open);
        let mut all = customs
            .map(|(id, _)| TextKey::explanation(id))
            .chain(open.map(|(id, ..)| TextKey::hint(id)));
        all.find(|key| self.script.template(key).is_some())
    }
}
