//! A test that is aimed at placing one ship at a time, longest first.
//!
//! That mistake gives a layout the chance 1 / (a × b × …), where each factor is the number of places
//! that a ship still had when its turn came. A fair source gives every layout one chance. The ratio of
//! the two, multiplied over all the layouts, has a mean of at most 1 if the source is fair.

use std::cmp::Reverse;

use itertools::Itertools;

use super::one_at_a_time::place;
use crate::Rng;
use crate::battleship::{Board, Fleet, Ship};
use crate::fairness::coin;

/// How many fleets are placed to see how much their room varies.
const TRIAL_FLEETS: usize = 2000;
/// The test sees the mistake 19 times in 20, once the variances of the layouts add up to this.
const VARIANCE_TO_SEE: f64 = 65.0;

/// The logarithm of the product of the numbers of places that these ships had.
pub(super) fn ln_room(board: Board, fleet: &Fleet, ships: &[Ship], rng: &mut Rng) -> f64 {
    // Which of two equal ships came first cannot be seen, so it is left to the coin.
    let mut ships = ships.to_vec();
    rng.shuffle(&mut ships);
    ships.sort_by_key(|ship| Reverse(ship.length));

    let margin = usize::from(!fleet.may_touch());
    let mut is_free = vec![vec![true; board.columns()]; board.rows()];
    let mut ln_room = 0.0;
    for ship in ships {
        ln_room += (places(&is_free, ship.length) as f64).ln();
        for (row, column) in ship.cells() {
            let rows = row.saturating_sub(margin)..board.rows().min(row + margin + 1);
            let columns = column.saturating_sub(margin)..board.columns().min(column + margin + 1);
            for cells in &mut is_free[rows] {
                cells[columns.clone()].fill(false);
            }
        }
    }
    ln_room
}

/// How many places the free cells have for a ship. One ends wherever enough of them are in line.
fn places(is_free: &[Vec<bool>], length: usize) -> usize {
    let mut across = 0;
    let mut down = 0;
    let mut free_in_columns = vec![0; is_free[0].len()];
    for cells in is_free {
        let mut free_in_row = 0;
        for (&is_free, free_in_column) in cells.iter().zip(&mut free_in_columns) {
            free_in_row = if is_free { free_in_row + 1 } else { 0 };
            *free_in_column = if is_free { *free_in_column + 1 } else { 0 };
            across += usize::from(free_in_row >= length);
            down += usize::from(*free_in_column >= length);
        }
    }
    if length == 1 { across } else { across + down }
}

/// The logarithm of the room that gives a layout just its fair chance, if there are so many `layouts`.
pub(super) fn ln_fair_room(fleet: &Fleet, layouts: f64) -> f64 {
    let mut ln_room = layouts.ln();
    // Ships of one length may have come in any order.
    for (alike, _) in fleet.lengths().iter().sorted().dedup_with_count() {
        for factor in 2..=alike {
            ln_room += (factor as f64).ln();
        }
    }
    ln_room
}

/// How many layouts show the mistake. There is no number if it leaves every layout the same room,
/// since it is then fair.
pub(super) fn needed(board: Board, fleet: &Fleet) -> Option<u64> {
    let lengths = fleet.lengths().iter().copied().sorted().rev().collect_vec();
    let margin = usize::from(!fleet.may_touch());
    let mut rng = coin();
    let mut rooms = Vec::new();
    for _ in 0..TRIAL_FLEETS {
        if let Some(ships) = place(board, &lengths, margin, &mut rng) {
            rooms.push(ln_room(board, fleet, &ships, &mut rng));
        }
    }
    if rooms.iter().all_equal() {
        return None;
    }
    let mean = rooms.iter().sum::<f64>() / rooms.len() as f64;
    let squares: f64 = rooms.iter().map(|room| (room - mean).powi(2)).sum();
    Some((VARIANCE_TO_SEE * rooms.len() as f64 / squares).ceil() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::battleship::{Placer, count_layouts};

    #[test]
    fn the_ratio_has_a_mean_of_1_over_fair_layouts() {
        for (board, fleet) in [("4x5", "3,2,2,1"), ("6x7", "3,2,1,1 no-touch"), ("1x9", "2,1")] {
            let board: Board = board.parse().unwrap();
            let fleet: Fleet = fleet.parse().unwrap();
            let fair = ln_fair_room(&fleet, count_layouts(board, &fleet).unwrap() as f64);
            let placer = Placer::new(board, &fleet).unwrap();
            let mut rng = Seed::from(1).rng(1);
            let mut sum = 0.0;
            for _ in 0..10_000 {
                let ships = placer.place(&mut rng).unwrap();
                sum += (fair - ln_room(board, &fleet, &ships, &mut rng)).exp();
            }
            assert!((sum / 10_000.0 - 1.0).abs() < 0.015, "{fleet}: {sum}");
        }
    }
}
