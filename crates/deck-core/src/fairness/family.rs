//! A test made of many events, each with an exactly known chance.

use super::binomial::binomial_test;
use super::share::Share;
use super::spread;
use super::test::{Evidence, FALSE_ALARMS, Test};

/// No count within this many standard deviations is rare enough for its p-value to be worth summing.
const UNREMARKABLE: f64 = 4.0;

/// A test that is ready to join a battery: a list of events of the kind `E`, with their counts.
///
/// Each event's trials must be independent. The events may depend on each other in any way.
#[derive(Clone, Debug)]
pub struct Family<E> {
    name: &'static str,
    shares: Vec<Share<E>>,
    /// The evidence of all the small gaps together, where that can be had. It is a ratio whose mean
    /// is at most 1 for a fair source, so 1 divided by it is a p-value.
    spread: Option<f64>,
}

impl<E: Copy> Family<E> {
    pub(crate) fn new(name: &'static str, shares: impl IntoIterator<Item = Share<E>>) -> Family<E> {
        Family { name, shares: Vec::new(), spread: None }.and(shares)
    }

    /// A family with a row for each thing in a shuffle, which says where that thing went.
    pub(crate) fn of_shuffle(name: &'static str, rows: &[Vec<Share<E>>]) -> Family<E> {
        Family { spread: Some(spread::evidence(rows)), ..Family::new(name, rows.concat()) }
    }

    /// Adds more events, but for those that could not have gone either way.
    pub(crate) fn and(mut self, shares: impl IntoIterator<Item = Share<E>>) -> Family<E> {
        for share in shares {
            if share.trials > 0 && share.chance > 0.0 && share.chance < 1.0 {
                self.shares.push(share);
            }
        }
        self
    }

    /// Adds a ratio with a mean of at most 1. The average of two such has that mean too.
    pub(crate) fn with_evidence(mut self, evidence: Option<f64>) -> Family<E> {
        self.spread = match (self.spread, evidence) {
            (Some(spread), Some(evidence)) => Some((spread + evidence) / 2.0),
            (spread, evidence) => spread.or(evidence),
        };
        self
    }

    /// The same family, with each event as `convert` puts it.
    pub fn map_events<F>(self, convert: impl Fn(E) -> F) -> Family<F> {
        let shares = self.shares.into_iter().map(|share| share.map_event(&convert)).collect();
        Family { name: self.name, shares, spread: self.spread }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.shares.is_empty()
    }

    /// There is none if no event could have gone either way.
    pub(super) fn test(&self) -> Option<Test<E>> {
        let mut furthest = *self.shares.first()?;
        let mut largest_surprise = 0.0;
        for share in &self.shares {
            let surprise = share.surprise().abs();
            if surprise > largest_surprise {
                furthest = *share;
                largest_surprise = surprise;
            }
        }

        let alone = self.p_value(&furthest);
        // The spread and the single events take half the risk each.
        let together = self.spread.map_or(f64::INFINITY, |spread| 2.0 / spread);
        let evidence = if together < alone && alone > FALSE_ALARMS {
            Evidence::Spread(furthest)
        } else {
            Evidence::Share(furthest)
        };
        Some(Test { name: self.name, p_value: alone.min(together), evidence })
    }

    /// The first event, with the fewest hits above its mean whose p-value is below `level`.
    pub(super) fn reach(&self, level: f64) -> Option<Share<E>> {
        let first = *self.shares.first()?;
        let mean = (first.chance * first.trials as f64).ceil() as u64;
        let mut shares = (mean..=first.trials).map(|hits| Share { hits, ..first });
        shares.find(|share| share.surprise() > UNREMARKABLE && self.p_value(share) < level)
    }

    /// Bonferroni's bound: with more events, each must be rarer.
    fn p_value(&self, share: &Share<E>) -> f64 {
        let looks = self.shares.len() * if self.spread.is_some() { 2 } else { 1 };
        binomial_test(share.hits, share.trials, share.chance) * looks as f64
    }
}
