//! Runs a program time after time: in separate processes, or through a launcher where that suits.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;

use super::build::Built;
use super::fault::Fault;
use super::folder::Folder;
use super::launched::{END_OF_RUN, Launched, Piece};
use super::message::Message;
use super::process::Process;
use super::ready::{Kind, Program};
use super::sources::Language;
use crate::stopwatch::Stopwatch;

/// How many separate runs come before a launcher is tried.
const SAMPLES: usize = 2;
/// A program that prints this many bytes in a run gains nothing from a launcher.
const PLENTY: usize = 64 << 10;
/// How many runs a launcher is tried on, and how long they may take.
const TRIAL_RUNS: usize = 8;
const TRIAL_TIME: Duration = Duration::from_secs(20);

/// How a program that we built is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Each run is told a random time, so that a seed from the clock does not hide the shuffle.
    /// Pauses are skipped, and a launcher is used if it suits.
    Varied,
    /// Each run is a process of its own, with the true time and real pauses.
    True,
}

/// What a process is started for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// One run, which must need no more input than it is given.
    Exam,
    /// One run of a dealer, which may end at a prompt that has no answer.
    Deal,
    /// Many such runs.
    Launcher,
}

/// One thread's place to run a program. Dropping it stops whatever is running.
pub struct Runner<'a> {
    program: &'a Program,
    clock: Clock,
    separate: Option<Process>,
    launched: Option<Launched>,
    /// What the first separate runs printed, for the launcher's runs to be compared with.
    samples: Vec<Vec<u8>>,
    // This is last, since Windows cannot remove the folder of a running program.
    folder: Option<Folder>,
}

/// One run of a program's `main`. Dropping it before its end stops the program.
pub struct Run<'r, 'a> {
    runner: &'r mut Runner<'a>,
    purpose: Purpose,
    /// What it has printed, if that is wanted as a sample.
    sample: Option<Vec<u8>>,
    has_printed: bool,
    is_over: bool,
}

impl Program {
    /// Somewhere for one thread to run it.
    pub fn runner(&self, clock: Clock) -> Runner<'_> {
        Runner {
            program: self,
            clock,
            separate: None,
            launched: None,
            samples: Vec::new(),
            folder: None,
        }
    }
}

impl<'a> Runner<'a> {
    /// Begins the next run. Once, this takes as long as the trial of a launcher does.
    pub fn start(&mut self) -> Result<Run<'_, 'a>, Fault> {
        let program = self.program;
        let mut sample = None;
        if self.launched.is_none()
            && self.clock == Clock::Varied
            && let Some(built) = program.built()
            && let Some(launcher) = &built.commands.launcher
        {
            match program.suits_launcher.get() {
                Some(true) => self.launched = Some(self.launch(built, launcher)?),
                Some(false) => {}
                None if self.samples.len() < SAMPLES => sample = Some(Vec::new()),
                None => {
                    let launched = self.launch(built, launcher)?;
                    self.launched = tried(launched, &self.samples);
                    program.suits_launcher.get_or_init(|| self.launched.is_some());
                }
            }
        }
        if self.launched.is_none() {
            self.start_separate(Purpose::Deal, &program.answers)?;
        }
        Ok(Run { runner: self, purpose: Purpose::Deal, sample, has_printed: false, is_over: false })
    }

    /// Begins a run in a process of its own, with `input` in place of the answers.
    pub fn start_on(&mut self, input: &[u8]) -> Result<Run<'_, 'a>, Fault> {
        let purpose = Purpose::Exam;
        self.launched = None;
        self.start_separate(purpose, input)?;
        Ok(Run { runner: self, purpose, sample: None, has_printed: false, is_over: false })
    }

    fn launch(&mut self, built: &Built, launcher: &[OsString]) -> Result<Launched, Fault> {
        let process = self.spawn(built, launcher, Purpose::Launcher, &self.program.answers)?;
        Ok(Launched::new(process))
    }

    fn start_separate(&mut self, purpose: Purpose, input: &[u8]) -> Result<(), Fault> {
        let process = match &self.program.kind {
            Kind::Built(built) => self.spawn(built, &built.commands.separate, purpose, input)?,
            Kind::Command(words) => {
                let name = Path::new(&words[0]);
                let mut command = Command::new(name);
                command.args(&words[1..]);
                Process::start(&mut command, input, None, self.separate.take())
                    .map_err(|cause| Fault::cannot_start(name, &cause, &advice(name, &cause)))?
            }
        };
        self.separate = Some(process);
        Ok(())
    }

    /// Starts a program that we built, in this runner's own folder. The variables are read by the
    /// programs in `launchers/`.
    fn spawn(
        &mut self,
        built: &Built,
        words: &[OsString],
        purpose: Purpose,
        input: &[u8],
    ) -> Result<Process, Fault> {
        let folder = match &mut self.folder {
            Some(folder) => folder,
            None => self.folder.insert(Folder::holding(&built.sources)?),
        };
        let mut command = folder.command(words);
        if self.clock == Clock::Varied {
            let random_number = RandomState::new().hash_one(());
            command.env("DECK_CLOCK", random_number.to_string());
        }
        if purpose != Purpose::Exam {
            command.env("DECK_MAY_END_AT_PROMPT", "1");
        }
        if purpose == Purpose::Launcher {
            command.env("DECK_END_OF_RUN", END_OF_RUN);
        }
        match Process::start(&mut command, input, Some(folder.path()), self.separate.take()) {
            Ok(process) => Ok(process.hiding(&folder.work())),
            Err(cause) => Err(Fault::cannot_start(Path::new(&words[0]), &cause, "")),
        }
    }
}

