//! The exact binomial test.

use std::f64::consts::TAU;

/// The two-sided p-value of `hits` in `trials`, when each trial hits with this `chance`: twice
/// the probability of a count at least as far out, on its side of the mean.
///
/// `hits` is at most `trials`, and `chance` is above 0 and below 1.
pub fn binomial_test(hits: u64, trials: u64, chance: f64) -> f64 {
    // Too many hits is too few misses, so only the lower tail is ever summed.
    let tail = if hits as f64 > trials as f64 * chance {
        lower_tail(trials - hits, trials, 1.0 - chance)
    } else {
        lower_tail(hits, trials, chance)
    };
    (2.0 * tail).min(1.0)
}

/// The probability of so many `hits` or fewer, where that is below the mean.
fn lower_tail(hits: u64, trials: u64, chance: f64) -> f64 {
    let misses = trials - hits;
    let ln_ways = ln_factorial(trials) - ln_factorial(hits) - ln_factorial(misses);
    let mut term =
        (ln_ways + hits as f64 * chance.ln() + misses as f64 * (1.0 - chance).ln()).exp();
    let mut tail = 0.0;
    for count in (0..=hits).rev() {
        tail += term;
        term *= count as f64 / (trials - count + 1) as f64 * (1.0 - chance) / chance;
        // The terms only shrink from here, and are already too small to change the sum.
        if term <= tail * 1e-17 {
            break;
        }
    }
    tail
}

fn ln_factorial(n: u64) -> f64 {
    if n < 100 {
        return (1..=n).map(|factor| (factor as f64).ln()).sum();
    }
    // Stirling's series, whose next term is below 10^-8 from here on.
    let n = n as f64;
    n * n.ln() - n + (TAU * n).ln() / 2.0 + 1.0 / (12.0 * n)
}

/// The logarithm of `(x - 1)!`, for any `x` above 0.
pub(super) fn ln_gamma(x: f64) -> f64 {
    // Stirling's series again, which is accurate only for a large enough number.
    if x < 12.0 {
        return ln_gamma(x + 1.0) - x.ln();
    }
    (x - 0.5) * x.ln() - x + TAU.ln() / 2.0 + 1.0 / (12.0 * x) - 1.0 / (360.0 * x.powi(3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fairness::FALSE_ALARMS;

    /// The chance of each count, by tossing one coin after another.
    fn distribution(trials: usize, chance: f64) -> Vec<f64> {
        let mut chances = vec![0.0; trials + 1];
        chances[0] = 1.0;
        for _ in 0..trials {
            for hits in (0..=trials).rev() {
                let before = if hits > 0 { chances[hits - 1] } else { 0.0 };
                chances[hits] = chances[hits] * (1.0 - chance) + before * chance;
            }
        }
        chances
    }

    #[test]
    fn the_test_matches_summed_tails_and_keeps_its_false_alarm_rate() {
        for (trials, chance) in [(1, 0.5), (30, 1.0 / 6.0), (2000, 0.01279), (2000, 1.0 / 9.0)] {
            let chances = distribution(trials, chance);
            let mut false_alarms = 0.0;
            for hits in 0..=trials {
                let tails =
                    [&chances[..=hits], &chances[hits..]].map(|tail| tail.iter().sum::<f64>());
                let expected = (2.0 * tails[0].min(tails[1])).min(1.0);
                let p_value = binomial_test(hits as u64, trials as u64, chance);
                assert!(
                    (p_value - expected).abs() <= expected * 1e-6 + 1e-290,
                    "{hits} of {trials}"
                );
                false_alarms += if p_value < FALSE_ALARMS { chances[hits] } else { 0.0 };
            }
            assert!(false_alarms <= FALSE_ALARMS);
        }
    }
}
