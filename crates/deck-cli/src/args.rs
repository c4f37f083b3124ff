//! The flags of the programs that deal.

use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::Args;
use deck_core::Seed;

use crate::format::{Format, Report};
use crate::{Failure, Input, Job, KeptSeedArgs, Look, Outcome, OutputArgs, grouped};

/// The largest whole number that every JSON reader keeps exactly.
pub const LAST_NUMBER: u64 = (1 << 53) - 1;

/// The longest time limit, about 31 years. Adding it to the clock cannot overflow.
const MOST_SECONDS: f64 = 1e9;

/// A parser for clap that takes a whole number in `range`.
pub fn number_in(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("expected a whole number from {} to {}", range.start(), range.end())),
    }
}

/// A parser for clap that takes a time limit in seconds, such as `2` or `0.5`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    const NANOSECOND: f64 = 1e-9;
    match text.parse() {
        Ok(seconds) if (NANOSECOND..=MOST_SECONDS).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!("expected seconds above 0, up to {}", grouped(MOST_SECONDS as u64))),
    }
}

/// What a run does. `Extra` lists the modes that only one program has, such as `--odds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode<Extra = Infallible> {
    /// Prints results.
    Results,
    /// Prints each result after the steps that led to it.
    Explain,
    /// Charts many results.
    Stats,
    /// Tests the fair method and the classic mistake.
    Audit,
    /// Prints a report of the program's own.
    Extra(Extra),
}

impl<Extra> Mode<Extra> {
    /// How many results there are when `--count` is not given.
    pub fn usual_count(&self) -> u64 {
        match self {
            Mode::Stats => 100_000,
            Mode::Audit => 1_000_000,
            _ => 1,
        }
    }

    /// Refuses a format that the mode cannot write.
    fn check<F: Format>(&self, format: F) -> Outcome {
        let writes = match self {
            Mode::Results => return Ok(()),
            _ if format == F::TEXT => return Ok(()),
            Mode::Explain => "--explain writes text",
            _ if format == F::JSON => return Ok(()),
            _ => "this mode writes text or json",
        };
        Err(Failure::Usage(format!("{writes}, not the {} format", format.name())))
    }
}

/// The flags that the three dealing programs share.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct Common {
    /// How many results [default: 1; 100000 for --stats; 1000000 for --audit]
    #[arg(short, long, value_name = "N", value_parser = number_in(1..=LAST_NUMBER))]
    #[arg(allow_negative_numbers = true)]
    count: Option<u64>,
    /// The number of the first result [default: 1]
    #[arg(long, value_name = "K", value_parser = number_in(1..=LAST_NUMBER))]
    #[arg(allow_negative_numbers = true)]
    start: Option<u64>,
    /// The seed.
    #[command(flatten)]
    pub seed: KeptSeedArgs,
    #[command(flatten)]
    files: OutputArgs,
    /// The most threads to use on a large job [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = number_in(1..=1024))]
    threads: Option<u64>,
    /// Show how each result was reached, step by step
    #[arg(long, group = "mode", help_heading = "Modes")]
    explain: bool,
    /// Tally many results as charts, beside the exact probabilities
    #[arg(long, group = "mode", help_heading = "Modes")]
    stats: bool,
    /// Test this method and the classic mistake for fairness
    #[arg(long, group = "mode", help_heading = "Modes")]
    audit: bool,
    /// The language and colour.
    #[command(flatten)]
    pub look: Look,
}

impl Common {
    /// The mode that was asked for, where `extra` is the program's own, if one was.
    pub fn mode<Extra>(&self, extra: Option<Extra>) -> Mode<Extra> {
        match extra {
            Some(extra) => Mode::Extra(extra),
            None if self.explain => Mode::Explain,
            None if self.stats => Mode::Stats,
            None if self.audit => Mode::Audit,
            None => Mode::Results,
        }
    }

    /// For each output, the format that was given, or else the one that its extension names.
    /// `usual` is for standard output when nothing names one.
    pub fn formats<F: Format, Extra>(
        &self,
        given: Option<F>,
        usual: F,
        mode: &Mode<Extra>,
    ) -> Outcome<Vec<F>> {
        let formats = self.files.formats(given, usual)?;
        for &format in &formats {
            mode.check(format)?;
        }
        Ok(formats)
    }

    /// The numbers of the results that were asked for, `usual_count` if `--count` was not given.
    pub fn numbers(&self, usual_count: u64) -> Outcome<RangeInclusive<u64>> {
        let start = self.start.unwrap_or(1);
        let last = (start - 1).saturating_add(self.count.unwrap_or(usual_count));
        if last > LAST_NUMBER {
            return Err(Failure::Usage(format!(
                "--start and --count reach {}, past the limit of {}",
                grouped(last),
                grouped(LAST_NUMBER)
            )));
        }
        Ok(start..=last)
    }

    /// The value of `--count`, if it was given.
    pub fn count_given(&self) -> Option<u64> {
        self.count
    }

    /// The value of `--start`, if it was given.
    pub fn start_given(&self) -> Option<u64> {
        self.start
    }

    /// Opens an output for each of [`Common::formats`], and settles the seed.
    pub fn job<F: Format>(&self, formats: &[F], usual_count: u64) -> Outcome<Job> {
        self.job_with_seed(formats, usual_count, None)
    }

    /// As [`Common::job`], with `usual_seed` in place of a fresh one if no flag chooses a seed.
    pub fn job_with_seed<F: Format>(
        &self,
        formats: &[F],
        usual_count: u64,
        usual_seed: Option<Seed>,
    ) -> Outcome<Job> {
        let numbers = self.numbers(usual_count)?;
        if let Some(path) = &self.seed.seed_file {
            Input::declare(path)?;
        }
        let opened = self.files.open_beside(formats, self.seed.save_seed.as_deref())?;
        let mut outputs = Vec::new();
        for (output, &format) in opened.into_iter().zip(formats) {
            let report = if format == F::JSON { Report::Json } else { Report::Text };
            outputs.push((output, report));
        }
        let (seed, seed_to_save) = self.seed.settle(usual_seed)?;
        let job = Job::new(seed, numbers, &self.look, outputs);
        Ok(job.with_threads(self.threads).saving(seed_to_save))
    }

    /// Whether `--output` was given.
    pub fn has_output(&self) -> bool {
        self.files.has_output()
    }
}
