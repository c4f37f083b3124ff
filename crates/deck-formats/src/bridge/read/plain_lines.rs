//! The quick way through lines of printable ASCII, which most files of boards are made of.
//!
//! Any other line must be decoded and cleaned by itself. These need neither, and it is much quicker
//! to find that out for many lines at once. The rows for reading in `tests/bench` show the gain.

use std::io::Read;

use memchr::{memchr_iter, memrchr};

use super::parser::Line;
use crate::lines::Lines;

/// How many bytes are tested together.
const CHUNK: usize = 64;

/// Whole lines that have been taken from a source, and wait to be read.
#[derive(Default)]
pub(super) struct PlainLines {
    text: String,
    /// Where each line's line feed is.
    ends: Vec<usize>,
    /// How many of the lines have been read.
    read: usize,
    /// The number of the source's line before these.
    number_before: u64,
}

impl PlainLines {
    /// Takes the plain lines that come next in a source, as far as they have arrived.
    pub fn refill(&mut self, source: &mut Lines<impl Read>, number_before: u64) {
        self.text.clear();
        self.ends.clear();
        self.read = 0;
        self.number_before = number_before;
        source.take_ready(|bytes| {
            let plain = &bytes[..plain_length(bytes)];
            let length = memrchr(b'\n', plain).map_or(0, |last_end| last_end + 1);
            self.text.push_str(str::from_utf8(&plain[..length]).expect("ASCII is UTF-8"));
            self.ends.extend(memchr_iter(b'\n', &plain[..length]));
            (length, self.ends.len() as u64)
        });
    }

    #[inline]
    pub fn next_line(&mut self) -> Option<Line<'_>> {
        let end = *self.ends.get(self.read)?;
        let start = if self.read == 0 { 0 } else { self.ends[self.read - 1] + 1 };
        self.read += 1;
        let line = &self.text[start..end];
        let whole = line.strip_suffix('\r').unwrap_or(line);
        Some(Line {
            number: self.number_before + self.read as u64,
            text: whole.trim_ascii(),
            whole,
            is_cut: false,
            is_plain: true,
        })
    }
}

/// How many bytes at the start of some lines are plain.
fn plain_length(bytes: &[u8]) -> usize {
    if bytes.first() == Some(&b'%') {
        return 0;
    }
    let mut length = 0;
    while let Some(chunk) = bytes[length..].first_chunk::<{ CHUNK + 1 }>() {
        // With no early way out of this loop, the compiler tests many bytes at once.
        let mut is_all_plain = true;
        for place in 0..CHUNK {
            is_all_plain &= is_plain(chunk[place], chunk[place + 1]);
        }
        if !is_all_plain {
            break;
        }
        length += CHUNK;
    }
    while let [byte, next, ..] = bytes[length..]
        && is_plain(byte, next)
    {
        length += 1;
    }
    length
}

/// Whether a byte is printable or part of an ordinary line end. A line that begins with `%` may
/// name a character set in PBN, and so must go the long way.
#[inline]
fn is_plain(byte: u8, next: u8) -> bool {
    let is_printable = (b' '..=b'~').contains(&byte);
    let is_return = (byte == b'\r') & (next == b'\n');
    let is_line_feed = (byte == b'\n') & (next != b'%');
    is_printable | is_return | is_line_feed
}
