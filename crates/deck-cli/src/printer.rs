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

/// What one batch has printed, which waits for its turn to be written.
#[derive(Default)]
pub(crate) struct Printed {
    /// The bytes for each output.
    pub pages: Vec<Vec<u8>>,
    /// The text for standard error.
    pub remarks: String,
}

/// A run of results for one thread to make and print.
pub struct Batch<'a, P> {
    printers: &'a [P],
    /// The bytes for each output.
    pages: &'a mut [Vec<u8>],
    remarks: &'a mut String,
    first_of_job: u64,
    numbers: Range<u64>,
    number: Option<u64>,
    rng: Rng,
}

impl<'a, P: Printer> Batch<'a, P> {
    pub(crate) fn new(
        seed: Seed,
        first_of_job: u64,
        numbers: Range<u64>,
        printers: &'a [P],
        printed: &'a mut Printed,
    ) -> Batch<'a, P> {
        let Printed { pages, remarks } = printed;
        let rng = seed.rng(numbers.start);
        Batch { printers, pages, remarks, first_of_job, rng, numbers, number: None }
    }

    /// Prints text that has its own line ends on standard error, in the order of the results.
    pub fn remark(&mut self, text: &str) {
        self.remarks.push_str(text);
    }

    /// Moves on to the next result, and gives its generator.
    #[inline]
    pub fn next_rng(&mut self) -> Option<&mut Rng> {
        if self.number.replace(self.numbers.next()?).is_some() {
            self.rng.advance();
        }
        Some(&mut self.rng)
    }

    /// Moves on to the next result, and gives its number and its generator.
    pub fn next_numbered(&mut self) -> Option<(u64, &mut Rng)> {
        Some((self.numbers.start, self.next_rng()?))
    }

    /// The number of the result in hand.
    #[inline]
    pub fn number(&self) -> u64 {
        self.number.unwrap_or(self.numbers.start)
    }

    /// Prints the result in hand to every output.
    #[inline]
    pub fn print(&mut self, result: &P::Result) {
        self.print_after(|_, _| (), result);
    }

    /// Prints the result in hand after whatever `preface` appends for each output's printer.
    #[inline]
    pub fn print_after(&mut self, preface: impl Fn(&P, &mut Vec<u8>), result: &P::Result) {
        let number = self.number();
        for (printer, out) in self.printers.iter().zip(&mut *self.pages) {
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
