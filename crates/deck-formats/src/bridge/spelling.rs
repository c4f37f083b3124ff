//! How the writers spell hands, numbers and vulnerabilities.

use deck_core::bridge::Vulnerability;
use deck_core::{CardSet, Rank, Suit};

use crate::padded::{Padded, Pen};

/// Thirteen cards, and a mark or a dot for each suit.
const HAND_BYTES: usize = 17;

/// For each of the 8,192 holdings in a suit, its ranks from the top.
static RANKS: [Padded<16>; 8192] = {
    let mut table = [Padded::EMPTY; 8192];
    let mut holding = 1;
    while holding < table.len() {
        // A holding is a smaller one, already in the table, and then its lowest card.
        let lowest = Rank::ALL[holding.trailing_zeros() as usize];
        let without_lowest = holding & (holding - 1);
        table[holding] = table[without_lowest].and(lowest.letter() as u8);
        holding += 1;
    }
    table
};

/// Appends a hand's suits, each after its own mark. An unknown hand is left out.
pub(super) fn write_marked(hand: CardSet, marks: [u8; 4], out: &mut Vec<u8>) {
    if hand.is_empty() {
        return;
    }
    Pen::append::<16>(out, HAND_BYTES, |pen| {
        for (suit, mark) in Suit::ALL.into_iter().zip(marks) {
            pen.byte(mark);
            pen.text(&RANKS[hand.holding(suit)]);
        }
    });
}

/// Appends dotted hands, with a space after each but the last, which has `end`. An unknown hand
/// is a dash.
#[inline]
pub(super) fn write_dotted<const N: usize>(hands: [CardSet; N], end: u8, out: &mut Vec<u8>) {
    Pen::append::<16>(out, N * HAND_BYTES, |pen| {
        for (index, hand) in hands.into_iter().enumerate() {
            let after_hand = if index + 1 == N { end } else { b' ' };
            if hand.is_empty() {
                pen.byte(b'-');
                pen.byte(after_hand);
                continue;
            }
            for (suit, after) in Suit::ALL.into_iter().zip([b'.', b'.', b'.', after_hand]) {
                pen.text(&RANKS[hand.holding(suit)]);
                pen.byte(after);
            }
        }
    });
}

/// Appends a whole number. This is several times as quick as `write!`.
#[inline]
pub(super) fn write_number(number: u64, out: &mut Vec<u8>) {
    out.extend(itoa::Buffer::new().format(number).as_bytes());
}

/// A vulnerability as its `Display` gives it, without the cost of `write!`.
pub(super) fn vulnerability_name(vulnerability: Vulnerability) -> &'static str {
    ["None", "NS", "EW", "All"][vulnerability as usize]
}
