//! A fleet on a grid.

mod explain;
mod picture;
mod printer;
mod stats;

use deck_cli::{Job, Mode, Outcome};
use deck_core::battleship::{Board, Fleet, Placer, count_layouts};
use printer::FleetPrinter;

use crate::args::{Exact, Format};
use crate::odds;

pub fn run(
    job: &mut Job,
    mode: Mode<Exact>,
    formats: &[Format],
    board: Board,
    fleet: &Fleet,
) -> Outcome {
    if mode == Mode::Own(Exact::Odds) {
        return odds::write(job, count_layouts(board, fleet)?);
    }
    let placer = Placer::new(board, fleet)?;
    let printers = FleetPrinter::for_each_output(formats, job, board);
    match mode {
        Mode::Stats => stats::run(job, &placer),
        Mode::Explain => explain::run(job, &printers, &placer),
        _ => job.in_batches(&printers, |batch| {
            while let Some(rng) = batch.next_rng() {
                let ships = placer.place(rng)?;
                batch.print(&ships);
            }
            Ok(())
        }),
    }
}
