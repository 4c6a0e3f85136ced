//! Watching long work from another thread.

use crate::locale::{Message, msg};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// Lets another thread watch long work, and stop it.
#[derive(Debug, Default)]
pub struct Progress {
    work: AtomicUsize,
    done: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    /// How much is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.work.load(Relaxed).max(1) as f32).min(1.0)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn expect(&self, work: usize) {
        self.work.store(work, Relaxed);
        self.done.store(0, Relaxed);
    }

    pub(crate) fn advance(&self, work: usize) {
        self.done.fetch_add(work, Relaxed);
    }

    pub(crate) fn carry_on(&self) -> Result<(), Message> {
        if self.cancelled.load(Relaxed) { Err(msg!("cancelled")) } else { Ok(()) }
    }
}
