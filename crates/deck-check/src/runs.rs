//! Runs a program again and again on several threads, and reads the runs in one fixed order.
//!
//! That is the order in which they began. The order in which they end could depend on what they
//! deal, and make a fair program look biased.

use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};
use std::time::Duration;

use deck_cli::{Lang, quote};

use crate::endless::{Repetition, repetition};
use crate::program::{Clock, Fault, Program, Run, Runner};
use crate::stop::{Source, Stop};
use crate::stopwatch::Stopwatch;
use crate::words;

/// How many runs may wait to be read, and how many blocks of each.
const RUNS_AHEAD: usize = 128;
const BLOCKS_AHEAD: usize = 8;
/// How long to wait for output before looking again whether the run is late.
const POLL: Duration = Duration::from_millis(20);

/// A run's output is held back until the run has ended well, unless it passes this size or time.
const MOST_HELD: usize = 256 << 10;
const LONGEST_HELD: Duration = Duration::from_secs(1);
/// Output is searched for an endless prompt when it has this size, and whenever it has doubled.
const FIRST_SEARCH: usize = 2 << 10;
/// A prompt that has filled so many bytes is taken to be endless.
const ENDLESS: usize = 256 << 10;

/// How a series of runs is made.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub clock: Clock,
    /// The most runs at once.
    pub workers: usize,
    /// How many runs are made before there is a second worker.
    pub runs_alone: usize,
    /// The least time from the start of one run to the start of the next.
    pub gap: Duration,
    pub most_runs: usize,
    /// How long a run may go without a result.
    pub timeout: Duration,
}

/// Takes one run's output, or its fault, unless it has had enough.
pub(crate) type RunReader<'a> = dyn FnMut(Result<Source, Fault>) -> Result<(), Stop> + 'a;

/// Makes runs, and gives each to `read`, until that fails or the plan's runs are all made. A run
/// that goes wrong is given as its fault: at once, or after `read` has had the start of its output.
pub(crate) fn read_runs(program: &Program, plan: Plan, read: &mut RunReader) -> Result<(), Stop> {
    let series = Series {
        program,
        plan,
        runs_begun: Mutex::new(0),
        is_over: AtomicBool::new(false),
        prompts_for_ever: AtomicBool::new(false),
    };
    thread::scope(|scope| {
        let ending = series.read_all(scope, read);
        series.is_over.store(true, Ordering::Relaxed);
        ending
    })
}

/// What the workers and the reader of a series of runs share.
struct Series<'a> {
    program: &'a Program,
    plan: Plan,
    runs_begun: Mutex<usize>,
    /// Tells the workers to stop their runs.
    is_over: AtomicBool,
    /// Once one run has prompted without end, the others are cut as soon as they begin to.
    prompts_for_ever: AtomicBool,
}

/// A block of output, or the fault that ended the run.
type Block = Result<Vec<u8>, Fault>;

/// A run's place in the order of reading.
struct QueuedRun {
    blocks: Receiver<Block>,
    /// The time limit does not count the setting up before this.
    has_started: Arc<AtomicBool>,
}

