//! The fixed records of dealing machines.

use std::io::Read;
use std::ops::Range;
use std::sync::LazyLock;

use deck_core::bridge::{Deal, Seat, in_order};
use deck_core::text::quote;
use deck_core::{Card, CardSet, Error, Suit};

use super::boards::Boards;
use super::draft::Draft;
use super::error::ReadError;
use super::marked;
use crate::bridge::machine::SUIT_MARKS;
use crate::invalid;

/// Three hands of two-digit numbers.
const NUMBERED: usize = 3 * 26;
/// Four hands of ranks and suit marks.
const MARKED: usize = 4 * 17;
/// Where DUP's first record has the number of the first board, after `YN`.
const FIRST_NUMBER: Range<usize> = NUMBERED + MARKED + 2..NUMBERED + MARKED + 5;

/// The size of a format's records, and the function that reads one.
pub(super) struct Layout {
    size: usize,
    deal: fn(&[u8]) -> Result<Deal, Error>,
}

impl Layout {
    pub const BRI: Layout = Layout { size: 128, deal: numbered_cards };
    pub const DGE: Layout = Layout { size: 128, deal: marked_suits };
    pub const DUP: Layout = Layout { size: 156, deal: both_copies };

    /// Reads one record, and says whether there was one.
    pub fn read(&self, source: &mut impl Read, boards: &mut Boards) -> Result<bool, ReadError> {
        let size = self.size;
        let mut record = Vec::with_capacity(size);
        source.take(size as u64).read_to_end(&mut record).map_err(ReadError::io)?;
        let deal = match record.len() {
            length if length == size => (self.deal)(&record),
            // An editor or an old system may have added an ending.
            _ if record.iter().all(|byte| b"\0\x1a\r\n ".contains(byte)) => return Ok(false),
            length => Err(invalid(format!("the file ends {length} bytes into a record of {size}"))),
        };
        let mut draft = Draft::default();
        draft.set_deal(deal);
        if boards.is_empty() {
            draft.number = first_number(&record);
        }
        boards.add(draft);
        Ok(true)
    }
}

/// The number of the first board, if the first record is long enough to give one.
fn first_number(record: &[u8]) -> Option<u64> {
    let digits = str::from_utf8(record.get(FIRST_NUMBER)?).ok()?;
    digits.trim().parse().ok().filter(|&number| number > 0)
}

/// Reads the hands of North, East and South, with two digits for each card.
fn numbered_cards(record: &[u8]) -> Result<Deal, Error> {
    let mut cards = Vec::with_capacity(NUMBERED / 2);
    for (place, digits) in record[..NUMBERED].chunks(2).enumerate() {
        let Some(card) = numbered_card(digits) else {
            let digits = quote(&String::from_utf8_lossy(digits));
            return Err(invalid(format!("{digits} is not a card's number: expected 01 to 52")));
        };
        cards.push((Seat::ALL[place / 13], card));
    }
    Deal::from_cards(cards)
}

/// The card that has this number, from `01` for ♠A to `52` for ♣2.
fn numbered_card(digits: &[u8]) -> Option<Card> {
    static DECK: LazyLock<Vec<Card>> = LazyLock::new(|| in_order(CardSet::STANDARD).collect());
    let &[tens, units] = digits else { return None };
    let number = 10 * char::from(tens).to_digit(10)? + char::from(units).to_digit(10)?;
    DECK.get(number.checked_sub(1)? as usize).copied()
}

/// Reads four hands, in which each suit follows its mark.
fn marked_suits(record: &[u8]) -> Result<Deal, Error> {
    let hands = record[..MARKED].chunks(MARKED / 4);
    let hands = hands.map(|hand| hand.iter().copied().map(as_letter).collect::<String>());
    marked::deal(Seat::ALL.into_iter().zip(hands))?.try_into()
}

/// A rank's own letter, or the letter of the suit that a mark stands for.
fn as_letter(byte: u8) -> char {
    match SUIT_MARKS.iter().position(|&mark| mark == byte) {
        Some(suit) => Suit::ALL[suit].letter(),
        None => char::from(byte),
    }
}

/// Reads a DUP record, which has the deal in both forms. The second is for the operator's screen,
/// and is blank where that must show nothing.
fn both_copies(record: &[u8]) -> Result<Deal, Error> {
    let deal = numbered_cards(record)?;
    let shown = &record[NUMBERED..];
    if shown[0] == SUIT_MARKS[0] && marked_suits(shown)? != deal {
        return Err(invalid("the record's two copies of the deal differ"));
    }
    Ok(deal)
}
