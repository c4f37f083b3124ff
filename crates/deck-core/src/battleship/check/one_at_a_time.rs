//! The classic mistake on a grid: a ship that clashes is drawn again, and the others stay. The
//! first ships then take no account of the room that the later ones need.

use itertools::Itertools;

use super::moving::{Draw, free_place, have_contact};
use crate::battleship::{Board, Fleet, Ship};
use crate::fairness::{Table, coin};

/// How many layouts are made for each table.
pub(super) const SIMULATED: u64 = 200_000;
/// A board is too tight for this mistake if a fleet is tried so many times for each that fits.
const MOST_TRIES: u64 = 4;

/// For each usual order of the ships, a table with one row: the chance that each cell is covered,
/// and last the chance that some ships touch.
pub(super) fn predictions(board: Board, fleet: &Fleet) -> Vec<Table> {
    let shortest_first = fleet.lengths().iter().copied().sorted().collect_vec();
    let longest_first = shortest_first.iter().copied().rev().collect_vec();
    let orders = [longest_first, shortest_first, fleet.lengths().to_vec()];
    let margin = usize::from(!fleet.may_touch());
    orders.iter().unique().filter_map(|lengths| simulate(board, lengths, margin)).collect()
}

fn simulate(board: Board, lengths: &[usize], margin: usize) -> Option<Table> {
    let mut rng = coin();
    let cells = board.rows() * board.columns();
    let mut table = Table::zeros(1, cells + 1);
    let rates = table.row_mut(0);
    let mut layouts = 0;
    let mut ships: Vec<Ship> = Vec::new();
    for _ in 0..MOST_TRIES * SIMULATED {
        ships.clear();
        for &length in lengths {
            ships.extend(free_place(Draw { length, board, margin }, &ships, &mut rng));
        }
        if ships.len() < lengths.len() {
            continue;
        }
        for cell in ships.iter().flat_map(|ship| ship.cells()).filter_map(|cell| board.index(cell))
        {
            rates[cell] += 1.0 / SIMULATED as f64;
        }
        if have_contact(&ships) {
            rates[cells] += 1.0 / SIMULATED as f64;
        }
        layouts += 1;
        if layouts == SIMULATED {
            return Some(table);
        }
    }
    None
}
