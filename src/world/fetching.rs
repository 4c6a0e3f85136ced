//! What is [fetched](crate::mind::fetching) of bodies before they move.

use super::bodies::Bodies;
use crate::mind::fetching::fetch;
use std::ops::Range;

impl Bodies {
    pub(super) fn fetch(&self, block: Range<usize>) {
        let mut due = self.motions.due(block);
        fetch(&due, |index| self.sample_of(index));
        due.retain(|&index| {
            self.motions[index].errand.is_some() && self.motions[index].run.is_none()
        });
        let spot = |index: usize| self.bodies[index].at.into();
        fetch(&due, |index| self.site.sample(spot(index)));
        fetch(&due, |index| self.grid.sample(spot(index)).map_or(0.0, |it| self.body(it).at.x));
        fetch(&due, |index| {
            self.motions[index]
                .detour
                .as_ref()
                .and_then(|it| it.corners.last())
                .map_or(0.0, |it| it.x)
        });
    }

    pub(super) fn sample_of(&self, index: usize) -> f64 {
        let (it, body) = (&self.motions[index], &self.bodies[index]);
        let flags = [
            it.errand.is_some(),
            it.lead.is_some(),
            it.haunt.is_some(),
            it.alerted.is_some(),
            it.regard.is_some(),
            it.circle.is_some(),
            it.run.is_some(),
            it.is_busy,
            body.attending.is_some(),
        ];
        it.pace + body.at.x + f64::from(flags.map(u8::from).iter().sum::<u8>())
    }
}
