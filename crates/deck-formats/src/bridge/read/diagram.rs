//! The two layouts for people, which are known by their shape in any language.
//!
//! ```text
//! Board 7           North (9 HCP)          Board 7, Dealer South, Vulnerable All
//! Dealer South      S AK72                 Spades
//! Vulnerable All    H Q543                   North: A K 7 2
//!                   D T863                   …
//!                   C 8                    Hands
//! West (15 HCP)           East (13 HCP)      North: SA SK S7 S2 HQ …
//! S 6                     S QJ84             …
//! …
//! ```

use deck_core::bridge::{PartialDeal, Seat, Vulnerability};
use deck_core::text::{plain, quote};
use deck_core::{Error, Suit};
use itertools::Itertools;

use super::boards::{Boards, Draft, board_number};
use super::error::ReadError;
use super::marked;
use super::parser::{Line, Parser};
use crate::invalid;

/// A title and four lines.
const BLOCK: usize = 5;
const VULNERABILITIES: [Vulnerability; 4] =
    [Vulnerability::None, Vulnerability::NorthSouth, Vulnerability::EastWest, Vulnerability::All];

/// The words for each dealer and each vulnerability, as [`tidy`] leaves them.
#[derive(Clone)]
pub(super) struct Headings {
    dealers: Vec<(String, Seat)>,
    vulnerabilities: Vec<(String, Vulnerability)>,
}

impl Headings {
    pub fn english() -> Headings {
        Headings {
            dealers: Seat::ALL.map(|seat| (tidy(&format!("Dealer {seat}")), seat)).into(),
            vulnerabilities: VULNERABILITIES
                .map(|sides| (tidy(&format!("Vulnerable {sides}")), sides))
                .into(),
        }
    }

    pub fn add(&mut self, dealers: [&str; 4], vulnerabilities: [&str; 4]) {
        self.dealers.extend(dealers.map(tidy).into_iter().zip(Seat::ALL));
        self.vulnerabilities.extend(vulnerabilities.map(tidy).into_iter().zip(VULNERABILITIES));
    }
}

/// A line in lower case, with single spaces, plain punctuation and no colour codes.
fn tidy(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let uncoloured =
        parts.next().into_iter().chain(parts.filter_map(|part| Some(part.split_once('m')?.1)));
    let text: String = uncoloured.flat_map(str::chars).map(plain).collect();
    text.to_lowercase().split_whitespace().join(" ")
}

/// The number in a board's first line, where it is the second word.
fn number_in(first_line: &str) -> Option<&str> {
    let word = first_line.split([' ', ',']).nth(1)?;
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())).then_some(word)
}

fn is_listing(first_line: &str) -> bool {
    first_line.matches(',').count() == 2
}

pub(super) fn can_begin(line: &str) -> bool {
    let line = tidy(line);
    number_in(&line).is_some() && (is_listing(&line) || line.ends_with(')'))
}

/// Whether a line is of the table under a board: its strains, a seat's five counts, or par.
fn is_of_tricks(line: &str) -> bool {
    let line = tidy(line);
    let is_count = |word: &&str| *word == "-" || word.parse::<u8>().is_ok();
    let words = line.split(' ').collect_vec();
    let is_score = |word: &str| word.trim_end_matches(':').parse::<i32>().is_ok();
    matches!(words[..], [_, "nt", _, _, _, _])
        || matches!(words[..], [_, side, score, ..] if !is_score(side) && is_score(score))
        || words.len() == 6 && words[1..].iter().all(is_count)
}

pub(super) struct Diagrams {
    headings: Headings,
    /// The lines of the board in hand.
    rows: Vec<String>,
    draft: Draft,
}

impl Diagrams {
    pub fn new(headings: Headings) -> Diagrams {
        Diagrams { headings, rows: Vec::new(), draft: Draft::default() }
    }

    fn size(&self) -> usize {
        if is_listing(&self.rows[0]) { 1 + 5 * BLOCK } else { 3 * BLOCK }
    }
}

impl Parser for Diagrams {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        if self.rows.is_empty() {
            if line.text.is_empty() || boards.is_empty() && !can_begin(line.text) {
                return Ok(());
            }
            if is_of_tricks(line.text) {
                boards.remarks.left_out.insert("tables of tricks");
                return Ok(());
            }
            self.draft = Draft::at(line.number);
        }
        self.rows.extend((!line.text.is_empty()).then(|| tidy(line.text)));
        if self.rows.len() == self.size() { self.end(boards) } else { Ok(()) }
    }

    fn end(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        let Some(first) = self.rows.first() else { return Ok(()) };
        let mut draft = std::mem::take(&mut self.draft);
        let number = number_in(first).ok_or_else(|| misread(first, "the first line of a board"));
        draft.number = draft.ok(number.and_then(board_number));
        let deal = match self.rows.len() {
            rows if rows < self.size() => Err(invalid("the file ends in the middle of the board")),
            _ if is_listing(first) => listing(&self.rows[1..]),
            _ => compass(&self.rows),
        };
        draft.deal = draft.ok(deal);
        let heading = self.rows.iter().take(3).join(" ");
        draft.dealer = draft.ok(find(&self.headings.dealers, &heading, "the dealer"));
        draft.vulnerability =
            draft.ok(find(&self.headings.vulnerabilities, &heading, "the vulnerability"));
        self.rows.clear();
        boards.add(draft);
        Ok(())
    }
}

fn misread(text: &str, expected: &str) -> Error {
    invalid(format!("expected {expected} in {}", quote(text)))
}

fn find<T: Copy>(known: &[(String, T)], heading: &str, what: &str) -> Result<T, Error> {
    let found = known.iter().find(|(words, _)| heading.contains(words));
    found.map(|&(_, value)| value).ok_or_else(|| misread(heading, what))
}

fn compass(rows: &[String]) -> Result<PartialDeal, Error> {
    let blocks: [&[Seat]; 3] = [&[Seat::North], &[Seat::East, Seat::West], &[Seat::South]];
    let mut holdings = Vec::new();
    for (block, seats) in rows.chunks(BLOCK).zip(blocks) {
        for row in &block[1..] {
            // From the right, because the heading stands to the left of North.
            let mut words = row.rsplit(' ');
            for &seat in seats {
                let (ranks, mark) =
                    words.next_tuple().ok_or_else(|| misread(row, "a suit and its ranks"))?;
                holdings.push((seat, format!("{mark}{ranks}")));
            }
        }
    }
    marked::deal(holdings)
}

/// The listing gives the deal twice: by suit, and then by hand.
fn listing(rows: &[String]) -> Result<PartialDeal, Error> {
    let marks = Suit::ALL.map(Suit::letter).into_iter().chain([' ']);
    let mut holdings = Vec::new();
    for (block, mark) in rows.chunks(BLOCK).zip(marks) {
        for (row, seat) in block[1..].iter().zip(Seat::ALL) {
            let (_, cards) =
                row.split_once(':').ok_or_else(|| misread(row, "a seat and its cards"))?;
            holdings.push((seat, format!("{mark}{cards}")));
        }
    }
    let by_hand = marked::deal(holdings.split_off(16))?;
    if marked::deal(holdings)? != by_hand {
        return Err(invalid("its suits and its hands show different deals"));
    }
    Ok(by_hand)
}
