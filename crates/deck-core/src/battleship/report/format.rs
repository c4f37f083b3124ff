//! A layout as text, as positions and as JSON.

use clap::ValueEnum;
use itertools::Itertools;

use crate::Error;
use crate::battleship::ship::row_letter;
use crate::battleship::{Board, Direction, Ship, Slots};
use crate::cli::{self, Buffer, Style, grouped};

/// The most slots that the text format prints.
const LONGEST_ROW: u64 = 10_000_000;

/// The output formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print the docs as help")]
pub enum Format {
    Text,
    Positions,
    Json,
}

impl cli::Format for Format {
    const TEXT: Format = Format::Text;
    const JSON: Format = Format::Json;
}

/// Checks that the ships fit and can be printed, and gives the bytes that a layout may take.
pub fn check_slots(format: Format, row: Slots) -> Result<u64, Error> {
    row.check()?;
    if format == Format::Text && row.slots > LONGEST_ROW {
        return Err(Error::limit(format!(
            "a row of {} slots is too long to print (the limit is {}): use --format positions",
            grouped(row.slots),
            grouped(LONGEST_ROW)
        )));
    }
    Ok(64 * row.ships + if format == Format::Text { 8 * row.slots } else { 0 })
}

fn write_heading(style: Style, out: &mut Vec<u8>) {
    out.line(style.pick("Final board layout:", "最终游戏板布局:"));
}

/// Appends ships in a row of slots.
pub fn write_slots(
    format: Format,
    style: Style,
    number: u64,
    slots: u64,
    positions: &[u64],
    out: &mut Vec<u8>,
) {
    let list = |out: &mut Vec<u8>, quote: &str, separator: u8| {
        for &position in positions {
            out.text(quote);
            out.number(position);
            out.text(quote);
            out.push(separator);
        }
        out.truncate(out.len() - positions.len().min(1));
    };
    match format {
        Format::Text => {
            let mut row = vec![0u32; slots as usize];
            positions.iter().zip(1..).for_each(|(&slot, ship)| row[slot as usize] = ship);
            write_heading(style, out);
            for ship in row {
                if style.color && ship > 0 {
                    out.text(&style.cyan(ship));
                } else {
                    out.number(ship.into());
                }
                out.push(b'\t');
            }
        }
        Format::Positions => list(out, "", b' '),
        Format::Json => {
            out.text(&format!(r#"{{"layout":{number},"slots":"{slots}","positions":["#));
            list(out, "\"", b',');
            out.text("]}");
        }
    }
    out.push(b'\n');
}

/// Appends a fleet on a grid.
pub fn write_fleet(
    format: Format,
    style: Style,
    number: u64,
    board: Board,
    ships: &[Ship],
    out: &mut Vec<u8>,
) {
    match format {
        Format::Text => {
            let mut cells = vec![" .".to_string(); board.rows() * board.columns()];
            for ship in ships {
                for (row, column) in ship.cells() {
                    cells[row * board.columns() + column] =
                        style.cyan(format_args!("{:2}", ship.length));
                }
            }
            write_heading(style, out);
            write_grid(board, &cells, out);
            out.push(b'\n');
            ships.iter().for_each(|ship| out.line(format_args!("{}  {ship}", ship.length)));
        }
        Format::Positions => out.line(
            ships
                .iter()
                .format_with(", ", |ship, emit| emit(&format_args!("{} {ship}", ship.length))),
        ),
        Format::Json => {
            let ships = ships.iter().format_with(",", |&Ship { length, row, column, direction }, emit| {
                let direction = if direction == Direction::Across { "across" } else { "down" };
                emit(&format_args!(r#"{{"length":{length},"row":{row},"column":{column},"direction":"{direction}"}}"#))
            });
            let (rows, columns) = (board.rows(), board.columns());
            out.line(format_args!(
                r#"{{"layout":{number},"rows":{rows},"columns":{columns},"ships":[{ships}]}}"#
            ));
        }
    }
}

/// Appends cells two columns wide, under numbers and beside letters.
pub(super) fn write_grid(board: Board, cells: &[String], out: &mut Vec<u8>) {
    out.line(format_args!(
        " {}",
        (1..=board.columns()).map(|column| format!("{column:3}")).format("")
    ));
    for (row, cells) in cells.chunks(board.columns()).enumerate() {
        out.line(format_args!("{} {}", row_letter(row), cells.iter().format(" ")));
    }
}

/// The answer to `--odds`.
pub fn write_odds(format: Format, layouts: &str) -> String {
    if format == Format::Json {
        format!("{{\"layouts\":\"{layouts}\"}}\n")
    } else {
        format!("{layouts}\n")
    }
}
