//! Shuffles and deals Dou Dizhu.

mod explain;

use std::process::ExitCode;

use clap::Parser;
use deck_core::cli::{self, Common, Failure, Format as _, Outcome};
use deck_core::doudizhu::report::{self, Format, Printer};
use deck_core::doudizhu::{Dealer, Gift, Landlord};

const EXAMPLES: &str = "\
Examples:
  doudizhu --lang zh
  doudizhu --players 4 --landlord face-up
  doudizhu --give 1=3333BR --give kitty=SA,H10
  doudizhu --seed 1 --count 10000 -o eval.pkl
  doudizhu --audit";

/// Shuffle and deal Dou Dizhu, with every deal equally likely
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Args {
    /// Three players with one deck, or four with two
    #[arg(long, value_name = "3|4", default_value = "3", value_parser = cli::number_in(3..=4), conflicts_with = "audit")]
    players: u64,
    /// Give the kitty to this player, or to whoever is dealt a face-up card
    #[arg(long, value_name = "1|2|3|face-up", value_parser = landlord, conflicts_with = "audit")]
    landlord: Option<Landlord>,
    /// Fix cards by rank (1=3333BR) or by name (kitty=SA,H10); repeatable
    #[arg(long, value_name = "WHO=CARDS", conflicts_with = "audit")]
    give: Vec<Gift>,
    /// Output format [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: Common,
}

fn landlord(text: &str) -> Result<Landlord, &'static str> {
    match text {
        "face-up" => Ok(Landlord::FaceUp),
        _ => text.parse().map(Landlord::Player).or(Err("expected a player's number, or face-up")),
    }
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Outcome {
    let common = &args.common;
    let format = common.format(args.format, false)?;
    Failure::refuse_if(
        format.is_for_ai() && args.players == 4,
        &format!("the {} format is for three players, not --players 4", format.name()),
    )?;
    let landlord = args.landlord.or(format.is_for_ai().then_some(Landlord::Player(1)));
    let dealer = Dealer::new(args.players as usize, landlord, &args.give)?;

    let mut job = common.job(format)?;
    let style = job.style;
    let printer = Printer::new(format, style);
    if common.audit {
        job.write_audit(&report::audit(style.lang, dealer))?;
    } else if common.stats {
        job.write_charts(&report::stats(&job, &dealer)?)?;
    } else if common.explain {
        job.write_each(true, |number, rng, out| {
            let deal = dealer.deal(rng)?;
            explain::steps(style, &deal, &args.give, out);
            printer.write(number, &deal, out);
            Ok(())
        })?;
    } else {
        printer.write_all(&mut job, &dealer)?;
    }
    job.finish()
}
