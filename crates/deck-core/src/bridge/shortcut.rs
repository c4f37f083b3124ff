//! A quick way to read hands as programs write them, with one ASCII letter for each rank.
//!
//! Each byte is looked up in a table, so the processor never has to guess where a suit ends.
//! Other text gives `None`, and goes to the full reader in `holding.rs`, which also finds the
//! faults. The rows for reading in `tests/bench` show the gain.

use super::{Deal, Seat};
use crate::{CardSet, Rank, Suit};

/// Thirteen ranks and three dots.
const DOTTED_HAND_BYTES: usize = 16;
/// Four hands, with a space between each and the next.
const DOTTED_DEAL_BYTES: usize = 4 * DOTTED_HAND_BYTES + 3;

/// For each byte that is a rank's letter, the four cards of that rank.
static CARDS_OF_RANK: [CardSet; 256] = {
    let mut table = [CardSet::EMPTY; 256];
    let mut index = 0;
    while index < Rank::ALL.len() {
        let rank = Rank::ALL[index];
        table[rank.letter() as usize] = CardSet::of_rank(rank);
        table[rank.letter().to_ascii_lowercase() as usize] = CardSet::of_rank(rank);
        index += 1;
    }
    table
};

/// For each byte that is a suit's letter, the thirteen cards of that suit.
static CARDS_OF_SUIT: [CardSet; 256] = {
    let mut table = [CardSet::EMPTY; 256];
    let mut index = 0;
    while index < Suit::ALL.len() {
        let suit = Suit::ALL[index];
        table[suit.letter() as usize] = CardSet::of_suit(suit);
        table[suit.letter().to_ascii_lowercase() as usize] = CardSet::of_suit(suit);
        index += 1;
    }
    table
};

/// The cards of a hand such as `AK72.Q543.T863.8`.
#[inline]
pub(super) fn dotted_hand(text: &[u8]) -> Option<CardSet> {
    const SUITS: [CardSet; 4] = [
        CardSet::of_suit(Suit::Spades),
        CardSet::of_suit(Suit::Hearts),
        CardSet::of_suit(Suit::Diamonds),
        CardSet::of_suit(Suit::Clubs),
    ];
    let mut cards = CardSet::EMPTY;
    let mut dots = 0;
    for &byte in text {
        cards |= CARDS_OF_RANK[usize::from(byte)] & SUITS[dots % 4];
        dots += usize::from(byte == b'.');
    }
    // A strange byte or a repeated rank adds no card, and so spoils this sum.
    let is_all_read = dots + cards.len() == text.len();
    if dots == 3 && is_all_read { Some(cards) } else { None }
}

/// The cards of a hand such as `SAK72HQ543DT863C8`.
#[inline]
pub(super) fn marked_hand(text: &[u8]) -> Option<CardSet> {
    let mut cards = CardSet::EMPTY;
    let mut suit = CardSet::EMPTY;
    let mut marks = 0;
    for &byte in text {
        let next_suit = CARDS_OF_SUIT[usize::from(byte)];
        let is_mark = !next_suit.is_empty();
        marks += usize::from(is_mark);
        // Unlike `if`, this asks the compiler to choose without a jump.
        suit = std::hint::select_unpredictable(is_mark, next_suit, suit);
        cards |= CARDS_OF_RANK[usize::from(byte)] & suit;
    }
    let is_all_read = marks + cards.len() == text.len();
    if is_all_read { Some(cards) } else { None }
}

/// The deal whose four dotted hands run clockwise from the `first` seat.
pub(super) fn dotted_deal(first: Seat, text: &[u8]) -> Option<Deal> {
    if text.len() != DOTTED_DEAL_BYTES {
        return None;
    }
    let mut hands = [CardSet::EMPTY; 4];
    let mut all_cards = CardSet::EMPTY;
    for (seat, chunk) in first.clockwise().into_iter().zip(text.chunks(DOTTED_HAND_BYTES + 1)) {
        let (hand, gap) = chunk.split_at(DOTTED_HAND_BYTES);
        if !matches!(gap, [] | [b' ']) {
            return None;
        }
        hands[seat as usize] = dotted_hand(hand)?;
        all_cards |= hands[seat as usize];
    }
    // Four hands of thirteen hold all 52 cards only if they share none.
    if all_cards == CardSet::STANDARD { Some(Deal(hands)) } else { None }
}
