//! What `dealer` prints by default: a number, and a row for each suit with a column for each seat.
//!
//! ```text
//!    1.
//! A Q T 6 5 4 2       K 7                 9 8 3               J
//! 5                   Q J T 7 4 3         A 9 6               K 8 2
//! T 8 6               7 4                 J 9                 A K Q 5 3 2
//! A 5                 K Q 6               J 9 4 3 2           T 8 7
//! ```

use std::mem;

use deck_core::bridge::{Hand, PartialDeal, Seat};
use deck_core::{Error, Rank};

use super::boards::Boards;
use super::draft::{Draft, board_number, is_digits};
use super::line::Line;
use crate::invalid;

/// A column has room for ten cards, each with a space. A longer suit pushes the next column along.
const COLUMN: usize = 20;
const ROWS: usize = 4;

/// Whether a line has only single ranks and dashes, about a suit's worth, with a gap among them.
pub(super) fn is_row(line: &str) -> bool {
    let mut words = 0;
    for word in line.split_ascii_whitespace() {
        let &[byte] = word.as_bytes() else { return false };
        if byte != b'-' && Rank::from_letter(byte.into()).is_none() {
            return false;
        }
        words += 1;
    }
    // There are 13 cards and up to three voids. A row with a slip must be refused, not passed over.
    (11..=18).contains(&words) && line.len() >= 3 * COLUMN
}

/// Gathers the lines of one board at a time.
#[derive(Default)]
pub(super) struct Printall {
    draft: Draft,
    rows: Vec<String>,
}

impl Printall {
    /// Reads a line if it is a part of such a board, and says whether it is.
    pub fn read(&mut self, line: &Line, boards: &mut Boards) -> bool {
        if let Some(digits) = line.text.strip_suffix('.').filter(|digits| is_digits(digits)) {
            self.end(boards);
            self.draft = Draft::at(line.number);
            self.draft.number = self.draft.ok(board_number(digits));
            return true;
        }
        if !is_row(line.text) {
            return false;
        }
        self.draft.line.get_or_insert(line.number);
        self.rows.push(line.text.to_string());
        if self.rows.len() == ROWS {
            self.end(boards);
        }
        true
    }

    /// Hands over the board that has been begun, if any.
    pub fn end(&mut self, boards: &mut Boards) {
        let mut draft = mem::take(&mut self.draft);
        if draft.line.is_some() {
            draft.set_deal(deal(&mem::take(&mut self.rows)));
            boards.add(draft);
        }
    }
}

/// Reads the columns from left to right.
fn deal(rows: &[String]) -> Result<PartialDeal, Error> {
    let [spades, hearts, diamonds, clubs] = rows else {
        return Err(invalid("the board is cut short: expected a row for each of the four suits"));
    };
    let mut rows = [spades, hearts, diamonds, clubs].map(String::as_str);
    let mut hands = Vec::new();
    for seat in Seat::ALL {
        let in_columns = rows.map(|row| ranks(split(row, COLUMN).0).len());
        let cards_in_columns: usize = in_columns.iter().sum();
        let mut holdings = Vec::new();
        for (row, cards) in rows.iter_mut().zip(in_columns) {
            // A suit that fills its column also has whatever cards the hand still lacks.
            let lacking = 13usize.saturating_sub(cards_in_columns);
            let width = if 2 * cards == COLUMN { COLUMN + 2 * lacking } else { COLUMN };
            let (column, rest) = split(row, width);
            holdings.push(ranks(column));
            *row = rest;
        }
        hands.push((seat, holdings.join(".").parse::<Hand>()?));
    }
    PartialDeal::from_hands(hands)
}

/// A row's first `width` bytes, and the rest. The last column has no padding.
fn split(row: &str, width: usize) -> (&str, &str) {
    row.split_at(width.min(row.len()))
}

/// A column without its spaces, or its dash for a void.
fn ranks(column: &str) -> String {
    column.replace([' ', '\t', '-'], "")
}
