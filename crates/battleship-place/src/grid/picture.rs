//! The board as a picture in text.

use std::iter::once;

use deck_cli::{Buffer, Style, percent};
use deck_core::battleship::{Board, Mark, Position};
use itertools::Itertools;

use crate::words;

const SHADES: [&str; 5] = ["··", "░░", "▒▒", "▓▓", "██"];

/// The lines of cells two columns wide, under numbers and beside letters.
pub fn grid(board: Board, cells: &[String]) -> impl Iterator<Item = String> {
    let numbers = (1..=board.columns()).map(|column| format!("{column:3}")).join("");
    let rows = ('A'..).zip(cells.chunks(board.columns()));
    once(format!(" {numbers}"))
        .chain(rows.map(|(letter, row)| format!("{letter} {}", row.join(" "))))
}

/// Percentages and, beside or below them, the same as shades. A cell that has been shot shows
/// its mark, and takes no part in the scale.
pub fn heat_map(style: Style, title: &str, position: &Position, shares: &[f64]) -> Vec<u8> {
    let board = position.board();
    let cells =
        board.cells().map(|cell| position.mark(cell)).zip(shares.iter().copied()).collect_vec();
    let unshot = cells.iter().filter(|(mark, _)| mark.is_none()).map(|&(_, share)| share);
    let (lowest, highest) = unshot.minmax().into_option().unwrap_or_default();
    let shade = |share: f64| {
        let height = (share - lowest) / (highest - lowest).max(f64::MIN_POSITIVE);
        style.cyan(SHADES[(height * 4.0).round() as usize])
    };
    // Two columns cannot hold 100.
    let figure =
        |share: f64| if share < 0.995 { format!("{:2.0}", 100.0 * share) } else { "**".into() };
    let [figures, shades] = [&figure as &dyn Fn(f64) -> String, &shade].map(|show| {
        let show = |&(mark, share): &(Option<Mark>, f64)| match mark {
            None => show(share),
            Some(Mark::Miss) => " o".into(),
            Some(Mark::Hit) => style.red(" X"),
            Some(Mark::Sunk) => style.red(" #"),
        };
        cells.iter().map(show).collect_vec()
    });
    let shades = shades.chunks(board.columns()).map(<[String]>::concat);

    let mut out = Vec::new();
    out.line(style.bold(title));
    if 5 * board.columns() + 4 <= 80 {
        for (figures, shades) in grid(board, &figures).zip(once(String::new()).chain(shades)) {
            out.line(format!("{figures}   {shades}").trim_end());
        }
    } else {
        grid(board, &figures).for_each(|line| out.line(line));
        out.push(b'\n');
        ('A'..)
            .zip(shades)
            .for_each(|(letter, shades)| out.line(format_args!("{letter} {shades}")));
    }
    let (scale, all) =
        (style.cyan(SHADES.concat()), if highest < 0.995 { "" } else { ", ** = 100" });
    out.line(format_args!("{} {scale} {}{all}", percent(lowest), percent(highest)));
    if position.has_shots() {
        out.line(style.say(words::MARKS));
    }
    out
}
