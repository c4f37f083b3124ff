//! From the bytes of files or runs to results. The first texts are a sample, which is kept until
//! their layout has been learnt.

use std::io::{self, Cursor, Read};
use std::time::Duration;

use deck_cli::{Failure, without_colours};
use deck_formats::lines::{Encoding, Lines};

use crate::games::{Game, Stored};
use crate::printed::{self, Learnt, Part, Problem, Sample};
use crate::stop::{Misread, Sink, Source, Stop};
use crate::stopwatch::Stopwatch;

/// A sample has so many runs, even if fewer results are wanted.
const FEWEST_RUNS: u64 = 12;
/// A sample has no more runs than this, and no more bytes than so many usually have.
const MOST_RUNS: u64 = 200;
const BYTES_FOR_A_RUN: usize = 2000;
/// A slow program's sample is whatever it has printed in this time.
const SAMPLE_TIME: Duration = Duration::from_secs(10);
/// Once the layout is known, so many bytes are read at a time. They fit the processor's cache.
const BYTES_IN_A_PART: usize = 1 << 15;
/// More bytes than this with no result among them are a flood.
const MOST_BETWEEN: usize = 4 << 20;
/// How many bytes are enough to tell a format of boards from other text.
const HEAD: u64 = 1500;

pub(crate) struct Reading<'a, G: Game> {
    game: &'a G,
    encoding: Option<&'static Encoding>,
    /// How many runs make a sample.
    runs: usize,
    /// How long a text may grow before it is looked at.
    patience: Duration,
    began: Stopwatch,
    /// The reader of the format that the results are in, if they are in one.
    stored: Option<&'a dyn Stored<G::Result>>,
    /// What messages call the source. There is no name until the first source is read.
    name: Option<String>,
    sample: Vec<String>,
    layout: Option<Learnt<G::Result>>,
}

/// The text of one source that has not been handed over yet.
#[derive(Default)]
struct Unread {
    text: String,
    /// How many lines came before it.
    lines_before: u64,
    /// Whether some of the source has been handed over.
    is_begun: bool,
}

impl<'a, G: Game> Reading<'a, G> {
    pub fn new(
        game: &'a G,
        encoding: Option<&'static Encoding>,
        wanted: Option<u64>,
        timeout: Duration,
    ) -> Self {
        Reading {
            game,
            encoding,
            runs: wanted.unwrap_or(MOST_RUNS).clamp(FEWEST_RUNS, MOST_RUNS) as usize,
            patience: timeout / 4,
            began: Stopwatch::start(),
            stored: None,
            name: None,
            sample: Vec::new(),
            layout: None,
        }
    }

    /// Reads a source to its end. Its results may be kept back, as part of the sample.
    pub fn read(&mut self, source: Source, put: &mut Sink<G::Result>) -> Result<(), Stop> {
        let Source { name, path, bytes, on_progress } = source;
        let mut head = Vec::new();
        if self.name.is_none() {
            if let Some(stored) = self.game.stored() {
                bytes
                    .take(HEAD)
                    .read_to_end(&mut head)
                    .map_err(|cause| cannot_read(name, cause))?;
                self.stored = Some(stored).filter(|stored| stored.recognises(path, &head));
            }
            self.name = Some(name.into());
        }
        let source = Source { name, path, bytes: &mut Cursor::new(head).chain(bytes), on_progress };
        let put = &mut |result| put(result).inspect(|()| on_progress());
        match self.stored {
            Some(stored) => stored.read(source, self.encoding, put),
            None => self.read_printed(source, put),
        }
    }

    /// Hands over any results that were kept back.
    pub fn finish(&mut self, put: &mut Sink<G::Result>) -> Result<(), Stop> {
        if self.sample.is_empty() { Ok(()) } else { self.learn(None, put) }
    }

