//! Exact counts, and the bits of the integers that stand for sets.

use std::iter::successors;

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
pub(crate) fn ones(bits: u128) -> impl Iterator<Item = usize> + Clone {
    let if_any = |bits: u128| (bits != 0).then_some(bits);
    successors(if_any(bits), move |bits| if_any(bits & (bits - 1)))
        .map(|bits| bits.trailing_zeros() as usize)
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
