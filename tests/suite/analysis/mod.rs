//! Average or split, on studies whose truth is known.

mod applying;
mod decision;
mod exports;
mod figures;
mod report;

use crate::support::Folder;
use peoplekit::analysis::{Analysis, Choices, Finding};
use peoplekit::formats::table::{Mapping, Table};
use peoplekit::mind::Random;
use peoplekit::model::Model;
use peoplekit::progress::Progress;
use peoplekit::study::Answers;

/// Each informant's answer about each Other.
#[derive(Clone)]
pub struct Study {
    pub views: Vec<Vec<[f64; 2]>>,
    pub random: Random,
}

pub fn normal(random: &mut Random) -> f64 {
    (0..12).map(|_| random.fraction()).sum::<f64>() - 6.0
}

impl Study {
    /// One people, who like the first nine of 24 Others. Noise is added when it becomes a table.
    pub fn new(informants: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut shared: Vec<_> =
            (0..24).map(|_| [(); 2].map(|()| random.between(-0.6, 0.6))).collect();
        shared[..9].iter_mut().for_each(|view| view[0] = 0.45);
        Self { views: vec![shared; informants], random }
    }

    /// These informants dislike these Others.
    pub fn with(
        mut self,
        informants: std::ops::Range<usize>,
        others: std::ops::Range<usize>,
    ) -> Self {
        informants
            .for_each(|who| others.clone().for_each(|other| self.views[who][other][0] = -0.55));
        self
    }

    pub fn noisy(mut self, noise: f64) -> Self {
        let values = self.views.iter_mut().flatten().flatten();
        values.for_each(|value| {
            *value = (*value + noise * normal(&mut self.random)).clamp(-1.0, 1.0)
        });
        self
    }

    /// `more` gives each informant's cells under the headers that follow the usual ones.
    pub fn table_with(
        &self,
        missing: f64,
        headers: &str,
        more: impl Fn(usize, usize) -> String,
    ) -> String {
        let (mut table, mut random) =
            (format!("informant,person,other,affinity,dominance{headers}\n"), self.random.clone());
        for (who, views) in self.views.iter().enumerate() {
            for (other, [x, y]) in views.iter().enumerate().filter(|_| random.fraction() >= missing)
            {
                table +=
                    &format!("i{who:03},Farmer,g{other:02},{x:.4},{y:.4}{}\n", more(who, other));
            }
        }
        table
    }

    pub fn table(&self, missing: f64) -> String {
        self.table_with(missing, "", |_, _| String::new())
    }

    pub fn folder(&self) -> Folder {
        Folder::new().with("t.csv", self.table(0.0))
    }
}

/// Eleven who accept the first three Others, and four who resent them.
pub fn divided(seed: u64) -> Study {
    Study::new(15, seed).with(11..15, 0..3).noisy(0.15)
}

/// As it would be answered on a scale with so many steps to each unit.
pub fn stepped(mut study: Study, per_unit: f64) -> Study {
    study
        .views
        .iter_mut()
        .flatten()
        .flatten()
        .for_each(|value| *value = (*value * per_unit).round() / per_unit);
    study
}

pub fn analyse(table: &str, model: &Model) -> Analysis {
    let (table, mut answers) =
        (Table::new("t.csv".as_ref(), table.into()).unwrap(), Answers::default());
    table.read_into(&mut answers, &Mapping::default().completed(&table).unwrap()).unwrap();
    Analysis::of(
        &answers,
        model,
        &Choices { resamples: 0, ..Choices::default() },
        &Progress::default(),
    )
    .unwrap()
}

pub fn finding(table: &str) -> Finding {
    analyse(table, &Model::default()).findings.remove(0)
}

/// The members of each type, in order.
pub fn types(finding: &Finding) -> Vec<Vec<usize>> {
    let mut types: Vec<_> = finding.types.iter().map(|one| one.members.clone()).collect();
    types.sort();
    types
}

/// Runs of informants that end at these numbers.
pub fn runs(ends: &[usize]) -> Vec<Vec<usize>> {
    [0].iter().chain(ends).zip(ends).map(|(&start, &end)| (start..end).collect()).collect()
}
