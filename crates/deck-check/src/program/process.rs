//! One process: its input, its output as that comes, and how it ended.

use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use deck_core::text::{harmless, without_seeds};
use itertools::Itertools;

use super::confinement::writing_only_in;
use super::fault::Fault;
use super::group::Group;
use super::message::Message;

/// How long to wait for output before looking again whether the program is late, or has ended.
const POLL: Duration = Duration::from_millis(5);
/// A program ends a moment after its pipes close, so the first wait for that is very short.
const FIRST_NAP: Duration = Duration::from_micros(40);
/// The most bytes that are read from a pipe at once, and how many such blocks may wait.
const BLOCK_SIZE: usize = 64 << 10;
const BLOCKS_AHEAD: usize = 16;
/// How many bytes are kept from each end of its standard error.
const ERRORS_KEPT: usize = 128 << 10;
/// How many lines are shown from each end of that, and how many characters of each line.
const LINES_SHOWN: usize = 20;
const LONGEST_LINE: usize = 300;

enum Printed {
    Output(Vec<u8>),
    Error(Vec<u8>),
}

/// A running program, which is stopped with all its children when this is dropped.
pub(super) struct Process {
    child: Child,
    group: Option<Group>,
    printed: Receiver<Printed>,
    errors: Vec<u8>,
    /// A temporary folder, whose name is left out of messages.
    hidden: String,
}

impl Process {
    /// Starts `command`. If it has its `own_folder`, it may write nowhere else. The group of the
    /// process `before` is used again, which saves time.
    pub fn start(
        command: &mut Command,
        input: &[u8],
        own_folder: Option<&Path>,
        before: Option<Process>,
    ) -> io::Result<Process> {
        let group = match before.and_then(Process::into_group) {
            Some(group) => group,
            None => Group::new()?,
        };
        command.stdin(stored(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = match own_folder {
            Some(folder) => writing_only_in(folder, || group.spawn(command))?,
            None => group.spawn(command)?,
        };
        let output = child.stdout.take().expect("the output is piped");
        let errors = child.stderr.take().expect("the errors are piped");
        let (sender, printed) = mpsc::sync_channel(BLOCKS_AHEAD);
        let process = Process {
            child,
            group: Some(group),
            printed,
            errors: Vec::new(),
            hidden: String::new(),
        };
        // Each pipe has a thread, so that a full one cannot block the other.
        forward(output, Printed::Output, sender.clone())?;
        forward(errors, Printed::Error, sender)?;
        Ok(process)
    }

    /// Leaves a folder's name out of the paths in its messages.
    pub fn hiding(mut self, folder: &Path) -> Process {
        self.hidden = folder.join("").to_string_lossy().into();
        self
    }

    /// Its group, if the process has ended.
    fn into_group(mut self) -> Option<Group> {
        self.status().ok()??;
        self.group.take()
    }

    /// Waits for more output. There is none once the program has ended well.
    pub fn next_block(&mut self, is_late: impl Fn() -> bool) -> Result<Option<Vec<u8>>, Fault> {
        let mut nap = FIRST_NAP;
        while !is_late() {
            match self.printed.recv_timeout(POLL) {
                Ok(Printed::Output(bytes)) => return Ok(Some(bytes)),
                Ok(Printed::Error(bytes)) => self.keep_errors(&bytes),
                Err(RecvTimeoutError::Timeout) => {
                    if self.status()?.is_some() {
                        // Something that it left behind is holding the pipes open. Stop that.
                        self.group = None;
                    }
                }
                Err(RecvTimeoutError::Disconnected) => match self.status()? {
                    Some(status) if status.success() => return Ok(None),
                    Some(status) => {
                        let status = Message::of_status(status);
                        return Err(Fault::Crashed { status, errors: self.errors() });
                    }
                    None => {
                        thread::sleep(nap);
                        nap = POLL.min(2 * nap);
                    }
                },
            }
        }
        Err(Fault::TimedOut { errors: self.errors() })
    }

    /// How it ended, if it has.
    fn status(&mut self) -> Result<Option<ExitStatus>, Fault> {
        self.child.try_wait().map_err(Fault::no_resources)
    }

    /// Keeps the start and the end of the errors, however many there are.
    fn keep_errors(&mut self, bytes: &[u8]) {
        self.errors.extend(bytes);
        if self.errors.len() > 3 * ERRORS_KEPT {
            self.errors.drain(ERRORS_KEPT..2 * ERRORS_KEPT);
        }
    }

    /// Its standard error so far, without the middle if it is long.
    pub fn errors(&self) -> String {
        let text = String::from_utf8_lossy(&self.errors).replace(&self.hidden, "");
        let mut lines = text.trim_end().lines().skip_while(|line| line.is_empty()).collect_vec();
        if lines.len() > 2 * LINES_SHOWN {
            lines.splice(LINES_SHOWN..lines.len() - LINES_SHOWN, ["…"]);
        }
        lines.into_iter().map(fit_to_show).join("\n")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group = None;
        // These fail only for a process that has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn fit_to_show(line: &str) -> String {
    harmless(&without_seeds(line.trim_end())).chars().take(LONGEST_LINE).collect()
}

/// Input is a file, which needs no thread to feed it, and which a launcher can rewind.
fn stored(input: &[u8]) -> io::Result<Stdio> {
    if input.is_empty() {
        return Ok(Stdio::null());
    }
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file.into())
}

/// Starts a thread that sends on what comes through a pipe, until either end is closed.
fn forward(
    mut pipe: impl Read + Send + 'static,
    label: fn(Vec<u8>) -> Printed,
    sender: SyncSender<Printed>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut block = vec![0; BLOCK_SIZE];
        while let Ok(size) = pipe.read(&mut block) {
            if size == 0 || sender.send(label(block[..size].to_vec())).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}
