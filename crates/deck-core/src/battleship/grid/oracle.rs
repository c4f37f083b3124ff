//! The obvious way to find layouts, for the tests. It shares no code with the real methods.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::{Board, Cell, Fleet, Ship, Shots, Sinking};
use crate::Rng;

/// A ship, as the row and column of each of its cells.
pub type Cells = Vec<(usize, usize)>;

pub fn setup(board: &str, fleet: &str) -> (Board, Fleet) {
    (board.parse().unwrap(), fleet.parse().unwrap())
}

/// Whether two ships overlap, or touch where the fleet forbids that.
pub fn clash(one: &Cells, other: &Cells, fleet: &Fleet) -> bool {
    let reach = if fleet.may_touch() { 0 } else { 1 };
    iproduct!(one, other).any(|(&(row, column), &(other_row, other_column))| {
        row.abs_diff(other_row) <= reach && column.abs_diff(other_column) <= reach
    })
}

/// Every layout, by trying every ship everywhere.
pub fn brute_force(board: Board, fleet: &Fleet) -> BTreeSet<BTreeSet<Cells>> {
    let mut layouts = BTreeSet::from([BTreeSet::new()]);
    for &length in fleet.lengths() {
        let mut longer_layouts = BTreeSet::new();
        for (layout, ship) in iproduct!(&layouts, &every_place(board, length)) {
            if !layout.iter().any(|other| clash(ship, other, fleet)) {
                let mut longer = layout.clone();
                longer.insert(ship.clone());
                longer_layouts.insert(longer);
            }
        }
        layouts = longer_layouts;
    }
    layouts
}

fn every_place(board: Board, length: usize) -> Vec<Cells> {
    let mut places = Vec::new();
    for (row, column) in iproduct!(0..board.rows(), 0..board.columns()) {
        if column + length <= board.columns() {
            places.push((0..length).map(|step| (row, column + step)).collect());
        }
        if row + length <= board.rows() {
            places.push((0..length).map(|step| (row + step, column)).collect());
        }
    }
    places
}

fn ship_at(layout: &BTreeSet<Cells>, cell: Cell) -> Option<&Cells> {
    layout.iter().find(|ship| ship.contains(&(cell.row, cell.column)))
}

/// Whether the shots could have been fired at this layout.
pub fn fits(layout: &BTreeSet<Cells>, shots: &Shots) -> bool {
    let sunk: Vec<Cells> = shots.sunk.iter().map(|ship| ship.cells().collect()).collect();
    shots.hits.iter().all(|&cell| ship_at(layout, cell).is_some())
        && shots.sinkings.iter().all(|sinking| ship_at(layout, sinking.cell).is_some())
        && shots.misses.iter().all(|&cell| ship_at(layout, cell).is_none())
        && sunk.iter().all(|ship| layout.contains(ship))
        && layout.iter().all(|ship| is_rightly_announced(ship, sunk.contains(ship), shots))
}

/// Whether what the player heard of this ship is true.
fn is_rightly_announced(ship: &Cells, is_given_whole: bool, shots: &Shots) -> bool {
    let cells = ship.iter().map(|&cell| Cell::from(cell)).collect_vec();
    let sinkings = shots.sinkings.iter().filter(|sinking| cells.contains(&sinking.cell));
    match sinkings.unique().collect_vec()[..] {
        [] => {
            is_given_whole || !shots.afloat || !cells.iter().all(|cell| shots.hits.contains(cell))
        }
        [sinking] => {
            let is_all_hit =
                cells.iter().all(|cell| shots.hits.contains(cell) || *cell == sinking.cell);
            sinking.length == ship.len() && (is_all_hit || is_given_whole)
        }
        _ => false,
    }
}

/// Shots at about one cell in `one_in`. Most sinkings are announced, and some ships are given away.
pub fn shoot(board: Board, hidden: &[Ship], one_in: u64, rng: &mut Rng) -> Shots {
    let mut shots = Shots::default();
    for cell in board.cells() {
        if rng.below(one_in) > 0 {
            continue;
        }
        if hidden.iter().any(|ship| ship.covers(cell)) {
            shots.hits.push(cell);
        } else {
            shots.misses.push(cell);
        }
    }
    for &ship in hidden {
        let is_sunk = ship.cells().all(|cell| shots.hits.contains(&cell.into()));
        let eighths_told = if is_sunk { 6 } else { 1 };
        if rng.below(8) < eighths_told {
            shots.sunk.push(ship);
        }
    }
    shots.afloat = rng.below(2) == 0;
    shots
}

/// Shots at most of the ships' cells and a few others, with sinkings told by the box's rules.
/// Now and then one is not told, is told twice, or is given away whole.
pub fn shoot_by_the_box(board: Board, hidden: &[Ship], rng: &mut Rng) -> Shots {
    let mut shots = Shots { afloat: rng.below(2) == 0, ..Shots::default() };
    for cell in board.cells() {
        let has_ship = hidden.iter().any(|ship| ship.covers(cell));
        let is_exception = rng.below(6) == 0;
        if has_ship && !is_exception {
            shots.hits.push(cell);
        } else if !has_ship && is_exception {
            shots.misses.push(cell);
        }
    }
    for &ship in hidden {
        let cells = ship.cells().map(Cell::from).collect_vec();
        if cells.iter().all(|cell| shots.hits.contains(cell)) {
            let times_told = *rng.one_of(&[0, 1, 1, 1, 1, 1, 1, 2]);
            for _ in 0..times_told {
                shots.sinkings.push(Sinking { cell: *rng.one_of(&cells), length: ship.length });
            }
            if rng.below(10) == 0 {
                shots.sunk.push(ship);
            }
        }
    }
    // A sinking's own cell need not be given as a hit.
    for sinking in &shots.sinkings {
        if rng.below(2) == 0 {
            shots.hits.retain(|&hit| hit != sinking.cell);
        }
    }
    shots
}

/// What a player hears after firing at these cells in turn, by the box's rules.
pub fn play(layout: &BTreeSet<Cells>, targets: &[Cell]) -> Shots {
    let mut shots = Shots { afloat: true, ..Shots::default() };
    for &cell in targets {
        let Some(ship) = ship_at(layout, cell) else {
            shots.misses.push(cell);
            continue;
        };
        shots.hits.push(cell);
        if ship.iter().all(|&part| shots.hits.contains(&part.into())) {
            shots.sinkings.push(Sinking { cell, length: ship.len() });
        }
    }
    shots
}
