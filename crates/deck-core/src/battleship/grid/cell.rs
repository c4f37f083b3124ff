//! One square of a grid, and its name.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::text::{plain, quote};

/// Rows are lettered, so there are at most as many as letters.
pub(super) const LONGEST_SIDE: usize = 26;

/// A square of the grid, which players call by its row's letter and its column's number: `B7`.
/// Cells compare in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from 0.
    pub row: usize,
    /// The column, counted from 0.
    pub column: usize,
}

/// From a row and a column, as [`Ship::cells`](super::Ship::cells) gives them.
impl From<(usize, usize)> for Cell {
    fn from((row, column): (usize, usize)) -> Cell {
        Cell { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('A'..='Z').nth(self.row).unwrap_or('?');
        let number = self.column.saturating_add(1);
        write!(f, "{letter}{number}")
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Cell, Error> {
        let name = text.chars().map(plain).collect::<String>().to_ascii_uppercase();
        if let Some((letter, digits)) = name.trim().split_at_checked(1)
            && let Some(row) = ('A'..='Z').position(|row| letter.starts_with(row))
            && !digits.starts_with('+')
            && let Ok(number @ 1..=LONGEST_SIDE) = digits.parse()
        {
            return Ok(Cell { row, column: number - 1 });
        }
        Err(Error::invalid(format!(
            "{} is not a cell: expected a row from A to Z and a column from 1 to 26, such as B7",
            quote(text)
        )))
    }
}
