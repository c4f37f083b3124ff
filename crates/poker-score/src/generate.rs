//! `generate`: input for a solution.

use deck_cli::{Job, Look, Outcome, Output, Printer, Report};
use deck_core::poker::{Exam, Generator, Hand};
use deck_formats::b519;

use crate::args::Generate;

/// Writes the exam, or practice hands.
pub fn run(request: &Generate, look: &Look, mut output: Output) -> Outcome {
    if request.exam {
        let mut input = Vec::new();
        let exam = if request.all { Exam::complete() } else { Exam::covering() };
        b519::write(exam.hands(), &mut input);
        return output.write(input);
    }
    let seed = request.seed.settle()?;
    let generator = Generator::default();
    let count = request.count;
    let mut job = Job::new(seed, 1..=count, look, vec![(output, Report::Text)]);
    job.in_batches(&[HandPrinter { count }], |batch| {
        while batch.next_rng().is_some() {
            batch.print(&generator.hand(seed, batch.number()));
        }
        Ok(())
    })?;
    job.finish()
}

/// Writes the count, and then a line for each hand.
struct HandPrinter {
    count: u64,
}

impl Printer for HandPrinter {
    type Result = Hand;

    fn begin(&self, out: &mut Vec<u8>) {
        b519::write_count(self.count, out);
    }

    fn write(&self, _: u64, hand: &Hand, out: &mut Vec<u8>) {
        b519::write_hand(*hand, out);
    }
}
