//! From a program's outcome to its message and exit code.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{panic, thread};

use clap::Parser;
use deck_core::text::harmless;
use deck_core::{Error, ErrorKind};

use crate::{Progress, command_line, completions};

/// The result of anything that can stop a program.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a program stops early.
#[derive(Debug)]
pub enum Failure {
    /// A wrong command line: exit 2.
    Usage(String),
    /// Bad data, an impossible request or failed I/O: exit 1.
    Failed(String),
    /// Exit 1, with all the explaining already done.
    Reported,
    /// Nobody is reading any of the outputs: exit 0, quietly.
    ClosedPipe,
}

impl Failure {
    /// A failure to do `what`, such as "write standard output".
    pub fn io(what: impl Display, cause: io::Error) -> Failure {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Failed(format!("cannot {what}: {cause}")),
        }
    }

    /// Refuses a flag that was given where it would be ignored.
    pub fn refuse_if(ignored: bool, message: &str) -> Outcome {
        if ignored { Err(Failure::Usage(message.into())) } else { Ok(()) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error.kind() {
            ErrorKind::Invalid => Failure::Usage(error.to_string()),
            _ => Failure::Failed(error.to_string()),
        }
    }
}

/// Reads the command line, calls `run`, and gives the exit code.
pub fn main<Args: Parser>(run: impl FnOnce(Args) -> Outcome + Send) -> ExitCode {
    // Elsewhere the first thread has stack enough, and gets its memory faster than another.
    let outcome =
        if cfg!(windows) { on_large_stack(|| parse_and_run(run)) } else { parse_and_run(run) };
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Failed(message)) => {
            note(format_args!("error: {message}"));
            ExitCode::FAILURE
        }
        Err(Failure::Usage(message)) => {
            note(format_args!("error: {message}"));
            ExitCode::from(2)
        }
    }
}

fn parse_and_run<Args: Parser>(run: impl FnOnce(Args) -> Outcome) -> Outcome {
    let words = command_line::words().map_err(Failure::Usage)?;
    let mut command = Args::command().arg(completions::flag());
    let given = command.try_get_matches_from_mut(words);
    if let Some(shell) = given.as_ref().ok().and_then(completions::shell_in) {
        return completions::print(shell, command);
    }
    match given.and_then(|mut given| Args::from_arg_matches_mut(&mut given)) {
        Ok(args) => run(args),
        Err(mistake) if mistake.use_stderr() => {
            let message = harmless(mistake.to_string().trim_end());
            Err(Failure::Usage(message.strip_prefix("error: ").unwrap_or(&message).into()))
        }
        // clap gives the answer to --help or --version as an error too.
        Err(help) => help.print().map_err(|cause| Failure::io("write standard output", cause)),
    }
}

/// Does `work` on a thread with a large stack, and waits for it.
fn on_large_stack(work: impl FnOnce() -> Outcome + Send) -> Outcome {
    thread::scope(|scope| {
        let started = thread_with_large_stack().spawn_scoped(scope, work);
        let running = started.map_err(|cause| Failure::io("start a thread", cause))?;
        running.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}

/// A thread with stack enough for the deepest script. Windows gives a program only 1 MiB.
pub(crate) fn thread_with_large_stack() -> thread::Builder {
    const STACK_BYTES: usize = 16 * 1024 * 1024;
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(line: impl Display) {
    remark(format!("{line}\n"));
}

/// Prints text that has its own line ends on standard error.
pub fn remark(text: impl AsRef<[u8]>) {
    if !text.as_ref().is_empty() {
        let _ = Progress::hidden(|| io::stderr().write_all(text.as_ref()));
    }
}
