//! Deals bridge boards.

mod args;
mod convert;
mod explain;
mod labels;
mod layout;
mod odds;
mod printer;
mod proof;
mod request;
mod stats;
mod words;

use std::process::ExitCode;

use args::{Args, Command, Own};
use deck_cli::{Job, Mode, Outcome};
use deck_core::bridge;
use printer::BoardPrinter;

fn main() -> ExitCode {
    deck_cli::main(|args: Args| match &args.command {
        None => run(&args),
        Some(Command::Commit(commit)) => commit.run(),
        Some(Command::Verify(verify)) => verify.run(&args.common.look),
    })
}

fn run(args: &Args) -> Outcome {
    let (mode, formats) = (args.mode(), args.formats()?);
    let mut job = args.common.job(&formats, mode.usual_count())?;
    if !args.files.input.is_empty() {
        convert::run(&mut job, &formats, args)?;
        return job.finish();
    }
    let printers = BoardPrinter::for_dealing(&formats, &job, args)?;
    match mode {
        Mode::Results => deal(&mut job, &printers, args)?,
        Mode::Explain => explain::run(&mut job, &printers, args)?,
        Mode::Stats => stats::run(&mut job, &args.request.dealer()?)?,
        Mode::Audit => job.write_audit(&bridge::audit(), &words::AUDIT)?,
        Mode::Own(Own::Odds) => odds::run(&mut job, args)?,
    }
    job.finish()
}

fn deal(job: &mut Job, printers: &[BoardPrinter], args: &Args) -> Outcome {
    let (dealer, labels) = (args.request.dealer()?, args.labels.settle());
    job.in_batches(printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let deal = match args.from_number {
                None => dealer.deal(rng)?,
                Some(chosen) => chosen,
            };
            batch.print(&labels.board(batch.number(), deal));
        }
        Ok(())
    })
}
