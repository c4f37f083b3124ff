//! Shuffles and deals Dou Dizhu.

mod args;
mod explain;
mod printer;
mod stats;
mod words;

use std::process::ExitCode;

use args::{Args, Command};
use deck_cli::{Mode, Outcome};
use deck_core::doudizhu::{self, Dealer};
use printer::DealPrinter;

fn main() -> ExitCode {
    deck_cli::main(run)
}

fn run(args: Args) -> Outcome {
    if let Some(Command::Check(request)) = args.command {
        return request.alone::<Args>()?.doudizhu(&args.common.look);
    }
    let mode = args.common.mode(None);
    let (formats, landlord) = args.formats_and_landlord(mode)?;
    let dealer = Dealer::new(args.players as usize, landlord, &args.give)?;
    let mut job = args.common.job(&formats, mode.usual_count())?;
    let printers = DealPrinter::for_each_output(&formats, &job)?;

    match mode {
        Mode::Results => job.in_batches(&printers, |batch| {
            while let Some(rng) = batch.next_rng() {
                let deal = dealer.deal(rng)?;
                batch.print(&deal);
            }
            Ok(())
        })?,
        Mode::Explain => explain::run(&mut job, &printers, &dealer, &args.give)?,
        Mode::Stats => stats::run(&mut job, &dealer, &args)?,
        Mode::Audit => job.write_audit(&doudizhu::audit(), &words::AUDIT)?,
    }
    job.finish()
}
