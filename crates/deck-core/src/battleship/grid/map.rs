//! The exact chance of a ship in each cell.

use super::{Board, Cell, Position};

/// For each cell, exactly how many layouts have a ship there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    board: Board,
    layouts: u128,
    covered: Vec<u128>,
    best: Option<Cell>,
}

/// The layouts of the ships left, and how many of them cover each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub layouts: u128,
    pub covered: Vec<u128>,
}

impl Map {
    /// Adds the sunk ships to a tally of the others.
    pub(super) fn new(position: &Position, tally: Tally) -> Map {
        let board = position.board;
        let Tally { layouts, mut covered } = tally;
        for ship in &position.sunk {
            for index in ship.indices(board) {
                covered[index] = layouts;
            }
        }
        let mut best = None;
        let mut best_count = 0;
        for (cell, &count) in board.cells().zip(&covered) {
            if count > best_count && position.mark(cell).is_none() {
                best = Some(cell);
                best_count = count;
            }
        }
        Map { board, layouts, covered, best }
    }

    /// The board that is mapped.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many layouts there are: at least one.
    pub fn layouts(&self) -> u128 {
        self.layouts
    }

    /// For each cell in reading order, how many of them have a ship there.
    pub fn counts(&self) -> &[u128] {
        &self.covered
    }

    /// For each cell in reading order, the chance of a ship there.
    pub fn chances(&self) -> Vec<f64> {
        self.covered.iter().map(|&covered| covered as f64 / self.layouts as f64).collect()
    }

    /// The likeliest cell not yet shot, and of equals the first in reading order. There is none
    /// when nothing is left to hit.
    pub fn best(&self) -> Option<Cell> {
        self.best
    }
}
