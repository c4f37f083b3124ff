//! What is printed about a scramble.

use deck_core::cli::{Buffer, Report, Style, wrap};
use deck_core::puzzle::{Arrangement, Cut, Grid};
use itertools::Itertools;

/// The arrangement, and the fewest swaps that solve it.
pub fn result(format: Report, style: Style, grid: Grid, scramble: &Arrangement) -> Vec<u8> {
    let (mut out, size, swaps) = (Vec::new(), grid.size(), scramble.fewest_swaps());
    if format == Report::Json {
        let tiles = scramble.tiles().iter().format(",");
        out.line(format_args!(
            r#"{{"grid":{size},"arrangement":[{tiles}],"fewest_swaps":{swaps}}}"#
        ));
        return out;
    }
    let digits = (grid.tiles() - 1).to_string().len();
    for row in scramble.tiles().chunks(size as usize) {
        out.line(row.iter().map(|tile| format!("{tile:digits$}")).join(" "));
    }
    out.line(style.pick(format!("Fewest swaps: {swaps}"), format!("最少交换次数：{swaps}")));
    out
}

/// The steps from the picture to that result.
pub fn explain(style: Style, cut: Cut, scramble: &Arrangement) -> Vec<u8> {
    let (size, side, (x, y)) = (cut.grid().size(), cut.side(), cut.corner(0));
    let cycles = scramble.cycles();
    let mut out = Vec::new();
    out.line(style.bold(style.pick(
        format!("1. Cut: {size}x{size} tiles of {side} pixels, from the point ({x}, {y})."),
        format!("1. 切图：从 ({x}, {y}) 起切成 {size}x{size} 块，每块边长 {side} 像素。"),
    )));
    out.line(style.bold(
        style.pick("2. Shuffle, and again if that solves it.", "2. 打乱；如果恰好是原图就重来。"),
    ));
    out.line(wrap("  ", scramble.tiles().iter().map(usize::to_string)));
    out.line(style.bold(style.pick(
        "3. Find the cycles: each place holds the tile that belongs at the next.",
        "3. 找出轮换：每个位置上的图块应该放到下一个位置。",
    )));
    for cycle in &cycles {
        out.line(wrap(
            "  ",
            cycle.iter().map(|place| format!("{place} →")).chain([cycle[0].to_string()]),
        ));
    }
    out.line(style.bold(style.pick(
        "4. Solve: swap each cycle's first place with the others in turn.",
        "4. 复原：把每个轮换的第一个位置依次与其余位置交换。",
    )));
    let swaps = cycles
        .iter()
        .flat_map(|cycle| cycle[1..].iter().map(|place| format!("{}↔{place}", cycle[0])));
    out.line(wrap("  ", swaps));
    let (tiles, cycles, swaps) = (scramble.tiles().len(), cycles.len(), scramble.fewest_swaps());
    out.line(style.pick(
        format!("   Tiles minus cycles: {tiles} - {cycles} = {swaps}.\n"),
        format!("   图块数减轮换数：{tiles} - {cycles} = {swaps}。\n"),
    ));
    out
}
