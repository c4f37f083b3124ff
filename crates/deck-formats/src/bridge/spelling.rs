//! The two ways to spell a hand: `AK72.Q543.T863.8` and `SAK72HQ543DT863C8`.

use deck_core::{CardSet, Rank, Suit};

use crate::padded::{Padded, Pen};

/// Thirteen cards, and a mark for each suit.
const HAND_BYTES: usize = 17;

/// For each of the 8,192 holdings in a suit, its ranks from the top.
static RANKS: [Padded<16>; 8192] = {
    let mut table = [Padded::EMPTY; 8192];
    let mut holding = 1;
    while holding < table.len() {
        // A holding is a smaller one, already in the table, and then its lowest card.
        let lowest = Rank::ALL[holding.trailing_zeros() as usize];
        table[holding] = table[holding & (holding - 1)].and(lowest.letter() as u8);
        holding += 1;
    }
    table
};

/// Appends a hand's suits, each after its own mark.
pub(super) fn write_marked(hand: CardSet, marks: [u8; 4], out: &mut Vec<u8>) {
    Pen::append::<16>(out, HAND_BYTES, |pen| {
        for (suit, mark) in Suit::ALL.into_iter().zip(marks) {
            pen.byte(mark);
            pen.text(&RANKS[hand.holding(suit)]);
        }
    });
}

/// Appends dotted hands, with a space after each but the last, which has `end`.
#[inline]
pub(super) fn write_dotted<const N: usize>(hands: [CardSet; N], end: u8, out: &mut Vec<u8>) {
    Pen::append::<16>(out, N * HAND_BYTES, |pen| {
        for (index, hand) in hands.into_iter().enumerate() {
            let last = if index + 1 == N { end } else { b' ' };
            for (suit, after) in Suit::ALL.into_iter().zip([b'.', b'.', b'.', last]) {
                pen.text(&RANKS[hand.holding(suit)]);
                pen.byte(after);
            }
        }
    });
}
