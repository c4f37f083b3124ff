//! `--explain`: how a fleet was drawn.

use deck_cli::{Buffer, Job, Outcome, Style, grouped};
use deck_core::battleship::{Placer, Trace};

use super::printer::FleetPrinter;
use crate::words;

pub fn run(job: &mut Job, printers: &[FleetPrinter], placer: &Placer) -> Outcome {
    job.in_batches(printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let (ships, trace) = placer.trace(rng)?;
            batch.print_after(|printer, out| steps(printer.style, &trace, out), &ships);
        }
        Ok(())
    })
}

fn steps(style: Style, trace: &Trace, out: &mut Vec<u8>) {
    match trace {
        Trace::Redrawn { drops, ships, .. } => {
            out.line(style.bold(style.say(words::REDRAWN)));
            out.line(style.fill(words::THROWN_BACK, [&grouped(drops - ships.len() as u64)]));
            for (ship, places) in ships {
                out.line(style.fill(words::FELL_ON, [&ship.length, ship, places]));
            }
        }
        Trace::Counted { layouts, ships, .. } => {
            out.line(style.bold(style.say(words::TOO_TIGHT)));
            out.line(style.fill(words::DRAWN_BY_NUMBER, [&grouped(layouts)]));
            for (ship, left) in ships {
                out.line(style.fill(words::LEAVES, [&ship.length, ship, &grouped(left)]));
            }
        }
    }
    out.push(b'\n');
}
