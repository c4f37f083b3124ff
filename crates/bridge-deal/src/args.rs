//! The command line, and the plain options that it stands for.

use clap::{Parser, Subcommand};
use deck_cli::{
    Common, Failure, Job, Look, Mode, Outcome, SEED_FLAGS, refuse_flags_before_subcommand,
};
use deck_club::{Format, Options, Origin, RequestOptions, Task};
use deck_core::Seed;
use deck_core::bridge::Deal;

use crate::check::CheckFlags;
use crate::flags::{
    DoubleDummyFlags, InputFlags, LayoutFlags, REQUEST_FLAGS, RequestFlags, SEATING_FLAGS,
};
use crate::formats::OutputFormat;
use crate::proof::{Commit, Verify};

const TERMS_AND_EXAMPLES: &str = r#"Terms of a description, joined by not, and, or and commas:
  15-17 hcp   5+ spades   4-card major   balanced   any 5431   5(332)   5-4 minors
  has SAK   7 losers   singleton club   stopper in hearts   AKQ2 K98 T4 J765

Examples:
  bridge-deal --symbols
  bridge-deal -c 32 -o monday.pbn -o monday.dup -o monday.html
  bridge-deal --input monday.pbn -o monday.lin
  bridge-deal --input monday.pbn --boards 1-2 --double-dummy -o solved.html
  bridge-deal --input monday.pbn --boards 9-16 --show S -o pupils.html
  bridge-deal -c 16 -S "15-17 balanced" -N "8+, 4 spades or 4 hearts" -o stayman.html
  bridge-deal -S "18+ hcp, any 7600" -N "20+ hcp, balanced" --odds
  bridge-deal -S "15-17 balanced" --chance "spades(north) + spades(south) >= 8"
  bridge-deal -c 16 --where "hcp(north) + hcp(south) >= 33" --dealer S --rotate -o slams.dup"#;

/// Deal bridge boards, with every deal that fits equally likely
#[derive(Parser)]
#[command(version, after_help = TERMS_AND_EXAMPLES)]
#[command(mut_arg("threads", |threads| threads.global(true)))]
#[command(mut_arg("audit", |audit| audit.conflicts_with("timeout")))]
#[command(mut_arg("audit", |audit| audit.conflicts_with_all(REQUEST_FLAGS)))]
#[command(mut_arg("audit", |audit| audit.conflicts_with_all(SEATING_FLAGS)))]
#[command(mut_arg("stats", |stats| stats.conflicts_with_all(SEATING_FLAGS)))]
pub struct Args {
    #[command(flatten)]
    request: RequestFlags,
    /// Give the deal that has this number, as --format number prints it
    #[arg(long, value_name = "N", value_parser = numbered_deal)]
    #[arg(conflicts_with_all = ["count", "stats", "audit", "odds", "chance"])]
    #[arg(conflicts_with_all = REQUEST_FLAGS, conflicts_with_all = SEED_FLAGS)]
    from_number: Option<Deal>,
    /// Output format [default: text]
    #[arg(short, long, ignore_case = true)]
    format: Option<OutputFormat>,
    #[command(flatten)]
    pub layout: LayoutFlags,
    /// Print how many deals fit, and how likely one is
    #[arg(long, group = "mode", help_heading = "Modes")]
    #[arg(conflicts_with_all = ["count", "start"], conflicts_with_all = SEATING_FLAGS)]
    odds: bool,
    /// Print how likely an expression is to hold, in the deals that fit
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    #[arg(group = "mode", help_heading = "Modes")]
    #[arg(conflicts_with_all = SEATING_FLAGS, conflicts_with = "start")]
    chance: Option<String>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    files: InputFlags,
    #[command(flatten)]
    double_dummy: DoubleDummyFlags,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a secret seed file, and print the fingerprint to publish
    Commit(Commit),
    /// Check that a file's boards are those that a seed deals
    Verify(Box<Verify>),
    /// Test anyone's deals for bias
    Check(Box<CheckFlags>),
}

