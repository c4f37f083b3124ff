//! Exact counts, by whichever of two methods suits the position. Both give the same numbers.
//!
//! Take ships of 3 and 2 in a row of six cells.
//!
//! **Ship by ship** (`search`, with `places` and `symmetry`) suits a few ships. Try each place of
//! the 3, and count the places that it leaves the 2: `333...` leaves two, `.333..` one, `..333.`
//! one and `...333` two. That makes six layouts.
//!
//! **Cell by cell** (`sweep`, with `skyline`) suits many. Fill the row from the left, with a ship
//! or with water. `333.` and `.333` have both decided four cells and have both left the 2, so the
//! same endings suit them. They are kept as one *skyline*, reached by two paths. One ending, `22`,
//! follows it, so it gives two of the six layouts. `numbering` then goes back over the skylines,
//! which gives the map and a way to draw a layout. `forecast` gives up early on a board too large.

mod forecast;
mod numbering;
mod places;
mod search;
mod skyline;
mod sweep;
mod symmetry;
#[cfg(test)]
mod tests;
mod threads;

pub(super) use numbering::Numbering;

use super::{Board, Fleet, Map, Position};
use crate::Error;

/// How much work a count may do.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most skylines that counting cell by cell may find.
    pub skylines: usize,
    /// The most steps that counting ship by ship may take.
    steps: u64,
}

impl Effort {
    /// Some seconds.
    pub const FULL: Effort = Effort { skylines: sweep::MOST_SKYLINES, steps: 400_000_000 };
    /// About a second.
    pub const QUICK: Effort = Effort { skylines: 2_000_000, steps: 30_000_000 };
    /// Too little to notice.
    const GLANCE: Effort = Effort { skylines: 200_000, steps: 2_000_000 };
}

/// The exact number of legal layouts, before any shot.
///
/// # Errors
/// As for [`Position::count`].
pub fn count_layouts(board: Board, fleet: &Fleet) -> Result<u128, Error> {
    Position::unshot(board, fleet).count()
}

/// The exact map of every legal layout, before any shot.
///
/// # Errors
/// As for [`Position::map`].
pub fn map_layouts(board: Board, fleet: &Fleet) -> Result<Map, Error> {
    Position::unshot(board, fleet).map()
}

impl Position {
    /// The exact number of layouts that fit. Ships of equal length are interchangeable.
    ///
    /// # Errors
    /// If the count would pass 2^128, or take more than seconds or about a gigabyte.
    pub fn count(&self) -> Result<u128, Error> {
        self.count_within(Effort::FULL)
    }

    /// The exact map of the layouts that fit.
    ///
    /// # Errors
    /// If there are none, or [`Position::count`] would fail.
    pub fn map(&self) -> Result<Map, Error> {
        self.map_within(Effort::FULL)
    }

    /// Whether a count that is too brief to notice shows that no layout fits.
    pub(super) fn is_plainly_impossible(&self) -> bool {
        self.count_within(Effort::GLANCE) == Ok(0)
    }

    fn count_within(&self, effort: Effort) -> Result<u128, Error> {
        if self.check().is_err() {
            return Ok(0);
        }
        self.by_either(effort, search::count, |most| sweep::count(self, most))
    }

    pub(super) fn map_within(&self, effort: Effort) -> Result<Map, Error> {
        self.check()?;
        let tally =
            self.by_either(effort, search::tally, |most| Ok(Numbering::new(self, most)?.tally))?;
        if tally.layouts == 0 {
            return Err(self.no_layout());
        }
        Ok(Map::new(self, tally))
    }

    /// Uses whichever method suits. `by_cell` is told the most skylines that it may find.
    fn by_either<T>(
        &self,
        effort: Effort,
        by_ship: fn(&Position) -> T,
        by_cell: impl Fn(usize) -> Result<T, String>,
    ) -> Result<T, Error> {
        match search::steps(self).filter(|&steps| steps <= effort.steps) {
            Some(steps) if steps <= Effort::QUICK.steps => Ok(by_ship(self)),
            // Short ships have few skylines on any board, so a brief try may save a long search.
            Some(_) => Ok(by_cell(Effort::GLANCE.skylines).unwrap_or_else(|_| by_ship(self))),
            None => by_cell(effort.skylines).map_err(|limit| self.too_large(&limit)),
        }
    }

    /// The error for a count that passes a `limit`.
    pub(super) fn too_large(&self, limit: &str) -> Error {
        Error::limit(format!(
            "{} on {} is too large to count: {limit}",
            self.fleet.name(),
            self.board
        ))
    }
}
