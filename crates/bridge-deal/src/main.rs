//! Deals bridge boards.

mod args;
mod explain;

use std::process::ExitCode;

use args::Args;
use deck_core::ErrorKind;
use deck_core::bridge::report::{self, Narrowing, Odds, Printer};
use deck_core::bridge::{Board, Dealer};
use deck_core::cli::{self, Failure, Job, Outcome};

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Outcome {
    let format = args.format()?;
    let descriptions = args.descriptions()?;
    let request = descriptions.each_ref().map(Option::as_ref);

    let mut job = args.common.job(format)?;
    if args.odds {
        write_odds(&args, request, &mut job)?;
    } else if args.common.audit {
        job.write_audit(&report::audit(job.style.lang))?;
    } else if args.common.stats {
        job.write_charts(&report::stats(&job, request, &Dealer::new(request)?)?)?;
    } else {
        let printer = Printer::new(format, &job, args.symbols, &args.event())?;
        write_boards(&args, request, &printer, &mut job)?;
    }
    job.finish()
}

fn write_boards(
    args: &Args,
    request: report::Request,
    printer: &Printer,
    job: &mut Job,
) -> Outcome {
    let dealer = Dealer::new(request)?;
    let deal = |rng: &mut _| args.from_number.map_or_else(|| dealer.deal(rng), Ok);
    if !args.common.explain {
        return printer.write_all(job, deal);
    }
    let (narrowing, seed, style) = (Narrowing::of(request, &dealer)?, job.seed, job.style);
    job.write_each(true, |number, rng, out| {
        let deal = deal(rng)?;
        explain::count(style, &narrowing, out);
        match args.from_number {
            Some(_) => explain::numbered(style, &deal, out),
            None if narrowing.steps.is_empty() => {
                explain::shuffle(style, &mut seed.rng(number), out)
            }
            None => explain::draw(style, &narrowing, out),
        }
        explain::points(style, &deal, out);
        printer.write(Board(number), &deal, out);
        Ok(())
    })
}

fn write_odds(args: &Args, request: report::Request, job: &mut Job) -> Outcome {
    let odds = match Dealer::new(request) {
        Ok(dealer) => Odds::of(&dealer, job)?,
        Err(why) if why.kind() == ErrorKind::Impossible => {
            cli::note(format_args!("note: {why}"));
            Odds::Exact(0)
        }
        Err(error) => return Err(error.into()),
    };
    Failure::refuse_if(
        args.common.seed.show_seed && matches!(odds, Odds::Exact(_)),
        "--show-seed has no use here: these odds are exact, and draw nothing",
    )?;
    job.write(odds.render(job.report, job.style))
}
