use crate::model::Ground;
use std::collections::HashMap;

/// Finds what stands near a spot without looking at everything.
#[derive(Clone)]
pub(super) struct Grid<T> {
    reach: f64,
    cells: HashMap<(i64, i64), Vec<T>>,
}

impl<T: Copy> Grid<T> {
    /// A grid for searches of up to `reach` metres.
    pub fn new(reach: f64) -> Self {
        Self { reach: reach.max(0.1), cells: HashMap::new() }
    }

    pub fn insert(&mut self, at: Ground, item: T) {
        self.cells.entry(self.cell(at)).or_default().push(item);
    }

    /// Everything within reach of `at`, and some things a little further off.
    pub fn near(&self, at: Ground) -> impl Iterator<Item = T> {
        let (x, y) = self.cell(at);
        let around = (x - 1..=x + 1).flat_map(move |x| (y - 1..=y + 1).map(move |y| (x, y)));
        around.filter_map(|cell| self.cells.get(&cell)).flatten().copied()
    }

    fn cell(&self, at: Ground) -> (i64, i64) {
        let along = |metres: f64| i64::from((metres / self.reach).floor() as i32);
        (along(at.x), along(at.y))
    }
}
