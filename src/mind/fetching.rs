//! Going through a crowd that is too large for the processor's cache. While one individual is seen to, the processor is
//! asked for the memory of those who come a little later, for which it would otherwise wait. No result depends on this.

/// A crowd of no more than this stays in the cache.
const FEW: usize = 2_048;
/// So many individuals are seen to between one round of fetching and the next.
const LEAD: usize = 3;
const ROUNDS: usize = 4;

/// Those who are likely to be seen to in a tick, in order.
pub struct Queue {
    due: Vec<usize>,
    passed: usize,
}

impl Queue {
    pub fn of<T>(all: &[T], is_due: impl Fn(&T) -> bool) -> Self {
        let all = if all.len() > FEW { all } else { &[] };
        let due = all.iter().enumerate().filter(|(_, it)| is_due(it)).map(|(index, _)| index);
        Self { due: due.collect(), passed: 0 }
    }

    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.due.iter().copied()
    }

    #[must_use]
    pub fn narrowed(mut self, is_due: impl Fn(usize) -> bool) -> Self {
        self.due.retain(|&index| is_due(index));
        self
    }

    /// Moves on to an individual. `ask` is given later ones, each once in every round, counted from 0. It may read
    /// what it fetched of them in the round before.
    #[inline]
    pub fn reach(&mut self, index: usize, ask: impl Fn(usize, usize)) {
        while self.due.get(self.passed).is_some_and(|&it| it <= index) {
            for round in 0..ROUNDS {
                if let Some(&later) = self.due.get(self.passed + LEAD * (ROUNDS - round)) {
                    ask(round, later);
                }
            }
            self.passed += 1;
        }
    }
}

/// Asks for the memory of a value, and does not wait for it.
#[inline]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn fetch<T: ?Sized>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        const LINE: usize = 64;
        let (start, size) =
            (std::ptr::from_ref(value).cast::<i8>(), size_of_val(value).min(8 * LINE));
        for offset in (0..size).step_by(LINE).chain(size.checked_sub(1)) {
            sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(start.wrapping_add(offset));
        }
    }
}
