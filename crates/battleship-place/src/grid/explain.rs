//! `--explain`: how a fleet was drawn.

use deck_cli::{Buffer, Job, Outcome, Phrase, Style, grouped};
use deck_core::battleship::{Mark, Method, Position, Trace};

use super::place::placer_for;
use super::printer::FleetPrinter;
use crate::args::Format;
use crate::words;

/// Prints each layout after the steps that led to it.
pub fn explain(
    job: &mut Job,
    formats: &[Format],
    position: &Position,
    method: Option<Method>,
) -> Outcome {
    let placer = placer_for(job, position, method)?;
    let printers = FleetPrinter::for_each_output(formats, job, position.board());
    let why_counted = if method.is_some() { words::COUNTED } else { words::TOO_TIGHT };
    job.in_batches(&printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let (ships, trace) = placer.trace(rng)?;
            batch.print_after(
                |printer, out| {
                    known(printer.style, position, out);
                    steps(printer.style, &trace, why_counted, out);
                },
                &ships,
            );
        }
        Ok(())
    })
}

/// Appends what the shots have shown, if there were any.
fn known(style: Style, position: &Position, out: &mut Vec<u8>) {
    if !position.has_shots() {
        return;
    }
    let mut misses = 0;
    let mut hits = 0;
    let mut sunk = 0;
    for cell in position.board().cells() {
        match position.mark(cell) {
            Some(Mark::Miss) => misses += 1,
            Some(Mark::Hit) => hits += 1,
            Some(Mark::Sunk) => sunk += 1,
            None => {}
        }
    }
    style.line(out, words::KNOWN, [&misses, &hits, &sunk]);
    for sinking in position.open_sinkings() {
        style.line(out, words::SANK_AT, [&sinking.length, &sinking.cell]);
    }
}

/// Appends how each ship got its place.
fn steps(style: Style, trace: &Trace, why_counted: Phrase, out: &mut Vec<u8>) {
    match trace {
        Trace::Redrawn { drops, ships, .. } => {
            out.line(style.bold(style.say(words::REDRAWN)));
            style.line(out, words::THROWN_BACK, [&grouped(drops - ships.len() as u64)]);
            for (ship, places) in ships {
                style.line(out, words::FELL_ON, [&ship.length, ship, places]);
            }
        }
        Trace::Counted { layouts, ships, may_throw_back, .. } => {
            out.line(style.bold(style.say(why_counted)));
            style.line(out, words::DRAWN_BY_NUMBER, [&grouped(layouts)]);
            if *may_throw_back {
                out.line(style.say(words::SHARED_SHIP_THROWN_BACK));
            }
            for (ship, left) in ships {
                style.line(out, words::LEAVES, [&ship.length, ship, &grouped(left)]);
            }
        }
    }
    out.push(b'\n');
}
