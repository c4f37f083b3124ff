//! Scores poker hands in the format of ZeroJudge problem b519.

mod check;
mod score;
mod solution;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use deck_core::cli::{self, Failure, Job, Lang, Look, Outcome, Output, Report, SeedArgs};
use deck_core::poker::report::{Generator, Language};
use score::Mode;

const EXAMPLES: &str = "\
Examples:
  echo 3 44 4 19 7 | poker-score
  echo AS KH 10d 9c 2s | poker-score --explain
  poker-score generate --count 80 --seed 1 | poker-score --stats
  poker-score submission c > b519.c
  poker-score check -- poker-score";

/// Score poker hands in the format of ZeroJudge b519: a count, then five cards a line
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Args {
    /// The file to score [default: standard input]
    file: Option<PathBuf>,
    /// Show each hand's numbers, cards, category and score
    #[arg(long, conflicts_with = "stats")]
    explain: bool,
    /// Tally the categories as a chart, beside the exact probabilities
    #[arg(long)]
    stats: bool,
    /// The format of --stats [default: text]
    #[arg(short, long, requires = "stats", conflicts_with = "explain", ignore_case = true)]
    format: Option<Report>,
    #[command(flatten)]
    look: Look,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the scorer as one file for an online judge
    #[command(after_help = "Examples:\n  poker-score submission c > b519.c")]
    Submission {
        /// The language to submit in
        #[arg(ignore_case = true)]
        language: Language,
    },
    /// Write practice input in which every score and near miss is common
    #[command(after_help = "Examples:\n  poker-score generate --count 80 --seed 1")]
    Generate {
        /// How many hands
        #[arg(short, long, value_name = "N", default_value = "80", value_parser = cli::number_in(1..=cli::LAST_NUMBER))]
        count: u64,
        #[command(flatten)]
        seed: SeedArgs,
    },
    /// Run a solution, and show each kind of mistake that it makes
    #[command(after_help = "Examples:\n  poker-score check --timeout 30 -- poker-score")]
    Check {
        /// Use all 2,598,960 hands
        #[arg(long)]
        all: bool,
        /// Stop the solution after this long [default: 10; 300 with --all]
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        timeout: Option<Duration>,
        /// The solution and its arguments, run with no shell
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<OsString>,
    },
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

fn main() -> ExitCode {
    cli::main(run)
}

fn run(args: Args) -> Outcome {
    let mut output = Output::stdout();
    let mut style = args.look.style(output.is_terminal());
    style.lang = style.pick(Lang::En, Lang::Traditional);
    let Some(command) = args.command else {
        let mode = match (args.explain, args.stats) {
            (true, _) => Mode::Explain,
            (_, true) => Mode::Stats(args.format.unwrap_or(Report::Text)),
            _ => Mode::Scores,
        };
        return score::run(args.file.as_deref(), mode, style, output);
    };
    Failure::refuse_if(
        args.file.is_some() || args.explain || args.stats,
        "a file, --explain and --stats are for scoring, not for a subcommand",
    )?;
    match command {
        Command::Submission { language } => output.write(language.submission()),
        Command::Generate { count, seed } => {
            let mut job = Job::new(seed.settle()?, 1..=count, &args.look, Report::Text, output);
            Generator::default().write_all(&mut job)
        }
        Command::Check { all, timeout, command } => {
            let timeout = timeout.unwrap_or(Duration::from_secs(if all { 300 } else { 10 }));
            check::run(&command, all, timeout, style, output)
        }
    }
}
