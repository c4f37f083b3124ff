//! Exact counts, and the bits of the integers that stand for sets.

use std::iter::from_fn;

/// The ways to choose `k` of `n` things, for `n` up to two decks' worth.
pub(crate) fn binomial(n: usize, k: usize) -> u128 {
    if k > n {
        return 0;
    }
    (0..k).fold(1, |ways, taken| ways * (n - taken) as u128 / (taken + 1) as u128)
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
    let half = |mut bits: u64, offset: usize| {
        from_fn(move || {
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits.checked_sub(1)?;
            Some(offset + lowest)
        })
    };
    half(bits as u64, 0).chain(half((bits >> 64) as u64, 64))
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
