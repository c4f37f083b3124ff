//! Shuffling against sorting with a coin-flip comparator.

use super::{Arrangement, Grid};
use crate::Rng;
use crate::fairness::{Audit, Method};

/// Asks the fair shuffle, and a sort that tosses coins, where the first of nine tiles lands.
pub fn audit() -> Audit {
    let grid = Grid(3);
    let outcomes = (0..grid.tiles()).map(|place| (place.to_string(), fair_chance(grid, place)));
    Audit {
        statistic: "the first tile is at home",
        outcomes: outcomes.collect(),
        methods: [
            Method::new("fisher-yates", move |rng| {
                place_of_first(&Arrangement::scrambled(grid, rng))
            }),
            Method::new("coin-flip-sort", move |rng| place_of_first(&coin_flip_sort(grid, rng))),
        ],
    }
}

/// The chance that a fair scramble puts the first tile at this place.
fn fair_chance(grid: Grid, place: usize) -> f64 {
    let orders_of_the_others: f64 = (1..grid.tiles()).map(|factor| factor as f64).product();
    // The solved arrangement, which has that tile at home, is left out.
    let scrambles = orders_of_the_others * grid.tiles() as f64 - 1.0;
    let with_it_here = if place == 0 { orders_of_the_others - 1.0 } else { orders_of_the_others };
    with_it_here / scrambles
}

fn place_of_first(arrangement: &Arrangement) -> usize {
    arrangement.tiles().iter().position(|&tile| tile == 0).expect("every tile is somewhere")
}

/// Insertion sort, which most libraries use on short lists. Rust's own sort may panic on
/// such a comparator. It too is run again if it solves the puzzle, to keep the test level.
pub(super) fn coin_flip_sort(grid: Grid, rng: &mut Rng) -> Arrangement {
    let mut tiles = Arrangement::solved(grid);
    while tiles.is_solved() {
        for next in 1..grid.tiles() {
            // The tile moves left for as long as the coin says that it is the smaller.
            let mut place = next;
            while place > 0 && rng.below(2) == 0 {
                tiles.swap(place - 1, place);
                place -= 1;
            }
        }
    }
    tiles
}
