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
    seen.len() == outcomes && passes_chi_square(seen.values().map(|&count| (count, 1.0)))
}

/// Whether `draw` gives each result as often as its weight says, and no other result.
pub(crate) fn follows<T: Eq + Hash>(
    weights: &HashMap<T, f64>,
    draw: impl FnMut(&mut Rng) -> T,
) -> bool {
    let seen = tally(30_000, draw);
    let cells = weights.iter().map(|(result, &weight)| (*seen.get(result).unwrap_or(&0), weight));
    seen.keys().all(|result| weights.contains_key(result)) && passes_chi_square(cells)
}

fn tally<T: Eq + Hash>(draws: usize, mut draw: impl FnMut(&mut Rng) -> T) -> HashMap<T, usize> {
    (1..=draws as u64).map(|number| draw(&mut Seed::from(2026).rng(number))).counts()
}

/// Pearson's test on (count, weight) cells, at about one false alarm in 30,000.
fn passes_chi_square(cells: impl Iterator<Item = (usize, f64)> + Clone) -> bool {
    let draws: usize = cells.clone().map(|(count, _)| count).sum();
    let weights: f64 = cells.clone().map(|(_, weight)| weight).sum();
    let cells = cells.map(|(count, weight)| (count as f64, weight / weights * draws as f64));
    // The test needs a fair number expected in each cell, so the rare ones are pooled.
    let (mut cells, rare): (Vec<_>, Vec<_>) = cells.partition(|&(_, expected)| expected >= 10.0);
    cells.extend(
        rare.into_iter().reduce(|a, b| (a.0 + b.0, a.1 + b.1)).filter(|pool| pool.1 >= 5.0),
    );
    assert!(cells.len() > 1, "one cell tests nothing");
    let chi_square: f64 = cells.iter().map(|(seen, due)| (seen - due).powi(2) / due).sum();
    // Wilson and Hilferty: the cube root of chi-square is close to normal.
    let freedom = (cells.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    ((chi_square / freedom).cbrt() - 1.0 + variance) / variance.sqrt() < 4.0
}
