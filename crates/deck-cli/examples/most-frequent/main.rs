//! Draws numbers from 0 to 99, and shows which came up most.

mod words;

use std::process::ExitCode;
use std::time::SystemTime;

use clap::Parser;
use deck_cli::{
    Chart, Lang, Look, Outcome, Output, Report, Row, SeedArgs, grouped, note, number_in,
};
use deck_core::Seed;
use itertools::Itertools;

const EXAMPLES: &str = "\
Examples:
  most-frequent --seed 1
  most-frequent --clock
  most-frequent --modulo";

/// Draw numbers from 0 to 99, and show which came up most
#[derive(Parser)]
#[command(name = "most-frequent", version, after_help = EXAMPLES)]
struct Args {
    /// How many numbers to draw
    #[arg(short, long, value_name = "N", default_value = "10000", value_parser = number_in(1..=100_000_000))]
    count: u64,
    #[command(flatten)]
    seed: SeedArgs,
    /// Make a mistake: take the seed from the clock, in seconds
    #[arg(long, conflicts_with_all = ["seed", "show_seed"])]
    clock: bool,
    /// Make a mistake: draw a byte, and take it % 100
    #[arg(long)]
    modulo: bool,
    #[command(flatten)]
    look: Look,
}

fn main() -> ExitCode {
    deck_cli::main(run)
}

fn run(args: Args) -> Outcome {
    let seed = if args.clock { clock_seed() } else { args.seed.settle()? };
    let mut rng = seed.rng(1);
    let mut counts = [0; 100];
    for _ in 0..args.count {
        let number = if args.modulo { rng.below(256) % 100 } else { rng.below(100) };
        counts[number as usize] += 1;
    }

    let mut output = Output::stdout();
    let style = args.look.style(output.is_terminal());
    let chart = Chart {
        statistic: "number".into(),
        title: style.say(words::TITLE).into(),
        total: args.count,
        rows: (0..100).map(|number| Row::new(number, counts[number], None)).collect(),
    };
    output.write(Chart::render_all(&[chart], Report::Text, style))?;

    // Several numbers can tie for the lead.
    let winners = (0..100).max_set_by_key(|&number| counts[number]);
    let times = counts[winners[0]];
    let winners = winners.iter().join(", ");
    let most_frequent = if times == 1 { words::MOST_FREQUENT_ONCE } else { words::MOST_FREQUENT };
    let times = if style.lang == Lang::English { grouped(times) } else { times.to_string() };
    output.write(style.fill(most_frequent, [&winners, &times]))
}

fn clock_seed() -> Seed {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    note(format_args!("The clock's seed is {seconds}."));
    Seed::from(seconds)
}
