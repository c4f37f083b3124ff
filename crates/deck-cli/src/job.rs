//! One run of a program: a seed, the results wanted, and where they go.

use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;
use std::thread;

use deck_core::{Error, Rng, Seed};

use crate::batches::Pace;
use crate::printer::Printed;
use crate::{
    Batch, Chart, Cleanup, Closed, Look, Outcome, Output, Printer, Progress, Report, SeedFile,
    Style, batches,
};

/// The memory that the threads' results in hand may take between them.
const MEMORY_FOR_THREADS: u64 = 256 << 20;

/// A run in progress. Its files appear only with [`Job::finish`].
pub struct Job {
    /// The seed of every result.
    pub seed: Seed,
    /// The numbers of the results.
    pub numbers: RangeInclusive<u64>,
    pace: Pace,
    outputs: Vec<(Output, Report, Style)>,
    /// Saved just before the first result, so that a refused run leaves no seed file.
    seed_to_save: Option<(SeedFile, PathBuf)>,
    /// A saved seed of which no result has yet been let out. It goes if the run fails.
    unused_seed: Option<Cleanup>,
    _progress: Progress,
}

impl Job {
    /// A job on one thread, with each output and the form that a report takes there.
    pub fn new(
        seed: Seed,
        numbers: RangeInclusive<u64>,
        look: &Look,
        outputs: Vec<(Output, Report)>,
    ) -> Job {
        let styled = |(output, report): (Output, Report)| {
            let style = look.style(output.is_terminal());
            (output, report, style)
        };
        let job = Job {
            seed,
            numbers,
            pace: Pace { threads: 1, is_slow: false },
            outputs: outputs.into_iter().map(styled).collect(),
            seed_to_save: None,
            unused_seed: None,
            _progress: Progress::start(look.style(false).lang),
        };
        Progress::expect(job.count());
        job
    }

    /// Uses every core, or `most` of them.
    pub fn with_threads(mut self, most: Option<u64>) -> Job {
        // A thread with no core of its own would add memory and no speed.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.pace.threads = most.map_or(cores, |most| cores.min(most as usize));
        self
    }

    pub(crate) fn saving(mut self, seed_to_save: Option<(SeedFile, PathBuf)>) -> Job {
        self.seed_to_save = seed_to_save;
        self
    }

    /// How many threads the job may use.
    pub fn threads(&self) -> usize {
        self.pace.threads
    }

    /// Uses fewer threads if one result takes as much as `bytes` of memory.
    pub fn expect_result_size(&mut self, bytes: u64) {
        self.pace.threads =
            self.pace.threads.min((MEMORY_FOR_THREADS / bytes.max(1)) as usize).max(1);
    }

    /// Spreads work whose results are small, and take milliseconds or much longer.
    pub fn expect_slow_results(&mut self) {
        self.pace.is_slow = true;
    }

    /// Makes the results one after another, for work that prints as it goes.
    pub fn keep_in_order(&mut self) {
        self.pace.threads = 1;
    }

    /// Sets the results, for a mode that decides for itself how many it needs.
    pub fn renumber(&mut self, numbers: RangeInclusive<u64>) {
        self.numbers = numbers;
        Progress::expect(self.count());
    }

    /// How many results there are.
    pub fn count(&self) -> u64 {
        self.numbers.end() + 1 - self.numbers.start()
    }

    /// How words are written in each output.
    pub fn styles(&self) -> impl Iterator<Item = Style> {
        self.outputs.iter().map(|&(_, _, style)| style)
    }

    /// Cuts the results into batches for `work` to make, on as many threads as pay, and
    /// writes them in order. There is a printer for each output.
    pub fn in_batches<P: Printer>(
        &mut self,
        printers: &[P],
        work: impl Fn(&mut Batch<P>) -> Result<(), Error> + Sync,
    ) -> Outcome {
        self.print_batches(self.numbers.clone(), printers, work)?;
        self.end_printing(printers)
    }

    /// As [`Job::in_batches`], for a job whose results become known a few at a time. Call it for
    /// each run of `numbers` in turn, and then call [`Job::end_printing`].
    pub fn print_batches<P: Printer>(
        &mut self,
        numbers: RangeInclusive<u64>,
        printers: &[P],
        work: impl Fn(&mut Batch<P>) -> Result<(), Error> + Sync,
    ) -> Outcome {
        let seed = self.seed;
        let first = *self.numbers.start();
        let fill = |numbers, printed: &mut Printed| {
            printed.pages.resize(printers.len(), Vec::new());
            work(&mut Batch::new(seed, first, numbers, printers, printed))
        };
        batches::run(numbers, self.pace, fill, |printed| {
            crate::remark(std::mem::take(&mut printed.remarks));
            self.write_pages(&mut printed.pages)
        })
    }