/// For the usual slips in a command after `--`, what to type instead.
fn advice(program: &Path, cause: &io::Error) -> String {
    let name = program.to_string_lossy();
    match program.extension().and_then(|extension| extension.to_str()) {
        Some("jar") => format!("; try: java -jar {name}"),
        Some("sh") => format!("; try: sh {name}"),
        _ if Language::of(program).is_some() => format!("; try: --program {name}"),
        _ if program.is_file() && cause.kind() == io::ErrorKind::NotFound => {
            format!("; try: ./{name}")
        }
        _ if name.contains(' ') => "; there is no shell, so leave out the quotes".into(),
        _ => String::new(),
    }
}

/// Gives the launcher back if its first runs are like the `samples` of separate runs.
fn tried(mut launched: Launched, samples: &[Vec<u8>]) -> Option<Launched> {
    let stopwatch = Stopwatch::start();
    let mut outputs = Vec::new();
    for _ in 0..TRIAL_RUNS {
        let mut output = Vec::new();
        loop {
            match launched.next_piece(|| stopwatch.elapsed() > TRIAL_TIME).ok()? {
                Piece::Output(block) if output.len() < 2 * PLENTY => output.extend(block),
                Piece::Output(_) | Piece::LauncherEnded => return None,
                Piece::RunFailed => break,
                Piece::RunEnded => {
                    outputs.push(output);
                    break;
                }
            }
        }
    }
    // Whatever one run leaves behind for the next shows most in the last ones.
    let last = outputs.last_chunk::<{ TRIAL_RUNS / 2 }>()?;
    if are_alike(last, samples) { Some(launched) } else { None }
}

/// Whether launched runs print about as much as separate ones, and differ if those do.
fn are_alike(launched: &[Vec<u8>], separate: &[Vec<u8>]) -> bool {
    let prints_enough =
        launched.iter().any(|run| separate.iter().any(|sample| 2 * run.len() > sample.len()));
    let prints_no_more =
        launched.iter().any(|run| separate.iter().any(|sample| run.len() < 2 * sample.len()));
    // Python orders a set anew in each process, so a program may differ only between processes.
    let differs_enough = separate.iter().all_equal() || !launched.iter().all_equal();
    prints_enough && prints_no_more && differs_enough
}

impl Run<'_, '_> {
    /// Waits for more output, until the program `is_late`. There is none once it has ended well.
    pub fn next_block(&mut self, is_late: impl Fn() -> bool) -> Result<Option<Vec<u8>>, Fault> {
        if self.is_over {
            return Ok(None);
        }
        let program = self.runner.program;
        let may_end_at_prompt = self.purpose == Purpose::Deal && program.is_built();
        let block = match self.read(&is_late) {
            Ok(block) => block,
            Err(fault) if may_end_at_prompt && fault.wants_input() => {
                program.unanswered.get_or_init(|| fault);
                None
            }
            Err(fault) => return Err(fault),
        };
        if let Some(block) = &block {
            self.has_printed = true;
            self.add_to_sample(block);
        } else {
            self.is_over = true;
            if let Some(sample) = self.sample.take() {
                self.runner.samples.push(sample);
            }
        }
        Ok(block)
    }

    /// The program's standard error so far.
    pub fn errors(&self) -> String {
        self.runner.separate.as_ref().map(Process::errors).unwrap_or_default()
    }

    fn add_to_sample(&mut self, block: &[u8]) {
        if let Some(sample) = &mut self.sample {
            sample.extend(block);
            if sample.len() > PLENTY {
                self.sample = None;
            }
        }
    }

    fn read(&mut self, is_late: &impl Fn() -> bool) -> Result<Option<Vec<u8>>, Fault> {
        let runner = &mut *self.runner;
        if let Some(launched) = &mut runner.launched {
            match launched.next_piece(is_late)? {
                Piece::Output(block) => return Ok(Some(block)),
                Piece::RunEnded => return Ok(None),
                Piece::RunFailed => {
                    // The launcher can go on. It gives no details, since a crash is only reported
                    // once a separate run has shown it too.
                    self.is_over = true;
                    let status = Message::default();
                    return Err(Fault::Crashed { status, errors: String::new() });
                }
                Piece::LauncherEnded => {
                    runner.launched = None;
                    if self.has_printed {
                        return Ok(None);
                    }
                    // It ended between two runs, so this one is still to be made.
                    runner.start_separate(self.purpose, &runner.program.answers)?;
                }
            }
        }
        match &mut runner.separate {
            Some(process) => process.next_block(is_late),
            None => Ok(None),
        }
    }
}

impl Drop for Run<'_, '_> {
    fn drop(&mut self) {
        if !self.is_over {
            self.runner.separate = None;
            self.runner.launched = None;
        }
    }
}
