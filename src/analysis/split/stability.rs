//! Whether other informants from the same people would have shown the same types: Hennig's
//! bootstrap.

use super::usage::Usage;
use super::{deal, search};
use crate::analysis::grid::Grid;
use crate::analysis::numbers::Tally;
use crate::locale::Message;
use crate::mind::Random;
use crate::progress::Progress;
use rayon::prelude::*;
use std::collections::BTreeSet;

/// The most informants that are drawn each time, and the most values of theirs.
const MOST_DRAWN: usize = 100;
const MOST_CELLS: usize = 20_000;

/// For each type, its mean Jaccard overlap with the nearest of the types that are found among
/// informants drawn with replacement. It is 1 if they always come out together and alone.
pub fn stability(
    grid: &Grid,
    types: &[Vec<usize>],
    resamples: usize,
    progress: &Progress,
) -> Result<Vec<Option<f64>>, Message> {
    let count = grid.len().min((MOST_CELLS / grid.width().max(1)).clamp(30, MOST_DRAWN));
    let overlaps = (0..resamples as u64).into_par_iter().map(|seed| {
        progress.carry_on()?;
        let mut random = Random::new(seed);
        // One who is drawn twice counts once, or she would look like a type of two.
        let drawn: BTreeSet<_> =
            (0..count).map(|_| (random.fraction() * grid.len() as f64) as usize).collect();
        let found = divide_into(grid, drawn.iter().copied().collect(), types.len());
        let overlap = |rows: &Vec<usize>| {
            let has = |row: &&usize| rows.binary_search(row).is_ok();
            let present = drawn.iter().filter(has).count();
            let jaccard = |part: &Vec<usize>| {
                let shared = part.iter().filter(has).count();
                shared as f64 / (present + part.len() - shared) as f64
            };
            found.iter().map(jaccard).reduce(f64::max).filter(|_| present > 0)
        };
        Ok(types.iter().map(overlap).collect::<Vec<_>>())
    });
    let overlaps = overlaps.collect::<Result<Vec<_>, Message>>()?;
    let mean = |index: usize| Tally::of(overlaps.iter().filter_map(|all| all[index])).mean();
    Ok((0..types.len()).map(mean).collect())
}

/// Each time it divides the part that has the most evidence, however little that is.
fn divide_into(grid: &Grid, rows: Vec<usize>, count: usize) -> Vec<Vec<usize>> {
    let best = |rows: &[usize]| {
        let usage = (rows.len() > 2).then(|| Usage::of(&grid.pick(rows.iter().copied())))?;
        search::candidates(&usage, 1, 1).pop()
    };
    let (mut parts, mut searched) = (vec![rows], Vec::new());
    while parts.len() < count {
        searched.extend(parts[searched.len()..].iter().map(|rows| best(rows)));
        let divisible =
            searched.iter().enumerate().filter_map(|(at, best)| Some((at, best.as_ref()?)));
        let Some((at, division)) =
            divisible.max_by(|one, other| one.1.evidence.total_cmp(&other.1.evidence))
        else {
            break;
        };
        let halves = deal(&parts.remove(at), &division.sides);
        searched.remove(at);
        parts.extend(halves);
    }
    parts
}
