//! The flags of the programs that deal.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::thread;

use clap::{Args, ValueEnum};

use super::{Failure, Job, Look, Outcome, Output, grouped, note, quote};
use crate::Seed;

/// The largest whole number that every JSON reader keeps exactly.
pub const LAST_NUMBER: u64 = (1 << 53) - 1;

/// A parser for clap that takes a whole number in `range`.
pub fn number_in(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            format!("expected a whole number from {} to {}", range.start(), range.end())
        })
    }
}

/// How many results there are when `--count` is not given.
pub fn usual_count(is_stats: bool, is_audit: bool) -> u64 {
    match (is_stats, is_audit) {
        (true, _) => 100_000,
        (_, true) => 1_000_000,
        _ => 1,
    }
}

/// The flags that choose a seed.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct SeedArgs {
    /// Repeat a run: a decimal number, or 0x and up to 64 hex digits
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Print the seed on standard error
    #[arg(long)]
    pub show_seed: bool,
}

impl SeedArgs {
    /// The given seed or a fresh one, shown if that was asked for.
    pub fn settle(&self) -> Outcome<Seed> {
        let seed = self.seed.map_or_else(Seed::from_os, Ok)?;
        if self.show_seed {
            note(seed);
        }
        Ok(seed)
    }
}

/// A program's list of output formats.
pub trait Format: ValueEnum + Copy + PartialEq + 'static {
    /// The default, for people.
    const TEXT: Self;
    /// One JSON object a line.
    const JSON: Self;
    /// File extensions that are not simply the name of their format.
    const EXTENSIONS: &[(&str, Self)] = &[];

    /// Whether the format would garble a terminal.
    fn is_binary(self) -> bool {
        false
    }

    /// The format's name on the command line.
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }
}

/// The formats of a report, such as `--stats` or `--audit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print the docs as help")]
pub enum Report {
    Text,
    Json,
}

/// The flags that the three dealing programs share.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct Common {
    /// How many results [default: 1; 100000 for --stats; 1000000 for --audit]
    #[arg(short, long, value_name = "N", value_parser = number_in(1..=LAST_NUMBER))]
    #[arg(allow_negative_numbers = true)]
    count: Option<u64>,
    /// The number of the first result
    #[arg(long, value_name = "K", default_value = "1", value_parser = number_in(1..=LAST_NUMBER))]
    #[arg(allow_negative_numbers = true)]
    start: u64,
    /// The seed.
    #[command(flatten)]
    pub seed: SeedArgs,
    /// Write to a file, in the format that its extension names
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    /// The most threads to use on a large job [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = number_in(1..=1024))]
    threads: Option<u64>,
    /// Show how each result was reached, step by step
    #[arg(long, group = "mode", help_heading = "Modes")]
    pub explain: bool,
    /// Tally many results as charts, beside the exact probabilities
    #[arg(long, group = "mode", help_heading = "Modes")]
    pub stats: bool,
    /// Test this method and the classic mistake for fairness
    #[arg(long, group = "mode", help_heading = "Modes")]
    pub audit: bool,
    #[command(flatten)]
    look: Look,
}

impl Common {
    /// The format that was given, or else the one that the output file's extension names.
    ///
    /// `is_odds` is for the one mode that not every program has.
    pub fn format<F: Format>(&self, given: Option<F>, is_odds: bool) -> Outcome<F> {
        let format = given.or_else(|| self.format_by_extension()).unwrap_or(F::TEXT);
        let name = format.name();
        Failure::refuse_if(
            self.explain && format != F::TEXT,
            &format!("--explain writes text, not the {name} format"),
        )?;
        Failure::refuse_if(
            (self.stats || self.audit || is_odds) && format != F::TEXT && format != F::JSON,
            &format!("this mode writes text or json, not the {name} format"),
        )?;
        Ok(format)
    }

    fn format_by_extension<F: Format>(&self) -> Option<F> {
        let extension = self.output.as_ref()?.extension()?.to_string_lossy().to_ascii_lowercase();
        let usual = [("txt", F::TEXT), ("jsonl", F::JSON), ("ndjson", F::JSON)];
        let other = F::EXTENSIONS.iter().chain(&usual).find(|(name, _)| *name == extension);
        let format = other.map(|&(_, format)| format).or(F::from_str(&extension, false).ok());
        if format.is_none() {
            note(format_args!(
                "note: no format has the extension {}, so the file will be text",
                quote(&extension)
            ));
        }
        format
    }

    /// The numbers of the results that were asked for.
    pub fn numbers(&self) -> Outcome<RangeInclusive<u64>> {
        let usual = usual_count(self.stats, self.audit);
        let last = self.start + self.count.unwrap_or(usual) - 1;
        Failure::refuse_if(
            last > LAST_NUMBER,
            &format!(
                "--start and --count reach {}, past the limit of {}",
                grouped(last),
                grouped(LAST_NUMBER)
            ),
        )?;
        Ok(self.start..=last)
    }

    /// Opens the output and settles the seed.
    pub fn job<F: Format>(&self, format: F) -> Outcome<Job> {
        let numbers = self.numbers()?;
        let output = Output::open(self.output.as_deref(), self.force)?;
        Failure::refuse_if(
            format.is_binary() && output.is_terminal(),
            &format!("the {} format is binary: write it to a file with -o FILE", format.name()),
        )?;
        // A thread with no core of its own would add memory and no speed.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or(cores, |threads| cores.min(threads as usize));
        let report = if format == F::JSON { Report::Json } else { Report::Text };
        Ok(Job::new(self.seed.settle()?, numbers, &self.look, report, output).with_threads(threads))
    }
}
