//! Places ships in a row of slots, or a fleet on a grid.

mod args;
mod check;
mod grid;
mod grid_args;
mod odds;
mod slots;
mod words;

use std::process::ExitCode;

use args::{Args, Command, ExactMode, Format};
use deck_cli::{Job, Mode, Outcome};
use deck_core::battleship::{self, Position};
use slots::RowPrinter;

fn main() -> ExitCode {
    deck_cli::main(run)
}

fn run(args: Args) -> Outcome {
    if let Some(Command::Check(check)) = &args.command {
        return check.run::<Args>(&args.common.look);
    }
    let formats = args.formats()?;
    let mut job = args.common.job(&formats, args.mode().usual_count())?;
    match args.position(job.threads())? {
        None => in_a_row(&mut job, &formats, &args)?,
        Some(position) => on_a_grid(&mut job, &formats, &args, &position)?,
    }
    job.finish()
}

/// The textbook job, and its modes: numbered ships in a row of slots.
fn in_a_row(job: &mut Job, formats: &[Format], args: &Args) -> Outcome {
    let row = args.row();
    match args.mode() {
        Mode::Results => {
            let printers = RowPrinter::for_each_output(formats, job, row, Mode::Results)?;
            job.in_batches(&printers, |batch| {
                while let Some(rng) = batch.next_rng() {
                    let positions = row.place(rng)?;
                    batch.print(&positions);
                }
                Ok(())
            })
        }
        Mode::Explain => slots::explain(job, formats, row),
        Mode::Stats => slots::stats(job, row),
        Mode::Audit => job.write_audit(&battleship::audit(), &words::AUDIT),
        // This is --odds, since --map asks for a grid.
        Mode::Extra(_) => odds::write(job, row.count_layouts()?),
    }
}

/// A fleet on a grid, which may already have been shot at.
fn on_a_grid(job: &mut Job, formats: &[Format], args: &Args, position: &Position) -> Outcome {
    let method = args.game.method();
    match args.mode() {
        Mode::Results => grid::place(job, formats, position, method),
        Mode::Explain => grid::explain(job, formats, position, method),
        Mode::Stats => grid::stats(job, position, method),
        Mode::Audit => unreachable!("clap refuses --audit with any flag for a grid"),
        Mode::Extra(ExactMode::Odds) => odds::write(job, position.count()?),
        Mode::Extra(ExactMode::Map) => grid::map(job, position, args.game.afloat),
    }
}
