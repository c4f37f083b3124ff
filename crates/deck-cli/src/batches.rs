//! Spreads numbered work over threads, and hands the results over in order.
//!
//! Each worker claims the next few numbers, works on them alone, and puts the finished batch in a
//! queue. The worker that brings the batch which is due next delivers it, and any that were
//! waiting behind it. Timing decides only where the batches are cut, and never what is delivered.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use deck_core::Error;

use crate::exit::thread_with_large_stack;
use crate::{Outcome, Progress};

/// How long a batch should take: long enough to make taking turns cheap, and short enough to keep
/// its output small.
const BATCH_TIME: Duration = Duration::from_millis(1);

/// More threads than this take shorter batches, so that together they hold no more output.
const THREADS_WITH_FULL_BATCHES: usize = 8;

/// How many slow results may wait for an earlier one that is slower still.
const MOST_SLOW_WAITING: usize = 4096;

const NO_PANICS: &str = "another thread panicked";

/// How work is spread.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// The most threads to use.
    pub threads: usize,
    /// Whether each result is small and slow, and so is best a batch by itself.
    pub is_slow: bool,
}

/// What the worker threads share.
struct Workers<Batch, Work, Deliver> {
    pace: Pace,
    work: Work,
    /// The numbers on which no worker has started.
    unclaimed: Mutex<Range<u64>>,
    queue: Mutex<Queue<Batch, Deliver>>,
    /// Wakes the workers that wait because the queue is full.
    queue_shrank: Condvar,
}

/// Finished batches, which wait here until all before them have been delivered.
struct Queue<Batch, Deliver> {
    deliver: Deliver,
    /// The first number that has not been delivered.
    next_due: u64,
    /// The batches, each under its first number.
    waiting: BTreeMap<u64, Finished<Batch>>,
    /// Delivered batches, whose memory is used again.
    spare: Vec<Batch>,
    /// The first failure, after which nothing more is delivered.
    outcome: Outcome,
}

/// A batch on which the work is over.
struct Finished<Batch> {
    batch: Batch,
    numbers: Range<u64>,
    /// If this is an error, the batch holds the results that came before it.
    worked: Result<(), Error>,
}

/// Calls `work` with each run of numbers to fill a batch, and `deliver` to empty it.
///
/// On a failure, all that comes before it is delivered and nothing after it.
pub(crate) fn run<Batch: Default + Send>(
    numbers: RangeInclusive<u64>,
    pace: Pace,
    work: impl Fn(Range<u64>, &mut Batch) -> Result<(), Error> + Sync,
    deliver: impl FnMut(&mut Batch) -> Outcome + Send,
) -> Outcome {
    let queue = Queue {
        deliver,
        next_due: *numbers.start(),
        waiting: BTreeMap::new(),
        spare: Vec::new(),
        outcome: Ok(()),
    };
    let workers = Workers {
        pace,
        work,
        unclaimed: Mutex::new(*numbers.start()..numbers.end() + 1),
        queue: Mutex::new(queue),
        queue_shrank: Condvar::new(),
    };
    if !pace.is_slow {
        // Begin alone, since a job that is over in a moment would only lose by starting threads.
        workers.work_until(Some(Instant::now() + BATCH_TIME));
    }
    let is_done = workers.unclaimed.lock().expect(NO_PANICS).is_empty();
    if pace.threads > 1 && !is_done {
        // This thread only waits. The others read the job from its stack, and its own work
        // would keep writing to the same cache lines, which would slow them all.
        thread::scope(|scope| {
            for _ in 0..pace.threads {
                let _ = thread_with_large_stack().spawn_scoped(scope, || workers.work_until(None));
            }
        });
    }
    // All is done by now, unless there is one thread or the system would start no more.
    workers.work_until(None);
    workers.queue.into_inner().expect(NO_PANICS).outcome
}

