//! The fixed records that dealing machines read.
//!
//! They hold only cards. The first record is board 1, and the dealer and vulnerability are
//! those printed on the board that the cards go into.

use std::io::Write;

use deck_core::bridge::{Deal, Seat, in_order};
use deck_core::{CardSet, Error};

use super::Record;
use super::hands::write_marked;
use crate::invalid;

/// The bytes that the first PCs drew as ♠ ♥ ♦ ♣.
pub(super) const SUIT_MARKS: [u8; 4] = [6, 3, 4, 5];

/// A DUP file has two digits for the number of its boards.
pub const MOST_DUP_BOARDS: u64 = 99;

/// Appends a board to a BRI file.
pub fn write_bri(record: &Record, out: &mut Vec<u8>) {
    numbered_cards(&record.deal, out);
    out.extend([b' '; 32]);
    out.extend([0; 18]);
}

/// Appends a board to a DGE file.
pub fn write_dge(record: &Record, out: &mut Vec<u8>) {
    marked_suits(&record.deal, out);
    out.extend([0; 60]);
}

/// Appends a board to a DUP file that has this many `boards` in all.
///
/// # Errors
/// If that is more than [`MOST_DUP_BOARDS`].
pub fn write_dup(record: &Record, boards: u64, out: &mut Vec<u8>) -> Result<(), Error> {
    if boards > MOST_DUP_BOARDS {
        return Err(invalid(format!(
            "the boards are past the dup format's limit of {MOST_DUP_BOARDS}"
        )));
    }
    numbered_cards(&record.deal, out);
    marked_suits(&record.deal, out);
    let _ = write!(out, "YN1  0 {boards:02} ");
    Ok(())
}

/// Three hands as numbers from 01 (♠A) to 52 (♣2). West has the rest.
fn numbered_cards(deal: &Deal, out: &mut Vec<u8>) {
    for seat in [Seat::North, Seat::East, Seat::South] {
        let cards = in_order(CardSet::STANDARD);
        for (_, number) in cards.zip(1u8..).filter(|&(card, _)| deal.hand(seat).contains(card)) {
            out.extend([b'0' + number / 10, b'0' + number % 10]);
        }
    }
}

fn marked_suits(deal: &Deal, out: &mut Vec<u8>) {
    Seat::ALL.into_iter().for_each(|seat| write_marked(deal.hand(seat), SUIT_MARKS, out));
}
