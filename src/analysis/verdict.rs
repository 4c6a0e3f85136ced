//! One people, several, or too few to tell.

use super::{Evidence, Group, distance};
use crate::locale::Message;
use crate::progress::Progress;
use crate::study::LEAST_INFORMANTS;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    One,
    /// With the evidence for each division. There is one type more than there are divisions.
    Split(Vec<Evidence>),
    TooFew(TooFew),
}

/// Why informants cannot be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooFew {
    /// Fewer than six gave any answer.
    Informants,
    /// The median pair shares fewer than three questions.
    SharedQuestions,
}

impl Verdict {
    /// What scripts know it by.
    pub fn name(&self) -> &'static str {
        match self {
            Self::One => "one",
            Self::Split(_) => "split",
            Self::TooFew(_) => "too-few",
        }
    }

    /// Of a split: the [`Evidence::chance`] of its most doubtful division.
    pub fn chance(&self) -> Option<f64> {
        let Self::Split(all) = self else { return None };
        all.iter().map(|one| one.chance).reduce(f64::max)
    }
}

pub(super) fn too_few(
    group: &Group,
    members: &[usize],
    progress: &Progress,
) -> Result<Option<TooFew>, Message> {
    if members.len() < LEAST_INFORMANTS {
        return Ok(Some(TooFew::Informants));
    }
    let shares_enough = distance::median_pair_shares_enough(group, members, progress)?;
    Ok((!shares_enough).then_some(TooFew::SharedQuestions))
}
