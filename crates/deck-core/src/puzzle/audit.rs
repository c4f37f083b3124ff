//! Shuffling against sorting with a coin-flip comparator.

use super::{Arrangement, Grid};
use crate::Rng;
use crate::fairness::{Audit, Method};

/// Asks the fair shuffle, and a sort that tosses coins, where the first of nine tiles lands.
pub fn audit() -> Audit {
    let grid = Grid(3);
    // Of the arrangements with that tile at home, the solved one is left out.
    let per_place: f64 = (1..grid.tiles()).map(|factor| factor as f64).product();
    let chance =
        |place| (per_place - f64::from(place == 0)) / (per_place * grid.tiles() as f64 - 1.0);
    let place = |tiles: Arrangement| tiles.tiles().iter().take_while(|&&tile| tile != 0).count();
    Audit {
        statistic: "the first tile is at home",
        outcomes: (0..grid.tiles()).map(|place| (place.to_string(), chance(place))).collect(),
        methods: [
            Method::new("fisher-yates", move |rng| place(Arrangement::scrambled(grid, rng))),
            Method::new("coin-flip-sort", move |rng| place(coin_flip_sort(grid, rng))),
        ],
    }
}

/// Insertion sort, which most libraries use on short lists. Rust's own sort may panic on
/// such a comparator. It too is run again if it solves the puzzle, to keep the test level.
pub(super) fn coin_flip_sort(grid: Grid, rng: &mut Rng) -> Arrangement {
    let mut tiles = Arrangement::solved(grid);
    while tiles.is_solved() {
        for next in 1..grid.tiles() {
            for place in (1..=next).rev().take_while(|_| rng.below(2) == 0) {
                tiles.swap(place - 1, place);
            }
        }
    }
    tiles
}
