//! The one progress line that long work shows on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Lang, grouped};

struct Line {
    is_running: bool,
    is_showing: bool,
    done: u64,
    total: Option<u64>,
}

/// A process has one standard error, so it has one progress line.
static LINE: Mutex<Line> =
    Mutex::new(Line { is_running: false, is_showing: false, done: 0, total: None });

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Line {
    fn draw(&mut self, lang: Lang, seconds: u64) {
        let amount = match (self.done, self.total) {
            (0, _) => String::new(),
            (done, None) => format!(" {}", grouped(done)),
            (done, Some(total)) => format!(" {} / {}", grouped(done), grouped(total)),
        };
        let working = lang.pick_script("Working…", "处理中…", "處理中…");
        let _ = write!(io::stderr(), "\r{working}{amount} ({seconds} s)\x1b[K");
        self.is_showing = true;
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.is_showing) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

/// Shows the progress line from a second after it is made until it is dropped.
pub struct Progress(());

impl Progress {
    /// Starts the clock.
    pub fn start(lang: Lang) -> Progress {
        *line() = Line { is_running: true, is_showing: false, done: 0, total: None };
        if io::stderr().is_terminal() {
            let began = Instant::now();
            // Without a thread to spare there is no line, and the work goes on.
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(Duration::from_secs(1));
                loop {
                    match line() {
                        mut line if line.is_running => line.draw(lang, began.elapsed().as_secs()),
                        _ => return,
                    }
                    thread::sleep(Duration::from_millis(200));
                }
            });
        }
        Progress(())
    }

    /// Records how many results there will be.
    pub fn expect(total: u64) {
        line().total = Some(total);
    }

    /// Records that `results` more are done.
    pub fn advance(results: u64) {
        line().done += results;
    }

    /// Takes the line off the screen while `print` writes there.
    pub(super) fn hidden<T>(print: impl FnOnce() -> T) -> T {
        let mut line = line();
        line.erase();
        print()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let mut line = line();
        line.is_running = false;
        line.erase();
    }
}
