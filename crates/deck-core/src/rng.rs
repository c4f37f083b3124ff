//! From random bits to exactly uniform choices. Every step here is part of format 1
//! (see the README): a change to one would change the deal that a stored seed gives.

use crate::Error;
use crate::hash::QuickMap;
use crate::stream::Stream;
use crate::text::grouped;

/// Draws share one word while their bounds multiply to no more than this.
const LARGEST_BATCH: u64 = 1 << 56;

/// The most numbers that [`Rng::choose`] takes, which keeps it under a gigabyte.
pub(crate) const MOST_CHOSEN: u64 = 10_000_000;

/// The source of one result's randomness, made by [`Seed::rng`](crate::Seed::rng).
///
/// Each method is exactly uniform, and gives the same answer on every platform and in
/// every release.
#[derive(Debug)]
pub struct Rng(pub(crate) Stream);

impl Rng {
    /// A number from 0 up to, and not including, `bound`.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "there is no number below 0 to draw");
        scale(self.fair_word(bound), bound).0
    }

    /// One of `items`, each equally likely. There must be one.
    #[inline]
    pub(crate) fn one_of<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u64) as usize]
    }

    /// Puts `items` in random order, by Fisher and Yates's method.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let mut draws = BatchedDraws::default();
        for here in 0..items.len().saturating_sub(1) {
            let unsettled = items.len() - here;
            let there = here + draws.below(unsettled as u64, self) as usize;
            items.swap(here, there);
        }
    }

    /// Stops a shuffle once the first `count` items are settled.
    #[inline]
    pub(crate) fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        assert!(count <= items.len());
        let mut draws = BatchedDraws::default();
        for here in 0..count {
            items.swap(here, here + draws.below((items.len() - here) as u64, self) as usize);
        }
    }

    /// `n` different numbers below `m`, in random order. Time and memory follow `n` alone.
    ///
    /// # Errors
    /// If `n` is more than `m`, or more than 10,000,000.
    pub fn choose(&mut self, n: u64, m: u64) -> Result<Vec<u64>, Error> {
        if n > m {
            return Err(Error::impossible(format!(
                "there are not {n} different numbers below {m}"
            )));
        }
        if n > MOST_CHOSEN {
            return Err(Error::limit(format!("{n} is past the limit of {}", grouped(MOST_CHOSEN))));
        }
        // This shuffles the front of the list 0, 1, … m - 1. Drawing all the swaps first lets
        // the processor fetch memory for several at once.
        let mut draws = BatchedDraws::default();
        let swaps: Vec<u64> = (0..n).map(|here| here + draws.below(m - here, self)).collect();
        // Behind the front, only the places that a swap has touched are stored.
        let mut front: Vec<u64> = (0..n).collect();
        let mut behind = QuickMap::default();
        behind.reserve(n.min(m - n) as usize);
        for (here, there) in swaps.into_iter().enumerate() {
            if there < n {
                front.swap(here, there as usize);
            } else {
                let chosen = &mut front[here];
                *chosen = behind.insert(there, *chosen).unwrap_or(there);
            }
        }
        Ok(front)
    }

    /// Becomes the generator of the next result. That is quicker than asking the seed for
    /// it, and gives the same.
    #[inline]
    pub fn advance(&mut self) {
        self.0.advance();
    }

    /// One of `items`, each as likely as its weight. The weights must add up to `total`.
    #[inline]
    pub(crate) fn weighted<T>(
        &mut self,
        total: u64,
        items: impl IntoIterator<Item = (T, u64)>,
    ) -> T {
        let mut ticket = self.below(total);
        for (item, weight) in items {
            if ticket < weight {
                return item;
            }
            ticket -= weight;
        }
        unreachable!("the weights add up to less than their total")
    }

    /// Like [`below`](Self::below), for counts that outgrow 64 bits.
    pub(crate) fn below_wide(&mut self, bound: u128) -> u128 {
        let mask = u128::MAX >> bound.leading_zeros();
        loop {
            let wide = u128::from(self.0.next()) << 64 | u128::from(self.0.next());
            if wide & mask < bound {
                return wide & mask;
            }
        }
    }

    /// A word that [`scale`] turns into a number below `bound` with no bias.
    ///
    /// 2^64 words cannot be shared equally among `bound` answers, so the surplus words are
    /// passed over (Lemire's method). Fewer than half ever are, so the loop soon ends.
    #[inline]
    fn fair_word(&mut self, bound: u64) -> u64 {
        loop {
            let word = self.0.next();
            let (_, fraction) = scale(word, bound);
            // The first test nearly always passes, and spares the second its division.
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return word;
            }
        }
    }
}

/// Draws below n, then below n - 1, and so on: what a shuffle needs.
///
/// A word has far more bits than one such draw takes, so several share one fair draw below
/// the product of their bounds (Brackett-Rozinsky and Lemire's batched method).
#[derive(Default)]
struct BatchedDraws {
    word: u64,
    draws_left: u64,
}

impl BatchedDraws {
    /// Each `bound` must be one less than the one before.
    #[inline]
    fn below(&mut self, bound: u64, rng: &mut Rng) -> u64 {
        if self.draws_left == 0 {
            let (size, product) =
                if bound < 128 { SMALL_BATCHES[bound as usize] } else { batch(bound) };
            *self = BatchedDraws { word: rng.fair_word(product), draws_left: size };
        }
        let (drawn, rest) = scale(self.word, bound);
        *self = BatchedDraws { word: rest, draws_left: self.draws_left - 1 };
        drawn
    }
}

/// How many of the bounds from `first` downwards share a word, and their product.
const fn batch(first: u64) -> (u64, u64) {
    let (mut size, mut product) = (1, first);
    while size < first && product.saturating_mul(first - size) <= LARGEST_BATCH {
        product *= first - size;
        size += 1;
    }
    (size, product)
}

/// The batches that decks of cards need, worked out by the compiler.
static SMALL_BATCHES: [(u64, u64); 128] = {
    let (mut batches, mut first) = ([(0, 0); 128], 0);
    while first < batches.len() {
        batches[first] = batch(first as u64);
        first += 1;
    }
    batches
};

/// Reads `word` as a fraction of 2^64 and multiplies it by `bound`: the whole part, and
/// the fraction left over.
#[inline]
fn scale(word: u64, bound: u64) -> (u64, u64) {
    let product = u128::from(word) * u128::from(bound);
    ((product >> 64) as u64, product as u64)
}

#[cfg(test)]
mod tests;
