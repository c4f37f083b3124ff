//! The fixed records that dealing machines read.

use super::notation::marked;
use crate::CardSet;
use crate::bridge::hand::in_order;
use crate::bridge::{Deal, Seat};
use crate::cli::Buffer;

/// DUP has two digits for the number of boards.
pub(super) const MOST_DUP_BOARDS: u64 = 99;

pub(super) fn bri(deal: &Deal, out: &mut Vec<u8>) {
    numbered_cards(deal, out);
    out.extend([b' '; 32]);
    out.extend([0; 18]);
}

pub(super) fn dge(deal: &Deal, out: &mut Vec<u8>) {
    marked_suits(deal, out);
    out.extend([0; 60]);
}

pub(super) fn dup(deal: &Deal, boards: u64, out: &mut Vec<u8>) {
    numbered_cards(deal, out);
    marked_suits(deal, out);
    out.text(&format!("YN1  0 {boards:02} "));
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

/// The marks are the bytes that the first PCs drew as ♠ ♥ ♦ ♣.
fn marked_suits(deal: &Deal, out: &mut Vec<u8>) {
    Seat::ALL.into_iter().for_each(|seat| marked(deal.hand(seat), [6, 3, 4, 5], out));
}
