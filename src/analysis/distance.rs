//! How far apart every two informants are, and whether they can be compared at all.

use super::Group;
use crate::locale::{Message, msg};
use crate::progress::Progress;
use crate::study::LEAST_SHARED_QUESTIONS;
use memmap2::MmapMut;
use rayon::prelude::*;

/// How many informants are compared with another at once, so that the processor can keep their
/// sums in its vector registers.
const LANES: usize = 16;
/// How many rows of the triangle are filled together, so that each lane is fetched once for all.
const BLOCK: usize = 32;

/// A distance for each pair: the upper triangle, row by row.
pub(super) struct Triangle(MmapMut);

/// Answers laid out for comparing. Columns that few answered are kept as lists.
struct Layout {
    /// For each run of [`LANES`] informants, their values in each common column. NaN is unanswered.
    lanes: Vec<[f64; LANES]>,
    width: usize,
    /// For each 64 common columns, and each informant, a bit for each that she answered.
    masks: Vec<Vec<u64>>,
    /// For each rare column, those who answered it, in order.
    rare: Vec<Vec<(usize, f64)>>,
    /// For each informant, the rare columns that she answered.
    own_rare: Vec<Vec<(usize, f64)>>,
}

/// With an even number of pairs the lower median is used.
pub(super) fn median_pair_shares_enough(
    group: &Group,
    members: &[usize],
    progress: &Progress,
) -> Result<bool, Message> {
    let asked = |who: usize| group.respondents[who].ratings.iter().map(|it| it.0);
    // Two who have each answered well over half must overlap, and most pairs are of such.
    let is_full =
        |who: &&usize| 2 * asked(**who).len() >= group.questions.len() + LEAST_SHARED_QUESTIONS;
    if 2 * pair_count(members.iter().filter(is_full).count()) > pair_count(members.len()) {
        return Ok(true);
    }
    let mut answerers = vec![Vec::new(); group.questions.len()];
    for (row, &who) in members.iter().enumerate() {
        asked(who).for_each(|question| answerers[question].push(row));
    }
    let enough = members.par_iter().enumerate().map(|(row, &who)| {
        let mut shared = vec![0_u32; row];
        for question in asked(who) {
            answerers[question]
                .iter()
                .take_while(|&&other| other < row)
                .for_each(|&other| shared[other] += 1);
        }
        progress.carry_on().map(|()| {
            shared.iter().filter(|&&count| count as usize >= LEAST_SHARED_QUESTIONS).count()
        })
    });
    Ok(enough.sum::<Result<usize, Message>>()? * 2 > pair_count(members.len()))
}

/// Euclidean distances between two or more informants.
///
/// A pair is compared on the values that both gave, and the result scaled up to all the values
/// there are. A pair with nothing in common is put at the mean distance of the other pairs.
pub(super) fn distances(
    group: &Group,
    members: &[usize],
    progress: &Progress,
) -> Result<Triangle, Message> {
    let (layout, count) = (Layout::of(group, members), members.len());
    let mut triangle = Triangle::new(pair_count(count))?;
    let distances = triangle.values();
    let mut rest = &mut distances[..];
    let mut rows: Vec<&mut [f64]> =
        (1..count).rev().filter_map(|length| rest.split_off_mut(..length)).collect();
    let filled = rows.par_chunks_mut(BLOCK).enumerate().map(|(block, rows)| {
        progress.carry_on()?;
        let strangers =
            pulp::Arch::new().dispatch(Block { layout: &layout, first: block * BLOCK, rows });
        progress.advance(rows.iter().map(|row| row.len()).sum());
        Ok(strangers)
    });
    let strangers = filled.sum::<Result<usize, Message>>()?;
    if strangers > 0 {
        let sum: f64 = distances.iter().filter(|distance| !distance.is_nan()).sum();
        let mean = sum / (distances.len() - strangers).max(1) as f64;
        distances.iter_mut().filter(|distance| distance.is_nan()).for_each(|one| *one = mean);
    }
    Ok(triangle)
}

pub(super) fn pair_count(informants: usize) -> usize {
    informants * informants.saturating_sub(1) / 2
}

/// Rows of the triangle that are to be filled.
struct Block<'a, 'rows> {
    layout: &'a Layout,
    first: usize,
    rows: &'a mut [&'rows mut [f64]],
}

