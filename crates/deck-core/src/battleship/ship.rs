use std::fmt;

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
    /// The row and column of each cell that it covers.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.length).map(move |step| match self.direction {
            Direction::Across => (self.row, self.column + step),
            Direction::Down => (self.row + step, self.column),
        })
    }
}

/// The first and the last cell, as players call them: `B3-B7`.
impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = (self.row, self.column);
        let last = self.cells().last().unwrap_or(first);
        write!(f, "{}{}-{}{}", row_letter(first.0), first.1 + 1, row_letter(last.0), last.1 + 1)
    }
}

/// The cells that a ship takes up with its margin, whichever way it points.
pub(super) fn area(length: usize, margin: usize) -> usize {
    let (height, width) = Direction::Across.extent(length, margin);
    height * width
}

pub(super) fn row_letter(row: usize) -> char {
    ('A'..='Z').nth(row).unwrap_or('?')
}
