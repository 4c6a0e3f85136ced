use glam::DVec2;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// It keeps the numbers of cells above zero.
const OFFSET: f64 = 16_777_216.0;

type Cell = u64;

/// Finds what stands near a spot without looking at everything.
#[derive(Clone)]
pub(super) struct Grid<T> {
    side: f64,
    cells: FxHashMap<Cell, SmallVec<[T; 4]>>,
}

impl<T: Copy + PartialEq> Grid<T> {
    /// A grid whose cells are this many metres wide.
    pub fn new(side: f64) -> Self {
        Self { side, cells: FxHashMap::default() }
    }

    pub fn insert(&mut self, at: DVec2, item: T) {
        self.cells.entry(key(self.cell(at))).or_default().push(item);
    }

    pub fn shift(&mut self, item: T, [from, to]: [DVec2; 2]) {
        let old = key(self.cell(from));
        if old == key(self.cell(to)) {
            return;
        }
        self.cells.entry(old).or_default().retain(|one| *one != item);
        if self.cells[&old].is_empty() {
            self.cells.remove(&old);
        }
        self.insert(to, item);
    }

    /// Everything within `reach` of `at`, and some things a little further off.
    pub fn near(&self, at: DVec2, reach: f64) -> impl Iterator<Item = T> {
        let ([left, bottom], [right, top]) = (self.cell(at - reach), self.cell(at + reach));
        let around =
            (left..right + 1).flat_map(move |x| (bottom..top + 1).map(move |y| key([x, y])));
        around.filter_map(|cell| self.cells.get(&cell)).flatten().copied()
    }

    fn cell(&self, at: DVec2) -> [i32; 2] {
        // Rounding down is a call to the library, on processors that lack an instruction for it.
        (at / self.side + OFFSET).as_ivec2().min(glam::IVec2::MAX - 1).into()
    }
}

fn key([x, y]: [i32; 2]) -> Cell {
    (x as u64) << 32 ^ y as u64
}
