//! The board as a picture in text.

use deck_cli::{Buffer, Style, percent};
use deck_core::battleship::{Board, Mark, Position};
use itertools::Itertools;

use crate::words;

const SHADES: [&str; 5] = ["··", "░░", "▒▒", "▓▓", "██"];

/// On a board with more columns, the figures and the shades do not fit in one line of 80.
const WIDEST_SIDE_BY_SIDE: usize = 15;

/// A share from here up rounds to 100%, which two columns cannot hold.
const ROUNDS_TO_100: f64 = 0.995;

/// The lines of a grid, under numbers and beside letters. Each of the `cells` is two columns wide.
pub fn grid(board: Board, cells: &[String]) -> Vec<String> {
    let numbers = (1..=board.columns()).map(|column| format!("{column:3}")).join("");
    let mut lines = vec![format!(" {numbers}")];
    for (letter, row) in ('A'..).zip(cells.chunks(board.columns())) {
        lines.push(format!("{letter} {}", row.join(" ")));
    }
    lines
}

/// Percentages and, beside or below them, the same as shades. A cell that has been shot shows
/// its mark, and takes no part in the scale.
pub fn heat_map(style: Style, title: &str, position: &Position, shares: &[f64]) -> Vec<u8> {
    let board = position.board();
    let scale = Scale::new(position, shares);
    let mut figures = Vec::new();
    let mut shades = Vec::new();
    for (cell, &share) in board.cells().zip(shares) {
        if let Some(mark) = position.mark(cell) {
            figures.push(symbol(style, mark));
            shades.push(symbol(style, mark));
        } else {
            figures.push(figure(share));
            shades.push(style.cyan(scale.shade(share)));
        }
    }
    let figure_lines = grid(board, &figures);
    let shade_lines = shades.chunks(board.columns()).map(|row| row.concat());

    let mut out = Vec::new();
    out.line(style.bold(title));
    if board.columns() <= WIDEST_SIDE_BY_SIDE {
        out.line(&figure_lines[0]);
        for (figures, shades) in figure_lines[1..].iter().zip(shade_lines) {
            out.line(format_args!("{figures}   {shades}"));
        }
    } else {
        for figures in figure_lines {
            out.line(figures);
        }
        out.push(b'\n');
        for (letter, shades) in ('A'..).zip(shade_lines) {
            out.line(format_args!("{letter} {shades}"));
        }
    }
    out.line(scale.legend(style));
    if position.has_shots() {
        out.line(style.say(words::MARKS));
    }
    out
}

fn symbol(style: Style, mark: Mark) -> String {
    match mark {
        Mark::Miss => " o".into(),
        Mark::Hit => style.red(" X"),
        Mark::Sunk => style.red(" #"),
    }
}

/// A share as a whole percentage, two columns wide.
fn figure(share: f64) -> String {
    if share < ROUNDS_TO_100 { format!("{:2.0}", 100.0 * share) } else { "**".into() }
}

/// The shares that the lightest and the darkest shade stand for.
struct Scale {
    lowest: f64,
    highest: f64,
}

impl Scale {
    fn new(position: &Position, shares: &[f64]) -> Scale {
        let mut unshot = Vec::new();
        for (cell, &share) in position.board().cells().zip(shares) {
            if position.mark(cell).is_none() {
                unshot.push(share);
            }
        }
        let (lowest, highest) = unshot.into_iter().minmax().into_option().unwrap_or_default();
        Scale { lowest, highest }
    }

    fn shade(&self, share: f64) -> &'static str {
        // If all the shares are equal, this keeps us from dividing by 0.
        let range = (self.highest - self.lowest).max(f64::MIN_POSITIVE);
        let darkest = (SHADES.len() - 1) as f64;
        SHADES[((share - self.lowest) / range * darkest).round() as usize]
    }

    fn legend(&self, style: Style) -> String {
        let shades = style.cyan(SHADES.concat());
        let stars = if self.highest < ROUNDS_TO_100 { "" } else { ", ** = 100" };
        format!("{} {shades} {}{stars}", percent(self.lowest), percent(self.highest))
    }
}
