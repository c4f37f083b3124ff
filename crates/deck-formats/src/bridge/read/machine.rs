//! The fixed records of dealing machines.

use std::io::Read;
use std::ops::Range;

use deck_core::bridge::{Deal, Seat, in_order};
use deck_core::text::quote;
use deck_core::{CardSet, Error, Suit};
use itertools::Itertools;

use super::boards::{Boards, Draft};
use super::error::ReadError;
use super::marked;
use crate::bridge::machine::SUIT_MARKS;
use crate::invalid;

/// Three hands of two-digit numbers.
const NUMBERED: usize = 3 * 26;
/// Four hands of ranks and suit marks.
const MARKED: usize = 4 * 17;
const FIRST_NUMBER: Range<usize> = NUMBERED + MARKED + 2..NUMBERED + MARKED + 5;

pub(super) struct Layout {
    size: usize,
    deal: fn(&[u8]) -> Result<Deal, Error>,
}

impl Layout {
    pub const BRI: Layout = Layout { size: 128, deal: numbered_cards };
    pub const DGE: Layout = Layout { size: 128, deal: marked_suits };
    pub const DUP: Layout = Layout { size: 156, deal: both };

    /// Reads one record, and says whether there was one.
    pub fn read(&self, source: &mut impl Read, boards: &mut Boards) -> Result<bool, ReadError> {
        let (size, mut record) = (self.size, Vec::with_capacity(self.size));
        source.take(size as u64).read_to_end(&mut record).map_err(ReadError::io)?;
        let deal = match record.len() {
            length if length == size => (self.deal)(&record),
            // An editor or an old system may have added an ending.
            _ if record.iter().all(|byte| b"\0\x1a\r\n ".contains(byte)) => return Ok(false),
            length => Err(invalid(format!("the file ends {length} bytes into a record of {size}"))),
        };
        let mut draft = Draft::default();
        draft.deal = draft.ok(deal).map(Into::into);
        // DUP's first record ends with the number of the first board.
        let trailer = record.get(FIRST_NUMBER).filter(|_| boards.is_empty());
        let first = trailer.and_then(|digits| str::from_utf8(digits).ok()?.trim().parse().ok());
        draft.number = first.filter(|&first| first > 0);
        boards.add(draft);
        Ok(true)
    }
}

fn numbered_cards(record: &[u8]) -> Result<Deal, Error> {
    let deck = in_order(CardSet::STANDARD).collect_vec();
    let card = |(place, digits): (usize, &[u8])| {
        let number = str::from_utf8(digits).ok().and_then(|digits| digits.parse::<usize>().ok());
        let card = number.and_then(|number| deck.get(number.checked_sub(1)?));
        card.map(|&card| (Seat::ALL[place / 13], card)).ok_or_else(|| {
            let digits = quote(&String::from_utf8_lossy(digits));
            invalid(format!("{digits} is not a card's number: expected 01 to 52"))
        })
    };
    Deal::from_cards(
        record[..NUMBERED].chunks(2).enumerate().map(card).collect::<Result<Vec<_>, _>>()?,
    )
}

fn marked_suits(record: &[u8]) -> Result<Deal, Error> {
    let letter = |byte: &u8| match SUIT_MARKS.iter().position(|mark| mark == byte) {
        Some(suit) => Suit::ALL[suit].letter(),
        None => char::from(*byte),
    };
    let hands =
        record[..MARKED].chunks(MARKED / 4).map(|hand| String::from_iter(hand.iter().map(letter)));
    marked::deal(Seat::ALL.into_iter().zip(hands))?.try_into()
}

/// The second copy is for the operator's screen, and is blank where that must show nothing.
fn both(record: &[u8]) -> Result<Deal, Error> {
    let (deal, shown) = (numbered_cards(record)?, &record[NUMBERED..]);
    if shown[0] == SUIT_MARKS[0] && marked_suits(shown)? != deal {
        return Err(invalid("the record's two copies of the deal differ"));
    }
    Ok(deal)
}
