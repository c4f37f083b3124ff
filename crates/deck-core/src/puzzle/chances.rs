//! How many swaps a fair scramble needs.

use super::Grid;

/// The exact chance that a scramble needs 0, 1, 2 and so on swaps, up to one fewer than its tiles.
pub fn swap_chances(grid: Grid) -> Vec<f64> {
    // Add tiles one at a time: the nth makes a cycle of its own one time in n, and
    // otherwise joins one and costs a swap.
    let mut chances = vec![1.0];
    for tiles in 2..=grid.tiles() {
        let alone = 1.0 / tiles as f64;
        let mut with_one_more = vec![0.0; tiles];
        for (swaps, chance) in chances.iter().enumerate() {
            with_one_more[swaps] += chance * alone;
            with_one_more[swaps + 1] += chance * (1.0 - alone);
        }
        chances = with_one_more;
    }
    // A scramble is never solved already.
    let solved: f64 = chances[0];
    chances[0] = 0.0;
    chances.iter().map(|chance| chance / (1.0 - solved)).collect()
}
