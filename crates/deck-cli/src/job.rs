//! One run of a program: a seed, the results wanted, and where they go.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::{mem, thread};

use deck_core::{Error, Rng, Seed};

use crate::batches::{self, Pace};
use crate::seeds::SeedToSave;
use crate::{
    Batch, Chart, Cleanup, Closed, Failure, Look, Outcome, Output, Printer, Progress, Report, Style,
};

/// The memory that the threads' unfinished results may take between them.
const MEMORY_FOR_THREADS: u64 = 256 * 1024 * 1024;

/// A run in progress. Its files appear only with [`Job::finish`].
pub struct Job {
    /// The seed of every result.
    pub seed: Seed,
    /// The numbers of the results.
    pub numbers: RangeInclusive<u64>,
    pace: Pace,
    destinations: Vec<Destination>,
    /// Saved just before the first result, so that a refused run leaves no seed file.
    seed_to_save: Option<SeedToSave>,
    /// Removes the saved seed again if the run fails before anyone could see a result.
    seed_removal: Option<Cleanup>,
    _progress: Progress,
}

/// An output, and how reports and words are written there.
struct Destination {
    output: Output,
    report: Report,
    style: Style,
}

impl Job {
    /// A job on one thread, with each output and the form that a report takes there.
    pub fn new(
        seed: Seed,
        numbers: RangeInclusive<u64>,
        look: &Look,
        outputs: Vec<(Output, Report)>,
    ) -> Job {
        let mut destinations = Vec::new();
        for (output, report) in outputs {
            let style = look.style(output.is_terminal());
            destinations.push(Destination { output, report, style });
        }
        let job = Job {
            seed,
            numbers,
            pace: Pace { threads: 1, is_slow: false },
            destinations,
            seed_to_save: None,
            seed_removal: None,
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

    /// Has the job save its seed, if `--save-seed` was given.
    pub(crate) fn saving(mut self, seed_to_save: Option<SeedToSave>) -> Job {
        self.seed_to_save = seed_to_save;
        self
    }

    /// How many threads the job may use.
    pub fn threads(&self) -> usize {
        self.pace.threads
    }

    /// Uses fewer threads if one result takes as much as `bytes` of memory.
    pub fn expect_result_size(&mut self, bytes: u64) {
        let results_that_fit = (MEMORY_FOR_THREADS / bytes.max(1)) as usize;
        self.pace.threads = self.pace.threads.min(results_that_fit).max(1);
    }

    /// Spreads work whose results are small, and take milliseconds or much longer.
    pub fn expect_slow_results(&mut self) {
        self.pace.is_slow = true;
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
        self.destinations.iter().map(|destination| destination.style)
    }

    /// Cuts the results into batches for `work` to make, on as many threads as pay, and
    /// writes them in order. There is a printer for each output.
    pub fn in_batches<P: Printer>(
        &mut self,
        printers: &[P],
        work: impl Fn(&mut Batch<P>) -> Result<(), Error> + Sync,
    ) -> Outcome {
        let numbers = self.numbers.clone();
        self.print_batches(numbers, printers, |batch, ()| work(batch), |()| {})?;
        self.end_printing(printers)
    }

    /// As [`Job::in_batches`], for a job whose results become known a few at a time. Call it for
    /// each run of `numbers` in turn, and then call [`Job::end_printing`].
    ///
    /// `work` may also note what it finds out about its batch. Those findings go to `take` in the
    /// order of the results, each just before its batch is written.
    pub fn print_batches<P: Printer, Findings: Default + Send>(
        &mut self,
        numbers: RangeInclusive<u64>,
        printers: &[P],
        work: impl Fn(&mut Batch<P>, &mut Findings) -> Result<(), Error> + Sync,
        mut take: impl FnMut(Findings) + Send,
    ) -> Outcome {
        let seed = self.seed;
        let first = *self.numbers.start();
        batches::run(
            numbers,
            self.pace,
            |numbers, (buffers, findings): &mut (Vec<Vec<u8>>, Findings)| {
                buffers.resize(printers.len(), Vec::new());
                work(&mut Batch::new(seed, first, numbers, printers, buffers), findings)
            },
            |(buffers, findings)| {
                take(mem::take(findings));
                self.write_buffers(buffers)
            },
        )
    }

    /// What `work` makes of each item, in order, on as many threads as pay. It advances the progress.
    pub fn map<T: Sync, U: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<U, Error> + Sync,
    ) -> Outcome<Vec<U>> {
        let mut all = Vec::with_capacity(items.len());
        batches::run(
            1..=items.len() as u64,
            self.pace,
            |numbers, made: &mut Vec<U>| {
                for number in numbers {
                    made.push(work(&items[number as usize - 1])?);
                }
                Ok(())
            },
            |made| {
                all.append(made);
                Ok(())
            },
        )?;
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
        batches::run(
            numbers,
            self.pace,
            |numbers, counts: &mut Vec<u64>| {
                counts.resize(size, 0);
                let mut rng = seed.rng(numbers.start);
                for number in numbers {
                    record(number, &mut rng, counts)?;
                    rng.advance();
                }
                Ok(())
            },
            |counts| {
                for (total, count) in totals.iter_mut().zip(counts.drain(..)) {
                    *total += count;
                }
                Ok(())
            },
        )?;
        Ok(totals)
    }

    /// Writes a report, as `render` gives it for each output.
    pub fn write_report(&mut self, render: impl Fn(Report, Style) -> Vec<u8>) -> Outcome {
        let mut buffers = Vec::new();
        for destination in &self.destinations {
            buffers.push(render(destination.report, destination.style));
        }
        self.write_buffers(&mut buffers)
    }

    /// Writes the charts of `--stats`.
    pub fn write_charts(&mut self, charts: impl Fn(Style) -> Vec<Chart>) -> Outcome {
        self.write_report(|report, style| Chart::render_all(&charts(style), report, style))
    }

    /// Writes what each printer puts after the last result.
    pub fn end_printing<P: Printer>(&mut self, printers: &[P]) -> Outcome {
        let mut buffers = vec![Vec::new(); printers.len()];
        for (printer, buffer) in printers.iter().zip(&mut buffers) {
            printer.end(buffer);
        }
        self.write_buffers(&mut buffers)
    }

    /// Empties each buffer into its output. The job goes on while any output is still wanted, so
    /// that a reader which leaves early, as `head` does, costs no file.
    fn write_buffers(&mut self, buffers: &mut [Vec<u8>]) -> Outcome {
        if buffers.iter().all(Vec::is_empty) {
            return Ok(());
        }
        self.save_seed()?;
        for (destination, buffer) in self.destinations.iter_mut().zip(buffers) {
            if buffer.is_empty() {
                continue;
            }
            // Once someone may have seen a result, its seed stays whatever happens next.
            if !destination.output.is_draft()
                && let Some(removal) = self.seed_removal.take()
            {
                removal.cancel();
            }
            destination.output.write_if_read(&buffer)?;
            buffer.clear();
        }
        if self.destinations.iter().all(|destination| destination.output.is_abandoned()) {
            return Err(Failure::ClosedPipe);
        }
        Ok(())
    }

    /// Saves the seed, if that is still to do.
    fn save_seed(&mut self) -> Outcome {
        if let Some(seed) = self.seed_to_save.take() {
            self.seed_removal = Some(seed.file.save_for_now(&seed.path)?);
        }
        Ok(())
    }

    /// Ends the job, and gives all its files their names, or none.
    pub fn finish(mut self) -> Outcome {
        self.save_seed()?;
        let mut files = Vec::new();
        for destination in self.destinations {
            files.push(destination.output.close()?);
        }
        Closed::publish_with(files, self.seed_removal)
    }
}
