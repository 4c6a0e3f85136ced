//! What is [fetched](crate::mind::fetching) of bodies before they move.

use super::bodies::Bodies;
use super::walking::Errand;
use crate::mind::fetching::fetch;

impl Bodies {
    #[inline]
    pub(super) fn fetch_for(&self, round: usize, index: usize) {
        let (motion, body) = (&self.motions[index], &self.bodies[index]);
        if round == 0 {
            fetch(motion);
            return fetch(body);
        }
        if round == 1 {
            let target = if let Some(Errand::Approach { target, .. }) = motion.errand {
                Some(target)
            } else {
                None
            };
            target.or(body.attending).into_iter().for_each(|other| fetch(self.body(other)));
        }
        if motion.errand.is_none() || motion.run.is_some() {
            return;
        }
        self.site.fetch(round - 1, body.at.into());
        match round {
            1 => motion.detour.iter().filter_map(|it| it.corners.last()).for_each(fetch),
            3 => self.grid.near(body.at.into(), 0.0).for_each(|other| fetch(self.body(other))),
            _ => {}
        }
    }
}
