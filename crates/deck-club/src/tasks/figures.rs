//! How the simulations write their figures for people.

use deck_cli::{Buffer, Style, pad};
use deck_core::bridge::{Chance, Contract};
use deck_core::text::width;
use deck_tricks::Estimate;

use crate::words::{self, seat_name};

/// Such as `4SX by North`.
pub fn contract_name(contract: Contract, style: Style, symbols: bool) -> String {
    let Contract { strain, doubling, declarer, .. } = contract;
    let strain = if symbols { format!("{strain:#}") } else { strain.to_string() };
    let bid = format!("{}{strain}{doubling}", contract.level());
    style.fill(words::PLAYED_BY, [&bid, &seat_name(style.lang, declarer)])
}

/// A mean and its interval, each as `show` writes it.
pub fn mean(estimate: Estimate, show: fn(f64) -> String) -> String {
    with_interval(estimate.mean, estimate.interval, show)
}

/// A chance and its interval, as percentages.
pub fn chance(chance: Chance) -> String {
    let interval = chance.interval.unwrap_or([chance.probability; 2]);
    with_interval(chance.probability, interval, percent)
}

fn with_interval(figure: f64, [low, high]: [f64; 2], show: fn(f64) -> String) -> String {
    format!("{} ({}, {})", show(figure), show(low), show(high))
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn tricks(tricks: f64) -> String {
    format!("{tricks:.2}")
}

/// Appends an empty line, and then rows in columns under their headings.
pub fn write_columns<const N: usize>(
    headings: [&str; N],
    rows: &[[String; N]],
    style: Style,
    out: &mut Vec<u8>,
) {
    let mut widths = headings.map(width);
    for row in rows {
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = width(cell).max(*widest);
        }
    }
    out.line("");
    out.line(style.bold(line_of_cells(&headings, &widths)));
    for row in rows {
        out.line(line_of_cells(row, &widths));
    }
}

fn line_of_cells(cells: &[impl AsRef<str>], widths: &[usize]) -> String {
    let mut line = String::new();
    for (cell, &width) in cells.iter().zip(widths) {
        line += &pad(cell.as_ref(), width);
        line += "  ";
    }
    line.trim_end().into()
}
