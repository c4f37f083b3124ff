use std::io::{self, Read};

use deck_core::Seed;
use deck_core::poker::Generator;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::line::{Line, any_line};
use super::shortcut::Shortcut;
use super::*;

/// Input that arrives a few bytes at a time, and must not be read past its end.
struct Trickle<'a> {
    /// There is none once the end has been read.
    rest: Option<&'a [u8]>,
    piece: u64,
}

impl Read for Trickle<'_> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        let size = self.rest.as_mut().expect("read past the end").take(self.piece).read(block)?;
        if size == 0 {
            self.rest = None;
        }
        Ok(size)
    }
}

fn read(bytes: &[u8], piece: u64) -> Vec<Event> {
    let mut reader = Reader::new(Trickle { rest: Some(bytes), piece });
    let mut events = Vec::new();
    while reader.read_some(|event| events.push(event)).unwrap() {}
    events
}

/// A text in both kinds of UTF-16.
fn wide(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

/// Whether the shortcut takes a line. If so, it must agree with the long way.
fn is_quick(shortcut: &Shortcut, line: &[u8]) -> bool {
    let mut text = line.to_vec();
    text.resize(65, b'x');
    let mut hands = Vec::new();
    let (bytes, lines) = shortcut.read_lines(&text, &mut hands);
    let taken = String::from_utf8_lossy(&text[..bytes]).replace("\r\n", "\n").replace('\r', "\n");
    let expected = taken.lines().map(any_line).filter(|line| *line != Ok(Line::Blank));
    let found = hands.into_iter().map(|hand| Ok(Line::Hand(hand)));
    assert_eq!(found.collect_vec(), expected.collect_vec(), "{}", line.escape_ascii());
    assert_eq!(lines, taken.lines().count() as u64, "{}", line.escape_ascii());
    bytes > 0
}

#[test]
fn what_is_written_reads_back() {
    let generator = Generator::default();
    let hands = (1..=10_000).map(|number| generator.hand(Seed::from(1), number)).collect_vec();
    let mut text = Vec::new();
    write(&hands, &mut text);
    assert_eq!(read(&text, u64::MAX), hands.into_iter().map(Event::Hand).collect_vec());
}

#[test]
fn plain_ascii_forms_take_the_shortcut() {
    let shortcut = Shortcut::default();
    let words = [["3", "44", "4", "19", "7"], ["as", "10H", "d10", "07", "052"]];
    let gaps = [" ", ",", ", ", ";", "\t", "    "];
    let ends = ["\n", "\r\n", "\r", " \n", ",,\r\n"];
    for (start, words, quote, gap, end) in iproduct!(["", " "], words, ["", "\""], gaps, ends) {
        let line =
            format!("{start}{}{end}", words.map(|word| [quote, word, quote].concat()).join(gap));
        assert!(is_quick(&shortcut, line.as_bytes()), "{line:?}");
        assert!(is_quick(&shortcut, end.as_bytes()), "{end:?}");
    }
}

#[test]
fn the_shortcut_agrees_on_any_two_bytes_in_any_place() {
    let shortcut = Shortcut::default();
    for (at, first, second) in iproduct!(0..14, 0..=128, 0..=128) {
        for mut line in [*b"1 22 33 4 50 \r\n", *b"1 2 \"3\" \"44\" 5\n", *b"10h 033 4 5 6\r\n"] {
            line[at..at + 2].copy_from_slice(&[first, second]);
            is_quick(&shortcut, &line);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn neither_the_cuts_nor_the_encoding_matter(
        text in "((([1-4]?[1-9][ ,\"]{1,2}){4}5[0-3] ?|[0-3]|[AK♠，x 🂡]{0,6})(\n|\r\n|\r)?){0,12}",
        piece in 1..40u64,
    ) {
        let whole = read(text.as_bytes(), u64::MAX);
        prop_assert_eq!(&read(text.as_bytes(), piece), &whole);
        let unmarked = wide(&text).into_iter().filter(|_| text.is_ascii());
        for bytes in unmarked.chain(wide(&format!("\u{feff}{text}"))) {
            prop_assert_eq!(&read(&bytes, piece), &whole);
        }
    }

    #[test]
    fn any_bytes_give_the_same_events_however_they_are_cut(bytes: Vec<u8>) {
        prop_assert_eq!(read(&bytes, 1), read(&bytes, u64::MAX));
    }
}
