//! How many deals fit: counted where that is possible, and otherwise estimated.

use super::{Deal, Dealer};
use crate::Rng;

/// The standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;

/// How many deals fit a request.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Their number.
    pub deals: u128,
    /// For an estimate, Wilson's 95% interval for the probability.
    pub interval: Option<[f64; 2]>,
}

impl Odds {
    /// The odds when exactly this many deals fit, as [`Dealer::count`] tells.
    pub fn exact(deals: u128) -> Odds {
        Odds { deals, interval: None }
    }

    /// The chance that a plain deal fits.
    pub fn probability(&self) -> f64 {
        self.deals as f64 / Deal::total() as f64
    }
}

impl Dealer {
    /// Draws a deal that fits all that can be counted, and says whether it fits the rest.
    pub fn trial(&self, rng: &mut Rng) -> bool {
        self.described.first_misfit(&self.described.candidate(rng)).is_none()
    }

    /// The odds, going by how many [trials](Self::trial) were hits. There is no estimate from
    /// no trials, or from more hits than trials.
    pub fn estimate(&self, hits: u64, trials: u64) -> Option<Odds> {
        let candidates = self.described.candidates();
        (trials > 0 && hits <= trials).then(|| {
            let interval = wilson(hits as f64, trials as f64);
            let (hits, trials) = (u128::from(hits), u128::from(trials));
            Odds {
                deals: candidates / trials * hits + (candidates % trials * hits).div_ceil(trials),
                interval: Some(interval.map(|share| share * Odds::exact(candidates).probability())),
            }
        })
    }
}

/// Wilson's interval for a share, which holds up even with no hits at all.
fn wilson(hits: f64, trials: f64) -> [f64; 2] {
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    [-spread, spread]
        .map(|offset| ((hits + Z * Z / 2.0 + offset) / (trials + Z * Z)).clamp(0.0, 1.0))
}
