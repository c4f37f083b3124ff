//! Duplimate's text format: a header that says which boards are real, and 99 boards.

use std::ops::RangeInclusive;

use deck_core::bridge::{Deal, Seat, in_order};
use deck_core::text::quote;
use deck_core::{CardSet, Error};

use super::boards::Boards;
use super::draft::Draft;
use super::error::ReadError;
use super::line::Line;
use super::parser::Parser;
use crate::bridge::dlm::{LAST_BOARD, board_checksum, header_checksum};
use crate::invalid;

/// A board has a letter for every two cards.
const LETTERS: usize = 26;

/// Whether a line begins a DLM file. Files that were joined have several.
pub(super) fn can_begin(line: &str) -> bool {
    line.eq_ignore_ascii_case("[Document]")
}

/// The parser of DLM.
#[derive(Default)]
pub(super) struct Document {
    duplicates: Option<u64>,
    first_board: Option<u64>,
    last_board: Option<u64>,
    checksum: Option<u64>,
    crypto_key: Option<u64>,
    is_shown: bool,
    /// The boards that are still to come, once the header has ended.
    due: Option<RangeInclusive<u64>>,
}

impl Parser for Document {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        if can_begin(line.text) {
            boards.has_signature = true;
            return std::mem::take(self).end(boards);
        }
        let Some((key, value)) = line.text.split_once('=') else { return Ok(()) };
        let key = key.trim().to_ascii_lowercase();
        let value = value.trim();
        match key.as_str() {
            "duplicates" => self.duplicates = value.parse().ok(),
            "from board" => self.first_board = value.parse().ok(),
            "to board" => self.last_board = value.parse().ok(),
            "checksum" => self.checksum = value.parse().ok(),
            "crypto key" => self.crypto_key = value.parse().ok(),
            "status" => self.is_shown = value.eq_ignore_ascii_case("Show"),
            _ => {
                if let Some(Ok(number)) = key.strip_prefix("board ").map(str::parse) {
                    self.read_board(number, value, line.number, boards)?;
                }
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
    /// Reads a board if it is the next that is due. The others are fillers.
    fn read_board(
        &mut self,
        number: u64,
        value: &str,
        line: u64,
        boards: &mut Boards,
    ) -> Result<(), ReadError> {
        let mut due = match self.due.take() {
            Some(due) => due,
            None => self.real_boards().map_err(|why| ReadError::of(why, Some(line)))?,
        };
        if !due.is_empty() && number == *due.start() {
            let mut draft = Draft::at(line);
            draft.number = due.next();
            draft.set_deal(deal(number, value));
            boards.add(draft);
        }
        self.due = Some(due);
        Ok(())
    }

    /// The numbers of the real boards, if the header is whole and sound.
    fn real_boards(&self) -> Result<RangeInclusive<u64>, Error> {
        let (Some(first), Some(last @ ..=LAST_BOARD)) = (self.first_board, self.last_board) else {
            return Err(invalid("expected From board and To board, up to 99, before the boards"));
        };
        let expected = header_checksum(self.duplicates.unwrap_or(0), first, last, self.is_shown);
        if self.crypto_key.is_some_and(|key| key != 0) {
            Err(invalid("the boards are locked with a Crypto key: save them without one"))
        } else if self.checksum.is_some_and(|checksum| checksum != expected) {
            Err(invalid(format!("the header is damaged: its checksum should be {expected}")))
        } else {
            Ok(first..=last)
        }
    }
}

/// Reads a board's letters, and checks them against the number that follows them.
fn deal(number: u64, value: &str) -> Result<Deal, Error> {
    let (letters, checksum) = value.split_at_checked(LETTERS).unwrap_or_default();
    if letters.is_empty() || !letters.bytes().all(|letter| matches!(letter, b'a'..=b'p')) {
        let value = quote(value);
        return Err(invalid(format!("{value} is not a board: expected 26 letters from a to p")));
    }
    if checksum.parse() != Ok(board_checksum(number, letters)) {
        return Err(invalid("the board is damaged: its checksum does not fit its letters"));
    }
    // A letter's place in the alphabet is four times the first card's seat, plus the second's.
    let seats = letters.bytes().flat_map(|letter| [(letter - b'a') / 4, (letter - b'a') % 4]);
    let seats = seats.map(|seat| Seat::ALL[usize::from(seat)]);
    Deal::from_cards(seats.zip(in_order(CardSet::STANDARD)))
}
