//! Searches that can be given up, in a bounded amount of memory.
//!
//! A search cannot be stopped, so each runs on a thread of its own while the caller waits and
//! counts the time. A search that is given up runs on, and keeps its engine until it ends.
//! There are only so many engines, and that bounds the memory.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::{Engine, STACK_BYTES};

/// The memory that all the engines share.
const MEBIBYTES: usize = 2048;
/// An engine gains nothing from more than this, except on freak deals.
const MOST_MEBIBYTES_EACH: usize = 160;
/// With more, each would have under 64 MiB, and be much slower.
const MOST_ENGINES: usize = 32;
/// Engines beyond one for each core, to stand in for those whose search was given up.
const SPARE_ENGINES: usize = 8;
/// A caller waits in steps of this length. It is all that a pause of the program can cost a search.
const STEP: Duration = Duration::from_millis(20);
const NO_PANICS: &str = "nothing panics while it holds the lock";

/// Why a search gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoAnswer {
    TimedOut,
    /// The thread could not start, or the solver panicked.
    Failed,
}

/// A fixed number of engines, which searches borrow.
pub struct Pool {
    /// The free engines, with the last one used on top. `None` is one that is yet to be made.
    free: Mutex<Vec<Option<Box<Engine>>>>,
    /// Wakes the callers who wait for an engine.
    engine_returned: Condvar,
    engines: usize,
    cores: usize,
}

/// A borrowed engine. It goes back to its pool when this is dropped, even after a panic.
struct Loan {
    pool: Arc<Pool>,
    engine: Option<Box<Engine>>,
}

impl Pool {
    /// A pool for a machine that has so many cores.
    pub fn for_cores(cores: usize) -> Arc<Pool> {
        Pool::new((cores + SPARE_ENGINES).min(MOST_ENGINES), cores)
    }

    fn new(engines: usize, cores: usize) -> Arc<Pool> {
        Arc::new(Pool {
            free: Mutex::new((0..engines).map(|_| None).collect()),
            engine_returned: Condvar::new(),
            engines,
            cores,
        })
    }

    /// Runs `search` for no longer than `time_left`, and takes off the time that it used.
    /// Waiting for a free engine uses none.
    pub fn run<T: Send + 'static>(
        self: &Arc<Pool>,
        time_left: &mut Duration,
        search: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T, NoAnswer> {
        let loan = self.lend();
        if cfg!(target_family = "wasm") {
            // WebAssembly has no threads, so nobody can watch the time.
            return Ok(loan.run(search));
        }
        let (sender, receiver) = mpsc::channel();
        let started = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            // Nobody receives the answer of a search that was given up.
            let _ = sender.send(loan.run(search));
        });
        if started.is_err() {
            return Err(NoAnswer::Failed);
        }
        self.wait_for(&receiver, time_left)
    }

    /// Waits for a search's answer in short steps, and takes each step off `time_left`.
    fn wait_for<T>(&self, answer: &Receiver<T>, time_left: &mut Duration) -> Result<T, NoAnswer> {
        loop {
            let searches = self.engines - self.free.lock().expect(NO_PANICS).len();
            let step = STEP.min(*time_left).max(Duration::from_millis(1));
            let began = Instant::now();
            let received = answer.recv_timeout(step);
            let used = time_used(step, began.elapsed(), searches, self.cores);
            *time_left = time_left.saturating_sub(used);
            match received {
                Ok(found) => return Ok(found),
                Err(RecvTimeoutError::Disconnected) => return Err(NoAnswer::Failed),
                Err(RecvTimeoutError::Timeout) if time_left.is_zero() => {
                    return Err(NoAnswer::TimedOut);
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// Takes a free engine, after waiting for one if need be.
    fn lend(self: &Arc<Pool>) -> Loan {
        let mut free = self.free.lock().expect(NO_PANICS);
        loop {
            if let Some(engine) = free.pop() {
                return Loan { pool: self.clone(), engine };
            }
            free = self.engine_returned.wait(free).expect(NO_PANICS);
        }
    }

    fn mebibytes_each(&self) -> usize {
        (MEBIBYTES / self.engines).min(MOST_MEBIBYTES_EACH)
    }
}

/// How much of its limit a search has used in one `step` of waiting, which took `elapsed`.
///
/// A step takes longer than was asked only if the program was suspended, and then the search did
/// not run either. Where the searches outnumber the cores, as they may after some were given up,
/// each has had only its share of the time.
fn time_used(step: Duration, elapsed: Duration, searches: usize, cores: usize) -> Duration {
    let awake = elapsed.min(step);
    if searches > cores { awake * cores as u32 / searches as u32 } else { awake }
}

impl Loan {
    /// Runs a search. The engine is back before the answer is given, so that the caller's next
    /// search gets the same one, whose memory is ready.
    fn run<T>(mut self, search: impl FnOnce(&mut Engine) -> T) -> T {
        // It is out of the loan while it works, so that one that panics is not used again.
        let mut engine = match self.engine.take() {
            Some(engine) => engine,
            None => Box::new(Engine::new(self.pool.mebibytes_each() as u32)),
        };
        let found = search(&mut engine);
        self.engine = Some(engine);
        found
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.pool.free.lock().expect(NO_PANICS).push(self.engine.take());
        self.pool.engine_returned.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a search that only gives a number back, with no limit.
    fn echo(pool: &Arc<Pool>, number: u32) -> Result<u32, NoAnswer> {
        let mut time_left = Duration::MAX;
        pool.run(&mut time_left, move |_| number)
    }

    #[test]
    fn a_search_that_is_given_up_delays_the_next_and_does_not_fail_it() {
        let pool = Pool::new(1, 1);
        let (release, released) = mpsc::channel::<()>();
        let endless = pool.run(&mut Duration::from_millis(1), move |_| released.recv());
        assert_eq!(endless, Err(NoAnswer::TimedOut));
        assert!(pool.free.lock().unwrap().is_empty());
        thread::scope(|scope| {
            let next = scope.spawn(|| echo(&pool, 7));
            drop(release);
            assert_eq!(next.join().unwrap(), Ok(7));
        });
    }

    #[test]
    fn a_search_is_charged_only_for_the_time_that_it_ran() {
        let four_seconds = Duration::from_secs(4);
        assert_eq!(time_used(STEP, STEP / 2, 1, 2), STEP / 2);
        assert_eq!(time_used(STEP, four_seconds, 2, 2), STEP);
        assert_eq!(time_used(STEP, STEP, 10, 2), STEP / 5);
    }

    #[test]
    fn callers_take_turns_when_they_outnumber_the_engines() {
        let pool = &Pool::new(2, 2);
        thread::scope(|scope| {
            for number in 0..20 {
                scope.spawn(move || assert_eq!(echo(pool, number), Ok(number)));
            }
        });
        assert_eq!(pool.free.lock().unwrap().len(), 2);
    }

    #[test]
    fn memory_is_bounded_whatever_the_cores() {
        for cores in 1..=1024 {
            let pool = Pool::for_cores(cores);
            assert!(pool.engines * pool.mebibytes_each() <= MEBIBYTES, "{cores}");
            assert!(pool.mebibytes_each() >= 64, "{cores}");
        }
    }
}
