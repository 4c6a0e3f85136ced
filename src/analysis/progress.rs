use crate::locale::{Message, msg};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// Lets another thread watch long work, and stop it.
#[derive(Debug, Default)]
pub struct Progress {
    parts: AtomicUsize,
    finished: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    /// How much is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.finished.load(Relaxed) as f32 / self.parts.load(Relaxed).max(1) as f32
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(super) fn expect(&self, parts: usize) {
        self.parts.store(parts, Relaxed);
    }

    pub(super) fn finish_part(&self) {
        self.finished.fetch_add(1, Relaxed);
    }

    pub(super) fn carry_on(&self) -> Result<(), Message> {
        if self.cancelled.load(Relaxed) { Err(msg!("cancelled")) } else { Ok(()) }
    }
}
