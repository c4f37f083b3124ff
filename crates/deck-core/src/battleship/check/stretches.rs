//! A row may have any number of slots, so a long one is watched a stretch at a time.

use crate::fairness::Share;

/// A longer row is cut into this many stretches.
pub(super) const MOST_STRETCHES: u64 = 64;

/// A run of whole numbers, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The lowest.
    pub first: u64,
    /// The highest.
    pub last: u64,
}

/// How often a number that should be any of `first..end` fell in each stretch of those.
#[derive(Clone, Debug)]
pub(super) struct Stretches {
    first: u64,
    end: u64,
    width: u64,
    counts: Vec<u64>,
}

impl Stretches {
    pub fn new(first: u64, end: u64) -> Stretches {
        let size = end.saturating_sub(first);
        let width = size.div_ceil(MOST_STRETCHES).max(1);
        Stretches { first, end, width, counts: vec![0; size.div_ceil(width) as usize] }
    }

    pub fn add(&mut self, number: u64) {
        self.counts[((number - self.first) / self.width) as usize] += 1;
    }

    /// An event for each stretch. The last may be shorter than the others.
    pub fn shares<E>(&self, event: impl Fn(Stretch) -> E) -> Vec<Share<E>> {
        let trials = self.counts.iter().sum();
        let mut shares = Vec::new();
        for (index, &hits) in (0..).zip(&self.counts) {
            let first = self.first + index * self.width;
            let size = self.width.min(self.end - first);
            let chance = size as f64 / (self.end - self.first) as f64;
            let stretch = Stretch { first, last: first + (size - 1) };
            shares.push(Share::new(event(stretch), hits, trials, chance));
        }
        shares
    }
}
