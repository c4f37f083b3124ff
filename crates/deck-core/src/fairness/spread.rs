//! Bias that is spread thinly over a table of where each thing went.
//!
//! For one row, take the ratio of its likelihood under unknown chances near the fair ones (a
//! Dirichlet mixture) to its likelihood under the fair ones. For a fair source that ratio has
//! mean 1. The rows of a shuffle are not independent, but by Carlen, Lieb and Loss's inequality
//! for permutations the square root of their product still has mean at most 1. So, by Markov's
//! inequality, it reaches `x` at most once in `x` checks.

use super::Share;
use super::binomial::ln_gamma;

/// The sizes of bias that are tried, as the variance that each adds to that of chance alone.
const SIZES: [f64; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0];

/// In every trial, just one event of each row happens.
pub(super) fn p_value<E>(rows: &[Vec<Share<E>>]) -> f64 {
    let ratio = |size| (rows.iter().map(|row| ln_ratio(row, size)).sum::<f64>() / 2.0).exp();
    SIZES.len() as f64 / SIZES.into_iter().map(ratio).sum::<f64>()
}

fn ln_ratio<E>(row: &[Share<E>], size: f64) -> f64 {
    let trials = row.iter().map(|share| share.hits as f64).sum::<f64>();
    let weight = trials.max(1.0) / size;
    let ln_rising = |from: f64, steps: f64| ln_gamma(from + steps) - ln_gamma(from);
    let cell = |share: &Share<E>| {
        let hits = share.hits as f64;
        ln_rising(weight * share.chance, hits) - hits * share.chance.ln()
    };
    row.iter().filter(|share| share.hits > 0).map(cell).sum::<f64>() - ln_rising(weight, trials)
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, repeat_n};

    use super::*;

    /// Over every series of shuffles of a few things. With two things the bound is tight.
    #[test]
    fn the_ratio_has_a_mean_of_at_most_one() {
        for (things, trials) in [(2, 10), (3, 5), (4, 2)] {
            let all = repeat_n((0..things).permutations(things), trials).multi_cartesian_product();
            let ratio = |series: Vec<Vec<usize>>| {
                let share = |thing: usize, place| {
                    let hits = series.iter().filter(|order| order[thing] == place).count();
                    Share::new((), hits as u64, trials as u64, 1.0 / things as f64)
                };
                let row = |thing| (0..things).map(|place| share(thing, place)).collect();
                1.0 / p_value(&(0..things).map(row).collect_vec())
            };
            let ratios = all.map(ratio).collect_vec();
            let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
            assert!(mean <= 1.0 + 1e-6 && (things > 2 || mean > 1.0 - 1e-6), "{things}: {mean}");
        }
    }
}
