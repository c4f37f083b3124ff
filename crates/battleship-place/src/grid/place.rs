//! Lays out a fleet.

use deck_cli::{Job, Outcome, grouped, note};
use deck_core::battleship::{Method, Placer, Position};

use super::printer::FleetPrinter;
use crate::args::Format;

/// Draws each layout, and prints it.
pub fn place(
    job: &mut Job,
    formats: &[Format],
    position: &Position,
    method: Option<Method>,
) -> Outcome {
    let placer = placer_for(job, position, method)?;
    let printers = FleetPrinter::for_each_output(formats, job, position.board());
    job.in_batches(&printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let ships = placer.place(rng)?;
            batch.print(&ships);
        }
        Ok(())
    })
}

/// Makes the placer, and speaks up if the job will be needlessly slow.
pub fn placer_for(job: &Job, position: &Position, method: Option<Method>) -> Outcome<Placer> {
    let placer = position.placer(method)?;
    if let Some(minutes) = placer.minutes_of_slow_redrawing(job.count(), job.threads()) {
        note(format_args!(
            "note: redrawing {} layouts will take about {} minutes; --method count is much quicker \
             if the fleet can be counted, though a seed gives other layouts with it",
            grouped(job.count()),
            grouped(minutes)
        ));
    }
    Ok(placer)
}
