//! Reads b519 input as it arrives, in constant memory.

use std::io::{self, Read};
use std::mem;

use deck_core::Error;
use deck_core::poker::Hand;
use deck_core::text::{grouped, plural, quote};

use super::line::{Line, any_line};
use super::shortcut::Shortcut;
use crate::invalid;
use crate::lines::{self, Lines};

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
    lines: Lines<R>,
    shortcut: Shortcut,
    /// The hands that the shortcut has read, and that are still to be passed on.
    hands: Vec<Hand>,
    block: Block,
}

/// A count, and the hands after it.
#[derive(Default)]
struct Block {
    /// The count's digits, and the number of its line.
    count: Option<(String, u64)>,
    hands: u64,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            lines: Lines::new(input),
            shortcut: Shortcut::default(),
            hands: Vec::new(),
            block: Block::default(),
        }
    }

    /// Waits for some input, and passes on what it completes. Says whether there may be more.
    ///
    /// # Errors
    /// If the input cannot be read.
    #[inline]
    pub fn read_some(&mut self, mut emit: impl FnMut(Event)) -> io::Result<bool> {
        while let Some(line) = self.lines.next_line()? {
            // One line is read the long way, and then as many as possible by the shortcut.
            self.block.read(line, &mut emit);
            let has_more =
                self.lines.take_ready(|text| self.shortcut.read_lines(text, &mut self.hands));
            self.block.hands += self.hands.len() as u64;
            for &hand in &self.hands {
                emit(Event::Hand(hand));
            }
            self.hands.clear();
            if !has_more {
                return Ok(true);
            }
        }
        self.block.end(&mut emit);
        Ok(false)
    }
}

impl Block {
    /// Reads any line.
    fn read(&mut self, line: lines::Line, emit: &mut impl FnMut(Event)) {
        let read = if line.is_cut {
            Err(invalid(format!("longer than the limit of {} bytes", grouped(lines::LONGEST))))
        } else {
            any_line(&line.text())
        };
        match read {
            Ok(Line::Blank) => return,
            Ok(Line::Count(count)) => {
                self.end(emit);
                self.count = Some((count, line.number));
                return;
            }
            Ok(Line::Hand(hand)) => emit(Event::Hand(hand)),
            Err(cause) => emit(Event::BadLine(invalid(format!("line {}: {cause}", line.number)))),
        }
        self.hands += 1;
    }

    /// Ends the block, and checks its count if it had one.
    fn end(&mut self, emit: &mut impl FnMut(Event)) {
        let Block { count: Some((count, line)), hands } = mem::take(self) else { return };
        if count.parse() != Ok(hands) {
            let count = quote(&count);
            let hands = plural(hands, "hand");
            emit(Event::WrongCount(invalid(format!(
                "line {line}: the count is {count}, but it is followed by {hands}"
            ))));
        }
    }
}
