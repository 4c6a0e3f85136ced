//! Going through a crowd that is too large for the processor's cache. It is taken a block at a time, and a little
//! is first read of all in the block who are due. The processor then fetches many from memory at once, where it would
//! otherwise wait for each in turn. Nothing is done with what is read.

use std::ops::Range;

const BLOCK: usize = 2_048;

/// The numbers below `count`.
pub fn blocks(count: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(BLOCK).map(move |start| start..count.min(start + BLOCK))
}

/// Those in a block that are worth fetching. There are none in a crowd that is all one block.
pub fn due<T>(block: Range<usize>, all: &[T], is_due: impl Fn(&T) -> bool) -> Vec<usize> {
    let own = all[block.clone()].iter().zip(block).take(if all.len() > BLOCK { BLOCK } else { 0 });
    own.filter(|(it, _)| is_due(it)).map(|(_, index)| index).collect()
}

pub fn fetch(due: &[usize], read: impl Fn(usize) -> f64) {
    std::hint::black_box(due.iter().map(|&index| read(index)).sum::<f64>());
}
