//! The flags of `check`, and the way from them to a report.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, CommandFactory};
use deck_cli::{
    Failure, Input, LAST_NUMBER, Look, Outcome, Progress, number_in, refuse_flags_before_subcommand,
};
use deck_core::Seed;
use deck_core::battleship::{Board, Fleet, Slots};
use deck_formats::bridge::{Format, Reader};
use itertools::Itertools;

use crate::Marked;
use crate::class::ReportArgs;
use crate::games::{CardGame, Cards, Game, Grids, Rows, StoredBoards};
use crate::judge::{Judge, Sample};
use crate::program::{self, Encoding, Fault, Program, ProgramArgs};
use crate::reading::Reading;
use crate::report::{Circumstances, Report};
use crate::runs::Runs;
use crate::stop::{Source, Stop};

const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

/// The flags of `check`.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct CheckArgs {
    /// Files of results [default: standard input]
    #[arg(value_name = "FILE", conflicts_with = "program")]
    files: Vec<PathBuf>,
    /// A command that prints results, which is run again and again
    #[arg(last = true, value_name = "COMMAND", conflicts_with_all = ["files", "program"])]
    command: Vec<OsString>,
    #[command(flatten)]
    programs: ProgramArgs,
    /// The encoding of results or sources that are not UTF-8, such as gbk or big5
    #[arg(long, value_name = "NAME", value_parser = program::encoding)]
    encoding: Option<&'static Encoding>,
    /// How many results to test [default: all of a file, or as many of a program's as are needed]
    #[arg(short, long, value_name = "N", value_parser = number_in(1..=LAST_NUMBER))]
    #[arg(allow_negative_numbers = true)]
    count: Option<u64>,
    /// How long a program may go without printing a result [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = program::seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    report: ReportArgs,
    /// The most runs at once [default: all cores]
    #[arg(short = 'j', long, value_name = "N", value_parser = number_in(1..=1024))]
    threads: Option<u64>,
    /// Every mode takes a seed, though this one deals nothing.
    #[arg(long, hide = true)]
    seed: Option<Seed>,
}

/// Each check fails unless no bias is found.
impl CheckArgs {
    /// These flags, once it is sure that no flag for dealing came before `check`, where it would
    /// be ignored. `Program` is the whole command line.
    pub fn alone<Program: CommandFactory>(&self) -> Outcome<CheckArgs> {
        let given = refuse_flags_before_subcommand::<Program>(&["seed", "threads"])?;
        let threads = self.threads.or(given.get_one("threads").copied());
        Ok(CheckArgs { threads, ..self.clone() })
    }

    /// Checks deals of Dou Dizhu.
    pub fn doudizhu(&self, look: &Look) -> Outcome {
        self.run(look, &Cards { game: CardGame::Doudizhu, stored: None })
    }

    /// Checks deals of bridge. `format` says what a path's boards are in, if that is known, and
    /// `teach` gives their reader the program's own headings.
    pub fn bridge(
        &self,
        look: &Look,
        format: &(dyn Fn(&Path) -> Option<Format> + Sync),
        teach: fn(Reader<&mut dyn Read>) -> Reader<&mut dyn Read>,
    ) -> Outcome {
        let stored = StoredBoards { format, teach };
        self.run(look, &Cards { game: CardGame::Bridge, stored: Some(&stored) })
    }

    /// Checks ships in a row of slots.
    pub fn row(&self, look: &Look, row: Slots) -> Outcome {
        row.check()?;
        self.run(look, &Rows { row })
    }

    /// Checks a fleet on a grid.
    pub fn grid(&self, look: &Look, board: Board, fleet: Fleet) -> Outcome {
        self.run(look, &Grids { board, fleet })
    }

