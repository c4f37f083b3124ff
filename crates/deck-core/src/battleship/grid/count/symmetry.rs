//! The ways to turn or flip a board onto itself.

use crate::battleship::{Board, Cell, Ship};

/// Where each of them takes a cell: eight for a square, and otherwise four.
pub fn images(board: Board, cell: Cell) -> Vec<Cell> {
    let mut images = Vec::new();
    for row in [cell.row, board.rows() - 1 - cell.row] {
        for column in [cell.column, board.columns() - 1 - cell.column] {
            images.push(Cell { row, column });
            if board.rows() == board.columns() {
                images.push(Cell { row: column, column: row });
            }
        }
    }
    images
}

/// How many places a ship's place stands for. Of the places that are images of each other, the
/// first in reading order stands for them all, and the others for none.
pub fn weight(board: Board, ship: Ship) -> u64 {
    let own_ends = (ship.first_cell(), ship.last_cell());
    let first_cells = images(board, ship.first_cell());
    let last_cells = images(board, ship.last_cell());
    let mut places = Vec::new();
    for (one_end, other_end) in first_cells.into_iter().zip(last_cells) {
        places.push((one_end.min(other_end), one_end.max(other_end)));
    }
    places.sort();
    places.dedup();
    if places[0] == own_ends { places.len() as u64 } else { 0 }
}
