//! One ship in one place.

use std::fmt;
use std::str::FromStr;

use itertools::iproduct;

use super::cell::LONGEST_SIDE;
use super::{Board, Cell};
use crate::Error;
use crate::text::{plain, quote};

/// The way a ship points. A ship of length 1 counts as across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a row.
    Across,
    /// Along a column.
    Down,
}

impl Direction {
    /// The directions in which a ship of this length looks different.
    pub(super) fn choices(length: usize) -> &'static [Direction] {
        if length == 1 { &[Direction::Across] } else { &[Direction::Across, Direction::Down] }
    }

    /// The rows and columns that a ship takes up, with a margin below and to its right.
    pub(super) fn extent(self, length: usize, margin: usize) -> (usize, usize) {
        match self {
            Direction::Across => (1 + margin, length + margin),
            Direction::Down => (length + margin, 1 + margin),
        }
    }
}

/// A ship on a board. Ships compare in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Ship {
    /// The row of its top left cell, counted from 0.
    pub row: usize,
    /// The column of that cell, counted from 0.
    pub column: usize,
    /// How many cells it covers.
    pub length: usize,
    /// The way it runs from that cell.
    pub direction: Direction,
}

impl Ship {
    /// The ship of this length whose top left cell is at `row` and `column`, counted from 0.
    ///
    /// # Errors
    /// If it has no length, or would leave even the largest board.
    pub fn new(
        row: usize,
        column: usize,
        length: usize,
        direction: Direction,
    ) -> Result<Ship, Error> {
        let direction = if length == 1 { Direction::Across } else { direction };
        let (height, width) = direction.extent(length, 0);
        let rows_needed = row.saturating_add(height);
        let columns_needed = column.saturating_add(width);
        if length == 0 || rows_needed > LONGEST_SIDE || columns_needed > LONGEST_SIDE {
            return Err(Error::invalid(format!(
                "no ship of length {length} starts at row {row}, column {column}: expected 1 or \
                 more cells, in rows and columns 0 to {}",
                LONGEST_SIDE - 1
            )));
        }
        Ok(Ship { row, column, length, direction })
    }

    /// The row and column of each cell that it covers.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.length).map(move |step| match self.direction {
            Direction::Across => (self.row, self.column + step),
            Direction::Down => (self.row + step, self.column),
        })
    }

    /// The ship as [`Ship::new`] would make it, since a caller may have changed its fields.
    pub(super) fn checked(self) -> Result<Ship, Error> {
        Ship::new(self.row, self.column, self.length, self.direction)
    }

    /// The [index](Board::index) of each cell that it covers on a board.
    pub(super) fn indices(self, board: Board) -> impl Iterator<Item = usize> {
        self.cells().filter_map(move |cell| board.index(cell))
    }

    pub(super) fn is_on(self, board: Board) -> bool {
        self.cells().all(|cell| board.index(cell).is_some())
    }

    pub(super) fn first_cell(self) -> Cell {
        Cell { row: self.row, column: self.column }
    }

    pub(super) fn last_cell(self) -> Cell {
        self.cells().last().map_or(self.first_cell(), Cell::from)
    }

    pub(super) fn covers(self, Cell { row, column }: Cell) -> bool {
        let (height, width) = self.direction.extent(self.length, 0);
        (self.row..self.row + height).contains(&row)
            && (self.column..self.column + width).contains(&column)
    }

    /// Its cells and those within `margin` steps, diagonal ones included. Some may be past the
    /// board's far edges.
    pub(super) fn reach(self, margin: usize) -> impl Iterator<Item = Cell> {
        let (height, width) = self.direction.extent(self.length, margin);
        let rows = self.row.saturating_sub(margin)..self.row + height;
        let columns = self.column.saturating_sub(margin)..self.column + width;
        iproduct!(rows, columns).map(Cell::from)
    }

    /// A cell of the other ship that is within this one's reach.
    pub(super) fn meets(self, other: Ship, margin: usize) -> Option<Cell> {
        self.reach(margin).find(|&cell| other.covers(cell))
    }
}

/// The first and the last cell, as players call them: `B3-B7`.
impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first_cell(), self.last_cell())
    }
}

/// Reads both ends, in either order, or the one cell of a ship of length 1.
impl FromStr for Ship {
    type Err = Error;

    fn from_str(text: &str) -> Result<Ship, Error> {
        let plain: String = text.chars().map(plain).collect();
        let (one, other) = plain.split_once('-').unwrap_or((&plain, &plain));
        let (Ok(one), Ok(other)) = (one.parse::<Cell>(), other.parse::<Cell>()) else {
            return Err(not_a_ship(text, "its two ends, such as B3-B7"));
        };
        let Cell { row, column } = one.min(other);
        let last = one.max(other);
        if last.row == row {
            Ship::new(row, column, last.column - column + 1, Direction::Across)
        } else if last.column == column {
            Ship::new(row, column, last.row - row + 1, Direction::Down)
        } else {
            Err(not_a_ship(text, "both ends in one row or one column"))
        }
    }
}

fn not_a_ship(text: &str, expected: &str) -> Error {
    Error::invalid(format!("{} is not a ship: expected {expected}", quote(text)))
}

/// The cells that a ship takes up with its margin, whichever way it points.
pub(super) fn area(length: usize, margin: usize) -> usize {
    let (height, width) = Direction::Across.extent(length, margin);
    height * width
}
