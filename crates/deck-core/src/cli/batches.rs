//! Spreads numbered work over threads, and hands the results over in order.
//!
//! Each thread takes the next few numbers, works on them alone, waits for its turn to
//! deliver, and goes back for more. Timing decides only where the batches are cut.

use std::ops::RangeInclusive;
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::{Outcome, Progress};
use crate::Error;

/// Long enough to make taking turns cheap, short enough to keep a batch's output small.
const BATCH_TIME: Duration = Duration::from_millis(1);
const NO_PANICS: &str = "another thread panicked";

struct Crew<Work, Deliver> {
    work: Work,
    unclaimed: Mutex<RangeInclusive<u64>>,
    desk: Mutex<Desk<Deliver>>,
    turn_changed: Condvar,
}

struct Desk<Deliver> {
    deliver: Deliver,
    next_due: u64,
    outcome: Outcome,
}

/// Calls `work` for each number to add to a batch, and `deliver` to empty each batch.
///
/// On a failure, all that comes before it is delivered and nothing after it.
pub(super) fn run<Batch: Default>(
    numbers: RangeInclusive<u64>,
    threads: usize,
    work: impl Fn(u64, &mut Batch) -> Result<(), Error> + Sync,
    deliver: impl FnMut(&mut Batch) -> Outcome + Send,
) -> Outcome {
    let crew = Crew {
        work,
        desk: Mutex::new(Desk { deliver, next_due: *numbers.start(), outcome: Ok(()) }),
        unclaimed: Mutex::new(numbers),
        turn_changed: Condvar::new(),
    };
    // A job that is over in a moment would only lose by starting threads.
    let began = Instant::now();
    crew.serve(|| began.elapsed() < BATCH_TIME);
    if !crew.unclaimed.lock().expect(NO_PANICS).is_empty() {
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system has no more threads, those running do the job.
                let _ = thread::Builder::new().spawn_scoped(scope, || crew.serve(|| true));
            }
            crew.serve(|| true);
        });
    }
    crew.desk.into_inner().expect(NO_PANICS).outcome
}

impl<Work, Deliver> Crew<Work, Deliver> {
    fn serve<Batch: Default>(&self, carry_on: impl Fn() -> bool)
    where
        Work: Fn(u64, &mut Batch) -> Result<(), Error>,
        Deliver: FnMut(&mut Batch) -> Outcome,
    {
        let mut batch = Batch::default();
        let mut size = 1;
        while let Some((first, end)) = carry_on().then(|| self.claim(size)).flatten() {
            let began = Instant::now();
            let worked = (first..end).try_for_each(|number| (self.work)(number, &mut batch));
            size = if began.elapsed() < BATCH_TIME { size + size / 4 + 1 } else { size - size / 4 };

            let desk = self.desk.lock().expect(NO_PANICS);
            let must_wait =
                |desk: &mut Desk<Deliver>| desk.next_due != first && desk.outcome.is_ok();
            let mut desk = self.turn_changed.wait_while(desk, must_wait).expect(NO_PANICS);
            if desk.outcome.is_ok() {
                desk.outcome = (desk.deliver)(&mut batch).and(worked.map_err(Into::into));
                desk.next_due = end;
                Progress::advance(end - first);
            }
            if desk.outcome.is_err() {
                self.claim(u64::MAX);
            }
            self.turn_changed.notify_all();
        }
    }

    /// Takes up to `size` numbers: the first, and the one after the last.
    fn claim(&self, size: u64) -> Option<(u64, u64)> {
        let mut unclaimed = self.unclaimed.lock().expect(NO_PANICS);
        let (first, last) = unclaimed.clone().into_inner();
        let end = first.saturating_add(size).min(last + 1);
        *unclaimed = end..=last;
        (first < end).then_some((first, end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_before_a_failure_is_delivered_in_order_and_nothing_after() {
        for (threads, failing) in [(1, 0), (7, 0), (1, 900_000), (7, 900_000), (7, 5)] {
            let mut delivered = Vec::new();
            let work = |number, batch: &mut Vec<u64>| {
                if number == failing {
                    return Err(Error::limit("stop"));
                }
                batch.push(number);
                Ok(())
            };
            let outcome = run(5..=2_000_000, threads, work, |batch| {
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
