//! The plain deal.

use super::Deal;
use crate::{Card, CardSet, Rng};

/// The deck in order. Each card is a set of one, ready to be added to a hand.
pub(super) const SINGLE_CARDS: [CardSet; 52] = {
    let mut cards = [CardSet::EMPTY; 52];
    let mut index = 0;
    while index < cards.len() {
        cards[index].insert(Card::from_index(index));
        index += 1;
    }
    cards
};

/// Shuffles, and gives each seat in turn thirteen cards from the top.
#[inline]
pub(super) fn shuffle_and_deal(rng: &mut Rng) -> Deal {
    let mut deck = SINGLE_CARDS;
    // West takes whatever is left, so the order of the last thirteen does not matter.
    rng.shuffle_front(&mut deck, 39);
    let north = gather(&deck[..13]);
    let east = gather(&deck[13..26]);
    let south = gather(&deck[26..39]);
    let west = CardSet::STANDARD - north - east - south;
    Deal([north, east, south, west])
}

/// All the cards of some sets, as one set.
#[inline]
pub(super) fn gather(sets: &[CardSet]) -> CardSet {
    let mut all = CardSet::EMPTY;
    for &set in sets {
        all |= set;
    }
    all
}

/// Fills a pile with the cards of a set, in order, each as a set of one.
#[inline]
pub(super) fn lay_out(mut cards: CardSet, pile: &mut [CardSet]) {
    for slot in pile {
        *slot = cards.take_lowest();
    }
}
