//! From results to the bytes of each output.

use std::ops::Range;

use deck_core::{Rng, Seed};

/// Writes a job's results in one output's format.
pub trait Printer: Sync {
    /// What is printed: a deal, a board or a layout.
    type Result: ?Sized;

    /// Appends one result.
    fn write(&self, number: u64, result: &Self::Result, out: &mut Vec<u8>);

    /// Appends what comes before the first result.
    fn begin(&self, _out: &mut Vec<u8>) {}

    /// Appends what comes between two results.
    fn part(&self, _out: &mut Vec<u8>) {}

    /// Appends what comes after the last result.
    fn end(&self, _out: &mut Vec<u8>) {}
}

/// A run of results for one thread to make and print.
pub struct Batch<'a, P> {
    printers: &'a [P],
    /// The bytes for each output.
    buffers: &'a mut [Vec<u8>],
    first_of_job: u64,
    /// The results that have not been started.
    numbers: Range<u64>,
    /// The result that is being made, once there is one.
    number: Option<u64>,
    /// That result's generator.
    rng: Rng,
}

impl<'a, P: Printer> Batch<'a, P> {
    pub(crate) fn new(
        seed: Seed,
        first_of_job: u64,
        numbers: Range<u64>,
        printers: &'a [P],
        buffers: &'a mut [Vec<u8>],
    ) -> Batch<'a, P> {
        let rng = seed.rng(numbers.start);
        Batch { printers, buffers, first_of_job, numbers, number: None, rng }
    }

    /// Moves on to the next result, and gives its generator.
    #[inline]
    pub fn next_rng(&mut self) -> Option<&mut Rng> {
        let next = self.numbers.next()?;
        // The generator starts at the batch's first result, and moves on for each later one.
        if self.number.is_some() {
            self.rng.advance();
        }
        self.number = Some(next);
        Some(&mut self.rng)
    }

    /// Moves on to the next result, and gives its number and its generator.
    pub fn next_numbered(&mut self) -> Option<(u64, &mut Rng)> {
        let number = self.numbers.start;
        let rng = self.next_rng()?;
        Some((number, rng))
    }

    /// The number of the current result.
    #[inline]
    pub fn number(&self) -> u64 {
        self.number.unwrap_or(self.numbers.start)
    }

    /// Prints the current result to every output.
    #[inline]
    pub fn print(&mut self, result: &P::Result) {
        self.print_after(|_, _| (), result);
    }

    /// Prints the current result after whatever `preface` appends for each output's printer.
    #[inline]
    pub fn print_after(&mut self, preface: impl Fn(&P, &mut Vec<u8>), result: &P::Result) {
        let number = self.number();
        for (printer, out) in self.printers.iter().zip(self.buffers.iter_mut()) {
            if number == self.first_of_job {
                printer.begin(out);
            } else {
                printer.part(out);
            }
            preface(printer, out);
            printer.write(number, result, out);
        }
    }
}
