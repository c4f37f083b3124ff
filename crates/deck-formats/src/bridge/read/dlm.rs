//! Duplimate's text format: a header that says which boards are real, and 99 boards.

use std::ops::RangeInclusive;

use deck_core::bridge::{Deal, Seat, in_order};
use deck_core::text::quote;
use deck_core::{CardSet, Error};

use super::boards::{Boards, Draft};
use super::error::ReadError;
use super::parser::{Line, Parser};
use crate::bridge::dlm::{LAST_BOARD, board_checksum, header_checksum};
use crate::invalid;

/// The numbers in the header that are used.
const KEYS: [&str; 5] = ["duplicates", "from board", "to board", "checksum", "crypto key"];

pub(super) fn can_begin(line: &str) -> bool {
    line.eq_ignore_ascii_case("[Document]")
}

#[derive(Default)]
pub(super) struct Document {
    header: [Option<u64>; 5],
    is_shown: bool,
    /// The boards that are still to come, once the header has ended.
    due: Option<RangeInclusive<u64>>,
}

impl Parser for Document {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        if can_begin(line.text) {
            return std::mem::take(self).end(boards);
        }
        let Some((key, value)) = line.text.split_once('=') else { return Ok(()) };
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        if let Some(place) = KEYS.iter().position(|known| *known == key) {
            self.header[place] = value.parse().ok();
        } else if key == "status" {
            self.is_shown = value.eq_ignore_ascii_case("Show");
        } else if let Some(number) = key.strip_prefix("board ").and_then(|it| it.parse().ok()) {
            let due = self.due.take().map_or_else(|| self.real_boards(), Ok);
            let due = self.due.insert(due.map_err(|why| ReadError::of(why, Some(line.number)))?);
            if !due.is_empty() && number == *due.start() {
                let mut draft = Draft::at(line.number);
                draft.number = due.next();
                draft.deal = draft.ok(deal(number, value)).map(Into::into);
                boards.add(draft);
            }
        }
        Ok(())
    }

    fn end(&mut self, _: &mut Boards) -> Result<(), ReadError> {
        match self.due.as_mut().and_then(Iterator::next) {
            Some(number) => Err(ReadError::of(invalid(format!("board {number} is missing")), None)),
            None => Ok(()),
        }
    }
}

impl Document {
    fn real_boards(&self) -> Result<RangeInclusive<u64>, Error> {
        let [duplicates, Some(first), Some(last @ ..=LAST_BOARD), sum, key] = self.header else {
            return Err(invalid("expected From board and To board, up to 99, before the boards"));
        };
        let expected = header_checksum(duplicates.unwrap_or(0), first, last, self.is_shown);
        if key.is_some_and(|key| key != 0) {
            Err(invalid("the boards are locked with a Crypto key: save them without one"))
        } else if sum.is_some_and(|sum| sum != expected) {
            Err(invalid(format!("the header is damaged: its checksum should be {expected}")))
        } else {
            Ok(first..=last)
        }
    }
}

fn deal(number: u64, value: &str) -> Result<Deal, Error> {
    let is_seats = |letters: &str| letters.bytes().all(|letter| (b'a'..=b'p').contains(&letter));
    let Some((letters, sum)) = value.split_at_checked(26).filter(|(it, _)| is_seats(it)) else {
        let value = quote(value);
        return Err(invalid(format!("{value} is not a board: expected 26 letters from a to p")));
    };
    if sum.parse() != Ok(board_checksum(number, letters)) {
        return Err(invalid("the board is damaged: its checksum does not fit its letters"));
    }
    let seats = letters.bytes().flat_map(|letter| [(letter - b'a') / 4, (letter - b'a') % 4]);
    let seats = seats.map(|seat| Seat::ALL[usize::from(seat)]);
    Deal::from_cards(seats.zip(in_order(CardSet::STANDARD)))
}
