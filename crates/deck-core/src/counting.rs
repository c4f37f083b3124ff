//! Exact counts, and the bits of the integers that stand for sets.

use std::iter::from_fn;

/// The ways to choose `k` of `n` things, for `n` up to two decks' worth.
pub(crate) fn binomial(n: usize, k: usize) -> u128 {
    if k > n {
        return 0;
    }
    // Each step turns "n choose taken" into "n choose taken + 1", so the division is exact.
    let mut ways = 1;
    for taken in 0..k {
        ways = ways * (n - taken) as u128 / (taken + 1) as u128;
    }
    ways
}

/// The ways to deal out cards into hands of the given sizes, with none left over.
pub(crate) fn multinomial(sizes: &[usize]) -> u128 {
    let mut cards = 0;
    let mut ways = 1;
    for &size in sizes {
        cards += size;
        ways *= binomial(cards, size);
    }
    ways
}

/// The positions of the bits that are set, lowest first.
#[inline]
pub(crate) fn ones(bits: u128) -> impl Iterator<Item = usize> + Clone {
    // Two halves, because a processor is much quicker at 64 bits than at 128.
    let low_half = ones_of_word(bits as u64, 0);
    let high_half = ones_of_word((bits >> 64) as u64, 64);
    low_half.chain(high_half)
}

/// The positions of the bits that are set, where the lowest bit has the position `first`.
#[inline]
fn ones_of_word(mut bits: u64, first: usize) -> impl Iterator<Item = usize> + Clone {
    from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        // Subtracting 1 changes the lowest bit that is set, and none above it.
        bits &= bits - 1;
        Some(first + lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_counts() {
        assert_eq!(binomial(52, 5), 2_598_960);
        assert_eq!(binomial(3, 4), 0);
        assert_eq!(multinomial(&[13; 4]), 53_644_737_765_488_792_839_237_440_000);
    }
}
