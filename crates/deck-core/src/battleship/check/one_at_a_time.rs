//! The classic mistake on a grid: a ship that clashes is drawn again, and the others stay. The
//! first ships then take no account of the room that the later ones need.

use itertools::Itertools;

use super::moving::{Draw, free_place, have_contact};
use crate::Rng;
use crate::battleship::{Board, Fleet, Ship};
use crate::fairness::{Table, coin};

/// How many ships are placed for each prediction, which takes about a tenth of a second.
const WORK: usize = 1_000_000;
/// Finding that a ship has no place is as much work as placing so many.
const WORK_OF_A_DEAD_END: usize = 100;
/// How often a ship is drawn before it is taken to have no place, for each cell of the board.
const TRIES_FOR_A_CELL: usize = 10;

/// What the mistake gave when it was made many times.
#[derive(Debug)]
pub(super) struct Prediction {
    /// One row: how often each cell was covered, and last how often some ships touched.
    pub rates: Table,
    pub layouts: u64,
}

/// A prediction for each usual order of the ships.
pub(super) fn predictions(board: Board, fleet: &Fleet) -> Vec<Prediction> {
    let shortest_first = fleet.lengths().iter().copied().sorted().collect_vec();
    let longest_first = shortest_first.iter().copied().rev().collect_vec();
    let orders = [longest_first, shortest_first, fleet.lengths().to_vec()];
    let margin = usize::from(!fleet.may_touch());
    let predictions = orders.iter().unique().map(|lengths| simulate(board, lengths, margin));
    predictions.filter(|prediction| prediction.layouts > 0).collect()
}

fn simulate(board: Board, lengths: &[usize], margin: usize) -> Prediction {
    let mut rng = coin();
    let cells = board.rows() * board.columns();
    let mut hits = vec![0u64; cells + 1];
    let mut layouts = 0;
    let mut work = 0;
    while work < WORK {
        work += lengths.len().max(1);
        // A program that meets a dead end can only start again.
        let Some(ships) = place(board, lengths, margin, &mut rng) else {
            work += WORK_OF_A_DEAD_END;
            continue;
        };
        let covered = ships.iter().flat_map(|ship| ship.cells());
        for cell in covered.filter_map(|cell| board.index(cell)) {
            hits[cell] += 1;
        }
        hits[cells] += u64::from(have_contact(&ships));
        layouts += 1;
    }
    let rates = Table::new(1, hits.len(), |_, column| hits[column] as f64 / layouts as f64);
    Prediction { rates, layouts }
}

/// There is none if some ship finds no place.
pub(super) fn place(
    board: Board,
    lengths: &[usize],
    margin: usize,
    rng: &mut Rng,
) -> Option<Vec<Ship>> {
    let tries = TRIES_FOR_A_CELL * board.rows() * board.columns();
    let mut ships = Vec::with_capacity(lengths.len());
    for &length in lengths {
        ships.push(free_place(Draw { length, board, margin, tries }, &ships, rng)?);
    }
    Some(ships)
}
