//! Reads b519 input as it arrives, in constant memory.

use std::mem;

use super::decode::Decoder;
use super::line::{Line, any_line, clean_line};
use crate::poker::Hand;
use crate::text::{grouped, plural, quote};

/// The longest line that is read, in bytes.
const LONGEST_LINE: usize = 1 << 20;

/// Something that the input held.
#[derive(Debug, PartialEq)]
pub enum Event {
    /// A hand to score.
    Hand(Hand),
    /// A line that is not a hand, and a message that says where and why.
    BadLine(String),
    /// A message about a count that disagrees with the hands after it.
    WrongCount(String),
}

/// Turns bytes, cut anywhere, into [`Event`]s.
#[derive(Default)]
pub struct Reader {
    decoder: Decoder,
    lines: Lines,
}

#[derive(Default)]
struct Lines {
    /// The start of a line whose end has not come yet.
    unfinished: Vec<u8>,
    /// A CR ends its line at once, so an LF after it must not end another.
    after_cr: bool,
    lines_read: u64,
    /// The latest count, and the number of its line.
    count: Option<(String, u64)>,
    hands_since_count: u64,
}

impl Reader {
    /// Reads the next bytes of the input. No bytes means its end.
    #[inline]
    pub fn feed(&mut self, bytes: &[u8], mut emit: impl FnMut(Event)) {
        self.lines.feed(self.decoder.decode(bytes), &mut emit);
        if bytes.is_empty() {
            self.lines.end_line(&mut emit);
            self.lines.end_block(&mut emit);
        }
    }
}

impl Lines {
    #[inline]
    fn feed(&mut self, mut text: &[u8], emit: &mut impl FnMut(Event)) {
        while let [first, rest @ ..] = text {
            if mem::take(&mut self.after_cr) && *first == b'\n' {
                text = rest;
            }
            while self.unfinished.is_empty()
                && let Some((hand, len)) = clean_line(text)
            {
                self.lines_read += 1;
                self.hands_since_count += 1;
                emit(Event::Hand(hand));
                text = &text[len..];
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
            Err(cause) => emit(Event::BadLine(format!("line {}: {cause}", self.lines_read))),
        }
        self.hands_since_count += 1;
    }

    fn end_block(&mut self, emit: &mut impl FnMut(Event)) {
        let hands = mem::take(&mut self.hands_since_count);
        if let Some((count, line)) = self.count.take()
            && count.parse() != Ok(hands)
        {
            let (count, hands) = (quote(&count), plural(hands, "hand"));
            emit(Event::WrongCount(format!(
                "line {line}: the count is {count}, but it is followed by {hands}"
            )));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn read(bytes: &[u8], piece: usize) -> Vec<Event> {
        let (mut reader, mut events) = (Reader::default(), Vec::new());
        for bytes in bytes.chunks(piece).chain([&[][..]]) {
            reader.feed(bytes, |event| events.push(event));
        }
        events
    }

    proptest! {
        #![proptest_config(seeded())]
        #[test]
        fn neither_the_cuts_nor_the_encoding_matter(
            text in "((([1-4]?[1-9] ){4}5[0-3]|[0-3]|[AK♠，x ]{0,6})(\n|\r\n|\r)?){0,12}", piece in 1..40usize
        ) {
            let whole = read(text.as_bytes(), usize::MAX);
            prop_assert_eq!(&read(text.as_bytes(), piece), &whole);
            for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
                let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect();
                prop_assert_eq!(&read(&wide, piece), &whole);
            }
        }

        #[test]
        fn any_bytes_give_the_same_events_however_they_are_cut(bytes: Vec<u8>) {
            prop_assert_eq!(read(&bytes, 1), read(&bytes, usize::MAX));
        }
    }

    /// Found by fuzzing.
    #[test]
    fn a_cut_through_a_surrogate_pair_changes_nothing() {
        let bytes: Vec<u8> = "\u{feff}1 🂡".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&bytes, 2), read(&bytes, usize::MAX));
    }

    #[test]
    fn an_endless_line_is_not_kept() {
        let mut reader = Reader::default();
        (0..100).for_each(|_| reader.feed(&[b'7'; 65536], |event| panic!("{event:?}")));
        assert_eq!(reader.lines.unfinished.len(), LONGEST_LINE + 1);
    }
}
