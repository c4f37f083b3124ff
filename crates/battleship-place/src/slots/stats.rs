//! `--stats`: how often each slot holds a ship or, in a long row, where the ships fall.

use deck_cli::{Chart, Job, Outcome, Row, Style, grouped};
use deck_core::battleship::Slots;

use super::printer::BYTES_PER_SHIP;
use crate::words;

/// A longer row is charted in this many stretches.
const MOST_BARS: u64 = 40;

/// Tallies many rows, and charts them beside the exact probabilities.
pub fn stats(job: &mut Job, row: Slots) -> Outcome {
    row.check()?;
    job.expect_result_size(BYTES_PER_SHIP * row.ships);
    let slots_per_bar = row.slots.div_ceil(MOST_BARS).max(1);
    let bars = row.slots.div_ceil(slots_per_bar) as usize;
    let counts = job.tally(bars, |rng, counts| {
        for slot in row.place(rng)? {
            counts[(slot / slots_per_bar) as usize] += 1;
        }
        Ok(())
    })?;
    let layouts = job.count();
    job.write_charts(|style| {
        if slots_per_bar == 1 {
            vec![chart_of_slots(style, row, &counts, layouts)]
        } else {
            vec![chart_of_stretches(style, row, &counts, layouts, slots_per_bar)]
        }
    })
}

/// For each slot, the share of the layouts in which it holds a ship.
fn chart_of_slots(style: Style, row: Slots, counts: &[u64], layouts: u64) -> Chart {
    let exact = row.ships as f64 / row.slots as f64;
    let mut rows = Vec::new();
    for (slot, &count) in counts.iter().enumerate() {
        rows.push(Row::new(slot, count, Some(exact)));
    }
    let title = style.fill(words::SLOT_OCCUPANCY, [&grouped(layouts)]);
    Chart { statistic: "occupancy".into(), title, total: layouts, rows }
}

/// For each stretch of slots, the share of all the ships that fell there.
fn chart_of_stretches(
    style: Style,
    row: Slots,
    counts: &[u64],
    layouts: u64,
    slots_per_bar: u64,
) -> Chart {
    let mut rows = Vec::new();
    for (bar, &count) in (0..).zip(counts) {
        let first = bar * slots_per_bar;
        // The last stretch may be shorter.
        let slots = slots_per_bar.min(row.slots - first);
        let exact = if row.ships == 0 { 0.0 } else { slots as f64 / row.slots as f64 };
        rows.push(Row::new(format!("{first}-{}", first + slots - 1), count, Some(exact)));
    }
    let title = style.fill(words::SHARE_OF_SHIPS, [&grouped(layouts)]);
    Chart { statistic: "share of ships".into(), title, total: counts.iter().sum(), rows }
}
