//! Bias that is spread thinly over a table of where each thing went.
//!
//! For one row, take the ratio of its likelihood under unknown chances near the fair ones (a
//! Dirichlet mixture) to its likelihood under the fair ones. For a fair source that ratio has
//! mean 1. The rows of a shuffle are not independent, but by Carlen, Lieb and Loss's inequality
//! for permutations the square root of their product still has mean at most 1. So, by Markov's
//! inequality, it reaches `x` at most once in `x` checks.

use super::binomial::ln_gamma;
use super::share::Share;

/// The sizes of bias that are tried, as the variance that each adds to that of chance alone.
const SIZES: [f64; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0];

/// That square root, averaged over the sizes. In every trial, at most one event of each row happens.
pub(super) fn evidence<E>(rows: &[Vec<Share<E>>]) -> f64 {
    let mut sum = 0.0;
    for size in SIZES {
        let ln_product: f64 = rows.iter().map(|row| ln_ratio(row, size)).sum();
        sum += (ln_product / 2.0).exp();
    }
    sum / SIZES.len() as f64
}

fn ln_ratio<E>(row: &[Share<E>], size: f64) -> f64 {
    let trials = row.first().map_or(0, |share| share.trials);
    let weight = trials.max(1) as f64 / size;
    // That none of the events happens is one more outcome, as for a card that is left undealt.
    let misses = trials - row.iter().map(|share| share.hits).sum::<u64>();
    let miss_chance = 1.0 - row.iter().map(|share| share.chance).sum::<f64>();
    let outcomes =
        row.iter().map(|share| (share.hits, share.chance)).chain([(misses, miss_chance)]);

    let mut ln_ratio = -ln_rising_factorial(weight, trials);
    for (hits, chance) in outcomes {
        if hits > 0 {
            ln_ratio += ln_rising_factorial(weight * chance, hits) - hits as f64 * chance.ln();
        }
    }
    ln_ratio
}

/// The logarithm of the product of so many `factors`: `first`, `first + 1` and so on.
fn ln_rising_factorial(first: f64, factors: u64) -> f64 {
    ln_gamma(first + factors as f64) - ln_gamma(first)
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, repeat_n};

    use super::*;

    /// How often each thing was in each of the first `places`, in a series of orders.
    fn rows(series: &[Vec<usize>], places: usize) -> Vec<Vec<Share<()>>> {
        let things = series[0].len();
        let mut rows = vec![Vec::new(); things];
        for (thing, row) in rows.iter_mut().enumerate() {
            for place in 0..places {
                let hits = series.iter().filter(|order| order[thing] == place).count();
                row.push(Share::new((), hits as u64, series.len() as u64, 1.0 / things as f64));
            }
        }
        rows
    }

    /// Over every series of shuffles of a few things. With two things the bound is tight.
    #[test]
    fn the_ratio_has_a_mean_of_at_most_one() {
        for (things, places, trials) in [(2, 2, 10), (2, 1, 10), (3, 3, 5), (4, 4, 2), (4, 2, 2)] {
            let all = repeat_n((0..things).permutations(things), trials).multi_cartesian_product();
            let ratios = all.map(|series| evidence(&rows(&series, places))).collect_vec();
            let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
            assert!(mean <= 1.0 + 1e-6 && (things > 2 || mean > 1.0 - 1e-6), "{things}: {mean}");
        }
    }
}
