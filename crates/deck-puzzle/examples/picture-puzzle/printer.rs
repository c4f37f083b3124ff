//! What is printed about a scramble.

use deck_cli::{Buffer, Report, Style, json_line, wrap};
use deck_core::puzzle::{Arrangement, Cut, Grid};
use itertools::Itertools;
use serde_json::json;

use crate::words;

/// The arrangement, and the fewest swaps that solve it.
pub fn result(format: Report, style: Style, grid: Grid, scramble: &Arrangement) -> Vec<u8> {
    let size = grid.size();
    let tiles = scramble.tiles();
    let swaps = scramble.fewest_swaps();
    if format == Report::Json {
        return json_line(&json!({"grid": size, "arrangement": tiles, "fewest_swaps": swaps}));
    }
    let digits = (grid.tiles() - 1).to_string().len();
    let mut out = Vec::new();
    for row in tiles.chunks(size as usize) {
        out.line(row.iter().map(|tile| format!("{tile:digits$}")).join(" "));
    }
    out.line(style.fill(words::FEWEST_SWAPS, [&swaps]));
    out
}

/// The steps from the picture to that result.
pub fn explain(style: Style, cut: Cut, scramble: &Arrangement) -> Vec<u8> {
    let (x, y) = cut.corner(0);
    let cycles = scramble.cycles();
    let mut out = Vec::new();
    out.line(style.bold(style.fill(words::CUT, [&cut.grid().size(), &cut.side(), &x, &y])));

    out.line(style.bold(style.say(words::SHUFFLE)));
    out.line(wrap("  ", scramble.tiles().iter().map(usize::to_string)));

    out.line(style.bold(style.say(words::CYCLES)));
    for cycle in &cycles {
        let places = cycle.iter().map(|place| format!("{place} →"));
        out.line(wrap("  ", places.chain([cycle[0].to_string()])));
    }

    out.line(style.bold(style.say(words::SOLVE)));
    let mut swaps = Vec::new();
    for cycle in &cycles {
        for place in &cycle[1..] {
            swaps.push(format!("{}↔{place}", cycle[0]));
        }
    }
    out.line(wrap("  ", &swaps));
    let tiles = scramble.tiles().len();
    out.line(style.fill(words::TILES_MINUS_CYCLES, [&tiles, &cycles.len(), &swaps.len()]));
    out
}
