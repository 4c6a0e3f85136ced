//! Where townsfolk go, and when.

use super::Folk;
use crate::locale::Message;
use crate::model::TaskId;
use crate::model::scenery::kinds;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// A kind of place. A task that goes to one means any place of its kind, and usually that nearest home.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Venue {
    pub name: Option<String>,
    pub form: VenueForm,
    /// When it is open.
    pub hours: Hours,
}

kinds! {
    /// What is built for a venue when streets are laid out.
    VenueForm "venue" { Square, Market, Well, Hall, Yard, Field }
}

/// From one hour of the day to another, which may be on the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hours(pub [f64; 2]);

/// A task that some townsfolk may put on their day's list.
#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    pub task: TaskId,
    pub who: Folk,
    /// When it may be begun.
    pub hours: Hours,
    /// That it is on a day's list, if there is time for it.
    pub chance: f64,
    /// It is dropped while the threat is above this. The higher are given their time first.
    pub priority: f64,
    /// They stand behind a stall, if its place has any.
    pub keeps_stall: bool,
}

/// How disputes are settled. Each list takes in those who are of any of its entries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Council {
    /// What takes people there, and keeps them. Without one there are no councils.
    pub task: Option<TaskId>,
    pub attend: Vec<Folk>,
    pub speak: Vec<Folk>,
    pub arbitrate: Vec<Folk>,
}

impl Default for Hours {
    fn default() -> Self {
        Self([0.0, 24.0])
    }
}

impl Hours {
    pub const RANGE: RangeInclusive<f64> = 0.0..=24.0;

    pub fn length(self) -> f64 {
        let Self([from, to]) = self;
        if from <= to { to - from } else { to + 24.0 - from }
    }

    /// `hour` may be of any day.
    pub fn hold(self, hour: f64) -> bool {
        (hour - self.0[0]).rem_euclid(24.0) <= self.length()
    }
}

impl Errand {
    pub fn new(task: TaskId) -> Self {
        let (who, hours) = (Folk::default(), Hours::default());
        Self { task, who, hours, chance: 1.0, priority: 0.5, keeps_stall: false }
    }
}

impl Council {
    /// Each with the name that files give its entries.
    pub fn lists(&self) -> [(&'static str, &Vec<Folk>); 3] {
        [("attends", &self.attend), ("speaks", &self.speak), ("arbitrates", &self.arbitrate)]
    }
}
