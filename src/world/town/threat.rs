//! How near a town is to trouble: the worst of the disputes between its factions.

use super::{Life, Town};
use crate::mind::Civic;

/// The threat is told of each time that it crosses a multiple of this.
const NOTCH: f64 = 0.05;

impl Town<'_> {
    /// The two factions between whom things are worst, the richer first, and how bad they are from 0 to 1.
    pub fn dispute(self) -> Option<([usize; 2], f64)> {
        let all = self
            .life
            .resources
            .iter()
            .enumerate()
            .filter(|(faction, _)| self.census.members[*faction] > 0);
        let all = all.filter_map(|(faction, resources)| Some((faction, (*resources)?)));
        let pairs = all.clone().flat_map(|rich| all.clone().map(move |poor| (rich, poor)));
        let disputes =
            pairs.filter(|(rich, poor)| (rich.1, poor.0) > (poor.1, rich.0)).map(|(rich, poor)| {
                let imbalance =
                    if rich.1 > 0.0 { (rich.1 - poor.1) / (rich.1 + poor.1) } else { 0.0 };
                let goodwill = self.goodwill([rich.0, poor.0]);
                (
                    [rich.0, poor.0],
                    (imbalance * (1.0 - goodwill) + (-goodwill).max(0.0) / 2.0).min(1.0),
                )
            });
        disputes.max_by(|one, other| one.1.total_cmp(&other.1))
    }
}

impl Life<'_> {
    pub(super) fn reckon_threat(&mut self) {
        let level = self.read().dispute().map_or(0.0, |(_, level)| level);
        if (std::mem::replace(&mut self.town.threat, level) / NOTCH).floor()
            != (level / NOTCH).floor()
        {
            self.tell(Civic::Threat { level });
        }
    }
}
