use serde::{Deserialize, Serialize};

/// The one random generator: L'Ecuyer's MRG32k3a (Operations Research 47, 1999).
///
/// Every intermediate value is an integer below 2⁵³, so a language that has only 64-bit floats,
/// such as Lua 5.1, computes the same numbers. `docs/simulation.md` gives the seeding.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Random {
    first: [i64; 3],
    second: [i64; 3],
}

const FIRST_MODULUS: i64 = 4_294_967_087;
const SECOND_MODULUS: i64 = 4_294_944_443;
/// The largest prime below 2²⁶, so that the square of a remainder is exact in a float.
const SEED_MODULUS: u64 = 67_108_859;

impl Random {
    pub fn new(seed: u64) -> Self {
        // The generator is linear, so seeds that differ by one would give related streams if they
        // were used as they are. Cubing scrambles them.
        let pieces = [seed % (1 << 22), (seed >> 22) % (1 << 22), seed >> 44];
        let mut mixed = 0;
        let mut next_word = || {
            for piece in pieces {
                let sum = (mixed + piece + 12_345) % SEED_MODULUS;
                mixed = sum * sum % SEED_MODULUS * sum % SEED_MODULUS;
            }
            mixed as i64 + 1
        };
        let first = [next_word(), next_word(), next_word()];
        Self { first, second: [next_word(), next_word(), next_word()] }
    }

    /// A number between 0 and 1, and never either of them.
    pub fn fraction(&mut self) -> f64 {
        let ([a, b, c], [d, e, f]) = (self.first, self.second);
        let first = (1_403_580 * b - 810_728 * a).rem_euclid(FIRST_MODULUS);
        let second = (527_612 * f - 1_370_589 * d).rem_euclid(SECOND_MODULUS);
        (self.first, self.second) = ([b, c, first], [e, f, second]);
        let difference = first - second + if first > second { 0 } else { FIRST_MODULUS };
        difference as f64 / (FIRST_MODULUS + 1) as f64
    }

    /// Whether this is a state that the generator can be in, which one that was read may not be.
    pub fn is_sound(&self) -> bool {
        self.first.iter().all(|word| (0..FIRST_MODULUS).contains(word))
            && self.second.iter().all(|word| (0..SECOND_MODULUS).contains(word))
    }

    /// A number between `low` and `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.fraction()
    }

    /// A whole number below `count`, or 0.
    pub fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }

    /// One of several by its weight, unless none has any.
    pub fn weighted<T>(&mut self, mut all: impl Iterator<Item = (T, f64)> + Clone) -> Option<T> {
        let mut left = self.fraction() * all.clone().map(|(_, weight)| weight).sum::<f64>();
        all.find(|&(_, weight)| {
            left -= weight;
            left < 0.0
        })
        .map(|(one, _)| one)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_generator() {
        let mut random = Random { first: [12_345; 3], second: [12_345; 3] };
        for expected in [0.127_011_122, 0.318_527_565, 0.309_186_016] {
            assert!((random.fraction() - expected).abs() < 1e-9);
        }
    }

    #[test]
    fn neighbouring_seeds_give_unrelated_first_numbers() {
        let firsts: Vec<f64> = (0..4000).map(|seed| Random::new(seed).fraction()).collect();
        let mut cells = [0; 16];
        for pair in firsts.windows(2) {
            cells[(pair[0] * 4.0) as usize * 4 + (pair[1] * 4.0) as usize] += 1;
        }
        assert!(cells.iter().all(|count| (190..310).contains(count)), "{cells:?}");
    }
}
