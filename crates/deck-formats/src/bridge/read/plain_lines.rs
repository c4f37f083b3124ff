//! The quick way through lines of printable ASCII, which most files of boards are made of.
//!
//! Any other line must be decoded and cleaned by itself. These need neither, and it is much quicker
//! to find that out for many lines at once. The rows for reading in `tests/bench` show the gain.

use std::io::Read;

use memchr::{memchr, memchr_iter, memrchr};

use super::line::Line;
use crate::lines::Lines;

/// How many bytes are tested together.
const CHUNK: usize = 64;

/// Whole lines that have been taken from a source, and wait to be read.
#[derive(Default)]
pub(super) struct PlainLines {
    text: String,
    /// How many bytes of the text have been read.
    position: usize,
    /// The number of the last line that was read.
    number: u64,
}

impl PlainLines {
    /// Takes the plain lines that follow the line of this `number`, as far as they have arrived.
    pub fn refill(&mut self, source: &mut Lines<impl Read>, number: u64) {
        self.text.clear();
        self.position = 0;
        self.number = number;
        source.take_ready(|bytes| {
            let plain = &bytes[..plain_length(bytes)];
            let length = memrchr(b'\n', plain).map_or(0, |last_end| last_end + 1);
            self.text.push_str(str::from_utf8(&plain[..length]).expect("ASCII is UTF-8"));
            (length, memchr_iter(b'\n', &plain[..length]).count() as u64)
        });
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.position == self.text.len()
    }

    #[inline]
    pub fn next_line(&mut self) -> Option<Line<'_>> {
        let rest = &self.text[self.position..];
        let end = memchr(b'\n', rest.as_bytes())?;
        self.position += end + 1;
        self.number += 1;
        let has_return = rest.as_bytes()[..end].last() == Some(&b'\r');
        let whole = &rest[..end - usize::from(has_return)];
        let text = whole.trim_ascii();
        Some(Line { number: self.number, text, whole, is_cut: false, is_plain: true })
    }

    /// Moves past the next line if `read` makes something of it, and gives that with the line's
    /// number. `read` is given all the text that is left, and also says how long the line is.
    #[inline]
    pub fn next_line_as<'a, T>(
        &'a mut self,
        read: impl FnOnce(&'a str) -> Option<(T, usize)>,
    ) -> Option<(T, u64)> {
        let (found, length) = read(&self.text[self.position..])?;
        self.position += length;
        self.number += 1;
        Some((found, self.number))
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
