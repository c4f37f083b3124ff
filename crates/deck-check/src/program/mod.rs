//! Builds someone's program, runs it again and again, and leaves nothing of it behind.
//!
//! For `Deal.java`, `sources` copies the file to a temporary folder and `build` compiles it there.
//! Each thread then takes a [`Runner`]. Its first two runs are `java Deal`. After those it tries a
//! launcher, which calls `main` thousands of times a second in one process, and keeps it if its
//! runs are like those two. Either way the caller sees one [`Run`] after another.

mod build;
mod code;
mod fault;
mod group;
mod launched;
mod process;
mod random_lines;
mod runner;
mod sources;
mod workshop;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use clap::Args;
use itertools::Itertools;

use build::Built;
pub use encoding_rs::Encoding;
pub use fault::Fault;
pub use random_lines::SourceLine;
pub use runner::{Clock, Run, Runner};

/// The flags that name programs by their source.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct ProgramArgs {
    /// Programs to build and mark: each a C, C++, Java, Python, JavaScript or Rust file, or a folder
    #[arg(long, value_name = "PATH", num_args = 1..)]
    pub program: Vec<PathBuf>,
    /// A line to type at the program's prompt; repeat it for each prompt
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub answer: Vec<String>,
}

/// Something that can be run.
pub struct Program {
    name: String,
    kind: Kind,
    answers: Vec<u8>,
    unanswered: OnceLock<Fault>,
}

enum Kind {
    Command(Vec<OsString>),
    Built(Built),
}

impl Program {
    /// Builds a file or a folder of source. The `encoding` is that of files that are not UTF-8.
    pub fn build(path: &Path, encoding: Option<&'static Encoding>) -> Result<Program, Fault> {
        let built = Built::new(sources::Sources::read(path, encoding)?)?;
        Ok(Program::new(path.to_string_lossy().into(), Kind::Built(built)))
    }

    /// A command and its arguments, which are run as they are, with no shell.
    pub fn command(words: &[OsString]) -> Program {
        let name = words.iter().map(|word| word.to_string_lossy()).join(" ");
        Program::new(name, Kind::Command(words.into()))
    }

    fn new(name: String, kind: Kind) -> Program {
        Program { name, kind, answers: Vec::new(), unanswered: OnceLock::new() }
    }

    /// Gives each run these lines as its input.
    pub fn answering(self, answers: &[String]) -> Program {
        let answers = answers.iter().flat_map(|answer| answer.bytes().chain([b'\n'])).collect();
        Program { answers, ..self }
    }

    /// Its path or its command, as that was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether we built it, and so it prints UTF-8.
    pub fn is_built(&self) -> bool {
        self.built().is_some()
    }

    /// Whether it may read a clock that [`Clock::Varied`] changes.
    pub fn has_clock(&self) -> bool {
        self.built().is_some_and(|built| built.sources.read_the_clock())
    }

    /// A game may deal, and then fail at a prompt that has no answer. Such a run counts as one that
    /// ended well, and this is the first such failure, to report if no deal came before the prompt.
    pub fn unanswered(&self) -> Option<Fault> {
        self.unanswered.get().cloned()
    }

    /// The lines of its source that draw random numbers or seed them. A command has none.
    pub fn random_lines(&self) -> Vec<SourceLine> {
        match &self.kind {
            Kind::Built(built) => random_lines::random_lines(&built.sources),
            Kind::Command(_) => Vec::new(),
        }
    }

    /// Somewhere for one thread to run it.
    pub fn runner(&self, clock: Clock) -> Runner<'_> {
        Runner::new(self, clock)
    }

    fn built(&self) -> Option<&Built> {
        match &self.kind {
            Kind::Built(built) => Some(built),
            Kind::Command(_) => None,
        }
    }
}

/// A parser for clap that takes the name of an encoding.
pub fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("expected a name such as gbk or big5")
}

/// A parser for clap that takes a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}
