//! The ways to turn or flip a board onto itself.

use itertools::iproduct;

use crate::battleship::{Board, Cell, Ship};

/// Where each of them takes a cell: eight for a square, and otherwise four.
pub fn images(board: Board, Cell { row, column }: Cell) -> Vec<Cell> {
    let flips = iproduct!([row, board.rows() - 1 - row], [column, board.columns() - 1 - column]);
    let turns = flips
        .clone()
        .map(|(row, column)| (column, row))
        .filter(|_| board.rows() == board.columns());
    flips.chain(turns).map(Cell::from).collect()
}

/// How many places a ship's place stands for: all its images if it is the first, or else none.
pub fn weight(board: Board, ship: Ship) -> u64 {
    let first = Cell { row: ship.row, column: ship.column };
    let ends = images(board, first).into_iter().zip(images(board, ship.last_cell()));
    let mut places: Vec<_> = ends.map(|(one, other)| (one.min(other), one.max(other))).collect();
    places.sort();
    places.dedup();
    if places[0] == (first, ship.last_cell()) { places.len() as u64 } else { 0 }
}
