//! Marks solutions to ZeroJudge's b519, which score poker hands.

mod attempt;
mod marking;
mod report;
mod words;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use deck_cli::{Lang, Look, Outcome, Phrase, Progress, number_in, seconds};
use deck_core::Seed;
use deck_core::poker::{Exam, Generator, Hand};

use crate::Marked;
use crate::class::ReportArgs;
use crate::program::{self, Encoding, Fault, Program};
use attempt::{Attempt, SMALL_BATCH};

/// A judge allows about a second, so this leaves room for a slow language on a busy machine.
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);
/// The limit with `--all`, which has sixty times as many hands.
const TIMEOUT_FOR_ALL_HANDS: Duration = Duration::from_secs(300);
/// Any fixed seed would do: every solution is asked the same small batch.
const SMALL_BATCH_SEED: u64 = 519;

/// The flags of `poker-score check`.
#[derive(Args, Debug)]
#[command(about = None, long_about = None)]
pub struct PokerArgs {
    /// Solutions to build and mark: each a C, C++, Go, Java, JavaScript, Python, Rust or #! file, or a folder
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with = "command")]
    program: Vec<PathBuf>,
    /// The encoding of sources that are not UTF-8, such as gbk or big5
    #[arg(long, value_name = "NAME", value_parser = program::encoding, conflicts_with = "command")]
    encoding: Option<&'static Encoding>,
    /// Use all 2,598,960 hands
    #[arg(long)]
    all: bool,
    /// Stop the solution after this long [default: 10; 300 with --all]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    report: ReportArgs,
    /// The most solutions to mark at once [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = number_in(1..=1024))]
    threads: Option<u64>,
    /// The solution and its arguments, run with no shell
    #[arg(required_unless_present = "program", trailing_var_arg = true)]
    command: Vec<OsString>,
}

impl PokerArgs {
    /// Fails unless each solution scores every hand right and ends cleanly. The `categories` are
    /// the names of the scores.
    pub fn run(&self, look: &Look, categories: &[Phrase; 8]) -> Outcome {
        let files_in_command = self.command.iter().map(Path::new).filter(|word| word.is_file());
        let inputs = self.program.iter().map(Path::new).chain(files_in_command);
        let reports = self.report.open(look, inputs)?;

        let usual_timeout = if self.all { TIMEOUT_FOR_ALL_HANDS } else { USUAL_TIMEOUT };
        let examiner = Examiner {
            small_batch: small_batch(),
            exam: if self.all { Exam::complete() } else { Exam::covering() },
            timeout: self.timeout.unwrap_or(usual_timeout),
            categories,
            lang: reports.lang,
        };
        let hands_each = examiner.small_batch.len() + examiner.exam.hands().len();
        let solutions = self.program.len().max(1);
        Progress::expect((hands_each * solutions) as u64);

        if self.program.is_empty() {
            let program = Program::command(&self.command);
            return reports.one(program.name(), examiner.mark(&program)?);
        }
        reports.programs(&self.program, self.threads, |path, _threads| {
            let built = Program::build(path, self.encoding);
            match built.and_then(|program| examiner.mark(&program)) {
                Ok(marked) => Ok(marked),
                Err(fault) => Ok(report::not_run(&fault, examiner.lang)),
            }
        })
    }
}

/// What every solution is asked, and the words in which it is marked.
struct Examiner<'a> {
    small_batch: Vec<Hand>,
    exam: Exam,
    timeout: Duration,
    categories: &'a [Phrase; 8],
    lang: Lang,
}

impl Examiner<'_> {
    fn mark(&self, program: &Program) -> Result<Marked, Fault> {
        let attempt =
            Attempt::most_telling(program, &self.small_batch, self.exam.hands(), self.timeout)?;
        Ok(report::marked(&attempt, self.categories, self.lang))
    }
}

fn small_batch() -> Vec<Hand> {
    let generator = Generator::default();
    let seed = Seed::from(SMALL_BATCH_SEED);
    (1..=SMALL_BATCH).map(|number| generator.hand(seed, number)).collect()
}
