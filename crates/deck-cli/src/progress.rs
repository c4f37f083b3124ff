//! The one progress line that long work shows on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{LazyLock, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::{Lang, words};

/// A process has one standard error, so it has one progress line.
static LINE: LazyLock<ProgressBar> = LazyLock::new(ProgressBar::hidden);

/// Work that is over sooner than this shows no line.
const DELAY: Duration = Duration::from_secs(1);
const REDRAW_EVERY: Duration = Duration::from_millis(200);

/// Shows the progress line from a second after it is made until it is dropped.
pub struct Progress {
    /// `None` if there is no terminal to draw on.
    drawing: Option<Drawing>,
}

/// The thread that draws the line.
struct Drawing {
    thread: JoinHandle<()>,
    /// Nothing is ever sent: dropping this tells the thread to stop.
    stop: Sender<()>,
}

impl Progress {
    /// Starts the clock.
    pub fn start(lang: Lang) -> Progress {
        if !io::stderr().is_terminal() {
            return Progress { drawing: None };
        }
        LINE.reset();
        LINE.unset_length();
        LINE.set_message(lang.say(words::WORKING));
        let (stop, stopped) = mpsc::channel();
        // Without a thread to spare there is no line, and the work goes on.
        let started = thread::Builder::new().spawn(move || draw_until(&stopped));
        Progress { drawing: started.ok().map(|thread| Drawing { thread, stop }) }
    }

    /// Records how many results there will be.
    pub fn expect(total: u64) {
        LINE.set_length(total);
    }

    /// Records that nobody knows how many results there will be.
    pub fn expect_any() {
        LINE.unset_length();
    }

    /// Records that `results` more are done.
    pub fn advance(results: u64) {
        LINE.inc(results);
        if cfg!(target_family = "wasm") {
            tell_the_page();
        }
    }

    /// Records that only `results` are done after all, since the others have more work to come.
    pub fn go_back_to(results: u64) {
        LINE.set_position(results);
    }

    /// Takes the line off the screen while `print` writes there.
    pub(crate) fn hidden<T>(print: impl FnOnce() -> T) -> T {
        LINE.suspend(print)
    }
}

/// Keeps the line up to date until the other end of `stopped` is dropped, and then clears it.
fn draw_until(stopped: &Receiver<()>) {
    if !still_running_after(DELAY, stopped) {
        return;
    }
    set_layout();
    LINE.set_draw_target(ProgressDrawTarget::stderr());
    while still_running_after(REDRAW_EVERY, stopped) {
        set_layout();
        LINE.tick();
    }
    LINE.finish_and_clear();
    LINE.set_draw_target(ProgressDrawTarget::hidden());
}

/// In `deck.html` there is no thread to draw the line. The page draws a bar of its own, from
/// figures such as `\r12/32` that it takes out of standard error.
fn tell_the_page() {
    static LAST_TOLD: Mutex<Option<Instant>> = Mutex::new(None);
    let mut last_told = LAST_TOLD.lock().expect("the page has only one thread");
    if last_told.is_none_or(|then| then.elapsed() >= REDRAW_EVERY) {
        *last_told = Some(Instant::now());
        let figures = format!("\r{}/{}", LINE.position(), LINE.length().unwrap_or(0));
        let _ = io::stderr().write_all(figures.as_bytes());
    }
}

/// Waits for `time`, or less if the work stops first, and tells whether it is still going on.
fn still_running_after(time: Duration, stopped: &Receiver<()>) -> bool {
    stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout)
}

/// Shows only the figures that are known so far.
fn set_layout() {
    let template = match (LINE.position(), LINE.length()) {
        (0, _) => "{msg} ({elapsed})",
        (_, None) => "{msg} {human_pos} ({elapsed})",
        _ => "{msg} {human_pos} / {human_len} ({elapsed})",
    };
    LINE.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(drawing) = self.drawing.take() {
            drop(drawing.stop);
            let _ = drawing.thread.join();
        }
    }
}
