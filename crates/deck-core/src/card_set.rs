use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::{Card, Rank, Suit};

/// The thirteen lowest bits: one for each rank of a suit.
const ONE_SUIT: u64 = (1 << 13) - 1;

/// A set of cards in one integer, where a card's bit is at its [`index`](Card::index). It is
/// always in order.
///
/// ```
/// use deck_core::{Card, CardSet, Rank, Suit};
///
/// let spades = CardSet::of_suit(Suit::Spades);
/// let aces = CardSet::of_rank(Rank::Ace);
/// assert_eq!((spades | aces).len(), 16);
/// assert_eq!((spades - aces).len(), 12);
/// assert_eq!(spades & aces, Card::new(Rank::Ace, Suit::Spades).into());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: CardSet = CardSet(0);
    /// The 52 cards.
    pub const STANDARD: CardSet = CardSet((1 << 52) - 1);
    /// The 52 cards and both jokers.
    pub const WITH_JOKERS: CardSet = CardSet((1 << 54) - 1);

    /// The thirteen cards of a suit.
    pub const fn of_suit(suit: Suit) -> CardSet {
        CardSet(ONE_SUIT << (13 * suit as u8))
    }

    /// The four cards of a rank.
    pub const fn of_rank(rank: Rank) -> CardSet {
        const FOUR_TWOS: u64 = 1 | (1 << 13) | (1 << 26) | (1 << 39);
        CardSet(FOUR_TWOS << rank as u8)
    }

    /// How many cards the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no card.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this card.
    pub const fn contains(self, card: Card) -> bool {
        self.0 & (1 << card.index()) != 0
    }

    /// Adds a card, and says whether it was new.
    pub const fn insert(&mut self, card: Card) -> bool {
        let is_new = !self.contains(card);
        self.0 |= 1 << card.index();
        is_new
    }

    /// Takes a card out, and says whether it was there.
    pub const fn remove(&mut self, card: Card) -> bool {
        let was_there = self.contains(card);
        self.0 &= !(1 << card.index());
        was_there
    }

    /// The cards in order.
    pub const fn iter(self) -> Cards {
        Cards(self)
    }

    /// Takes out the lowest card, and gives it as a set of one. An empty set gives an empty set.
    pub(crate) const fn take_lowest(&mut self) -> CardSet {
        // Subtracting 1 changes the lowest bit that is set, and none above it.
        let others = self.0 & self.0.wrapping_sub(1);
        let lowest = self.0 - others;
        self.0 = others;
        CardSet(lowest)
    }

    /// The cards of a suit whose [`holding`](Self::holding) is this.
    pub(crate) const fn of_holding(suit: Suit, holding: usize) -> CardSet {
        CardSet((holding as u64) << (13 * suit as u8))
    }

    /// One suit's cards as a number of 13 bits, from bit 0 for the two up to bit 12 for the ace.
    pub const fn holding(self, suit: Suit) -> usize {
        ((self.0 >> (13 * suit as u8)) & ONE_SUIT) as usize
    }
}

impl BitOr for CardSet {
    type Output = CardSet;
    fn bitor(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = CardSet;
    fn bitand(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = CardSet;
    fn sub(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }
}

impl BitOrAssign for CardSet {
    fn bitor_assign(&mut self, other: CardSet) {
        *self = *self | other;
    }
}

impl SubAssign for CardSet {
    fn sub_assign(&mut self, other: CardSet) {
        *self = *self - other;
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> CardSet {
        CardSet(1 << card.index())
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        let mut set = CardSet::EMPTY;
        for card in cards {
            set.insert(card);
        }
        set
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The cards of a [`CardSet`], in order.
#[derive(Clone, Debug)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let CardSet(bits) = self.0;
        if bits == 0 {
            return None;
        }
        self.0.take_lowest();
        Some(Card::from_index(bits.trailing_zeros() as usize))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Cards {
    fn next_back(&mut self) -> Option<Card> {
        let CardSet(bits) = self.0;
        let highest = Card::from_index(bits.checked_ilog2()? as usize);
        self.0.remove(highest);
        Some(highest)
    }
}

impl ExactSizeIterator for Cards {}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use itertools::assert_equal;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn cards() -> impl Strategy<Value = BTreeSet<Card>> {
        prop::collection::btree_set((0..54usize).prop_map(Card::from_index), 0..40)
    }

    proptest! {
        #![proptest_config(seeded())]
        #[test]
        fn it_agrees_with_the_standard_set(some in cards(), others in cards()) {
            let some_bits: CardSet = some.iter().copied().collect();
            let other_bits: CardSet = others.iter().copied().collect();
            assert_equal(some_bits | other_bits, &some | &others);
            assert_equal(some_bits & other_bits, &some & &others);
            assert_equal(some_bits - other_bits, &some - &others);
            assert_equal(some_bits.iter().rev(), some.iter().rev().copied());
            prop_assert_eq!(some_bits.len(), some.len());
        }
    }
}
