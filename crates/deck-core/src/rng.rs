//! From random bits to exactly uniform choices. Every step here is part of format 1
//! (see the README): a change to one would change the deal that a stored seed gives.

use crate::Error;
use crate::hash::QuickMap;
use crate::text::grouped;
use crate::words::Words;

/// Draws share one word while their bounds multiply to no more than this.
const LARGEST_BATCH: u64 = 1 << 56;

/// The most numbers that [`Rng::choose`] takes, which keeps it under a gigabyte.
pub(crate) const MOST_CHOSEN: u64 = 10_000_000;

/// The source of one result's randomness, made by [`Seed::rng`](crate::Seed::rng).
///
/// Each method is exactly uniform, and gives the same answer on every platform and in
/// every release.
#[derive(Debug)]
pub struct Rng(pub(crate) Words);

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
        self.shuffle_front(items, items.len().saturating_sub(1));
    }

    /// Stops a shuffle once the first `count` items are settled.
    #[inline]
    pub(crate) fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        assert!(count <= items.len());
        self.swaps(items.len() as u64, count as u64, |here, there| {
            items.swap(here as usize, there as usize)
        });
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
        // This shuffles the front of the list 0, 1, … m - 1. Behind the front, only
        // the places that a swap has touched are stored.
        let mut front: Vec<u64> = (0..n).collect();
        let mut behind = QuickMap::default();
        behind.reserve(n.min(m - n) as usize);
        self.swaps(m, n, |here, there| {
            if there < n {
                front.swap(here as usize, there as usize);
            } else {
                let chosen = &mut front[here as usize];
                *chosen = behind.insert(there, *chosen).unwrap_or(there);
            }
        });
        Ok(front)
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

    /// The first `steps` steps of Fisher-Yates on `len` items: each place in turn, and a
    /// place from there on to swap it with.
    ///
    /// A word has far more bits than one step needs, so several steps share one fair draw
    /// below the product of their bounds (Brackett-Rozinsky and Lemire's batched method).
    #[inline]
    fn swaps(&mut self, len: u64, steps: u64, mut swap: impl FnMut(u64, u64)) {
        let mut here = 0;
        while here < steps {
            let bound = len - here;
            let (size, product) =
                if bound < 128 { SMALL_BATCHES[bound as usize] } else { batch(bound) };
            let end = steps.min(here + size);
            let mut word = self.fair_word(product);
            while here < end {
                let offset;
                (offset, word) = scale(word, len - here);
                swap(here, here + offset);
                here += 1;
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
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::Seed;
    use crate::testing::is_uniform;

    /// Format 1's shuffle with no tricks: one draw a batch, taken apart by division.
    fn plain_shuffle(rng: &mut Rng, len: u64) -> Vec<u64> {
        let mut items = (0..len).collect_vec();
        let mut batches: Vec<Vec<u64>> = Vec::new();
        for bound in (2..=len).rev() {
            match batches.last_mut() {
                Some(batch) if batch.iter().product::<u64>() <= (1 << 56) / bound => {
                    batch.push(bound)
                }
                _ => batches.push(vec![bound]),
            }
        }
        for batch in batches {
            let mut product = batch.iter().product();
            let mut drawn = rng.below(product);
            for bound in batch {
                product /= bound;
                items.swap((len - bound) as usize, (len - bound + drawn / product) as usize);
                drawn %= product;
            }
        }
        items
    }

    #[test]
    fn batching_and_the_sparse_list_match_the_plain_shuffle() {
        for (len, number) in (0..140).chain([16_385]).cartesian_product(1..40) {
            let rng = || Seed::from(1).rng(number);
            let (mut items, plain) = ((0..len).collect_vec(), plain_shuffle(&mut rng(), len));
            rng().shuffle(&mut items);
            assert_eq!(items, plain);
            let n = len.min(number * 3);
            assert_eq!(rng().choose(n, len).unwrap(), plain[..n as usize]);
        }
    }

    #[test]
    fn the_bounded_draw_is_uniform_where_the_shortcuts_are_not() {
        let bound = 3 << 62;
        let cell = |drawn: u64| (drawn >> 62, drawn % 3);
        assert!(is_uniform(9, |rng| cell(rng.below(bound))));
        assert!(!is_uniform(9, |rng| cell(rng.0.next() % bound)));
        assert!(!is_uniform(9, |rng| cell(scale(rng.0.next(), bound).0)));
        assert!(is_uniform(9, |rng| cell(rng.choose(1, bound).unwrap()[0])));
        assert!(is_uniform(3, |rng| rng.below_wide(3 << 126) >> 126));
        assert!(is_uniform(5, |rng| rng.below_wide(5)));
    }

    #[test]
    fn every_order_is_equally_likely_unless_cards_swap_with_any_place() {
        assert!(is_uniform(120, |rng| {
            let mut items = [0, 1, 2, 3, 4];
            rng.shuffle(&mut items);
            items
        }));
        assert!(!is_uniform(120, |rng| {
            let mut items = [0, 1, 2, 3, 4];
            (0..5).for_each(|here| items.swap(here, rng.below(5) as usize));
            items
        }));
    }

    #[test]
    fn every_choice_is_equally_likely_unless_a_clash_takes_the_next_free_number() {
        assert!(is_uniform(120, |rng| rng.choose(3, 6).unwrap()));
        assert!(is_uniform(24, |rng| rng.choose(4, 4).unwrap()));
        assert!(!is_uniform(120, |rng| {
            let mut chosen = Vec::new();
            for _ in 0..3 {
                let from = rng.below(6);
                chosen.extend((from..).map(|next| next % 6).find(|next| !chosen.contains(next)));
            }
            chosen
        }));
    }

    #[test]
    fn choices_at_the_edges() {
        let mut rng = Seed::from(1).rng(1);
        assert_eq!(rng.choose(0, 0), Ok(vec![]));
        assert!(rng.choose(1000, u64::MAX).unwrap().iter().all_unique());
        assert!(rng.choose(3, 2).is_err());
        assert!(rng.choose(MOST_CHOSEN + 1, u64::MAX).is_err());
    }
}
