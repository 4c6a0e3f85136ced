use super::{Deed, Who};

/// What minds need to know of the place they are in, and what they ask of their bodies. Lists are
/// in the order of [`Who`], and never hold the individual asked about.
pub trait Surroundings {
    /// Those whom `who` could address now.
    fn sensed_by(&self, who: Who) -> Vec<Who>;

    /// If not, `holds` is true of none of those. It may be a quick guess.
    fn may_sense_any(&self, _who: Who, _holds: &dyn Fn(Who) -> bool) -> bool {
        true
    }

    /// If not, the second is not among those of the first. It too may be a guess.
    fn may_sense(&self, _pair: [Who; 2]) -> bool {
        true
    }

    /// In metres, or `None` where there are no bodies.
    fn distance(&self, who: Who, other: Who) -> Option<f64>;

    /// Asked at each tick until the actor is in place, when it returns true.
    fn approach(&mut self, deed: Deed) -> bool;

    /// [Fetches](super::fetching) what approaching for a deed will read.
    fn fetch(&self, _deed: Deed) {}

    /// Likewise, for [`Self::may_sense`].
    fn fetch_whereabouts(&self, _who: Who) {}

    /// Starts a deed, and returns whether the target is aware of it.
    fn begin(&mut self, deed: Deed) -> bool;

    /// Ends a deed, and returns those who noticed it, or `None` if it missed.
    fn finish(&mut self, deed: Deed) -> Option<Vec<Who>>;

    /// `who` no longer means to do what they were approaching for or had begun.
    fn stop(&mut self, who: Who);

    /// Sends `who` away from `other`, and returns false if they were already on their way.
    fn leave(&mut self, who: Who, other: Who) -> bool;
}

/// Surroundings in which this many individuals have no bodies, and each senses everything.
pub struct Everyone(pub u32);

impl Surroundings for Everyone {
    fn sensed_by(&self, who: Who) -> Vec<Who> {
        (0..who.0).chain(who.0 + 1..self.0).map(Who).collect()
    }

    fn distance(&self, _: Who, _: Who) -> Option<f64> {
        None
    }

    fn approach(&mut self, _: Deed) -> bool {
        true
    }

    fn begin(&mut self, _: Deed) -> bool {
        true
    }

    fn finish(&mut self, deed: Deed) -> Option<Vec<Who>> {
        Some(self.sensed_by(deed.actor))
    }

    fn stop(&mut self, _: Who) {}

    fn leave(&mut self, _: Who, _: Who) -> bool {
        false
    }
}
