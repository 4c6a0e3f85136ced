//! Finding the fixed things that are near a line, in the same time however many there are elsewhere.

use crate::mind::fetching::fetch;
use glam::DVec2;

/// In metres, unless things are so large that they would then lie on more than so many tiles between them.
const SIDE: f64 = 4.0;
const MOST_ENTRIES: f64 = 2e6;
/// Ground that is more tiles across than this is folded over, so that far apart things may share a tile.
const WIDEST: usize = 1024;

pub(super) struct Tiles {
    side: f64,
    /// A power of two.
    width: usize,
    /// Where the entries of each tile begin, and after those where the last end.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Tiles {
    /// Each thing covers all that is within a radius of the line between two ends.
    pub fn new(things: impl Iterator<Item = ([DVec2; 2], f64)> + Clone) -> Self {
        let length: f64 = things.clone().map(|([from, to], _)| from.distance(to)).sum();
        let area: f64 = things.clone().map(|(_, radius)| 4.0 * radius * radius).sum();
        let side = SIDE.max(length / MOST_ENTRIES).max((area / MOST_ENTRIES).sqrt());
        let ends = things.clone().flat_map(|(ends, _)| ends);
        let [low, high] =
            [DVec2::min, DVec2::max].map(|bound| ends.clone().reduce(bound).unwrap_or_default());
        let width =
            (((high - low).max_element() / side) as usize + 8).min(WIDEST).next_power_of_two();
        let mut tiles = Self { side, width, starts: Vec::new(), entries: Vec::new() };
        let placed = things.zip(0..).flat_map(|((ends, radius), index)| {
            tiles.under(ends, radius).map(move |tile| (tile, index))
        });
        let mut placed: Vec<(usize, u32)> = placed.collect();
        placed.sort_unstable();
        placed.dedup();
        let mut passed = 0;
        let start = |tile| {
            passed += placed[passed..].iter().take_while(|it| it.0 < tile).count();
            passed as u32
        };
        tiles.starts = (0..=width * width).map(start).collect();
        tiles.entries = placed.into_iter().map(|(_, index)| index).collect();
        tiles
    }

    /// The number of every thing within `reach` of a line, roughly from its start. Some are further off, and some
    /// come more than once.
    pub fn near(&self, line: [DVec2; 2], reach: f64) -> impl Iterator<Item = usize> {
        let on =
            |tile: usize| &self.entries[self.starts[tile] as usize..self.starts[tile + 1] as usize];
        self.under(line, reach).flat_map(on).map(|&index| index as usize)
    }

    /// One of three rounds of [fetching](crate::mind::fetching) the things on the tile of a spot.
    #[inline]
    pub fn fetch<T>(&self, round: usize, spot: DVec2, things: &[T]) {
        let [x, y] = [spot.x, spot.y].map(|it| cell(it, self.side) as usize & (self.width - 1));
        let bounds = &self.starts[y * self.width + x..][..2];
        let entries = || &self.entries[bounds[0] as usize..bounds[1] as usize];
        match round {
            0 => fetch(bounds),
            1 => fetch(entries()),
            _ => entries().iter().for_each(|&index| fetch(&things[index as usize])),
        }
    }

    /// Row by row along the line's longer axis.
    fn under(&self, [from, to]: [DVec2; 2], reach: f64) -> impl Iterator<Item = usize> + use<> {
        let (side, width, reach) = (self.side, self.width, reach + 1e-6);
        let is_tall = (to.y - from.y).abs() > (to.x - from.x).abs();
        let [from, to] = [from, to].map(|end| if is_tall { DVec2::new(end.y, end.x) } else { end });
        let slope = if from.x == to.x { 0.0 } else { (to.y - from.y) / (to.x - from.x) };
        let (low, high, is_backward) = (from.x.min(to.x), from.x.max(to.x), to.x < from.x);
        let cell = move |metres| cell(metres, side);
        let (first, last) = (cell(low - reach), cell(high + reach));
        (first..last + 1).flat_map(move |step| {
            let along = if is_backward { first + last - step } else { step };
            let edges = [along as f64 * side - reach, (along + 1) as f64 * side + reach];
            let [one, other] = edges.map(|x| from.y + (x.max(low).min(high) - from.x) * slope);
            (cell(one.min(other) - reach)..cell(one.max(other) + reach) + 1).map(move |across| {
                let [x, y] = if is_tall { [across, along] } else { [along, across] }
                    .map(|it| it as usize & (width - 1));
                y * width + x
            })
        })
    }
}

/// It rounds down, as `floor` would at the cost of a call.
fn cell(metres: f64, side: f64) -> i64 {
    let whole = (metres / side) as i64;
    whole - i64::from(whole as f64 > metres / side)
}

#[cfg(test)]
#[test]
fn whatever_is_within_reach_of_a_line_is_found() {
    let mut random = crate::mind::Random::new(1);
    let mut line = |spread: f64| {
        let from = DVec2::new(random.between(-spread, spread), random.between(-spread, spread));
        let length = [0.0, 1.0, 40.0][random.below(3)];
        (
            [
                from,
                from + DVec2::new(random.between(-length, length), random.between(-length, length)),
            ],
            random.between(0.0, 3.0),
        )
    };
    let things: Vec<_> = (0..300).map(|index| line(if index == 0 { 1e5 } else { 60.0 })).collect();
    let (tiles, mut found) = (Tiles::new(things.iter().copied()), 0);
    for (asked, reach) in (0..1000).map(|_| line(60.0)) {
        let near: Vec<_> = tiles.near(asked, reach).collect();
        for (index, &(ends, radius)) in things.iter().enumerate() {
            let is_near = super::geometry::gap(asked, ends) <= radius + reach;
            assert!(!is_near || near.contains(&index));
            found += usize::from(is_near);
        }
        assert!(near.len() < 2000);
    }
    assert!(found > 1000);
}
