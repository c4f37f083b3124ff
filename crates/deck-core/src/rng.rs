//! From random bits to exactly uniform choices.
//!
//! Every step here is part of a stored format (see FORMAT.md): a change to one would change the
//! deal that a stored seed gives.

use crate::Error;
use crate::long_list::front_after_swaps;
use crate::stream::Stream;
use crate::text::grouped;

/// The most numbers that [`Rng::choose`] takes, which keeps it under a gigabyte.
pub(crate) const MOST_CHOSEN: u64 = 10_000_000;

/// A list this short is quicker to write out in full than to shuffle in any cleverer way.
const SHORT_LIST: u64 = 256;

/// The source of one result's randomness, made by [`Seed::rng`](crate::Seed::rng).
///
/// Each method is exactly uniform, and gives the same answer on every platform and in
/// every release.
#[derive(Debug)]
pub struct Rng {
    stream: Stream,
}

impl Rng {
    /// The generator that takes its random words from this stream.
    pub(crate) fn new(stream: Stream) -> Rng {
        Rng { stream }
    }

    /// Puts `items` in random order, by Fisher and Yates's method: each place in turn takes one
    /// of the items that are not yet placed, all equally likely.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // The last item has nowhere else to go.
        let steps = items.len().saturating_sub(1);
        self.shuffle_front(items, steps);
    }

    /// Stops a shuffle once the first `count` items are in their places.
    ///
    /// Each step is as if it drew `self.below(unplaced.len())`. But a random word has far more
    /// bits than one such draw takes, so the steps of a [`Batch`] share one.
    #[inline]
    pub(crate) fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        assert!(count <= items.len());
        let left_at_the_end = items.len() - count;
        let mut unplaced = items;
        while unplaced.len() > left_at_the_end {
            let batch = Batch::starting_at(unplaced.len() as u64);
            let left_after_batch = left_at_the_end.max(unplaced.len() - batch.steps as usize);
            let mut word = self.fair_word(batch.outcomes);
            while unplaced.len() > left_after_batch {
                let (chosen, unused) = scale(word, unplaced.len() as u64);
                word = unused;
                // `chosen` is never past the last place, but saying so spares a check of the index.
                let last = unplaced.len() - 1;
                unplaced.swap(0, last.min(chosen as usize));
                unplaced = &mut unplaced[1..];
            }
        }
    }

    /// For each of the first `steps` places of a shuffle of `len` items, the place that it swaps
    /// with. These are the draws of [`Rng::shuffle_front`], for a list too long to be held.
    fn draw_swaps(&mut self, len: u64, steps: u64) -> Vec<u64> {
        let mut swaps = Vec::with_capacity(steps as usize);
        let mut first = 0;
        while first < steps {
            let batch = Batch::starting_at(len - first);
            let end = steps.min(first + batch.steps);
            let mut word = self.fair_word(batch.outcomes);
            for here in first..end {
                let (distance, unused) = scale(word, len - here);
                word = unused;
                swaps.push(here + distance);
            }
            first = end;
        }
        swaps
    }

    /// A number from 0 up to, and not including, `bound`.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "there is no number below 0 to draw");
        let (number, _unused) = scale(self.fair_word(bound), bound);
        number
    }

    /// One of `items`, each equally likely. There must be one.
    #[inline]
    pub(crate) fn one_of<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u64) as usize]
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
        // Either way, this shuffles the front of the list 0, 1, … m - 1.
        if m <= SHORT_LIST.max(2 * n) {
            let mut list: Vec<u64> = (0..m).collect();
            self.shuffle_front(&mut list, n as usize);
            list.truncate(n as usize);
            return Ok(list);
        }
        Ok(front_after_swaps(self.draw_swaps(m, n)))
    }

    /// Becomes the generator of the next result. That is quicker than asking the seed for
    /// it, and gives the same.
    #[inline]
    pub fn advance(&mut self) {
        self.stream.advance();
    }

    /// One of `items`, each as likely as its weight. The weights must add up to `total`.
    #[inline]
    pub(crate) fn weighted<T>(
        &mut self,
        total: u64,
        items: impl IntoIterator<Item = (T, u64)>,
    ) -> T {
        // As in a raffle, each item holds as many tickets as its weight.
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
        // Keeping only as many bits as the bound has makes at least every other try succeed.
        let mask = u128::MAX >> bound.leading_zeros();
        loop {
            let high = u128::from(self.stream.next());
            let low = u128::from(self.stream.next());
            let number = ((high << 64) | low) & mask;
            if number < bound {
                return number;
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
            let word = self.stream.next();
            let (_, fraction) = scale(word, bound);
            // The surplus is less than `bound`, so its slow division is seldom needed.
            if fraction >= bound || fraction >= surplus_words(bound) {
                return word;
            }
        }
    }
}

/// How many words are left over when all 2^64 are shared equally among `bound` answers.
#[inline]
fn surplus_words(bound: u64) -> u64 {
    // 2^64 itself does not fit in a word, but 2^64 - bound does, and has the same remainder.
    bound.wrapping_neg() % bound
}

/// Reads `word` as a fraction of 2^64 and multiplies it by `bound`. Gives the whole part, which
/// is below `bound`, and the fraction left over, which is a word again.
#[inline]
fn scale(word: u64, bound: u64) -> (u64, u64) {
    let product = u128::from(word) * u128::from(bound);
    ((product >> 64) as u64, product as u64)
}

/// Steps of a shuffle that share one random word (Brackett-Rozinsky and Lemire's method).
///
/// Drawing below 52, 51 and 50 is the same as drawing once below 52 × 51 × 50.
#[derive(Clone, Copy)]
struct Batch {
    steps: u64,
    /// The ways in which those steps can fall: the product of their bounds.
    outcomes: u64,
}

impl Batch {
    /// With this many outcomes at most, fewer than one word in 256 is passed over as surplus.
    const MOST_OUTCOMES: u64 = 1 << 56;

    /// The batch whose first step chooses among this many items.
    #[inline]
    fn starting_at(items: u64) -> Batch {
        if items < SMALL_BATCHES.len() as u64 {
            SMALL_BATCHES[items as usize]
        } else {
            Batch::work_out(items)
        }
    }

    /// Takes as many steps as will fit, and always one.
    const fn work_out(items: u64) -> Batch {
        let mut batch = Batch { steps: 1, outcomes: items };
        while batch.steps < items {
            let with_next_step = batch.outcomes.saturating_mul(items - batch.steps);
            if with_next_step > Batch::MOST_OUTCOMES {
                break;
            }
            batch = Batch { steps: batch.steps + 1, outcomes: with_next_step };
        }
        batch
    }
}

/// The batches that one or two decks of cards need, worked out by the compiler.
const SMALL_BATCHES: &[Batch; 128] = &{
    let mut batches = [Batch { steps: 0, outcomes: 0 }; 128];
    let mut items = 0;
    while items < batches.len() {
        batches[items] = Batch::work_out(items as u64);
        items += 1;
    }
    batches
};

#[cfg(test)]
mod tests;
