use super::walking::Motion;
use crate::mind::fetching::Queue;
use std::ops::{Deref, Index, IndexMut};

/// Everyone's, with which have been touched since their bodies came to rest. Only those bodies need be moved.
#[derive(Clone)]
pub(super) struct Motions {
    all: Vec<Motion>,
    stirred: Vec<bool>,
}

impl Motions {
    pub fn new(all: Vec<Motion>) -> Self {
        Self { stirred: vec![true; all.len()], all }
    }

    pub fn is_stirred(&self, index: usize) -> bool {
        self.stirred[index]
    }

    pub fn queue(&self) -> Queue {
        Queue::of(&self.stirred, |&it| it)
    }

    pub fn come_to_rest(&mut self, index: usize) {
        self.stirred[index] = false;
    }
}

impl Deref for Motions {
    type Target = [Motion];

    fn deref(&self) -> &[Motion] {
        &self.all
    }
}

impl Index<usize> for Motions {
    type Output = Motion;

    fn index(&self, index: usize) -> &Motion {
        &self.all[index]
    }
}

impl IndexMut<usize> for Motions {
    fn index_mut(&mut self, index: usize) -> &mut Motion {
        self.stirred[index] = true;
        &mut self.all[index]
    }
}
