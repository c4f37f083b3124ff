//! What bridge players say about a hand: its points, its shape and its ranks.

use std::iter::successors;

use itertools::iproduct;

use crate::{Card, CardSet, Rank, Suit};

/// The lengths of the spades, hearts, diamonds and clubs.
pub(super) type Shape = [u8; 4];

/// The points in four aces, four kings, four queens and a jack.
pub(super) const MOST_POINTS: u32 = 37;

/// The length of a table with an entry for each point count.
pub(super) const POINT_COUNTS: usize = MOST_POINTS as usize + 1;

/// The cards that carry points, worth 1, 2, 3 and 4.
pub(super) const HONOURS: [Rank; 4] = [Rank::Jack, Rank::Queen, Rank::King, Rank::Ace];

/// High-card points: 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack.
pub fn points(cards: CardSet) -> u32 {
    const BY_HONOURS_HELD: [u32; 16] = [0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10];
    Suit::ALL.iter().map(|&suit| BY_HONOURS_HELD[cards.holding(suit) >> Rank::Jack as usize]).sum()
}

pub(super) fn shape(cards: CardSet) -> Shape {
    // Not every processor can count bits, so portable code is quicker to look them up.
    static LENGTHS: [u8; 1 << 13] = {
        let (mut lengths, mut holding) = ([0; 1 << 13], 0usize);
        while holding < lengths.len() {
            lengths[holding] = holding.count_ones() as u8;
            holding += 1;
        }
        lengths
    };
    Suit::ALL.map(|suit| LENGTHS[cards.holding(suit)])
}

/// A shape with its longest suit first, whichever that is.
pub(super) fn pattern(mut shape: Shape) -> Shape {
    shape.sort_by(|a, b| b.cmp(a));
    shape
}

/// The 560 shapes of thirteen cards, in dictionary order.
pub(super) fn all_shapes() -> impl Iterator<Item = Shape> {
    iproduct!(0..=13, 0..=13, 0..=13)
        .filter_map(|(s, h, d)| Some([s, h, d, 13u8.checked_sub(s + h + d)?]))
}

/// The holdings of a suit that have all its `named` cards, and otherwise only `free` ones.
pub(super) fn holdings(suit: Suit, named: CardSet, free: CardSet) -> impl Iterator<Item = usize> {
    let (named, free) = (named.holding(suit), free.holding(suit));
    // Taking 1 away and keeping only the free cards steps down through every set of them.
    successors(Some(free), move |some| Some(some.checked_sub(1)? & free))
        .map(move |some| some | named)
}

/// Cards as a bridge player lists them, from ♠A down to ♣2.
pub fn in_order(cards: CardSet) -> impl Iterator<Item = Card> {
    Suit::ALL.into_iter().flat_map(move |suit| (cards & CardSet::of_suit(suit)).iter().rev())
}

/// One suit's ranks from the top, such as `AK72`.
pub(super) fn ranks(cards: CardSet, suit: Suit) -> impl Iterator<Item = char> {
    let held = (cards & CardSet::of_suit(suit)).iter().rev();
    held.filter_map(|card| card.rank()).map(Rank::letter)
}