impl Command {
    /// Runs the subcommand, unless a flag before it would be ignored.
    pub fn run(&self, look: &Look) -> Outcome {
        // `check` has no use for a seed, but every program that has `--seed` always accepts it.
        let harmless: &[&str] = if let Command::Check(_) = self { &["seed"] } else { &[] };
        refuse_flags_before_subcommand::<Args>(harmless)?;
        match self {
            Command::Commit(commit) => commit.run(),
            Command::Verify(verify) => verify.run(look),
            Command::Check(check) => check.run(look),
        }
    }
}

/// Reads the value of `--from-number`.
fn numbered_deal(text: &str) -> Result<Deal, String> {
    let deal = text.parse().ok().and_then(Deal::from_number);
    deal.ok_or_else(|| format!("expected a whole number from 0 to {}", Deal::total() - 1))
}

/// The modes that only this program has. Each answers a question about the deals that fit.
#[derive(Clone, Copy, PartialEq)]
pub struct Question;

impl Args {
    /// Whether the run prints boards, or which kind of report it prints.
    pub fn mode(&self) -> Mode<Question> {
        let asks = self.odds || self.chance.is_some() || !self.double_dummy.contracts.is_empty();
        self.common.mode(if asks { Some(Question) } else { None })
    }

    /// Whether the run only shuffles, deals and prints.
    pub fn is_textbook_job(&self) -> bool {
        self.mode() == Mode::Results
            && self.request.options() == RequestOptions::default()
            && self.from_number.is_none()
            && self.files.input.is_empty()
            && !self.double_dummy.tables
    }

    /// Each output's format, if between them they have a use for every flag that was given.
    /// `usual` is for standard output when nothing names one.
    pub fn formats(&self, usual: Format) -> Outcome<Vec<Format>> {
        let named = self.common.formats(self.format, OutputFormat(usual), &self.mode())?;
        let formats: Vec<Format> = named.into_iter().map(|OutputFormat(format)| format).collect();
        self.layout.refuse_unused(&formats)?;
        Ok(formats)
    }

    /// Opens the outputs, and settles the count and the seed. The flags outrank the usual ones.
    pub fn job(
        &self,
        formats: &[Format],
        usual_count: u64,
        usual_seed: Option<Seed>,
    ) -> Outcome<Job> {
        let formats: Vec<OutputFormat> = formats.iter().copied().map(OutputFormat).collect();
        self.common.job_with_seed(&formats, usual_count, usual_seed)
    }

    /// What the flags ask of `deck-club`.
    pub fn options(&self) -> Outcome<Options> {
        Ok(Options {
            origin: self.origin()?,
            request: self.request.options(),
            task: self.task()?,
            layout: self.layout.layout(),
            event: self.layout.event(),
            seed_flag: self.common.seed.flag_given(),
        })
    }

    fn origin(&self) -> Outcome<Origin> {
        if let Some(deal) = self.from_number {
            return Ok(Origin::Given(deal));
        }
        if self.files.input.is_empty() {
            return Ok(Origin::Shuffle);
        }
        let input = self.files.options(self.common.count_given(), self.common.start_given())?;
        // With boards that are read, only `rnd` in an expression could draw on the seed.
        let may_draw = self.request.has_expressions() || self.chance.is_some();
        if let Some(flag) = self.common.seed.flag_given() {
            let why = format!("{flag} cannot be used with --input alone, which draws nothing");
            Failure::refuse_if(!may_draw, &why)?;
        }
        Ok(Origin::Files(input))
    }

    fn task(&self) -> Outcome<Task> {
        if let Some(simulation) = self.double_dummy.simulation()? {
            return Ok(simulation);
        }
        if let Some(expression) = &self.chance {
            return Ok(Task::Chance(expression.clone()));
        }
        Ok(match self.mode() {
            _ if self.odds => Task::Odds,
            Mode::Explain => Task::Explain,
            Mode::Stats => Task::Stats,
            _ => Task::Print {
                adds_tables: self.double_dummy.tables,
                is_output_named: self.format.is_some() || self.common.has_output(),
            },
        })
    }
}
