//! `--explain`: the free slots as they shrink, ship by ship.

use std::sync::LazyLock;

use deck_cli::{Buffer, Job, Mode, Outcome, Style, grouped, wrap};
use deck_core::battleship::Slots;

use super::printer::RowPrinter;
use crate::args::Format;
use crate::words;

/// Past this many ships, or slots in a list, there is nothing more to learn.
const MOST_SHOWN: usize = 50;

/// The number of each slot that may be shown, written once for all the rows.
static NUMBERS: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..MOST_SHOWN).map(|slot| slot.to_string()).collect());

/// Prints each row after the steps that led to it.
pub fn explain(job: &mut Job, formats: &[Format], row: Slots) -> Outcome {
    let printers = RowPrinter::for_each_output(formats, job, row, Mode::Explain)?;
    job.in_batches(&printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let positions = row.place(rng)?;
            batch
                .print_after(|printer, out| steps(printer.style, row, &positions, out), &positions);
        }
        Ok(())
    })
}

fn steps(style: Style, row: Slots, positions: &[u64], out: &mut Vec<u8>) {
    out.line(style.bold(style.say(words::EACH_SHIP_DRAWS)));
    for (placed, &slot) in positions.iter().enumerate().take(MOST_SHOWN) {
        let ship = placed + 1;
        let free = grouped(row.slots - placed as u64);
        style.line(out, words::TAKES_SLOT, [&ship, &slot, &free]);
        if row.slots <= MOST_SHOWN as u64 {
            out.line(free_slots(style, row, &positions[..placed], slot));
        }
    }
    if positions.len() > MOST_SHOWN {
        style.line(out, words::AND_SO_ON, [&grouped(positions.len() - MOST_SHOWN)]);
    }
    out.push(b'\n');
}

/// The slots that are not `taken`, with brackets round the one that is `drawn`.
fn free_slots(style: Style, row: Slots, taken: &[u64], drawn: u64) -> String {
    let drawn_word = style.cyan(format_args!("[{drawn}]"));
    let free = (0..row.slots).filter(|slot| !taken.contains(slot));
    wrap(" ", free.map(|slot| if slot == drawn { &drawn_word } else { &NUMBERS[slot as usize] }))
}
