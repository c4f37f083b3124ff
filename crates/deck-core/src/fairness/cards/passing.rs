//! How the cards pass from one deal's hands to the next's.
//!
//! Whatever the deal before was, a fair deal gives these counts the same distribution. So each
//! deal is an independent trial, though it is compared with both its neighbours.

use itertools::iproduct;

use super::event::{CardEvent, Shares};
use crate::counting::{binomial, multinomial};
use crate::fairness::histogram::{Histogram, hypergeometric};
use crate::fairness::shape::DealShape;

/// How many holders, from the first, are watched.
const MOST_WATCHED: usize = 8;
/// With more cards, or more deals, the counts in [`matches()`] do not fit in 128 bits.
const MOST_CARDS_COUNTED: usize = 54;
const MOST_DEALS_COUNTED: f64 = 1e38;

#[derive(Clone, Debug)]
pub(super) struct Passing {
    /// Each card's holder in the deal before. It is empty until there is one.
    before: Vec<u8>,
    /// How many holders there are. The undealt cards count as one more.
    holders: usize,
    /// By the pile before, then by the pile now.
    passed: Vec<Vec<Histogram>>,
    /// By the number of players further round. A kitty stays where it is. It is empty if the fair
    /// chances cannot be counted.
    moved: Vec<Histogram>,
}

impl Passing {
    pub fn new(shape: &DealShape) -> Passing {
        let watched = shape.sizes.len().min(MOST_WATCHED);
        let holders = shape.sizes_with_rest().len();
        let can_count = holders <= MOST_WATCHED
            && shape.cards() <= MOST_CARDS_COUNTED
            && shape.ln_deals() <= MOST_DEALS_COUNTED.ln();
        Passing {
            before: Vec::new(),
            holders,
            passed: vec![vec![Histogram::default(); watched]; watched],
            moved: vec![Histogram::default(); if can_count { shape.players() } else { 0 }],
        }
    }

    /// Adds a deal, as the holder of each card.
    pub fn add(&mut self, holders: &[u8]) {
        if !self.before.is_empty() {
            self.compare_with_before(holders);
        }
        holders.clone_into(&mut self.before);
    }

    fn compare_with_before(&mut self, holders: &[u8]) {
        // The last row and column take all the holders that are not watched.
        let mut shared = [[0u16; MOST_WATCHED + 1]; MOST_WATCHED + 1];
        for (&from, &to) in self.before.iter().zip(holders) {
            shared[usize::from(from).min(MOST_WATCHED)][usize::from(to).min(MOST_WATCHED)] += 1;
        }
        for (histograms, counts) in self.passed.iter_mut().zip(&shared) {
            for (histogram, &count) in histograms.iter_mut().zip(counts) {
                histogram.add(count.into());
            }
        }
        let players = self.moved.len();
        for (step, histogram) in self.moved.iter_mut().enumerate() {
            let mut moved = 0;
            for (from, counts) in shared[..self.holders].iter().enumerate() {
                let to = if from < players { (from + step) % players } else { from };
                moved += counts[to];
            }
            histogram.add(moved.into());
        }
    }

    pub fn shares<HandEvent>(&self, shape: &DealShape) -> Shares<HandEvent> {
        let sizes = shape.sizes_with_rest();
        let mut shares = Vec::new();
        for (from, to) in iproduct!(0..self.passed.len(), 0..self.passed.len()) {
            let chances = hypergeometric(shape.cards() as u64, sizes[from], sizes[to]);
            let histogram = &self.passed[from][to];
            shares.extend(histogram.tails(&chances, |count| CardEvent::Passes(from, to, count)));
        }
        for (step, histogram) in self.moved.iter().enumerate() {
            shares.extend(
                histogram.tails(&matches(&sizes), |count| CardEvent::MoveRound(step, count)),
            );
        }
        shares
    }
}

/// The chance of each number of cards having the same holder as in some given deal, by inclusion
/// and exclusion. The terms overflow, but the sums fit, so wrapping round loses nothing.
fn matches(sizes: &[usize]) -> Vec<f64> {
    // ways[free]: choose all but `free` cards to stay with their holders, and deal the rest.
    let mut ways = vec![1u128];
    for &size in sizes {
        let mut next = vec![0u128; ways.len() + size];
        for (free, more) in iproduct!(0..ways.len(), 0..=size) {
            let choices = binomial(size, more) * binomial(free + more, more);
            next[free + more] = next[free + more].wrapping_add(ways[free].wrapping_mul(choices));
        }
        ways = next;
    }

    let cards = ways.len() - 1;
    let mut chances = Vec::new();
    for same in 0..=cards {
        // Subtracting the sum so far from each term makes the signs alternate.
        let mut deals = 0u128;
        for chosen in (same..=cards).rev() {
            let term = ways[cards - chosen].wrapping_mul(binomial(chosen, same));
            deals = term.wrapping_sub(deals);
        }
        chances.push(deals as f64 / multinomial(sizes) as f64);
    }
    chances
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn matches_agree_with_trying_every_order() {
        let holders = [0, 0, 0, 1, 1, 1, 2];
        let mut counts = [0.0; 8];
        for order in holders.into_iter().permutations(7) {
            counts[order.iter().zip(holders).filter(|(now, before)| **now == *before).count()] +=
                1.0;
        }
        for (chance, count) in matches(&[3, 3, 1]).into_iter().zip(counts) {
            assert!((chance - count / 5040.0).abs() < 1e-12);
        }
        let chances = matches(&[13; 4]);
        let mean: f64 =
            chances.iter().zip(0..).map(|(chance, same)| chance * f64::from(same)).sum();
        assert!((mean - 13.0).abs() < 1e-9 && (chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    }
}
