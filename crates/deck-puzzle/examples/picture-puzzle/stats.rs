//! `--stats`: how many swaps a scramble needs.

use deck_cli::{Chart, Job, Outcome, Row};
use deck_core::puzzle::{Arrangement, Grid, swap_chances};

use crate::words;

/// Tallies many scrambles, and charts them beside the exact probabilities.
pub fn run(job: &mut Job, grid: Grid) -> Outcome {
    let counts = job.tally(grid.tiles(), |rng, counts| {
        counts[Arrangement::scrambled(grid, rng).fewest_swaps()] += 1;
        Ok(())
    })?;
    let chances = swap_chances(grid);
    let total = job.count();
    job.write_charts(|style| {
        let title = style.say(words::STATS).into();
        let mut rows = Vec::new();
        for swaps in 1..grid.tiles() {
            rows.push(Row::new(swaps, counts[swaps], Some(chances[swaps])));
        }
        vec![Chart { statistic: "fewest swaps".into(), title, total, rows }]
    })
}
