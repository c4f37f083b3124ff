//! The fixed records that dealing machines read.
//!
//! They hold only cards. The first record is board 1, and the dealer and vulnerability are
//! those printed on the board that the cards go into.

use std::io::Write;

use deck_core::bridge::{Deal, Seat, in_order};
use deck_core::{Card, Error};

use super::Record;
use super::spelling::write_marked;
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

/// A card's number, from 1 for ♠A to 52 for ♣2.
pub(super) fn card_number(card: Card) -> u8 {
    // A card's index also runs from spades to clubs, but from the two up within each suit.
    let index = card.index() as u8;
    let cards_in_higher_suits = index / 13 * 13;
    cards_in_higher_suits + 13 - index % 13
}

/// Appends three hands, each card as two digits. West has the rest.
fn numbered_cards(deal: &Deal, out: &mut Vec<u8>) {
    for seat in [Seat::North, Seat::East, Seat::South] {
        for card in in_order(deal.hand(seat)) {
            let number = card_number(card);
            out.extend([b'0' + number / 10, b'0' + number % 10]);
        }
    }
}

/// Appends four hands, each suit after its mark.
fn marked_suits(deal: &Deal, out: &mut Vec<u8>) {
    for seat in Seat::ALL {
        write_marked(deal.hand(seat), SUIT_MARKS, out);
    }
}
