//! One run of a program: a seed, the results wanted, and where they go.

use std::ops::RangeInclusive;

use super::{Audit, Chart, Look, Outcome, Output, Progress, Report, Style, batches};
use crate::{Error, Rng, Seed};

/// The memory that the threads' results in hand may take between them.
const MEMORY_FOR_THREADS: u64 = 256 << 20;

/// A run in progress. Its output file appears only with [`Job::finish`].
pub struct Job {
    /// The seed of every result.
    pub seed: Seed,
    /// The numbers of the results.
    pub numbers: RangeInclusive<u64>,
    /// How to write words.
    pub style: Style,
    /// How to write a report.
    pub report: Report,
    threads: usize,
    output: Output,
    _progress: Progress,
}

impl Job {
    /// A job on one thread.
    pub fn new(
        seed: Seed,
        numbers: RangeInclusive<u64>,
        look: &Look,
        report: Report,
        output: Output,
    ) -> Job {
        let style = look.style(output.is_terminal());
        let _progress = Progress::start(style.lang);
        let job = Job { seed, numbers, style, report, threads: 1, output, _progress };
        Progress::expect(job.count());
        job
    }

    pub(super) fn with_threads(self, threads: usize) -> Job {
        Job { threads, ..self }
    }

    /// Uses fewer threads if one result takes as much as `bytes` of memory.
    pub fn expect_result_size(&mut self, bytes: u64) {
        self.threads = self.threads.min((MEMORY_FOR_THREADS / bytes.max(1)) as usize);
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

    /// Writes text that is not a numbered result, such as a heading.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Outcome {
        self.output.write(bytes)
    }

    /// Writes every result in order, as `render` appends it to a buffer. If `is_spaced`,
    /// an empty line parts them.
    pub fn write_each(
        &mut self,
        is_spaced: bool,
        render: impl Fn(u64, &mut Rng, &mut Vec<u8>) -> Result<(), Error> + Sync,
    ) -> Outcome {
        let work = |number, rng: &mut Rng, out: &mut Vec<u8>| {
            if is_spaced && number > *self.numbers.start() {
                out.push(b'\n');
            }
            render(number, rng, out)
        };
        batches::run(self.seed, self.numbers.clone(), self.threads, work, |out| {
            self.output.write(&out)?;
            out.clear();
            Ok(())
        })
    }

    /// Lets `record` add each result to `size` counters, and gives their totals.
    pub fn tally(
        &self,
        size: usize,
        record: impl Fn(&mut Rng, &mut [u64]) -> Result<(), Error> + Sync,
    ) -> Outcome<Vec<u64>> {
        let mut totals = vec![0; size];
        let work = |_, rng: &mut Rng, counts: &mut Vec<u64>| {
            counts.resize(size, 0);
            record(rng, counts)
        };
        batches::run(self.seed, self.numbers.clone(), self.threads, work, |counts| {
            totals.iter_mut().zip(counts.drain(..)).for_each(|(total, count)| *total += count);
            Ok(())
        })?;
        Ok(totals)
    }

    /// Writes the charts of `--stats`.
    pub fn write_charts(&mut self, charts: &[Chart]) -> Outcome {
        self.write(Chart::render_all(charts, self.report, self.style))
    }

    /// Runs an audit and writes its findings.
    pub fn write_audit(&mut self, audit: &Audit) -> Outcome {
        let findings = audit.run(self)?;
        self.write(findings)
    }

    /// Ends the job, and gives its file its name.
    pub fn finish(self) -> Outcome {
        self.output.finish()
    }
}
