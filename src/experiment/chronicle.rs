use crate::mind::{Civic, Subject};
use crate::world::town::Town;

/// So many of the most widely heard rumours are kept.
const MOST_RUMOURS: usize = 10;

/// What a run of a town came to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chronicle {
    /// How many times someone went to bed, and how many of those they did so at home with every errand done.
    pub days: usize,
    pub full_days: usize,
    /// Those that ended in agreement.
    pub councils: usize,
    /// These four are as they were at the end. Each rumour has how many heard it, and the mean opinion of its subject.
    pub hour: f64,
    pub threat: f64,
    pub resources: Vec<Option<f64>>,
    pub rumours: Vec<(Subject, usize, f64)>,
    /// The sum of the shares who were out at each look, and the number of looks.
    looks: [f64; 2],
}

impl Chronicle {
    /// The mean share of the townsfolk who were not at home.
    pub fn abroad(&self) -> f64 {
        self.looks[0] / self.looks[1].max(1.0)
    }

    pub(super) fn count(&mut self, civic: Civic) {
        match civic {
            Civic::Slept { is_home, errands, done, .. } => {
                self.days += 1;
                self.full_days += usize::from(is_home && done == errands);
            }
            Civic::Settled { .. } => self.councils += 1,
            _ => {}
        }
    }

    pub(super) fn look(&mut self, town: Town<'_>) {
        self.looks = [self.looks[0] + town.abroad(), self.looks[1] + 1.0];
    }

    pub(super) fn conclude(&mut self, town: Town<'_>) {
        (self.hour, self.threat, self.resources) =
            (town.hour(), town.threat(), town.resources().to_vec());
        let mut rumours: Vec<_> =
            town.rumours().map(|(_, it)| (it.about, it.hearings.len())).collect();
        rumours.sort_by_key(|&(_, heard)| std::cmp::Reverse(heard));
        let opinion = |about| town.mean_opinions(about).pop().flatten().unwrap_or(0.0);
        self.rumours = rumours
            .into_iter()
            .take(MOST_RUMOURS)
            .map(|(about, heard)| (about, heard, opinion(about)))
            .collect();
    }
}
