//! The tables from which townsfolk are drawn. A weight counts against those of the other rows that fit.

use crate::locale::Message;
use crate::model::scenery::kinds;
use crate::model::{ClassId, Gender, JobId, PersonId};
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// A kind of household.
#[derive(Clone, Debug, PartialEq)]
pub struct Family {
    pub name: Option<String>,
    pub weight: f64,
    pub members: Vec<Relative>,
}

/// Some members of a household. Their number and ages are drawn evenly from their spans.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relative {
    pub kin: Kin,
    /// Without one it is masculine or feminine by lot.
    pub gender: Option<Gender>,
    pub ages: [u32; 2],
    pub count: [u32; 2],
}

kinds! {
    /// What someone is to the head of their household.
    Kin "kin" { Head, Spouse, Child, Parent, Other }
}

/// How well off a household is.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: Option<String>,
    pub weight: f64,
    /// It is added to the dominance that others see in its members.
    pub standing: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub name: Option<String>,
    pub weight: f64,
    pub who: Folk,
}

/// Which Person some townsfolk are, and so how they look, think and act. Rows that name a job come before those
/// that do not, and for one who is atypical those that are marked so come before all.
#[derive(Clone, Debug, PartialEq)]
pub struct Casting {
    pub person: PersonId,
    pub weight: f64,
    pub who: Folk,
    pub is_atypical: bool,
}

/// Those townsfolk of whom all this holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Folk {
    pub ages: [u32; 2],
    pub gender: Option<Gender>,
    pub kin: Option<Kin>,
    pub class: Option<ClassId>,
    pub job: Option<JobId>,
}

/// All that a [`Folk`] can ask of someone.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub age: u32,
    pub gender: Gender,
    pub kin: Kin,
    pub class: Option<ClassId>,
    pub job: Option<JobId>,
}

impl Family {
    pub const WEIGHTS: RangeInclusive<f64> = 0.0..=1000.0;

    pub fn mean_size(&self) -> f64 {
        self.members.iter().map(|it| (f64::from(it.count[0]) + f64::from(it.count[1])) / 2.0).sum()
    }
}

impl Relative {
    pub const MOST: u32 = 20;
}

impl Default for Folk {
    fn default() -> Self {
        Self { ages: [0, Self::OLDEST], gender: None, kin: None, class: None, job: None }
    }
}

impl Folk {
    pub const OLDEST: u32 = 120;

    pub fn takes_age(&self, age: u32) -> bool {
        (self.ages[0]..=self.ages[1]).contains(&age)
    }

    pub fn includes(&self, one: &Profile) -> bool {
        self.takes_age(one.age)
            && self.gender.is_none_or(|it| it == one.gender)
            && self.kin.is_none_or(|it| it == one.kin)
            && (self.class.is_none() || self.class == one.class)
            && (self.job.is_none() || self.job == one.job)
    }
}

impl super::Town {
    /// Of a household, over all its kinds. It is 0 if there can be none.
    pub fn mean_household(&self) -> f64 {
        let total: f64 = self.families.iter().map(|it| it.weight).sum();
        let people: f64 = self.families.iter().map(|it| it.weight * it.mean_size()).sum();
        if total > 0.0 { people / total } else { 0.0 }
    }
}
