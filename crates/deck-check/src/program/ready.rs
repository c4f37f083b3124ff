//! A program that is ready to run, and what has been learnt about it in running it.

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;

use encoding_rs::Encoding;
use itertools::Itertools;

use super::build::{self, Built};
use super::fault::Fault;
use super::random_lines::{SourceLine, random_lines};
use super::sources::Sources;

/// Something that can be run.
pub struct Program {
    name: String,
    pub(super) kind: Kind,
    /// The input of each run.
    pub(super) answers: Vec<u8>,
    random_lines: Vec<SourceLine>,
    /// The first failure at a prompt that had no answer.
    pub(super) unanswered: OnceLock<Fault>,
    /// Whether its launcher can be used, once that has been tried.
    pub(super) suits_launcher: OnceLock<bool>,
}

pub(super) enum Kind {
    Command(Vec<OsString>),
    Built(Built),
}

impl Program {
    /// Builds a file or a folder of source. The `encoding` is that of files that are not UTF-8.
    pub fn build(path: &Path, encoding: Option<&'static Encoding>) -> Result<Program, Fault> {
        let sources = Sources::read(path, encoding)?;
        let random_lines = random_lines(&sources);
        let kind = Kind::Built(Built::new(sources)?);
        Ok(Program::new(path.to_string_lossy().into(), kind, random_lines))
    }

    /// A command and its arguments, which are run as they are, with no shell.
    pub fn command(words: &[OsString]) -> Program {
        let name = words.iter().map(|word| word.to_string_lossy()).join(" ");
        Program::new(name, Kind::Command(words.into()), Vec::new())
    }

    fn new(name: String, kind: Kind, random_lines: Vec<SourceLine>) -> Program {
        Program {
            name,
            kind,
            answers: Vec::new(),
            random_lines,
            unanswered: OnceLock::new(),
            suits_launcher: OnceLock::new(),
        }
    }

    /// Gives each run these lines as its input.
    pub fn answering(mut self, answers: &[String]) -> Program {
        let encoding = self.encoding(None).unwrap_or(encoding_rs::UTF_8);
        for answer in answers {
            let (bytes, _, _) = encoding.encode(answer);
            self.answers.extend_from_slice(&bytes);
            self.answers.push(b'\n');
        }
        self
    }

    /// Its path or its command, as that was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The encoding of what it prints, unless that is UTF-8. For a command, it is the `named` one.
    pub fn encoding(&self, named: Option<&'static Encoding>) -> Option<&'static Encoding> {
        match self.built() {
            Some(built) => built.sources.encoding_of_strings,
            None => named,
        }
    }

    /// Whether we built it.
    pub fn is_built(&self) -> bool {
        self.built().is_some()
    }

    /// The lines of its source that draw random numbers or seed them. A command has none.
    pub fn random_lines(&self) -> Vec<SourceLine> {
        self.random_lines.clone()
    }

    /// A game may deal, and then fail at a prompt that has no answer. Such a run counts as one that
    /// ended well, and this is the first such failure, to report if no deal came before the prompt.
    pub fn unanswered(&self) -> Option<Fault> {
        self.unanswered.get().cloned()
    }

    /// Fails if the tools of its language cannot even run a program that does nothing.
    pub fn try_tools(&self) -> Result<(), Fault> {
        match self.built() {
            Some(built) => build::try_tools(&built.sources),
            None => Ok(()),
        }
    }

    pub(super) fn built(&self) -> Option<&Built> {
        match &self.kind {
            Kind::Built(built) => Some(built),
            Kind::Command(_) => None,
        }
    }
}
