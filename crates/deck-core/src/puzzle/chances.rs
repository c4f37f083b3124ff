use super::Grid;

/// The exact chance that a scramble needs 0, 1, 2 and so on swaps, up to one fewer than its tiles.
pub fn swap_chances(grid: Grid) -> Vec<f64> {
    // Add tiles one at a time: the nth makes a cycle of its own one time in n, and
    // otherwise joins one and costs a swap.
    let mut chances = vec![1.0];
    for tiles in 2..=grid.tiles() {
        let alone = 1.0 / tiles as f64;
        let at = |swaps: usize| chances.get(swaps).unwrap_or(&0.0);
        chances = (0..tiles)
            .map(|swaps| at(swaps) * alone + at(swaps.wrapping_sub(1)) * (1.0 - alone))
            .collect();
    }
    // A scramble is never solved already.
    let solved = std::mem::take(&mut chances[0]);
    chances.iter().map(|chance| chance / (1.0 - solved)).collect()
}