/// All that is inlined here is compiled again for the widest vectors that the processor may have.
/// The sums are made in the same order, so they do not depend on it.
impl pulp::WithSimd for Block<'_, '_> {
    /// How many pairs have nothing in common.
    type Output = usize;

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> usize {
        self.layout.add_common(self.first, self.rows);
        let mut strangers = 0;
        for (row, distances) in (self.first..).zip(self.rows) {
            strangers += self.layout.finish(row, distances);
        }
        strangers
    }
}

impl Triangle {
    fn new(pairs: usize) -> Result<Self, Message> {
        let memory = MmapMut::map_anon(pairs.max(1) * size_of::<f64>());
        let memory = memory.map_err(|error| msg!("io-other", cause = error.to_string()))?;
        // Linking reads down the columns, and on small pages each value read is on another.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self(memory))
    }

    pub fn values(&mut self) -> &mut [f64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

impl Layout {
    fn of(group: &Group, members: &[usize]) -> Self {
        let mut columns = vec![Vec::new(); 2 * group.questions.len()];
        for (row, &who) in members.iter().enumerate() {
            for (question, rating) in &group.respondents[who].ratings {
                for (axis, value) in rating.axes().into_iter().enumerate() {
                    columns[2 * question + axis].extend(value.map(|value| (row, value)));
                }
            }
        }
        columns.retain(|column| !column.is_empty());
        let (common, rare): (Vec<_>, Vec<_>) =
            columns.into_iter().partition(|column| 8 * column.len() >= members.len());
        let (width, words) = (common.len(), common.len().div_ceil(64));
        let mut lanes = vec![[f64::NAN; LANES]; members.len().div_ceil(LANES) * width];
        let (mut masks, mut own_rare) =
            (vec![vec![0; members.len()]; words], vec![Vec::new(); members.len()]);
        for (at, column) in common.iter().enumerate() {
            for &(row, value) in column {
                lanes[row / LANES * width + at][row % LANES] = value;
                masks[at / 64][row] |= 1 << (at % 64);
            }
        }
        for (at, column) in rare.iter().enumerate() {
            column.iter().for_each(|&(row, value)| own_rare[row].push((at, value)));
        }
        Self { lanes, width, masks, rare, own_rare }
    }

    fn run(&self, index: usize) -> &[[f64; LANES]] {
        &self.lanes[index * self.width..][..self.width]
    }

    /// Puts in the sums of squares over the common columns.
    #[inline(always)]
    fn add_common(&self, first: usize, rows: &mut [&mut [f64]]) {
        let own = |row: usize| self.run(row / LANES).iter().map(|lane| lane[row % LANES]).collect();
        let own: Vec<Vec<f64>> = (first..first + rows.len()).map(own).collect();
        for index in first / LANES..self.own_rare.len().div_ceil(LANES) {
            for ((row, distances), own) in (first..).zip(rows.iter_mut()).zip(&own) {
                let sums = sums_of_squares(own, self.run(index));
                let (from, end) =
                    ((index * LANES).max(row + 1), self.own_rare.len().min((index + 1) * LANES));
                if from < end {
                    distances[from - row - 1..end - row - 1]
                        .copy_from_slice(&sums[from - index * LANES..end - index * LANES]);
                }
            }
        }
    }

    /// Turns a row's sums into distances. Returns how many of them are NaN.
    #[inline(always)]
    fn finish(&self, row: usize, distances: &mut [f64]) -> usize {
        let mut shared = vec![0_u32; distances.len()];
        for masks in &self.masks {
            for (count, other) in shared.iter_mut().zip(&masks[row + 1..]) {
                *count += (masks[row] & other).count_ones();
            }
        }
        for &(column, own) in &self.own_rare[row] {
            for &(other, value) in self.rare[column].iter().rev().take_while(|it| it.0 > row) {
                distances[other - row - 1] += (own - value).powi(2);
                shared[other - row - 1] += 1;
            }
        }
        let dimensions = (self.width + self.rare.len()) as f64;
        for (distance, &count) in distances.iter_mut().zip(&shared) {
            *distance = (*distance * (dimensions / f64::from(count))).sqrt();
        }
        shared.iter().filter(|&&count| count == 0).count()
    }
}

#[inline(always)]
fn sums_of_squares(own: &[f64], others: &[[f64; LANES]]) -> [f64; LANES] {
    let mut sums = [0.0; LANES];
    for (own, lane) in own.iter().zip(others) {
        for (sum, other) in sums.iter_mut().zip(lane) {
            let square = (own - other) * (own - other);
            // This drops NaN, and unlike `f64::max` it is one instruction.
            *sum += if square > 0.0 { square } else { 0.0 };
        }
    }
    sums
}
