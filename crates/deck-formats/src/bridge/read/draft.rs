//! What a file has said of one board, before the gaps are filled.

use std::sync::Arc;

use deck_core::Error;
use deck_core::bridge::{Par, PartialDeal, Seat, TrickTable, Vulnerability};
use deck_core::text::quote;

use super::error::ReadError;
use crate::bridge::Event;
use crate::bridge::kept::Game;
use crate::invalid;

/// The largest whole number that every JSON reader keeps exactly.
const LAST_NUMBER: u64 = (1 << 53) - 1;

/// As much as a file has said of one board.
#[derive(Default)]
pub(super) struct Draft {
    /// The line that is being read.
    pub line: Option<u64>,
    pub number: Option<u64>,
    pub dealer: Option<Seat>,
    pub vulnerability: Option<Vulnerability>,
    pub deal: Option<PartialDeal>,
    pub event: Option<Arc<Event>>,
    /// A hash that all the games of one event and date share.
    pub occasion: u64,
    pub tricks: Option<TrickTable>,
    pub par: Option<Par>,
    /// Its PBN, if that holds more than these fields do.
    pub game: Option<Box<Game>>,
    /// Whether that has a name for the board in place of a number.
    pub is_named: bool,
    /// How many deals a comment that was never closed has run over.
    pub swallowed: u64,
    /// The first fault. It waits here, because the board's number may come after it.
    pub fault: Option<Box<ReadError>>,
}

impl Draft {
    /// A board that begins on this line.
    pub fn at(line: u64) -> Draft {
        Draft { line: Some(line), ..Draft::default() }
    }

    /// What was read, unless it is an error, which becomes the board's fault.
    #[inline]
    pub fn ok<T>(&mut self, read: Result<T, Error>) -> Option<T> {
        match read {
            Ok(value) => Some(value),
            Err(error) => {
                self.fail(error);
                None
            }
        }
    }

    /// Takes the board's cards, or the reason why they could not be read.
    #[inline]
    pub fn set_deal(&mut self, read: Result<impl Into<PartialDeal>, Error>) {
        self.deal = self.ok(read).map(Into::into);
    }

    /// Notes a fault on the line that is being read, unless there was an earlier one.
    pub fn fail(&mut self, error: Error) {
        if self.fault.is_none() {
            self.fault = Some(Box::new(ReadError::of(error, self.line)));
        }
    }

    pub fn is_faulty(&self) -> bool {
        self.fault.is_some()
    }
}

/// Reads a board's number.
pub(super) fn board_number(text: &str) -> Result<u64, Error> {
    match text.parse() {
        Ok(number @ ..=LAST_NUMBER) => Ok(number),
        _ => Err(invalid(format!(
            "{} is not a board's number: expected a whole number up to {LAST_NUMBER}",
            quote(text)
        ))),
    }
}

/// Whether some text is one or more ASCII digits, and nothing else.
pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
