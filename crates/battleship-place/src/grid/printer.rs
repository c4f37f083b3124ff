//! A fleet's layout in the format that was asked for.

use deck_cli::{Buffer, Job, Printer, Style};
use deck_core::battleship::{Board, Ship};
use deck_formats::battleship::{json, positions};

use super::picture;
use crate::args::Format;
use crate::words;

/// What a cell without a ship looks like.
const WATER: &str = " .";

/// Writes layouts to one output.
pub struct FleetPrinter {
    format: Format,
    pub style: Style,
    board: Board,
    /// The heading and the picture of a board with no ships. Every layout is mostly a copy of it.
    empty: Vec<u8>,
    /// For each cell, where its [`WATER`] starts in `empty`.
    offsets: Vec<usize>,
    /// For each cell, its name, such as `B7`.
    names: Vec<String>,
    /// For each length of ship, what takes the place of the water.
    hulls: Vec<String>,
}

impl FleetPrinter {
    pub fn for_each_output(formats: &[Format], job: &Job, board: Board) -> Vec<FleetPrinter> {
        let outputs = formats.iter().zip(job.styles());
        outputs.map(|(&format, style)| FleetPrinter::new(format, style, board)).collect()
    }

    fn new(format: Format, style: Style, board: Board) -> FleetPrinter {
        let names: Vec<String> = board.cells().map(|cell| cell.to_string()).collect();
        let mut empty = Vec::new();
        let mut offsets = Vec::new();
        empty.line(style.say(words::HEADING));
        for line in picture::grid(board, &vec![WATER.to_string(); names.len()]) {
            offsets.extend(line.match_indices(WATER).map(|(offset, _)| empty.len() + offset));
            empty.line(line);
        }
        empty.push(b'\n');
        let longest = board.rows().max(board.columns());
        let hulls = (0..=longest).map(|length| style.cyan(format_args!("{length:2}"))).collect();
        FleetPrinter { format, style, board, empty, offsets, names, hulls }
    }

    /// The index in reading order of one of a ship's cells.
    fn index(&self, cell: (usize, usize)) -> usize {
        self.board.index(cell).expect("every ship is on the board")
    }

    /// Appends the empty board, with a ship's length in place of the water wherever one lies.
    fn picture(&self, ships: &[Ship], out: &mut Vec<u8>) {
        let mut covered = Vec::with_capacity(ships.iter().map(|ship| ship.length).sum());
        for ship in ships {
            for cell in ship.cells() {
                covered.push((self.offsets[self.index(cell)], ship.length));
            }
        }
        covered.sort_unstable_by_key(|&(offset, _)| offset);
        let mut copied_to = 0;
        for (offset, length) in covered {
            out.extend_from_slice(&self.empty[copied_to..offset]);
            out.text(&self.hulls[length]);
            copied_to = offset + WATER.len();
        }
        out.extend_from_slice(&self.empty[copied_to..]);
    }

    /// Appends a line for each ship, such as `4  B2-B5`.
    fn list(&self, ships: &[Ship], out: &mut Vec<u8>) {
        for ship in ships {
            let first = (ship.row, ship.column);
            let last = ship.cells().last().unwrap_or(first);
            out.number(ship.length as u64);
            out.text("  ");
            out.text(&self.names[self.index(first)]);
            out.push(b'-');
            out.text(&self.names[self.index(last)]);
            out.push(b'\n');
        }
    }
}

impl Printer for FleetPrinter {
    type Result = [Ship];

    fn write(&self, number: u64, ships: &[Ship], out: &mut Vec<u8>) {
        match self.format {
            Format::Text => {
                self.picture(ships, out);
                self.list(ships, out);
            }
            Format::Positions => positions::write_fleet(ships, out),
            Format::Json => json::write_fleet(number, self.board, ships, out),
        }
    }

    fn part(&self, out: &mut Vec<u8>) {
        if self.format == Format::Text {
            out.push(b'\n');
        }
    }
}
