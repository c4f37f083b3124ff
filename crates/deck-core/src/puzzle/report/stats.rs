//! How many swaps a scramble needs.

use crate::cli::{Chart, Job, Outcome, Row};
use crate::puzzle::{Arrangement, Grid};

/// Charts the fewest swaps that solve each scramble.
pub fn stats(job: &Job, grid: Grid) -> Outcome<Chart> {
    let counts = job.tally(grid.tiles(), |rng, counts| {
        counts[Arrangement::scrambled(grid, rng).fewest_swaps()] += 1;
        Ok(())
    })?;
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
    let row = |swaps| Row::new(swaps, counts[swaps], Some(chances[swaps] / (1.0 - chances[0])));
    Ok(Chart {
        statistic: "fewest swaps".into(),
        title: job
            .style
            .pick("The fewest swaps that solve a scramble", "复原所需的最少交换次数")
            .into(),
        total: job.count(),
        rows: (1..grid.tiles()).map(row).collect(),
    })
}
