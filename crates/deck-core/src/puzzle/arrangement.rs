//! A scramble of the tiles, and the swaps that solve it.

use super::Grid;
use crate::Rng;

/// Which tile lies at each place. Tile `t` belongs at place `t`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement(Vec<usize>);

impl Arrangement {
    /// Every tile at home.
    pub fn solved(grid: Grid) -> Arrangement {
        Arrangement((0..grid.tiles()).collect())
    }

    /// Any arrangement but the solved one, all equally likely.
    pub fn scrambled(grid: Grid, rng: &mut Rng) -> Arrangement {
        let mut arrangement = Arrangement::solved(grid);
        // Even the smallest grid comes out solved only one time in 24.
        while arrangement.is_solved() {
            rng.shuffle(&mut arrangement.0);
        }
        arrangement
    }

    /// The tile at each place, in reading order.
    pub fn tiles(&self) -> &[usize] {
        &self.0
    }

    /// Exchanges the tiles at two places.
    ///
    /// # Panics
    /// If there is no such place.
    pub fn swap(&mut self, a: usize, b: usize) {
        self.0.swap(a, b);
    }

    /// Whether every tile is at home.
    pub fn is_solved(&self) -> bool {
        self.0.is_sorted()
    }

    /// The places in rings, where each holds the tile that belongs at the next. A tile at
    /// home is a ring of one.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut is_seen = vec![false; self.0.len()];
        let mut cycles = Vec::new();
        for first in 0..self.0.len() {
            let mut cycle = Vec::new();
            let mut place = first;
            while !is_seen[place] {
                is_seen[place] = true;
                cycle.push(place);
                place = self.0[place];
            }
            if !cycle.is_empty() {
                cycles.push(cycle);
            }
        }
        cycles
    }

    /// The fewest swaps that solve it. A swap adds at most one cycle, and the solved
    /// puzzle has as many cycles as tiles.
    pub fn fewest_swaps(&self) -> usize {
        self.0.len() - self.cycles().len()
    }
}
