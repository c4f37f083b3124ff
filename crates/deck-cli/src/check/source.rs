//! One file or one run, as a game's reader sees it.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::mem;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use deck_core::Error;

use super::Reader;
use crate::{Failure, Input, grouped, quote};

/// More bytes than this with no result among them are a flood.
const MOST_BETWEEN: u64 = 32 << 20;
/// Results are passed on together, until they took this many bytes or this long to come.
const BATCH: (u64, Duration) = (1 << 16, Duration::from_millis(50));
/// How much of an illegal result is shown, in lines and in characters to a line.
const MOST_SHOWN: (usize, usize) = (30, 1000);

/// Why reading ends early.
pub enum Stop {
    /// A result breaks the rules.
    Illegal(Illegal),
    /// The input cannot be read.
    Failed(Failure),
    /// No more results are wanted.
    Enough,
}

/// A result that breaks the rules.
pub struct Illegal {
    pub(super) problem: String,
    pub(super) source: String,
    /// The last line that was read, if the source was read by lines.
    pub(super) line: Option<u64>,
    pub(super) text: Vec<String>,
}

/// What a reading thread sends: results, and last of all why it stopped, if it stopped early.
pub(super) type Message<T> = Result<Vec<T>, Stop>;

/// How a source is getting on. Its bytes and its results each have a side of this.
pub(super) struct Pace {
    pub last_result: Cell<Instant>,
    bytes: Cell<u64>,
    bytes_at_result: Cell<u64>,
}

impl Pace {
    pub fn new() -> Pace {
        Pace { last_result: Instant::now().into(), bytes: 0.into(), bytes_at_result: 0.into() }
    }
}

/// Bytes that end in an error if they go on and on with no result.
struct Limited<'a> {
    bytes: &'a mut dyn Read,
    pace: &'a Pace,
    /// The beginning, for a message.
    head: &'a mut Vec<u8>,
}

impl Read for Limited<'_> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        if self.pace.bytes.get() - self.pace.bytes_at_result.get() > MOST_BETWEEN {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let size = self.bytes.read(block)?;
        self.head.extend(&block[..size.min(1000 - self.head.len())]);
        self.pace.bytes.set(self.pace.bytes.get() + size as u64);
        Ok(size)
    }
}

/// Bytes to read, and somewhere to put the results in them.
pub struct Source<'a, T> {
    /// The bytes as they are stored.
    pub bytes: Box<dyn Read + 'a>,
    /// Where results go.
    pub results: Results<'a, T>,
}

/// Where a source's results go.
pub struct Results<'a, T> {
    name: &'a str,
    pace: &'a Pace,
    sender: &'a SyncSender<Message<T>>,
    batch: Vec<T>,
    /// The bytes that had come, and the time, when the batch began.
    batch_began: (u64, Instant),
    count: u64,
    wanted: u64,
}

impl<T> Results<'_, T> {
    /// Passes on a result.
    pub fn put(&mut self, result: T) -> Result<(), Stop> {
        self.batch.push(result);
        self.count += 1;
        let (bytes, began) = (self.pace.bytes.get(), self.batch_began);
        if self.count == 1 || bytes - began.0 >= BATCH.0 || began.1.elapsed() >= BATCH.1 {
            self.flush()?;
        }
        self.pace.bytes_at_result.set(bytes);
        self.pace.last_result.set(Instant::now());
        if self.count == self.wanted { Err(Stop::Enough) } else { Ok(()) }
    }

    /// Stops at a result that breaks the rules.
    pub fn illegal(&self, problem: &Error) -> Stop {
        let (problem, source) = (problem.to_string(), self.name.into());
        Stop::Illegal(Illegal { problem, source, line: None, text: Vec::new() })
    }

    /// Stops at a read that failed.
    pub fn cannot_read(&self, cause: io::Error) -> Stop {
        Stop::Failed(match cause.kind() {
            io::ErrorKind::FileTooLarge => Failure::Failed(format!(
                "{} has too much that is no result: the limit is {} bytes in a row",
                self.name,
                grouped(MOST_BETWEEN)
            )),
            _ => Failure::io(format_args!("read {}", self.name), cause),
        })
    }

    fn flush(&mut self) -> Result<(), Stop> {
        self.sender.send(Ok(mem::take(&mut self.batch))).or(Err(Stop::Enough))?;
        self.batch_began = (self.pace.bytes.get(), Instant::now());
        Ok(())
    }
}