    fn run(&self, look: &Look, game: &impl Game) -> Outcome {
        let ProgramArgs { program: paths, answer } = &self.programs;
        let runs_nothing = self.command.is_empty() && paths.is_empty();
        for (flag, is_given) in
            [("timeout", self.timeout.is_some()), ("answer", !answer.is_empty())]
        {
            let advice = format!("--{flag} is for a command, given after --, or for --program");
            Failure::refuse_if(is_given && runs_nothing, &advice)?;
        }
        let reads_input = runs_nothing && self.files.is_empty();
        let advice = "expected --program, files of results, a pipe, or a command after --";
        Failure::refuse_if(reads_input && io::stdin().is_terminal(), advice)?;

        let files = if reads_input { vec!["-".into()] } else { self.files.clone() };
        let words = self.command.iter().map(PathBuf::from).filter(|word| word.is_file());
        let reports = self.report.open(look, files.iter().chain(paths).cloned().chain(words))?;
        self.count
            .inspect(|count| Progress::expect(count.saturating_mul(paths.len().max(1) as u64)));
        let sample = match self.count {
            Some(count) => Sample::Chosen(count),
            None if runs_nothing => Sample::Chosen(u64::MAX),
            None => Sample::AsNeeded { wants_picture: reports.wants_picture() },
        };
        let report = Report { game, lang: reports.lang };
        let mark = |program: Program, threads| {
            self.mark(&report, &program.answering(answer), sample, threads)
        };
        if runs_nothing {
            let names = files.iter().map(|path| path.to_string_lossy()).join(" ");
            reports.one(&names, self.mark_files(&report, &files, sample)?)
        } else if paths.is_empty() {
            let cores = || std::thread::available_parallelism().map_or(1, usize::from);
            let program = Program::command(&self.command);
            let name = program.name().to_string();
            reports.one(&name, mark(program, self.threads.map_or_else(cores, |it| it as usize))?)
        } else {
            reports.programs(paths, self.threads, |path, threads| {
                mark(Program::build(path, self.encoding)?, threads)
            })
        }
    }

    fn mark_files<G: Game>(
        &self,
        report: &Report<G>,
        paths: &[PathBuf],
        sample: Sample,
    ) -> Outcome<Marked> {
        let mut judge = Judge::new(report.game, sample);
        let ending = paths.iter().try_for_each(|path| {
            let Input { name, mut bytes, .. } = Input::open(Some(path)).map_err(Stop::Failed)?;
            judge.begin_file(&name);
            // Each file may have a layout of its own.
            let mut reading = Reading::new(report.game, self.encoding, self.count, USUAL_TIMEOUT);
            let source = Source { name: &name, path, bytes: &mut bytes, on_progress: &|| () };
            reading.read(source, &mut |result| judge.add(result))?;
            reading.finish(&mut |result| judge.add(result))
        });
        match ending {
            Err(Stop::Failed(failure)) => Err(failure),
            Err(Stop::Fault(fault)) => Err(fault.into()),
            Err(Stop::Misread(misread)) => Ok(report.misread(&misread, judge.results())),
            Ok(()) | Err(Stop::Enough) => {
                Ok(report.verdict(&judge.verdict(None), &Circumstances::default()))
            }
        }
    }

    fn mark<G: Game>(
        &self,
        report: &Report<G>,
        program: &Program,
        sample: Sample,
        threads: usize,
    ) -> Result<Marked, Fault> {
        let timeout = self.timeout.unwrap_or(USUAL_TIMEOUT);
        let encoding = self.encoding.filter(|_| !program.is_built());
        let mut reading = Reading::new(report.game, encoding, self.count, timeout);
        let (mut judge, runs) = (Judge::new(report.game, sample), Runs { program, timeout });
        let fault = match runs.read(&mut reading, threads, &mut |result| judge.add(result)) {
            Stop::Enough => {
                let by_clock = program.has_clock().then(|| runs.by_the_clock(&mut reading));
                let circumstances = Circumstances { lines: program.random_lines(), fault: None };
                return Ok(report.verdict(&judge.verdict(by_clock), &circumstances));
            }
            Stop::Misread(misread) => match program.unanswered().filter(|_| judge.results() == 0) {
                Some(fault) if !misread.problem.is_illegal() => fault,
                _ => return Ok(report.misread(&misread, judge.results())),
            },
            Stop::Fault(fault) => fault,
            Stop::Failed(Failure::Failed(cause)) => Fault::CannotRun(cause),
            Stop::Failed(_) => Fault::CannotRun(String::new()),
        };
        match fault {
            Fault::CannotRun(_) => Err(fault),
            _ => Ok(Marked::of_fault(&fault, judge.results(), report.lang)),
        }
    }
}
