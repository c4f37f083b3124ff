//! The flags of `check`, and the way from them to a report.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use clap::{Args, CommandFactory};
use deck_cli::{
    Failure, Input, LAST_NUMBER, Look, Outcome, Progress, number_in, refuse_flags_before_subcommand,
};
use deck_core::Seed;
#[cfg(feature = "battleship")]
use deck_core::battleship::{Board, Fleet, Slots};
#[cfg(feature = "bridge")]
use deck_formats::bridge::{Format, Reader};
use itertools::Itertools;

use crate::Marked;
use crate::class::ReportArgs;
use crate::examine::{Examiner, Finding, Trouble};
#[cfg(feature = "bridge")]
use crate::games::StoredBoards;
#[cfg(any(feature = "bridge", feature = "doudizhu"))]
use crate::games::{CardGame, Cards};
use crate::games::{Game, Pickle};
#[cfg(feature = "battleship")]
use crate::games::{Grids, Rows};
use crate::judge::{Judge, Sample};
use crate::printed::Table;
use crate::program::{self, Encoding, Fault, Program, ProgramArgs};
use crate::reading::Reading;
use crate::report::{Circumstances, Report};
use crate::shape_args::ShapeArgs;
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
    #[arg(long, value_name = "SECONDS", value_parser = deck_cli::seconds)]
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
    #[cfg(feature = "doudizhu")]
    pub fn doudizhu(&self, look: &Look, shape: &ShapeArgs) -> Outcome {
        let cards = Cards {
            game: CardGame::Doudizhu,
            tables: shape.tables(Table::doudizhu())?,
            wanted_lines: shape.lines(),
            stored: Some(&Pickle),
        };
        self.run(look, &cards)
    }

    /// Checks deals of bridge. `format` says what a path's boards are in, if that is known, and
    /// `with_headings` gives their reader the program's own headings.
    #[cfg(feature = "bridge")]
    pub fn bridge(
        &self,
        look: &Look,
        shape: &ShapeArgs,
        format: &(dyn Fn(&Path) -> Option<Format> + Sync),
        with_headings: fn(Reader<&mut dyn Read>) -> Reader<&mut dyn Read>,
    ) -> Outcome {
        let boards = StoredBoards { format, with_headings };
        let cards = Cards {
            game: CardGame::Bridge,
            tables: shape.tables(vec![Table::bridge()])?,
            wanted_lines: shape.lines(),
            stored: if shape.is_given() { None } else { Some(&boards) },
        };
        self.run(look, &cards)
    }

    /// Checks ships in a row of slots.
    #[cfg(feature = "battleship")]
    pub fn row(&self, look: &Look, row: Slots) -> Outcome {
        row.check()?;
        self.run(look, &Rows { row })
    }

    /// Checks a fleet on a grid.
    #[cfg(feature = "battleship")]
    pub fn grid(&self, look: &Look, board: Board, fleet: Fleet) -> Outcome {
        self.run(look, &Grids::new(board, fleet))
    }

    fn run(&self, look: &Look, game: &impl Game) -> Outcome {
        self.refuse_what_cannot_be_done()?;
        let paths = &self.programs.program;
        let files = self.files_to_read();
        // No report may overwrite an input, such as the script in `-- python3 deal.py`.
        let named_in_command = self.command.iter().map(PathBuf::from).filter(|word| word.is_file());
        let inputs = files.iter().chain(paths).cloned().chain(named_in_command);
        let reports = self.report.open(look, inputs)?;
        if let Some(count) = self.count {
            Progress::expect(count.saturating_mul(paths.len().max(1) as u64));
        }
        let sample = match self.count {
            Some(count) => Sample::Chosen(count),
            None if self.runs_nothing() => Sample::Chosen(u64::MAX),
            None => Sample::AsNeeded { wants_picture: reports.wants_picture() },
        };
        let report = Report { game, lang: reports.lang };

        if self.runs_nothing() {
            let names = files.iter().map(|path| path.to_string_lossy()).join(" ");
            reports.one(&names, self.mark_files(&report, &files, sample)?)
        } else if paths.is_empty() {
            let program = Program::command(&self.command).answering(&self.programs.answer);
            let threads = match self.threads {
                Some(threads) => threads as usize,
                None => thread::available_parallelism().map_or(1, usize::from),
            };
            reports.one(program.name(), self.mark(&report, &program, sample, threads)?)
        } else {
            reports.programs(paths, self.threads, |path, threads| {
                let program = Program::build(path, self.encoding)?.answering(&self.programs.answer);
                self.mark(&report, &program, sample, threads)
            })
        }
    }

    /// Whether the results come from files or a pipe.
    fn runs_nothing(&self) -> bool {
        self.command.is_empty() && self.programs.program.is_empty()
    }

    fn refuse_what_cannot_be_done(&self) -> Outcome {
        if !self.runs_nothing() {
            return Ok(());
        }
        let advice = "is for a command, given after --, or for --program";
        Failure::refuse_if(self.timeout.is_some(), &format!("--timeout {advice}"))?;
        Failure::refuse_if(!self.programs.answer.is_empty(), &format!("--answer {advice}"))?;
        Failure::refuse_if(
            self.files.is_empty() && io::stdin().is_terminal(),
            "expected --program, files of results, a pipe, or a command after --",
        )
    }

    /// The files of results, which are standard input if nothing at all was named.
    fn files_to_read(&self) -> Vec<PathBuf> {
        if self.runs_nothing() && self.files.is_empty() {
            vec!["-".into()]
        } else {
            self.files.clone()
        }
    }

    fn timeout(&self) -> Duration {
        self.timeout.unwrap_or(USUAL_TIMEOUT)
    }

    fn new_reading<'a, G: Game>(
        &self,
        game: &'a G,
        encoding: Option<&'static Encoding>,
    ) -> Reading<'a, G> {
        Reading::new(game, encoding, self.count, self.timeout())
    }

    fn mark_files<G: Game>(
        &self,
        report: &Report<G>,
        paths: &[PathBuf],
        sample: Sample,
    ) -> Outcome<Marked> {
        let mut judge = Judge::new(report.game, sample);
        match self.read_files(report.game, paths, &mut judge) {
            Err(Stop::Failed(failure)) => Err(failure),
            Err(Stop::Fault(fault)) => Err(fault.into()),
            Err(Stop::Misread(misread)) => Ok(report.misread(&misread, judge.results())),
            Ok(()) | Err(Stop::Enough) => {
                Ok(report.verdict(&judge.verdict(None), &Circumstances::default()))
            }
        }
    }

    fn read_files<G: Game>(
        &self,
        game: &G,
        paths: &[PathBuf],
        judge: &mut Judge<G>,
    ) -> Result<(), Stop> {
        for path in paths {
            let Input { name, mut bytes, .. } = Input::open(Some(path)).map_err(Stop::Failed)?;
            judge.begin_file(&name);
            // Each file may have a layout of its own.
            let mut reading = self.new_reading(game, self.encoding);
            let source = Source { name: &name, path, bytes: &mut bytes, on_progress: &|| () };
            reading.read(source, &mut |result| judge.add(result))?;
            reading.finish(&mut |result| judge.add(result))?;
        }
        Ok(())
    }

    /// A program's mark, or the reason why it could not be run.
    fn mark<G: Game>(
        &self,
        report: &Report<G>,
        program: &Program,
        sample: Sample,
        threads: usize,
    ) -> Result<Marked, Fault> {
        let encoding = program.encoding(self.encoding);
        let examiner = Examiner {
            game: report.game,
            program,
            sample,
            timeout: self.timeout(),
            threads,
            new_reading: &|| self.new_reading(report.game, encoding),
        };
        match examiner.examine() {
            Finding::Judged(judgement, fault) => {
                let circumstances = Circumstances { lines: program.random_lines(), fault };
                Ok(report.verdict(&judgement, &circumstances))
            }
            Finding::Failed(Trouble::Misread(misread), results) => match program.unanswered() {
                // There was nothing to read because a prompt came before the deal.
                Some(fault) if results == 0 && !misread.problem.is_illegal() => {
                    Ok(Marked::of_fault(&fault, results, report.lang))
                }
                _ => Ok(report.misread(&misread, results)),
            },
            Finding::Failed(Trouble::Fault(fault @ Fault::CannotRun(_)), _) => Err(fault),
            Finding::Failed(Trouble::Fault(fault), results) => {
                if results == 0 {
                    program.try_tools()?;
                }
                Ok(Marked::of_fault(&fault, results, report.lang))
            }
        }
    }
}