impl Series<'_> {
    fn read_all<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        read: &mut RunReader,
    ) -> Result<(), Stop> {
        let name = Lang::English.fill(words::OUTPUT_OF, [&quote(self.program.name())]);
        let (queue, queued_runs) = mpsc::sync_channel(RUNS_AHEAD);
        self.add_worker(scope, queue.clone())?;
        for run in queued_runs.iter().take(self.plan.runs_alone) {
            self.read_one(run, &name, read)?;
        }
        for _ in 1..self.plan.workers {
            self.add_worker(scope, queue.clone())?;
        }
        // The queue now ends when the workers do.
        drop(queue);
        for run in queued_runs {
            self.read_one(run, &name, read)?;
        }
        Ok(())
    }

    fn read_one(&self, run: QueuedRun, name: &str, read: &mut RunReader) -> Result<(), Stop> {
        let since_result = Cell::new(Stopwatch::start());
        let mut output = RunOutput {
            series: self,
            run,
            block: Cursor::new(Vec::new()),
            fault: None,
            since_result: &since_result,
        };
        let mut ending = Ok(());
        if output.wait_for_block().is_ok() {
            ending = read(Ok(Source {
                name,
                path: Path::new(""),
                bytes: &mut output,
                on_progress: &|| since_result.set(Stopwatch::start()),
            }));
        }
        match output.fault {
            Some(fault @ Fault::TimedOut { .. }) => read(Err(fault)),
            // It ended by itself just as its time ran out, but the workers have been told to stop.
            _ if self.is_over() => read(Err(Fault::TimedOut { errors: String::new() })),
            Some(fault) => read(Err(fault)),
            None => ending,
        }
    }

    fn add_worker<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        queue: SyncSender<QueuedRun>,
    ) -> Result<(), Stop> {
        match thread::Builder::new().spawn_scoped(scope, move || self.work(&queue)) {
            Ok(_) => Ok(()),
            Err(cause) => Err(Stop::Fault(Fault::no_resources(cause))),
        }
    }

    /// Makes one run after another, for as long as they are wanted.
    fn work(&self, queue: &SyncSender<QueuedRun>) {
        let mut runner = self.program.runner(self.plan.clock);
        loop {
            let (sender, blocks) = mpsc::sync_channel(BLOCKS_AHEAD);
            let has_started = Arc::new(AtomicBool::new(false));
            if !self.take_turn(queue, QueuedRun { blocks, has_started: Arc::clone(&has_started) }) {
                return;
            }
            if let Err(fault) = self.make_run(&mut runner, &has_started, &sender) {
                // This fails only if the reader has lost interest.
                let _ = sender.send(Err(fault));
            }
        }
    }

    /// Waits until another run may begin, and queues it. Says whether it is still wanted.
    fn take_turn(&self, queue: &SyncSender<QueuedRun>, run: QueuedRun) -> bool {
        let mut runs_begun = self.runs_begun.lock().expect("no worker panics");
        if *runs_begun == self.plan.most_runs || self.is_over() {
            return false;
        }
        if *runs_begun > 0 {
            thread::sleep(self.plan.gap);
        }
        *runs_begun += 1;
        queue.send(run).is_ok()
    }

    fn make_run(
        &self,
        runner: &mut Runner,
        has_started: &AtomicBool,
        sender: &SyncSender<Block>,
    ) -> Result<(), Fault> {
        let mut run = runner.start()?;
        has_started.store(true, Ordering::Relaxed);
        if self.send_start(&mut run, sender)? == Rest::IsWanted {
            while let Some(block) = run.next_block(|| self.is_over())? {
                if sender.send(Ok(block)).is_err() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Sends on a run's output until that has ended or proved long. It is held back for a while, so
    /// that a run that crashes gives none, and one that prompts for ever gives what came before.
    fn send_start(&self, run: &mut Run, sender: &SyncSender<Block>) -> Result<Rest, Fault> {
        let longest_held = LONGEST_HELD.min(self.plan.timeout / 4);
        let mut since_first_block = None;
        let mut output = Vec::new();
        let mut sent = 0;
        let mut next_search = FIRST_SEARCH;
        let mut is_repeating = false;
        let mut rest = Rest::IsNotWanted;
        while let Some(block) = run.next_block(|| self.is_over())? {
            output.extend(block);
            let time = since_first_block.get_or_insert_with(Stopwatch::start).elapsed();
            if output.len() >= next_search {
                next_search = 2 * output.len();
                let found = repetition(&output);
                is_repeating = found.is_some();
                if let Some(found) = found.filter(|found| self.is_endless(found, time)) {
                    self.prompts_for_ever.store(true, Ordering::Relaxed);
                    output.truncate(found.keep.max(sent));
                    break;
                }
            }
            if is_repeating {
                continue;
            }
            if output.len() > MOST_HELD {
                rest = Rest::IsWanted;
                break;
            }
            // A slow program must be seen to give results, or it would be timed out.
            if time > longest_held {
                if sender.send(Ok(output[sent..].to_vec())).is_err() {
                    return Ok(Rest::IsNotWanted);
                }
                sent = output.len();
            }
        }
        output.drain(..sent);
        // This fails only if the reader has lost interest.
        let _ = sender.send(Ok(output));
        Ok(rest)
    }

    /// Whether a repetition will never end, in a run that has been printing for this `time`.
    fn is_endless(&self, repetition: &Repetition, time: Duration) -> bool {
        // On a slow machine, the run's time would be up before it had filled enough bytes.
        repetition.excess >= ENDLESS
            || time > self.plan.timeout / 4
            || self.prompts_for_ever.load(Ordering::Relaxed)
    }

    fn is_over(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
    }
}

/// What follows the start of a run's output.
#[derive(PartialEq)]
enum Rest {
    IsWanted,
    /// There is none, or it is an endless prompt.
    IsNotWanted,
}

/// A run's output. Unless the run ends well this ends in an error, so that a result that was cut
/// off is never taken for an illegal one.
struct RunOutput<'a> {
    series: &'a Series<'a>,
    run: QueuedRun,
    block: Cursor<Vec<u8>>,
    fault: Option<Fault>,
    /// The time since the run started, or last gave a result.
    since_result: &'a Cell<Stopwatch>,
}

impl RunOutput<'_> {
    /// Waits for the next block, and says whether there was one.
    fn wait_for_block(&mut self) -> io::Result<bool> {
        while self.fault.is_none() {
            if !self.run.has_started.load(Ordering::Relaxed) {
                self.since_result.set(Stopwatch::start());
            } else if self.since_result.get().elapsed() > self.series.plan.timeout {
                // The worker now stops the program, and sends the fault with its standard error.
                self.series.is_over.store(true, Ordering::Relaxed);
            }
            match self.run.blocks.recv_timeout(POLL) {
                Ok(Ok(block)) => {
                    self.block = Cursor::new(block);
                    return Ok(true);
                }
                Ok(Err(fault)) => self.fault = Some(fault),
                Err(RecvTimeoutError::Disconnected) => return Ok(false),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

impl Read for RunOutput<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let size = self.block.read(out)?;
            if size > 0 || out.is_empty() || !self.wait_for_block()? {
                return Ok(size);
            }
        }
    }
}
