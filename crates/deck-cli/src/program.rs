//! Runs someone's program for a limited time, and leaves nothing of it running.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Failure, Outcome, quote_path};

/// How much of the end of its standard error is kept, in bytes.
const ERROR_TAIL: usize = 2000;
const POLL: Duration = Duration::from_millis(5);

/// How a run ended.
pub enum Ending {
    /// By itself.
    Exited(ExitStatus),
    /// At the time limit.
    TimedOut,
    /// Its reader had seen enough.
    Stopped,
}

enum Printed {
    Output(Vec<u8>),
    Error(Vec<u8>),
}

/// Feeds `input` to `command`, and its output to `read` for as long as that says to go on.
/// Gives how it ended, and the end of its standard error.
pub fn run(
    command: &[OsString],
    input: Vec<u8>,
    timeout: Duration,
    read: impl FnMut(&[u8]) -> bool,
) -> Outcome<(Ending, String)> {
    supervise(command, input, timeout, read).map_err(|cause| cannot_run(command[0].as_ref(), cause))
}

/// A parser for clap that takes a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

/// Says why, and for the usual slips what to type instead.
fn cannot_run(program: &Path, cause: io::Error) -> Failure {
    let name = program.to_string_lossy();
    let advice = match program.extension().and_then(|extension| extension.to_str()) {
        Some("py") => format!("; try: python3 {name}"),
        Some("js") => format!("; try: node {name}"),
        Some("java") => format!("; try: java {name}"),
        Some("jar") => format!("; try: java -jar {name}"),
        Some("sh") => format!("; try: sh {name}"),
        Some("c" | "cpp" | "cc" | "rs") => "; compile it, and name the program that makes".into(),
        _ if program.is_file() && cause.kind() == io::ErrorKind::NotFound => {
            format!("; try: ./{name}")
        }
        _ if name.contains(' ') => "; there is no shell, so leave out the quotes".into(),
        _ => String::new(),
    };
    Failure::Failed(format!("cannot run {}: {cause}{advice}", quote_path(program)))
}

fn supervise(
    command: &[OsString],
    input: Vec<u8>,
    timeout: Duration,
    mut read: impl FnMut(&[u8]) -> bool,
) -> io::Result<(Ending, String)> {
    let mut running = Running::start(command)?;
    let child = &mut running.child;
    let (sender, printed) = mpsc::sync_channel(16);
    // Each pipe has a thread, so that a full one cannot block the others.
    if let (Some(mut stdin), Some(stdout), Some(stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    {
        thread::Builder::new().spawn(move || stdin.write_all(&input))?;
        forward(stdout, Printed::Output, sender.clone())?;
        forward(stderr, Printed::Error, sender)?;
    }

    let (began, mut status, mut errors) = (Instant::now(), None, Vec::new());
    let ending = loop {
        match (printed.recv_timeout(POLL), status) {
            (Ok(Printed::Output(bytes)), _) if !read(&bytes) => break Ending::Stopped,
            (Ok(Printed::Error(bytes)), _) => {
                errors.extend(bytes);
                errors.drain(..errors.len().saturating_sub(ERROR_TAIL));
            }
            (Err(RecvTimeoutError::Disconnected), Some(status)) => break Ending::Exited(status),
            (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(POLL),
            _ => {}
        }
        status = running.child.try_wait()?;
        if status.is_some() {
            // Anything that it left behind would hold the pipes open.
            running.stop_group();
        }
        if began.elapsed() > timeout {
            break status.map_or(Ending::TimedOut, Ending::Exited);
        }
    };
    Ok((ending, String::from_utf8_lossy(&errors).into()))
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Printed,
    sender: SyncSender<Printed>,
) -> io::Result<()> {
    let copy = move || {
        let mut block = vec![0; 1 << 16];
        while let Ok(size @ 1..) = pipe.read(&mut block)
            && sender.send(wrap(block[..size].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}

struct Running {
    child: Child,
    watchdog: Option<Child>,
}

impl Running {
    fn start(words: &[OsString]) -> io::Result<Running> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let watchdog = watch(&mut command);
        Ok(Running { child: command.spawn()?, watchdog })
    }

    fn stop_group(&mut self) {
        // Waiting closes the watchdog's input first, which is its signal.
        let _ = self.watchdog.take().map(|mut watchdog| watchdog.wait());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop_group();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Puts `command` in a process group with a watchdog, which kills the whole group once its
/// own input closes. That takes the program's children too, and works even if we are killed.
#[cfg(unix)]
fn watch(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
    let watchdog =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    command.process_group(watchdog.id() as i32);
    Some(watchdog)
}

#[cfg(not(unix))]
fn watch(_: &mut Command) -> Option<Child> {
    None
}