    fn read_printed(&mut self, source: Source, put: &mut Sink<G::Result>) -> Result<(), Stop> {
        let mut lines = Lines::with_encoding(source.bytes, self.encoding);
        let wanted = self.game.wanted_lines();
        let mut unread = Unread::default();
        let mut enough = self.bytes_to_gather();
        let mut waiting = Stopwatch::start();
        let mut results_seen = 0;
        while let Some(line) = lines.next_line().map_err(|cause| cannot_read(source.name, cause))? {
            let text = line.text();
            let text = without_colours(&text);
            if wanted.is_none_or(|wanted| text.contains(wanted)) {
                unread.text.push_str(&text);
            }
            unread.text.push('\n');
            if line.is_cut {
                return Err(self.misread(Problem::LongLine, &unread, unread.text.len() - 1));
            }
            if unread.text.len() < enough {
                if waiting.elapsed() < self.patience {
                    continue;
                }
                // A slow program is asked only whether it is getting on, until it has made a sample.
                waiting = Stopwatch::start();
                let results = self.count(&unread);
                if results > results_seen {
                    (source.on_progress)();
                }
                results_seen = results;
                if results as u64 <= FEWEST_RUNS {
                    continue;
                }
            }
            self.learn(Some(&unread.text), put)?;
            self.hand_over(&mut unread, false, put)?;
            if unread.text.len() > MOST_BETWEEN {
                return Err(self.misread(Problem::NoResult, &unread, 0));
            }
            enough = 2 * unread.text.len() + self.bytes_to_gather();
            waiting = Stopwatch::start();
            results_seen = 0;
        }
        if self.layout.is_some() {
            return self.hand_over(&mut unread, true, put);
        }
        self.sample.push(unread.text);
        let bytes: usize = self.sample.iter().map(String::len).sum();
        let is_ample = self.sample.len() >= self.runs || bytes >= 2 * self.bytes_to_gather();
        let is_due = is_ample || self.began.elapsed() > SAMPLE_TIME;
        if !is_due {
            return Ok(());
        }
        let layout = self.layout_of_sample(None);
        // A slow machine must not make a fault unreadable, so a sample that is too small goes on.
        if matches!(layout, Err(Problem::SmallSample)) && (self.sample.len() as u64) < MOST_RUNS {
            return Ok(());
        }
        self.layout = Some(layout);
        self.finish(put)
    }

    /// The layout that the sample has, with a further text if one has `begun`.
    fn layout_of_sample(&self, begun: Option<&str>) -> Learnt<G::Result> {
        let texts = self.sample.iter().map(String::as_str).chain(begun).collect();
        self.game.learn(&Sample { texts, is_cut_short: begun.is_some() })
    }

    fn bytes_to_gather(&self) -> usize {
        if self.layout.is_some() { BYTES_IN_A_PART } else { self.runs * BYTES_FOR_A_RUN }
    }

    /// Learns the layout from the sample and a text that has `begun`, unless it is known, and hands
    /// over the sample's results.
    fn learn(&mut self, begun: Option<&str>, put: &mut Sink<G::Result>) -> Result<(), Stop> {
        if self.layout.is_none() {
            self.layout = Some(self.layout_of_sample(begun));
        }
        for text in std::mem::take(&mut self.sample) {
            self.hand_over(&mut Unread { text, ..Unread::default() }, true, put)?;
        }
        Ok(())
    }

    /// How many results a text seems to have so far.
    fn count(&mut self, unread: &Unread) -> usize {
        let part = Part { is_start: !unread.is_begun, is_end: true };
        let mut results = Vec::new();
        let mut guess;
        let layout = match &mut self.layout {
            Some(layout) => layout,
            None => {
                guess = self.game.learn(&Sample { texts: vec![&unread.text], is_cut_short: false });
                &mut guess
            }
        };
        // The last result may be cut short, which is no fault yet.
        let _ = printed::read(layout, &unread.text, part, &mut results);
        results.len()
    }

    /// Hands over the results that are whole, and leaves the rest of the text unread.
    fn hand_over(
        &mut self,
        unread: &mut Unread,
        is_end: bool,
        put: &mut Sink<G::Result>,
    ) -> Result<(), Stop> {
        let layout = self.layout.as_mut().expect("the layout is learnt first");
        let mut results = Vec::new();
        let part = Part { is_start: !unread.is_begun, is_end };
        let outcome = printed::read(layout, &unread.text, part, &mut results);
        for result in results {
            put(result)?;
        }
        let done = outcome.map_err(|flaw| {
            let name = self.name.as_deref().unwrap_or_default();
            let before = unread.lines_before;
            Stop::Misread(Misread::new(flaw.problem, name, &unread.text, flaw.span, before))
        })?;
        unread.lines_before +=
            memchr::memchr_iter(b'\n', &unread.text.as_bytes()[..done]).count() as u64;
        unread.is_begun |= done > 0;
        unread.text.drain(..done);
        Ok(())
    }

    /// A problem in the unread text, from this byte on.
    fn misread(&self, problem: Problem, unread: &Unread, start: usize) -> Stop {
        let name = self.name.as_deref().unwrap_or_default();
        let span = start..unread.text.len();
        Stop::Misread(Misread::new(problem, name, &unread.text, span, unread.lines_before))
    }
}

fn cannot_read(name: &str, cause: io::Error) -> Stop {
    Stop::Failed(Failure::io(format_args!("read {name}"), cause))
}
