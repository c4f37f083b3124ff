//! The seeded checks that the unit tests share.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;
use proptest::test_runner::{Config, RngSeed};

use crate::{Rng, Seed};

/// Makes property tests the same on every run.
pub(crate) fn seeded() -> Config {
    Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Whether `draw` gives exactly `outcomes` different results, equally often.
pub(crate) fn is_uniform<T: Eq + Hash>(outcomes: usize, draw: impl FnMut(&mut Rng) -> T) -> bool {
    let seen = tally((100 * outcomes).max(20_000), draw);
    let cells = seen.values().map(|&count| (count, 1.0)).collect_vec();
    seen.len() == outcomes && passes_chi_square(&cells)
}

/// Whether `draw` gives each result as often as its weight says, and no other result.
pub(crate) fn follows<T: Eq + Hash>(
    weights: &HashMap<T, f64>,
    draw: impl FnMut(&mut Rng) -> T,
) -> bool {
    let seen = tally(30_000, draw);
    let mut cells = Vec::new();
    for (result, &weight) in weights {
        cells.push((seen.get(result).copied().unwrap_or(0), weight));
    }
    seen.keys().all(|result| weights.contains_key(result)) && passes_chi_square(&cells)
}

/// How often each result comes in so many seeded draws.
fn tally<T: Eq + Hash>(draws: usize, mut draw: impl FnMut(&mut Rng) -> T) -> HashMap<T, usize> {
    (1..=draws as u64).map(|number| draw(&mut Seed::from(2026).rng(number))).counts()
}

/// Pearson's test on (count, weight) cells, at about one false alarm in 30,000.
fn passes_chi_square(cells: &[(usize, f64)]) -> bool {
    /// The test needs a fair number expected in each cell, so rarer ones are pooled into one.
    const FEWEST_IN_A_CELL: f64 = 10.0;
    /// If even the pool is expected to have fewer than this, it is left out.
    const FEWEST_IN_THE_POOL: f64 = 5.0;
    /// A normal variable passes this many standard deviations about one time in 30,000.
    const MOST_DEVIATIONS: f64 = 4.0;

    let draws: usize = cells.iter().map(|(count, _)| count).sum();
    let total_weight: f64 = cells.iter().map(|(_, weight)| weight).sum();
    let mut compared = Vec::new();
    let mut pool_seen = 0.0;
    let mut pool_expected = 0.0;
    for &(count, weight) in cells {
        let expected = weight / total_weight * draws as f64;
        if expected >= FEWEST_IN_A_CELL {
            compared.push((count as f64, expected));
        } else {
            pool_seen += count as f64;
            pool_expected += expected;
        }
    }
    if pool_expected >= FEWEST_IN_THE_POOL {
        compared.push((pool_seen, pool_expected));
    }
    assert!(compared.len() > 1, "one cell tests nothing");

    let chi_square: f64 =
        compared.iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
    // Wilson and Hilferty: the cube root of chi-square is close to normal.
    let freedom = (compared.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    let deviations = ((chi_square / freedom).cbrt() - 1.0 + variance) / variance.sqrt();
    deviations < MOST_DEVIATIONS
}
