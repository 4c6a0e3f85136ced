//! Deciding whether a group is one people or several. `docs/analysis.md` gives the method, and how
//! well it does.
//!
//! The informants are divided in two where the evidence allows, and then each side is, and so on.

mod contrast;
mod gap;
mod refine;
mod search;
mod stability;
mod usage;

pub(super) use stability::stability;

use super::grid::Grid;
use crate::locale::Message;
use crate::progress::Progress;
use crate::study::LEAST_INFORMANTS;
use contrast::Contrast;
use gap::Gap;
use usage::Usage;

/// The most types that a group is divided into.
pub const MOST_TYPES: usize = 8;
/// How many ways to divide are put to the test, since the most telling may be a mere spread.
const CANDIDATES: usize = 3;
/// Sides that are closer than this on the map are one people, however sure it is that they differ.
const LEAST_SIZE: f64 = 0.35;
/// How sure it must be that a column differs between two types, for it to count.
const SURE: f64 = 0.8;

/// Why informants were divided in two. Each figure is explained in `docs/analysis.md`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    /// How many informants are on each side, of those that were searched.
    pub sides: [usize; 2],
    /// The log odds that the sides differ by more than noise.
    pub difference: f64,
    /// The log of how much better two heaps fit than one even spread.
    pub gap: f64,
    /// How far apart the sides are on the map, where they differ.
    pub size: f64,
    /// About how often one people with an even spread of opinion would look this divided.
    pub chance: f64,
}

/// The types in a grid, each as its rows, and the evidence for each division.
pub(super) fn types(
    grid: &Grid,
    progress: &Progress,
) -> Result<(Vec<Vec<usize>>, Vec<Evidence>), Message> {
    let (searched, mut evidence) = (grid.len().min(super::SAMPLE), Vec::new());
    let (mut parts, mut next) = (vec![(0..searched).collect::<Vec<_>>()], 0);
    let (mut disputes, mut parents) = (Vec::new(), Vec::new());
    while next < parts.len() && parts.len() < MOST_TYPES {
        progress.carry_on()?;
        let part = grid.pick(parts[next].iter().copied());
        let Some(division) = divide(&part, least_type(searched)) else {
            next += 1;
            continue;
        };
        let [kept, parted] = deal(&parts[next], &division.sides);
        parts[next] = kept;
        parts.push(parted);
        parents.push(next);
        evidence.push(division.evidence);
        disputes.push(division.contrast);
    }
    // If k-means draws the line elsewhere, there was no clear line. The last division is undone.
    while let Some(parent) = parents.pop() {
        let refined = refine::refine(grid, &parts, &disputes);
        let left = |(before, after): (&Vec<usize>, &Vec<usize>)| {
            before.iter().filter(|row| after.binary_search(row).is_err()).count()
        };
        if parts.iter().zip(&refined).map(left).sum::<usize>() <= (searched / 10).max(2) {
            return Ok((refined, evidence));
        }
        let last = parts.pop().unwrap_or_default();
        parts[parent].extend(last);
        evidence.pop();
        disputes.pop();
    }
    Ok((vec![(0..grid.len()).collect()], evidence))
}

/// The columns in which a type surely differs from the main one.
pub(super) fn disputed(grid: &Grid, main: &[usize], other: &[usize]) -> Vec<usize> {
    let [main, other] = [main, other].map(|rows| &rows[..rows.len().min(super::SAMPLE)]);
    let both = grid.pick(main.iter().chain(other).copied());
    let sides: Vec<_> = (0..both.len()).map(|row| row >= main.len()).collect();
    let first = Contrast::of(&Usage::of(&both), &sides);
    let contrast = Contrast::of(&Usage::given(&both, &sides, &first.probabilities()), &sides);
    (0..grid.width()).filter(|&at| contrast.columns[at].probability > SURE).collect()
}

struct Division {
    sides: Vec<bool>,
    contrast: Contrast,
    evidence: Evidence,
}

/// The fewest informants that make a type.
fn least_type(informants: usize) -> usize {
    if informants < 10 { 2 } else { (informants / 25).max(3) }
}

fn divide(grid: &Grid, least: usize) -> Option<Division> {
    if grid.len() < (2 * least).max(LEAST_INFORMANTS - 1) {
        return None;
    }
    let usage = Usage::of(grid);
    let candidates = search::candidates(&usage, least, CANDIDATES);
    candidates.into_iter().find_map(|candidate| test(grid, &usage, candidate.sides, least))
}

/// Lets informants change sides until they settle, and then weighs the result.
fn test(grid: &Grid, as_one: &Usage, mut sides: Vec<bool>, least: usize) -> Option<Division> {
    let mut contrast = Contrast::of(as_one, &sides);
    for round in 1.. {
        let usage = Usage::given(grid, &sides, &contrast.probabilities());
        contrast = Contrast::of(&usage, &sides);
        let gap = Gap::of(&contrast.fair_scores(&usage, &sides), &usage.reach, &sides);
        let sizes = [false, true].map(|side| gap.sides.iter().filter(|&&own| own == side).count());
        if sizes[0].min(sizes[1]) < least {
            break;
        }
        if std::mem::replace(&mut sides, gap.sides.clone()) == gap.sides || round == 3 {
            let evidence = Evidence {
                sides: sizes,
                difference: contrast.evidence,
                gap: gap.evidence,
                size: contrast.size() * gap.width,
                chance: gap.chance(),
            };
            return convinces(&evidence, &gap, usage.noise).then_some(Division {
                sides,
                contrast,
                evidence,
            });
        }
    }
    None
}

/// The bars rise with the number of informants. Real answers are never quite a bell curve, and with
/// enough of them any fixed bar would be passed.
fn convinces(evidence: &Evidence, gap: &Gap, noise: f64) -> bool {
    let count = gap.sides.len() as f64;
    // A difference that dwarfs the noise needs fewer questions to bear it out.
    let is_stark = evidence.size > 3.2 * noise.sqrt() && gap.clarity > 4.5;
    evidence.difference > if is_stark { -2.0 } else { 0.45 * count }
        && evidence.gap > 3.3 + 0.16 * count
        && evidence.size > LEAST_SIZE
        && gap.has_valley
}

/// The rows of the first side, and those of the second.
fn deal(rows: &[usize], sides: &[bool]) -> [Vec<usize>; 2] {
    [false, true]
        .map(|side| rows.iter().zip(sides).filter(|it| *it.1 == side).map(|it| *it.0).collect())
}
