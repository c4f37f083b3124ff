//! Results that come again, which is the mark of a small seed.

use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::test::{Evidence, Repeats, Test};
use crate::hash::QuickMap;

/// Only this many results are compared, which bounds the memory.
const MOST_KEPT: u64 = 1_500_000;
/// More outcomes than this are as good as endless, and would overflow.
const MOST_OUTCOMES: f64 = 1e200;

/// The results so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seen {
    /// A fingerprint of each result, with its number. At 128 bits, none are the same by accident.
    numbers: QuickMap<[u64; 2], u64>,
    results: u64,
    first_repeat: Option<[u64; 2]>,
}

impl Seen {
    /// Adds a result, and gives half of its fingerprint.
    pub fn add(&mut self, result: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        result.hash(&mut hasher);
        let first_half = hasher.finish();
        if self.results == MOST_KEPT {
            return first_half;
        }
        hasher.write_u8(0);
        let second_half = hasher.finish();

        self.results += 1;
        match self.numbers.entry([first_half, second_half]) {
            Entry::Occupied(earlier) => {
                self.first_repeat.get_or_insert([*earlier.get(), self.results]);
            }
            Entry::Vacant(new) => {
                new.insert(self.results);
            }
        }
        first_half
    }

    /// The test for a source with this many equally likely `outcomes`. If that is not exact but
    /// a lower bound, too few repeats prove nothing.
    ///
    /// The number of repeats is distributed as a sum of independent trials (Vatutin and
    /// Mikhailov), so Chernoff's bound holds on both sides of its exact mean.
    pub fn test<E>(&self, outcomes: f64, is_exact: bool) -> Test<E> {
        let outcomes = outcomes.min(MOST_OUTCOMES);
        let results = self.results;
        let repeats = results - self.numbers.len() as u64;
        let mut expected = 0.0;
        for before in 0..results {
            // A result repeats if it is one of the different ones before it.
            expected += (before as f64 - expected) / outcomes;
        }

        // With more results than outcomes some must repeat, and only the others are evidence. There
        // is one of those for each outcome that never came.
        let forced = (results as f64 - outcomes).max(0.0).round();
        let never_seen = outcomes * (results as f64 * (-1.0 / outcomes).ln_1p()).exp();
        let count = repeats as f64 - forced;
        let mean = if forced > 0.0 { never_seen } else { expected };
        let p_value = if count <= mean && !is_exact {
            1.0
        } else if count <= 0.0 {
            2.0 * (-mean).exp()
        } else {
            2.0 * (count - mean - count * (count / mean).ln()).exp()
        };
        let repeats = Repeats { results, repeats, expected, first: self.first_repeat };
        Test { name: "repeats", p_value, evidence: Evidence::Repeats(repeats) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn test_of(results: usize, different: usize, outcomes: f64) -> Test<()> {
        let mut seen = Seen::default();
        for result in 0..results {
            seen.add(result % different);
        }
        seen.test(outcomes, true)
    }

    /// The exact chance of each number of different results.
    fn chances_of_different(outcomes: usize, results: usize) -> Vec<f64> {
        let mut chances = vec![0.0; results + 1];
        chances[0] = 1.0;
        for _ in 0..results {
            for different in (1..=results).rev() {
                let stays = different as f64 / outcomes as f64;
                let grows = (1.0 - (different - 1) as f64 / outcomes as f64).max(0.0);
                chances[different] = chances[different] * stays + chances[different - 1] * grows;
            }
            chances[0] = 0.0;
        }
        chances
    }

    #[test]
    fn no_p_value_comes_more_often_than_it_says() {
        for (outcomes, results) in
            [(1, 5), (6, 3), (6, 100), (100, 100), (365, 60), (1_860_480, 40)]
        {
            let chances = chances_of_different(outcomes, results);
            let p_values: Vec<_> = (1..=results.min(outcomes))
                .map(|different| test_of(results, different, outcomes as f64).p_value)
                .collect();
            for &level in &p_values {
                let as_small = p_values.iter().zip(&chances[1..]).filter(|(p, _)| **p <= level);
                assert!(as_small.map(|(_, chance)| chance).sum::<f64>() <= level, "{outcomes}");
            }
        }
    }

    #[test]
    fn the_first_repeat_and_the_size_of_the_pool_are_given() {
        let Evidence::Repeats(repeats) = test_of(1000, 54, 1e20).evidence else {
            panic!("the evidence is of another kind");
        };
        assert_eq!((repeats.repeats, repeats.first, repeats.pool()), (946, Some([1, 55]), 54.0));
    }
}
