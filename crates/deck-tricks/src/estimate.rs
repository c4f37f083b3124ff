//! A mean, and how far it can be trusted.

/// The "rule of three": what never happened in n deals has, with 95% confidence, a chance of less
/// than 3 in n.
const UNSEEN_DEALS: f64 = 3.0;

/// A mean over a sample of deals.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The sample's mean.
    pub mean: f64,
    /// Student's 95% interval for the mean over all deals. If every deal gave the same value, it
    /// allows for any other in up to three deals of a sample this size.
    pub interval: [f64; 2],
    deals: u64,
}

impl Estimate {
    /// The results of a deal are too lumpy for fewer deals than this to settle anything.
    pub const FEWEST_DEALS: u64 = 30;

    /// From values and how many deals gave each, at least one in all. No deal could give a value
    /// outside the `limits`.
    pub(crate) fn new(values: impl Iterator<Item = (f64, u64)>, limits: [f64; 2]) -> Estimate {
        let values: Vec<_> = values.collect();
        let deals: u64 = values.iter().map(|(_, deals)| deals).sum();
        let [least, most] = limits;

        let mut sum = 0.0;
        for &(value, times) in &values {
            sum += value * times as f64;
        }
        let mean = sum / deals as f64;
        let mut squares = 0.0;
        for &(value, times) in &values {
            squares += (value - mean).powi(2) * times as f64;
        }
        let variance = squares / deals as f64;

        let interval = if variance == 0.0 {
            let unseen_share = (UNSEEN_DEALS / deals as f64).min(1.0);
            limits.map(|limit| mean + (limit - mean) * unseen_share)
        } else {
            let standard_error = (variance / (deals - 1) as f64).sqrt();
            let margin = student(deals - 1) * standard_error;
            [(mean - margin).max(least), (mean + margin).min(most)]
        };
        Estimate { mean, interval, deals }
    }

    /// Whether the sample shows that the true mean is not this value. That takes an interval
    /// that leaves it out, and at least [`Estimate::FEWEST_DEALS`].
    pub fn differs_from(&self, value: f64) -> bool {
        let [low, high] = self.interval;
        self.deals >= Estimate::FEWEST_DEALS && !(low..=high).contains(&value)
    }
}

/// How many standard errors lie on each side of a 95% interval, by Student's t distribution.
/// The first four figures are from its table, and a fitted curve gives the rest to within 0.005.
fn student(degrees_of_freedom: u64) -> f64 {
    let degrees = degrees_of_freedom as f64;
    match degrees_of_freedom {
        1..=4 => [12.706, 4.303, 3.182, 2.776][degrees_of_freedom as usize - 1],
        _ => 1.96 + 2.37 / degrees + 3.4 / (degrees * degrees),
    }
}

#[cfg(test)]
mod tests {
    use deck_core::Seed;

    use super::*;

    #[test]
    fn students_figures_are_those_of_the_tables() {
        for (degrees, figure) in [(1, 12.706), (5, 2.571), (7, 2.365), (30, 2.042), (999, 1.962)] {
            assert!((student(degrees) - figure).abs() < 0.005, "{degrees}");
        }
    }

    #[test]
    fn the_interval_holds_the_true_mean_nineteen_times_in_twenty() {
        const SWINGS: [f64; 8] = [-10.0, -2.0, 0.0, 0.0, 1.0, 1.0, 1.0, 9.0];
        let mut times_fooled = 0;
        for sample in 1..=4000 {
            let mut rng = Seed::from(1).rng(sample);
            let swings = (0..200).map(|_| (SWINGS[rng.below(8) as usize], 1));
            if Estimate::new(swings, [-24.0, 24.0]).differs_from(0.0) {
                times_fooled += 1;
            }
        }
        assert!((160..=240).contains(&times_fooled));
    }

    /// The estimate from so many deals that each gained one IMP.
    fn all_alike(deals: u64) -> Estimate {
        Estimate::new([(1.0, deals)].into_iter(), [-24.0, 24.0])
    }

    #[test]
    fn a_few_deals_that_agree_settle_nothing() {
        assert_eq!(all_alike(1).interval, [-24.0, 24.0]);
        assert!(!all_alike(50).differs_from(0.0) && all_alike(100).differs_from(0.0));
        assert!(!Estimate::new([(1.0, 9), (2.0, 1)].into_iter(), [-24.0, 24.0]).differs_from(0.0));
    }
}
