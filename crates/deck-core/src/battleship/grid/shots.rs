//! The shots of a game in progress.

use super::{Cell, Ship, Sinking};

/// What a player has learnt so far. Order and repeats make no difference.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shots {
    /// Cells that are water.
    pub misses: Vec<Cell>,
    /// Cells that hold a ship.
    pub hits: Vec<Cell>,
    /// Whole ships. Their cells need not be among the hits.
    pub sunk: Vec<Ship>,
    /// Sunk ships known only by one cell and a length. That cell need not be among the hits, but
    /// the ship's others must be. Sinkings at different cells are different ships.
    pub sinkings: Vec<Sinking>,
    /// Whether every other ship has a cell that is not hit, as when sinkings are announced.
    pub afloat: bool,
}

/// What a shot at a cell has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Water.
    Miss,
    /// Part of a ship that is not known to be sunk.
    Hit,
    /// Part of a sunk ship.
    Sunk,
}
