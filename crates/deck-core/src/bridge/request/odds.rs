//! How many deals fit: counted where that is possible, and otherwise estimated.

use super::method::Method;
use crate::bridge::plan::Plan;
use crate::bridge::{Answers, Deal, Dealer, Expr};
use crate::{Error, Rng};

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

/// How likely something is, in the deals that fit a request.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chance {
    /// From 0 to 1.
    pub probability: f64,
    /// For an estimate, Wilson's 95% interval.
    pub interval: Option<[f64; 2]>,
}

impl Chance {
    /// The chance of something that happened in `hits` of so many `deals`. There is no estimate
    /// from no deals, or from more hits than deals.
    pub fn estimate(hits: u64, deals: u64) -> Option<Chance> {
        if deals == 0 || hits > deals {
            return None;
        }
        let probability = hits as f64 / deals as f64;
        Some(Chance { probability, interval: Some(wilson(hits as f64, deals as f64)) })
    }
}

impl Dealer {
    /// Exactly how likely `event` is to hold in a deal from this dealer, if that can be counted.
    pub fn chance(&self, event: &Expr) -> Option<Chance> {
        let deals = self.count().filter(|&deals| deals > 0)?;
        let hits = match self.count_with(event.clone()) {
            Some(hits) => hits,
            // "One or the other" is often easier to count as "not neither".
            None => deals - self.count_with(event.clone().negated().ok()?)?,
        };
        Some(Chance { probability: hits as f64 / deals as f64, interval: None })
    }

    /// How many deals fit the request and one more condition, if they can be counted.
    fn count_with(&self, condition: Expr) -> Option<u128> {
        let mut conditions = match &self.request {
            Some(request) => request.whole.clone(),
            None => Vec::new(),
        };
        conditions.push(condition);
        Plan::count(&conditions)
    }

    /// Draws a deal that fits all that can be counted, and says whether it fits the rest.
    ///
    /// # Panics
    /// If a condition counts tricks, which takes [`Dealer::trial_with`].
    pub fn trial(&self, rng: &mut Rng) -> bool {
        self.trial_with(rng, &mut Answers::default()).expect("tricks need trial_with")
    }

    /// A [trial](Self::trial) of conditions which may count tricks.
    ///
    /// # Errors
    /// If the solver gives up, or one is needed and there is none.
    pub fn trial_with(&self, rng: &mut Rng, answers: &mut Answers) -> Result<bool, Error> {
        let Some(request) = &self.request else { return Ok(true) };
        match &request.method {
            Method::FirstWay(first_way, _) => {
                let deal = first_way.counted.draw(rng);
                Ok(first_way.first_misfit(&deal).is_none())
            }
            Method::Planned(plan) => plan.trial(rng, answers),
        }
    }

    /// The odds, going by how many [trials](Self::trial) were hits. There is no estimate from
    /// no trials, or from more hits than trials.
    pub fn estimate(&self, hits: u64, trials: u64) -> Option<Odds> {
        let chance = Chance::estimate(hits, trials)?;
        let candidates = match &self.request {
            Some(request) => request.counted().deals(),
            None => Deal::total(),
        };
        // This is candidates × hits ÷ trials, rounded up, in two parts so that nothing overflows.
        let hits = u128::from(hits);
        let trials = u128::from(trials);
        let deals = candidates / trials * hits + (candidates % trials * hits).div_ceil(trials);

        let chance_of_candidate = Odds::exact(candidates).probability();
        let interval = chance.interval?.map(|share| share * chance_of_candidate);
        Some(Odds { deals, interval: Some(interval) })
    }
}

/// Wilson's interval for a share, which holds up even with no hits at all.
fn wilson(hits: f64, trials: f64) -> [f64; 2] {
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    let middle = hits + Z * Z / 2.0;
    let low = (middle - spread) / (trials + Z * Z);
    let high = (middle + spread) / (trials + Z * Z);
    [low.clamp(0.0, 1.0), high.clamp(0.0, 1.0)]
}
