//! Where a program is built, and how a compiler is run there.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use deck_cli::{Phrase, phrase};
use itertools::Itertools;

use super::fault::Fault;
use super::folder::{self, Folder};
use super::process::Process;
use super::sources::Sources;
use crate::stopwatch::Stopwatch;

/// How long a compiler may take. Cargo may have crates to fetch and build.
const PATIENCE: Duration = Duration::from_secs(180);
/// How many lines of its message are shown. The first error is the one to mend.
const MESSAGE_LINES: usize = 15;

const NO_TOOL: Phrase<1> = phrase(
    "this program needs {0}, which is not on the PATH",
    "这个程序需要 {0}，但在 PATH 中找不到",
    "這個程式需要 {0}，但在 PATH 中找不到",
);
const OR: Phrase = phrase(" or ", " 或 ", " 或 ");
const TOO_SLOW: Phrase<2> =
    phrase("{0} was stopped after {1} s", "{0} 运行 {1} 秒后被终止", "{0} 執行 {1} 秒後被終止");

/// The commands that run a program once it is built.
pub(super) struct Commands {
    /// The command for one run.
    pub separate: Vec<OsString>,
    /// The command that runs it again and again, if its language has one.
    pub launcher: Option<Vec<OsString>>,
}

/// A tool that ended well.
pub(super) struct Ran<'a> {
    pub tool: &'a str,
    pub output: String,
}

/// A copy of a submission, and room beside it for what is made from it.
pub(super) struct Workshop {
    pub folder: Folder,
}

impl Workshop {
    pub fn new(sources: &Sources) -> Result<Workshop, Fault> {
        let workshop = Workshop { folder: Folder::holding(sources)? };
        workshop.new_folder("")?;
        Ok(workshop)
    }

    /// The path for a file of ours or the compiler's. These are kept apart from the submission's,
    /// so that no name can clash.
    pub fn made(&self, name: &str) -> PathBuf {
        self.folder.path().join("made").join(name)
    }

    /// Writes a file of ours, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, Fault> {
        let path = self.made(name);
        folder::write(&path, text.as_bytes())?;
        Ok(path)
    }

    /// Makes a folder for the compiler's files, and gives its path.
    pub fn new_folder(&self, name: &str) -> Result<PathBuf, Fault> {
        let path = self.made(name);
        fs::create_dir(&path).map_err(Fault::no_temporary_files)?;
        Ok(path)
    }

    /// Runs the first of the `tools` that is on the PATH. If it fails, the program does not compile.
    pub fn run<'a>(&self, tools: &[&'a str], flags: &[OsString]) -> Result<Ran<'a>, Fault> {
        for tool in tools {
            let mut command = self.folder.command(&[tool.into()]);
            command.args(flags).env_remove("CARGO_TARGET_DIR");
            match Process::start(&mut command, &[], None, None) {
                Ok(process) => return wait_for(tool, process.hiding(&self.folder.work())),
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                Err(cause) => return Err(Fault::cannot_start(Path::new(tool), &cause, "")),
            }
        }
        Err(Fault::not_run(|lang| lang.fill(NO_TOOL, [&tools.join(lang.say(OR))])))
    }
}

fn wait_for(tool: &str, mut process: Process) -> Result<Ran<'_>, Fault> {
    let stopwatch = Stopwatch::start();
    let mut output = Vec::new();
    loop {
        match process.next_block(|| stopwatch.elapsed() > PATIENCE) {
            Ok(Some(block)) => output.extend(block),
            Ok(None) => return Ok(Ran { tool, output: String::from_utf8_lossy(&output).into() }),
            Err(Fault::Crashed { errors, .. }) => {
                return Err(Fault::DoesNotCompile(errors.lines().take(MESSAGE_LINES).join("\n")));
            }
            Err(Fault::TimedOut { .. }) => {
                return Err(Fault::not_run(|lang| {
                    lang.fill(TOO_SLOW, [&tool, &PATIENCE.as_secs()])
                }));
            }
            Err(fault) => return Err(fault),
        }
    }
}

/// The words of a command, from texts and paths.
pub(super) fn words(parts: &[&dyn AsRef<OsStr>]) -> Vec<OsString> {
    parts.iter().map(|part| part.as_ref().into()).collect()
}

/// The words of a command, from a text with spaces between them.
pub(super) fn split_words(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}
