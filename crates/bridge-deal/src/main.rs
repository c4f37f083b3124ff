//! Deals bridge boards.
//!
//! The textbook job is [`deal`]. All that clubs and teachers do besides is in `deck-club`.

mod args;
mod check;
mod flags;
mod formats;
mod proof;
mod words;

use std::process::ExitCode;

use args::Args;
use deck_cli::{Mode, Outcome, note};
use deck_club::{BoardPrinter, Format, Labels, Run};
use deck_core::bridge::{self, Dealer};

/// The textbook job: shuffle, deal and print.
fn deal(args: &Args) -> Outcome {
    let formats = args.formats(Format::Text)?;
    let mut job = args.job(&formats, 1, None)?;
    let layout = args.layout.layout();
    let labels = Labels::new(args.layout.event(), layout.show);
    let printers = BoardPrinter::for_dealing(&formats, &job, layout, &labels)?;

    let dealer = Dealer::default();
    job.in_batches(&printers, |batch| {
        while let Some((number, rng)) = batch.next_numbered() {
            let deal = dealer.deal(rng)?;
            batch.print(&labels.board(number, deal));
        }
        Ok(())
    })?;
    job.finish()
}

fn main() -> ExitCode {
    deck_cli::main(run)
}

fn run(args: Args) -> Outcome {
    if let Some(command) = &args.command {
        command.run(&args.common.look)
    } else if args.is_textbook_job() {
        deal(&args)
    } else if args.mode() == Mode::Audit {
        audit(&args)
    } else {
        serve_club(&args)
    }
}

/// Tests our shuffle and the classic mistake for fairness.
fn audit(args: &Args) -> Outcome {
    let formats = args.formats(Format::Text)?;
    let mut job = args.job(&formats, args.mode().usual_count(), None)?;
    job.write_audit(&bridge::audit(), &words::AUDIT)?;
    job.finish()
}

/// Every other job: boards that are dealt to a request, read from files, solved or counted.
fn serve_club(args: &Args) -> Outcome {
    let options = args.options()?;
    let run = Run::prepare(&options)?;
    let formats = args.formats(run.usual_format())?;
    run.check_formats(&formats)?;

    let script_seed = run.script_seed();
    let job = args.job(&formats, run.usual_count(), script_seed.map(|(seed, _)| seed))?;
    if let Some((_, script)) = script_seed
        && !args.common.seed.is_chosen()
    {
        note(format_args!(
            "note: {script} sets the seed, so every run gives the same deals; --seed replaces it"
        ));
    }
    run.perform(job, &formats, args.common.look.style(false))
}
