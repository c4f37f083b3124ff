//! What bridge players say about a hand: its points, its shape and its ranks.

use std::cmp::Reverse;
use std::iter::successors;

use itertools::iproduct;

use crate::{Card, CardSet, Rank, Suit};

/// The lengths of the spades, hearts, diamonds and clubs.
pub(super) type Shape = [u8; 4];

/// How many shapes thirteen cards can have.
pub(super) const SHAPES: usize = 560;

/// The points in four aces, four kings, four queens and a jack.
pub(super) const MOST_POINTS: u32 = 37;

/// The length of a table with an entry for each point count.
pub(super) const POINT_COUNTS: usize = MOST_POINTS as usize + 1;

/// The cards that carry points, worth 1, 2, 3 and 4.
pub(super) const HONOURS: [Rank; 4] = [Rank::Jack, Rank::Queen, Rank::King, Rank::Ace];

/// High-card points: 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack.
#[inline]
pub fn points(cards: CardSet) -> u32 {
    /// The points in a suit, by its top four bits: from bit 0 for the jack to bit 3 for the ace.
    const BY_HONOURS_HELD: [u32; 16] = [0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10];
    let mut points = 0;
    for suit in Suit::ALL {
        let honours = cards.holding(suit) >> Rank::Jack as usize;
        points += BY_HONOURS_HELD[honours];
    }
    points
}

/// The length of each holding. Not every processor can count bits, so a program that must run on
/// them all is quicker to look it up.
static LENGTHS: [u8; 1 << 13] = {
    let mut lengths = [0; 1 << 13];
    let mut holding = 0;
    while holding < lengths.len() {
        lengths[holding] = holding.count_ones() as u8;
        holding += 1;
    }
    lengths
};

/// How many cards there are in a suit.
#[inline]
pub(super) fn length(cards: CardSet, suit: Suit) -> u8 {
    LENGTHS[cards.holding(suit)]
}

/// How many cards there are in each suit.
#[inline]
pub(super) fn shape(cards: CardSet) -> Shape {
    Suit::ALL.map(|suit| length(cards, suit))
}

/// A shape with its longest suit first, whichever that is.
pub(super) fn pattern(mut shape: Shape) -> Shape {
    shape.sort_by_key(|&length| Reverse(length));
    shape
}

/// Every shape of thirteen cards, in dictionary order.
pub(super) fn all_shapes() -> impl Iterator<Item = Shape> {
    iproduct!(0..=13, 0..=13, 0..=13).filter_map(|(spades, hearts, diamonds)| {
        let clubs = 13_u8.checked_sub(spades + hearts + diamonds)?;
        Some([spades, hearts, diamonds, clubs])
    })
}

/// The holdings of a suit that have all its `named` cards, and otherwise only `free` ones.
pub(super) fn holdings(suit: Suit, named: CardSet, free: CardSet) -> impl Iterator<Item = usize> {
    let named = named.holding(suit);
    let free = free.holding(suit);
    // Taking 1 away and keeping only the free cards steps down through every set of them.
    let subsets = successors(Some(free), move |subset| Some(subset.checked_sub(1)? & free));
    subsets.map(move |subset| subset | named)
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