impl<Batch: Default, Work, Deliver> Workers<Batch, Work, Deliver>
where
    Work: Fn(Range<u64>, &mut Batch) -> Result<(), Error>,
    Deliver: FnMut(&mut Batch) -> Outcome,
{
    /// Makes batches on this thread, until no number is left or the `deadline` has passed.
    fn work_until(&self, deadline: Option<Instant>) {
        let shortening = self.pace.threads.div_ceil(THREADS_WITH_FULL_BATCHES).max(1);
        let batch_time = BATCH_TIME / shortening as u32;
        let mut batch = Batch::default();
        let mut size = 1;
        loop {
            let began = Instant::now();
            if deadline.is_some_and(|deadline| began >= deadline) {
                return;
            }
            let numbers = self.claim(size);
            if numbers.is_empty() {
                return;
            }
            let worked = (self.work)(numbers.clone(), &mut batch);
            // Grow or shrink the next batch by a quarter, towards the time that it should take.
            if !self.pace.is_slow && began.elapsed() < batch_time {
                size += size / 4 + 1;
            } else {
                size -= size / 4;
            }
            batch = self.hand_in(Finished { batch, numbers, worked });
        }
    }

    /// Queues a finished batch, delivers all that are due, and gives an empty batch to fill next.
    fn hand_in(&self, finished: Finished<Batch>) -> Batch {
        if finished.worked.is_err() {
            self.abandon_the_rest();
        }
        let mut queue = self.queue.lock().expect(NO_PANICS);
        queue.waiting.insert(finished.numbers.start, finished);
        while queue.deliver_next() {
            self.queue_shrank.notify_all();
        }
        if queue.outcome.is_err() {
            self.abandon_the_rest();
        }
        // Running far ahead of a slow batch would fill the memory.
        let room = if self.pace.is_slow { MOST_SLOW_WAITING } else { self.pace.threads };
        while queue.waiting.len() > room && queue.outcome.is_ok() {
            queue = self.queue_shrank.wait(queue).expect(NO_PANICS);
        }
        queue.spare.pop().unwrap_or_default()
    }

    /// Takes the next `size` numbers, or as many as are left.
    fn claim(&self, size: u64) -> Range<u64> {
        let mut unclaimed = self.unclaimed.lock().expect(NO_PANICS);
        let first = unclaimed.start;
        unclaimed.start = first.saturating_add(size).min(unclaimed.end);
        first..unclaimed.start
    }

    /// Keeps every worker from starting another batch.
    fn abandon_the_rest(&self) {
        self.claim(u64::MAX);
    }
}

impl<Batch, Deliver: FnMut(&mut Batch) -> Outcome> Queue<Batch, Deliver> {
    /// Delivers the batch that is due, if it has come, and tells whether it did.
    fn deliver_next(&mut self) -> bool {
        if self.outcome.is_err() {
            return false;
        }
        let Some(mut due) = self.waiting.remove(&self.next_due) else {
            return false;
        };
        self.outcome = (self.deliver)(&mut due.batch);
        if self.outcome.is_ok() {
            self.outcome = due.worked.map_err(Into::into);
        }
        Progress::advance(due.numbers.end - due.numbers.start);
        self.next_due = due.numbers.end;
        self.spare.push(due.batch);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_result_does_not_hold_up_the_other_threads() {
        let last_is_made = std::sync::Barrier::new(2);
        let work = |numbers: Range<u64>, batch: &mut Vec<u64>| {
            if matches!(numbers.start, 1 | 100) {
                last_is_made.wait();
            }
            batch.extend(numbers);
            Ok(())
        };
        let mut delivered = Vec::new();
        let outcome = run(1..=100, Pace { threads: 2, is_slow: true }, work, |batch| {
            delivered.append(batch);
            Ok(())
        });
        assert!(outcome.is_ok());
        assert!(delivered.into_iter().eq(1..=100));
    }

    #[test]
    fn all_before_a_failure_is_delivered_in_order_and_nothing_after() {
        for (threads, failing) in [(1, 0), (7, 0), (1, 900_000), (7, 900_000), (7, 5)] {
            let mut delivered = Vec::new();
            let work = |numbers: Range<u64>, batch: &mut Vec<u64>| {
                for number in numbers {
                    if number == failing {
                        return Err(Error::new(deck_core::ErrorKind::Limit, "stop"));
                    }
                    batch.push(number);
                }
                Ok(())
            };
            let outcome = run(5..=2_000_000, Pace { threads, is_slow: false }, work, |batch| {
                delivered.append(batch);
                Ok(())
            });
            assert_eq!(outcome.is_ok(), failing == 0);
            assert!(
                delivered.into_iter().eq((5..=2_000_000).take_while(|&number| number != failing))
            );
        }
    }
}
