//! Tries a solution on a small batch of hands, and then on the exam.

use std::time::Duration;

use deck_cli::Progress;
use deck_core::poker::Hand;
use deck_formats::b519;
use itertools::Itertools;

use super::marking::Marking;
use crate::program::{Clock, Fault, Program};
use crate::stopwatch::Stopwatch;

/// Every score twice, and few enough for any array that a student would declare.
pub const SMALL_BATCH: u64 = 16;

/// One run of the solution.
pub struct Attempt<'a> {
    /// How its scores compare with the right ones.
    pub marking: Marking<'a>,
    /// Its crash, or its running out of time.
    pub fault: Option<Fault>,
    /// How long it was allowed.
    pub timeout: Duration,
    /// Its standard error.
    pub errors: String,
    /// Whether the solution fails only because there are many hands, and not on any one of them.
    pub fails_only_at_size: bool,
}

impl<'a> Attempt<'a> {
    /// Runs the solution on both batches, and gives the run that says more about what is wrong.
    pub fn most_telling(
        program: &Program,
        small_batch: &'a [Hand],
        exam: &'a [Hand],
        timeout: Duration,
    ) -> Result<Attempt<'a>, Fault> {
        let small = Attempt::run(program, small_batch, timeout)?;
        if small.is_timed_out() {
            return Ok(small);
        }
        // The exam is set even after a failure, since only it shows every kind of mistake.
        let mut large = Attempt::run(program, exam, timeout)?;
        if large.is_right() && !small.is_right() {
            return Ok(small);
        }
        if small.is_right() && !large.is_right() {
            // An array that overflows can spoil scores too. To tell that from a wrong rule, some
            // of the hands that went wrong are asked again, in a batch as small as the first.
            let examples = large.marking.mistakes().map(|mistake| mistake.example);
            let asked_again = examples.take(small_batch.len()).collect_vec();
            large.fails_only_at_size =
                asked_again.is_empty() || Attempt::run(program, &asked_again, timeout)?.is_right();
        }
        Ok(large)
    }

    /// Runs the solution once. It is an error only if the solution cannot be started.
    fn run(program: &Program, hands: &'a [Hand], timeout: Duration) -> Result<Attempt<'a>, Fault> {
        let mut input = Vec::new();
        b519::write(hands, &mut input);
        let mut runner = program.runner(Clock::True);
        let mut run = runner.start_on(&input)?;
        let stopwatch = Stopwatch::start();

        let mut marking = Marking::new(hands);
        let mut fault = None;
        while !marking.is_overfull {
            let answered_before = marking.answered;
            match run.next_block(|| stopwatch.elapsed() > timeout) {
                Ok(Some(bytes)) => marking.feed(&bytes),
                Ok(None) => break,
                Err(cannot_run @ Fault::CannotRun(_)) => return Err(cannot_run),
                Err(ending) => {
                    fault = Some(ending);
                    break;
                }
            }
            Progress::advance((marking.answered - answered_before) as u64);
        }

        let errors = run.errors();
        let mut attempt = Attempt { marking, fault, timeout, errors, fails_only_at_size: false };
        // The last score needs no line feed after it, unless the solution was stopped part way.
        if !attempt.is_timed_out() {
            attempt.marking.feed(b"\n");
        }
        Ok(attempt)
    }

    /// Whether it scored every hand rightly, printed nothing else, and ended cleanly.
    pub fn is_right(&self) -> bool {
        self.fault.is_none() && self.marking.is_complete() && self.marking.wrong() == 0
    }

    /// Whether it had to be stopped.
    pub fn is_timed_out(&self) -> bool {
        matches!(self.fault, Some(Fault::TimedOut { .. }))
    }
}
