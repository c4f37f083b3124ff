//! The method for roomy boards: drop every ship anywhere, and start again on any clash.
//!
//! Every set of places is drawn equally often, so every legal one is too. Keeping the
//! ships already placed and moving only the one that clashed would not be fair.

use itertools::iproduct;

use super::board::LONGEST_SIDE;
use super::{Board, Direction, Fleet, Ship};
use crate::Rng;

/// The cells that ships and their margins cover, as a set of columns for each row.
#[derive(Clone, Default)]
pub(super) struct Water([u32; LONGEST_SIDE + 1]);

impl Water {
    /// Marks a ship's cells, and says whether they were all free.
    #[inline]
    pub fn occupy(&mut self, ship: Ship, margin: usize) -> bool {
        let (height, width) = ship.direction.extent(ship.length, margin);
        let columns = ((1 << width) - 1) << ship.column;
        let mut clashes = 0;
        for row in &mut self.0[ship.row..ship.row + height] {
            clashes |= *row & columns;
            *row |= columns;
        }
        clashes == 0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Redraw {
    /// For each ship, longest first, everywhere that it could lie on an empty board.
    pub berths: Vec<Vec<Ship>>,
    pub margin: usize,
}

impl Redraw {
    /// Every ship must fit the board on its own.
    pub fn new(board: Board, fleet: &Fleet) -> Redraw {
        let berths = |length| {
            iproduct!(Direction::choices(length), 0..board.rows(), 0..board.columns())
                .map(|(&direction, row, column)| Ship { row, column, length, direction })
                .filter(|ship| ship.is_on(board))
                .collect()
        };
        Redraw { berths: fleet.longest_first().map(berths).collect(), margin: fleet.margin() }
    }

    /// The first legal layout, and how many ships were dropped to find it. There is none
    /// if that would be more than `most_drops`.
    pub fn draw(&self, rng: &mut Rng, most_drops: u64) -> Option<(Vec<Ship>, u64)> {
        let mut ships = Vec::with_capacity(self.berths.len());
        let mut water = Water::default();
        for drops in 1..=most_drops {
            let ship = *rng.one_of(&self.berths[ships.len()]);
            ships.push(ship);
            if !water.occupy(ship, self.margin) {
                ships.clear();
                water = Water::default();
            } else if ships.len() == self.berths.len() {
                return Some((ships, drops));
            }
        }
        None
    }
}