impl<T> Source<'_, T> {
    /// Shows `read` each line without its colours, and then `None`. An error is a broken rule.
    pub fn by_lines(
        &mut self,
        mut read: impl FnMut(Option<&str>) -> Result<Option<T>, Error>,
    ) -> Result<(), Stop> {
        let mut text = BufReader::new(Input::decode(&mut self.bytes));
        // The lines since the last result are kept, to be shown if the next is illegal.
        let (mut bytes, mut recent, mut number) = (Vec::new(), String::new(), 0);
        let mut take = |line: Option<&str>, results: &mut Results<T>| {
            number += u64::from(line.is_some());
            recent.extend([line.unwrap_or_default(), "\n"]);
            match read(line) {
                Ok(result) => result.map_or(Ok(()), |result| {
                    recent.clear();
                    results.put(result)
                }),
                Err(problem) => Err(Stop::Illegal(Illegal {
                    problem: problem.to_string(),
                    source: results.name.into(),
                    line: Some(number),
                    text: shown(&recent),
                })),
            }
        };
        while text.read_until(b'\n', &mut bytes).map_err(|cause| self.results.cannot_read(cause))?
            > 0
        {
            let line = uncoloured(&mut bytes);
            for line in line.trim_end_matches(['\r', '\n']).split('\r') {
                take(Some(line), &mut self.results)?;
            }
            bytes.clear();
        }
        take(None, &mut self.results)
    }
}

/// Drops a terminal's control sequences, and the NULs of UTF-16 that has no mark.
fn uncoloured(bytes: &mut Vec<u8>) -> std::borrow::Cow<'_, str> {
    if bytes.contains(&0x1b) || bytes.contains(&0) {
        let mut in_sequence = false;
        bytes.retain(|&byte| {
            let is_dropped = in_sequence || byte == 0x1b || byte == 0;
            in_sequence = byte == 0x1b || in_sequence && !byte.is_ascii_alphabetic();
            !is_dropped
        });
    }
    String::from_utf8_lossy(bytes)
}

fn shown(recent: &str) -> Vec<String> {
    let harmless = |letter: char| if letter.is_control() { ' ' } else { letter };
    let lines = recent.lines().filter(|line| !line.trim().is_empty()).rev().take(MOST_SHOWN.0);
    let mut lines: Vec<String> = lines
        .map(|line| line.trim_end().chars().take(MOST_SHOWN.1).map(harmless).collect())
        .collect();
    lines.reverse();
    lines
}

/// Reads up to `wanted` results and sends them on. Gives how many there were.
pub(super) fn read<R: Reader>(
    reader: &R,
    (name, bytes): (&str, &mut dyn Read),
    pace: &Pace,
    wanted: u64,
    sender: &SyncSender<Message<R::Result>>,
) -> Result<u64, Stop> {
    let (mut head, batch_began) = (Vec::new(), (0, Instant::now()));
    let results = Results { name, pace, sender, batch: Vec::new(), batch_began, count: 0, wanted };
    let (ending, mut results) = {
        let bytes = Box::new(Limited { bytes, pace, head: &mut head });
        let mut source = Source { bytes, results };
        (reader.read(&mut source), source.results)
    };
    results.flush()?;
    let problem = match ending {
        Ok(()) if results.count == 0 => format!("{name} holds no result"),
        Err(Stop::Failed(Failure::Failed(problem)))
            if results.count == 0 && pace.bytes.get() > MOST_BETWEEN =>
        {
            problem
        }
        ending => return ending.map(|()| results.count),
    };
    let mut text = Vec::new();
    let _ = Input::decode(&head[..]).read_to_end(&mut text);
    let text = uncoloured(&mut text);
    let first = text.split(['\r', '\n']).find(|line| !line.trim().is_empty());
    let first =
        first.map_or("It is empty".into(), |line| format!("Its first line is {}", quote(line)));
    Err(Stop::Failed(Failure::Failed(format!("{problem}\n{first}. Expected:\n{}", reader.forms()))))
}
