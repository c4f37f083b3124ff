//! A fleet's layout in the format that was asked for.

use deck_cli::{Buffer, Job, Printer, Style};
use deck_core::battleship::{Board, Ship};
use deck_formats::battleship::{json, positions};

use super::picture;
use crate::args::Format;
use crate::words;

pub struct FleetPrinter {
    format: Format,
    pub style: Style,
    board: Board,
}

impl FleetPrinter {
    pub fn for_each_output(formats: &[Format], job: &Job, board: Board) -> Vec<FleetPrinter> {
        let printer = |(&format, style)| FleetPrinter { format, style, board };
        formats.iter().zip(job.styles()).map(printer).collect()
    }

    fn text(&self, ships: &[Ship], out: &mut Vec<u8>) {
        let mut cells = vec![" .".to_string(); self.board.rows() * self.board.columns()];
        for ship in ships {
            for index in ship.cells().filter_map(|cell| self.board.index(cell)) {
                cells[index] = self.style.cyan(format_args!("{:2}", ship.length));
            }
        }
        out.line(self.style.say(words::HEADING));
        picture::grid(self.board, &cells).for_each(|line| out.line(line));
        out.push(b'\n');
        ships.iter().for_each(|ship| out.line(format_args!("{}  {ship}", ship.length)));
    }
}

impl Printer for FleetPrinter {
    type Result = [Ship];

    fn write(&self, number: u64, ships: &[Ship], out: &mut Vec<u8>) {
        match self.format {
            Format::Text => self.text(ships, out),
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
