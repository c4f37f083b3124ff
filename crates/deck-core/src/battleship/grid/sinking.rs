//! "You sank my cruiser": a sunk ship that is known by one cell and its length.

use std::fmt;
use std::str::FromStr;

use super::Ship;
use super::cell::{Cell, LONGEST_SIDE};
use crate::Error;
use crate::text::{plain, quote};

/// A sinking as the boxed game announces it, written `D4:2`: the ship at that cell has that
/// length, and all its cells are hit. Which cells those are is not told. Each ship is announced
/// once, so sinkings at two cells are two ships.
///
/// ```
/// use deck_core::battleship::{Cell, Position, Shots};
///
/// let mut shots = Shots::default();
/// shots.hits.extend(["A1".parse::<Cell>()?, "A3".parse()?]);
/// shots.sinkings.push("A2:2".parse()?);
/// // The 2 is A1-A2 or A2-A3, and the 3 runs down from the other hit.
/// assert_eq!(Position::new("3x3".parse()?, &"3,2".parse()?, &shots)?.count()?, 2);
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sinking {
    /// One of the ship's cells, usually that of the shot which sank it.
    pub cell: Cell,
    /// The ship's length.
    pub length: usize,
}

impl Sinking {
    /// Whether a ship has this sinking's length, and covers its cell.
    pub(super) fn names(self, ship: Ship) -> bool {
        ship.length == self.length && ship.covers(self.cell)
    }

    /// Whether a ship of their length could cover the cells of both sinkings.
    pub(super) fn could_share_a_ship(self, other: Sinking) -> bool {
        let rows_apart = self.cell.row.abs_diff(other.cell.row);
        let columns_apart = self.cell.column.abs_diff(other.cell.column);
        let is_in_line = rows_apart == 0 || columns_apart == 0;
        self.length == other.length && is_in_line && rows_apart + columns_apart < self.length
    }
}

impl fmt::Display for Sinking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.cell, self.length)
    }
}

impl FromStr for Sinking {
    type Err = Error;

    fn from_str(text: &str) -> Result<Sinking, Error> {
        let plain: String = text.chars().map(plain).collect();
        if let Some((cell, length)) = plain.split_once(':')
            && let Ok(cell) = cell.parse()
            && let Ok(length @ 1..=LONGEST_SIDE) = length.trim().parse()
        {
            return Ok(Sinking { cell, length });
        }
        Err(Error::invalid(format!(
            "{} is not a sinking: expected one cell and a length from 1 to 26, such as D4:2",
            quote(text)
        )))
    }
}