    /// Writes what comes after the last result.
    pub fn end_printing<P: Printer>(&mut self, printers: &[P]) -> Outcome {
        let mut pages = vec![Vec::new(); printers.len()];
        for (printer, out) in printers.iter().zip(&mut pages) {
            printer.end(out);
        }
        self.write_pages(&mut pages)
    }

    /// Writes results that come ready made, numbered from 1, until `next_lot` gives none.
    pub fn print_all<P: Printer<Result: Sized>>(
        &mut self,
        printers: &[P],
        mut next_lot: impl FnMut(&Job) -> Outcome<Vec<P::Result>>,
    ) -> Outcome {
        let mut printed = Printed { pages: vec![Vec::new(); printers.len()], ..Printed::default() };
        let mut first = 1;
        while let lot @ [_, ..] = &next_lot(self)?[..] {
            for (number, result) in (first..).zip(lot) {
                Batch::new(self.seed, 1, number..number + 1, printers, &mut printed).print(result);
            }
            first += lot.len() as u64;
            self.write_pages(&mut printed.pages)?;
        }
        self.end_printing(printers)
    }

    /// What `work` makes of each item, in order, on as many threads as pay. It advances the progress.
    pub fn map<T: Sync, U: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<U, Error> + Sync,
    ) -> Outcome<Vec<U>> {
        let mut all = Vec::with_capacity(items.len());
        let fill = |mut numbers: Range<u64>, made: &mut Vec<U>| {
            numbers.try_for_each(|number| work(&items[number as usize - 1]).map(|it| made.push(it)))
        };
        batches::run(1..=items.len() as u64, self.pace, fill, |made| {
            all.append(made);
            Ok(())
        })?;
        Ok(all)
    }

    /// Lets `record` add each result to `size` counters, and gives their totals.
    pub fn tally(
        &self,
        size: usize,
        record: impl Fn(&mut Rng, &mut [u64]) -> Result<(), Error> + Sync,
    ) -> Outcome<Vec<u64>> {
        self.tally_numbers(self.numbers.clone(), size, |_, rng, counts| record(rng, counts))
    }

    /// As [`Job::tally`], for the results that have these `numbers`. `record` is told which.
    pub fn tally_numbers(
        &self,
        numbers: RangeInclusive<u64>,
        size: usize,
        record: impl Fn(u64, &mut Rng, &mut [u64]) -> Result<(), Error> + Sync,
    ) -> Outcome<Vec<u64>> {
        let seed = self.seed;
        let mut totals = vec![0; size];
        let work = |numbers: Range<u64>, counts: &mut Vec<u64>| {
            counts.resize(size, 0);
            let mut rng = seed.rng(numbers.start);
            for number in numbers {
                record(number, &mut rng, counts)?;
                rng.advance();
            }
            Ok(())
        };
        batches::run(numbers, self.pace, work, |counts| {
            totals.iter_mut().zip(counts.drain(..)).for_each(|(total, count)| *total += count);
            Ok(())
        })?;
        Ok(totals)
    }

    /// Writes a report, as `render` gives it for each output.
    pub fn write_report(&mut self, render: impl Fn(Report, Style) -> Vec<u8>) -> Outcome {
        let pages = self.outputs.iter().map(|&(_, report, style)| render(report, style));
        self.write_pages(&mut pages.collect::<Vec<_>>())
    }

    /// Writes the charts of `--stats`.
    pub fn write_charts(&mut self, charts: impl Fn(Style) -> Vec<Chart>) -> Outcome {
        self.write_report(|report, style| Chart::render_all(&charts(style), report, style))
    }

    /// Empties a page of bytes into each output.
    fn write_pages(&mut self, pages: &mut [Vec<u8>]) -> Outcome {
        for ((output, ..), page) in self.outputs.iter_mut().zip(pages) {
            if page.is_empty() {
                continue;
            }
            save(&mut self.seed_to_save, &mut self.unused_seed)?;
            if let Some(seed) = self.unused_seed.take_if(|_| !output.is_draft()) {
                seed.cancel();
            }
            output.write(&page)?;
            page.clear();
        }
        Ok(())
    }

    /// Ends the job, and gives all its files their names, or none.
    pub fn finish(mut self) -> Outcome {
        save(&mut self.seed_to_save, &mut self.unused_seed)?;
        let files = self.outputs.into_iter().map(|(output, ..)| output.close());
        Closed::publish_with(files.collect::<Outcome<_>>()?, self.unused_seed)
    }
}

/// Saves the seed if that is still to do.
fn save(seed: &mut Option<(SeedFile, PathBuf)>, saved: &mut Option<Cleanup>) -> Outcome {
    if let Some((file, path)) = seed.take() {
        *saved = Some(file.save_for_now(&path)?);
    }
    Ok(())
}
