//! Shuffles and deals Dou Dizhu.

mod args;
mod explain;
mod printer;
mod stats;
mod words;

use std::process::ExitCode;

use args::{Args, Command};
use deck_cli::{Job, Mode, Outcome};
use deck_core::doudizhu::{self, Dealer};
use printer::DealPrinter;

fn main() -> ExitCode {
    deck_cli::main(run)
}

fn run(args: Args) -> Outcome {
    if let Some(Command::Check { args: request, shape }) = args.command {
        return request.alone::<Args>()?.doudizhu(&args.common.look, &shape);
    }
    let mode = args.common.mode(None);
    let formats = args.formats(mode)?;
    let dealer = Dealer::new(args.players as usize, args.landlord(&formats), &args.give)?;
    let mut job = args.common.job(&formats, mode.usual_count())?;
    let printers = DealPrinter::for_each_output(&formats, &job)?;

    match mode {
        Mode::Results => deal(&mut job, &printers, &dealer)?,
        Mode::Explain => explain::run(&mut job, &printers, &dealer, &args.give)?,
        Mode::Stats => stats::run(&mut job, &dealer, &args)?,
        Mode::Audit => job.write_audit(&doudizhu::audit(), &words::AUDIT)?,
    }
    job.finish()
}

/// The textbook job. Each deal has a generator of its own, so threads can share out the deals in
/// batches. The shuffle itself is in [`Dealer::deal`].
fn deal(job: &mut Job, printers: &[DealPrinter], dealer: &Dealer) -> Outcome {
    job.in_batches(printers, |batch| {
        while let Some(rng) = batch.next_rng() {
            let deal = dealer.deal(rng)?;
            batch.print(&deal);
        }
        Ok(())
    })
}
