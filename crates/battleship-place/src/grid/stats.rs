//! `--stats`: how often each cell holds a ship.

use deck_cli::{Chart, Job, Outcome, Report, Row, grouped};
use deck_core::battleship::{Method, Position};
use itertools::Itertools;

use super::picture::heat_map;
use super::place::placer_for;
use crate::words;

/// Tallies many layouts, and shows them beside the exact map if that is quick to make.
pub fn stats(job: &mut Job, position: &Position, method: Option<Method>) -> Outcome {
    let placer = placer_for(job, position, method)?;
    let board = placer.board();
    let total = job.count();
    let counts = job.tally(board.rows() * board.columns(), |rng, counts| {
        for ship in placer.place(rng)? {
            for index in ship.cells().filter_map(|cell| board.index(cell)) {
                counts[index] += 1;
            }
        }
        Ok(())
    })?;
    let exact = placer.quick_map().map(|map| map.chances());

    job.write_report(|report, style| {
        let title = style.fill(words::CELL_OCCUPANCY, [&grouped(total)]);
        let mut rows = Vec::new();
        for (index, cell) in board.cells().enumerate() {
            let chance = exact.as_ref().map(|chances| chances[index]);
            rows.push(Row::new(cell, counts[index], chance));
        }
        let chart = Chart { statistic: "occupancy".into(), title, total, rows };
        if report == Report::Json {
            return Chart::render_all(&[chart], report, style);
        }
        let observed = chart.rows.iter().map(|row| chart.observed(row)).collect_vec();
        let mut out = heat_map(style, &chart.title, position, &observed);
        if let Some(exact) = &exact {
            out.push(b'\n');
            out.extend(heat_map(style, style.say(words::EXACTLY), position, exact));
        }
        out
    })
}
