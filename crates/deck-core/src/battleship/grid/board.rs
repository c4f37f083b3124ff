//! The size of a grid.

use std::fmt;
use std::str::FromStr;

use itertools::iproduct;

use super::cell::{Cell, LONGEST_SIDE};
use crate::Error;
use crate::text::{plain, quote};

/// The size of a grid, from 1x1 to 26x26, written `ROWSxCOLUMNS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    columns: usize,
}

impl Board {
    /// A board of this size.
    ///
    /// # Errors
    /// If a side is 0 or more than 26.
    pub fn new(rows: usize, columns: usize) -> Result<Board, Error> {
        if (1..=LONGEST_SIDE).contains(&rows) && (1..=LONGEST_SIDE).contains(&columns) {
            Ok(Board { rows, columns })
        } else {
            Err(Error::invalid(format!(
                "no board is {rows}x{columns}: each side is from 1 to {LONGEST_SIDE}"
            )))
        }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        iproduct!(0..self.rows, 0..self.columns).map(Cell::from)
    }

    /// A cell's place in reading order, if it is on the board.
    #[inline]
    pub fn index(self, cell: impl Into<Cell>) -> Option<usize> {
        let Cell { row, column } = cell.into();
        if row < self.rows && column < self.columns {
            Some(row * self.columns + column)
        } else {
            None
        }
    }

    /// How many cells there are.
    pub(super) fn area(self) -> usize {
        self.rows * self.columns
    }

    /// The error for a cell or a ship that is not on the board.
    pub(super) fn lacks(self, what: impl fmt::Display) -> Error {
        let last = Cell { row: self.rows - 1, column: self.columns - 1 };
        Error::invalid(format!("{what} is off the {self} board, which runs from A1 to {last}"))
    }
}

/// The usual 10x10.
impl Default for Board {
    fn default() -> Board {
        Board { rows: 10, columns: 10 }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let plain: String = text.chars().map(plain).collect();
        if let Some((rows, columns)) = plain.split_once(['x', 'X', '×'])
            && let Ok(rows) = rows.trim().parse()
            && let Ok(columns) = columns.trim().parse()
        {
            return Board::new(rows, columns);
        }
        Err(Error::invalid(format!(
            "{} is not a board: expected ROWSxCOLUMNS, from 1x1 to 26x26",
            quote(text)
        )))
    }
}
