//! A row of slots in the format that was asked for.

use deck_cli::{Buffer, Failure, Job, Mode, Outcome, Printer, Style, grouped};
use deck_core::battleship::Slots;
use deck_formats::battleship::{json, positions};

use crate::args::Format;
use crate::words;

/// The most slots that the text format prints.
const LONGEST_ROW: u64 = 10_000_000;
/// The memory that a ship takes, from its draw to its digits.
pub const BYTES_PER_SHIP: u64 = 64;
/// The memory that a slot takes, if it is printed.
const BYTES_PER_SLOT: u64 = 8;

/// Writes rows to one output.
pub struct RowPrinter {
    format: Format,
    pub style: Style,
    slots: u64,
    mode: Mode,
}

impl RowPrinter {
    /// A printer for each output, if the ships fit and the row can be printed.
    pub fn for_each_output(
        formats: &[Format],
        job: &mut Job,
        row: Slots,
        mode: Mode,
    ) -> Outcome<Vec<RowPrinter>> {
        row.check()?;
        let printed_slots = if formats.contains(&Format::Text) { row.slots } else { 0 };
        if printed_slots > LONGEST_ROW {
            let advice =
                if mode == Mode::Explain { "use fewer slots" } else { "use --format positions" };
            return Err(Failure::Failed(format!(
                "a row of {} slots is too long to print (the limit is {}): {advice}",
                grouped(row.slots),
                grouped(LONGEST_ROW)
            )));
        }
        job.expect_result_size(BYTES_PER_SHIP * row.ships + BYTES_PER_SLOT * printed_slots);
        let mut printers = Vec::new();
        for (&format, style) in formats.iter().zip(job.styles()) {
            printers.push(RowPrinter { format, style, slots: row.slots, mode });
        }
        Ok(printers)
    }

    /// Appends every slot: the number of its ship, counted from 1, or 0 if it is empty.
    fn text(&self, positions: &[u64], out: &mut Vec<u8>) {
        let mut row = vec![0u32; self.slots as usize];
        for (ship, &slot) in (1..).zip(positions) {
            row[slot as usize] = ship;
        }
        out.text(self.style.say(words::HEADING));
        out.push(b'\n');
        for ship in row {
            if ship == 0 {
                out.push(b'0');
            } else if self.style.color {
                out.text(&self.style.cyan(ship));
            } else {
                out.number(ship.into());
            }
            out.push(b'\t');
        }
        out.push(b'\n');
    }
}

impl Printer for RowPrinter {
    type Result = [u64];

    fn write(&self, number: u64, slots: &[u64], out: &mut Vec<u8>) {
        match self.format {
            Format::Text => self.text(slots, out),
            Format::Positions => positions::write_slots(slots, out),
            Format::Json => json::write_slots(number, self.slots, slots, out),
        }
    }

    fn part(&self, out: &mut Vec<u8>) {
        if self.mode == Mode::Explain {
            out.push(b'\n');
        }
    }
}
