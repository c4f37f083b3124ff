//! Marks solutions to ZeroJudge's b519, which score poker hands.

mod attempt;
mod marking;
mod report;
mod words;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use deck_cli::{Look, Outcome, Phrase, Progress, number_in};
use deck_core::Seed;
use deck_core::poker::{Exam, Generator};
use itertools::Itertools;

use crate::class::ReportArgs;
use crate::program::{self, Encoding, Program};
use attempt::{Attempt, SMALL_BATCH};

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
    #[arg(long, value_name = "SECONDS", value_parser = deck_cli::seconds)]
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
        let words = self.command.iter().map(Path::new).filter(|word| word.is_file());
        let reports = self.report.open(look, self.program.iter().map(Path::new).chain(words))?;
        let lang = reports.lang;

        let exam = if self.all { Exam::complete() } else { Exam::covering() };
        let generator = Generator::default();
        let few = (1..=SMALL_BATCH).map(|it| generator.hand(Seed::from(519), it)).collect_vec();
        Progress::expect(((few.len() + exam.hands().len()) * self.program.len().max(1)) as u64);
        let timeout = self.timeout.unwrap_or(Duration::from_secs(if self.all { 300 } else { 10 }));
        let mark = |program: &Program| {
            let attempt = Attempt::most_telling(program, [&few, exam.hands()], timeout);
            attempt.map(|attempt| report::marked(&attempt, categories, lang))
        };

        if self.program.is_empty() {
            let program = Program::command(&self.command);
            return reports.one(program.name(), mark(&program)?);
        }
        reports.programs(&self.program, self.threads, |path, _| {
            let marked = Program::build(path, self.encoding).and_then(|program| mark(&program));
            marked.or_else(|fault| Ok(report::not_run(&fault, lang)))
        })
    }
}
