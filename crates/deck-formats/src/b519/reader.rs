//! Reads b519 input as it arrives, in constant memory.

use std::io::{self, Read};
use std::mem;

use deck_core::Error;
use deck_core::poker::Hand;
use deck_core::text::{grouped, plural, quote};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::line::{Line, any_line};
use super::shortcut::Shortcut;
use crate::invalid;

/// The longest line that is read, in bytes.
const LONGEST_LINE: usize = 1 << 20;

/// Something that the input held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A hand to score.
    Hand(Hand),
    /// A line that stands where a hand should, with an error that says where and why.
    BadLine(Error),
    /// A count that disagrees with the hands after it.
    WrongCount(Error),
}

/// Turns input into [`Event`]s. No fault in the text stops it, or loses another line.
pub struct Reader<R> {
    text: DecodeReaderBytes<io::Chain<R, io::Empty>, Vec<u8>>,
    block: Vec<u8>,
    lines: Lines,
}

#[derive(Default)]
struct Lines {
    shortcut: Shortcut,
    /// The start of a line whose end has not come yet.
    unfinished: Vec<u8>,
    /// A CR ends its line at once, so an LF after it must not end another.
    after_cr: bool,
    lines_read: u64,
    /// The latest count, and the number of its line.
    count: Option<(String, u64)>,
    hands_since_count: u64,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        // A chain remembers that its first part has ended, so a typist need say so only once.
        let input = input.chain(io::empty());
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Reader { text, block: vec![0; 1 << 16], lines: Lines::default() }
    }

    /// Waits for some input, and passes on what it completes. Says whether there may be more.
    ///
    /// # Errors
    /// If the input cannot be read.
    #[inline]
    pub fn read_some(&mut self, mut emit: impl FnMut(Event)) -> io::Result<bool> {
        match self.text.read(&mut self.block) {
            Ok(0) => {
                self.lines.end_line(&mut emit);
                self.lines.end_block(&mut emit);
                return Ok(false);
            }
            Ok(size) => self.lines.feed(&self.block[..size], &mut emit),
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause),
        }
        Ok(true)
    }
}

impl Lines {
    #[inline]
    fn feed(&mut self, mut text: &[u8], emit: &mut impl FnMut(Event)) {
        while let [first, rest @ ..] = text {
            if *first == 0 || mem::take(&mut self.after_cr) && *first == b'\n' {
                text = rest;
                continue;
            }
            if self.unfinished.is_empty() {
                text = self.shortcut.lines(text, |hand| {
                    self.lines_read += 1;
                    if let Some(hand) = hand {
                        self.hands_since_count += 1;
                        emit(Event::Hand(hand));
                    }
                });
            }
            let end = text.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let room = LONGEST_LINE + 1 - self.unfinished.len();
            self.unfinished.extend(&text[..end.unwrap_or(text.len()).min(room)]);
            let Some(end) = end else { return };
            self.after_cr = text[end] == b'\r';
            self.end_line(emit);
            text = &text[end + 1..];
        }
    }

    fn end_line(&mut self, emit: &mut impl FnMut(Event)) {
        self.lines_read += 1;
        let line = match self.unfinished.len() {
            ..=LONGEST_LINE => any_line(&self.unfinished).map_err(|cause| cause.to_string()),
            _ => Err(format!("longer than the limit of {} bytes", grouped(LONGEST_LINE))),
        };
        self.unfinished.clear();
        match line {
            Ok(Line::Blank) => return,
            Ok(Line::Count(count)) => {
                self.end_block(emit);
                self.count = Some((count, self.lines_read));
                return;
            }
            Ok(Line::Hand(hand)) => emit(Event::Hand(hand)),
            Err(cause) => {
                emit(Event::BadLine(invalid(format!("line {}: {cause}", self.lines_read))))
            }
        }
        self.hands_since_count += 1;
    }

    fn end_block(&mut self, emit: &mut impl FnMut(Event)) {
        let hands = mem::take(&mut self.hands_since_count);
        if let Some((count, line)) = self.count.take()
            && count.parse() != Ok(hands)
        {
            let (count, hands) = (quote(&count), plural(hands, "hand"));
            emit(Event::WrongCount(invalid(format!(
                "line {line}: the count is {count}, but it is followed by {hands}"
            ))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_line_is_not_kept() {
        let mut reader = Reader::new(io::repeat(b'7'));
        (0..100).for_each(|_| assert!(reader.read_some(|event| panic!("{event:?}")).unwrap()));
        assert_eq!(reader.lines.unfinished.len(), LONGEST_LINE + 1);
    }
}
