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

use std::borrow::Cow;

use anstream::adapter::strip_str;
use deck_core::bridge::{Hand, PartialDeal, Seat, Vulnerability};
use deck_core::text::{plain, quote};
use deck_core::{Error, Suit};
use itertools::Itertools;

use super::boards::Boards;
use super::draft::{Draft, board_number, is_digits};
use super::error::ReadError;
use super::identity::VULNERABILITIES;
use super::line::Line;
use super::parser::Parser;
use crate::invalid;

/// A title and four lines.
const BLOCK: usize = 5;
/// North, then West beside East, then South.
const COMPASS_ROWS: usize = 3 * BLOCK;
/// The board's heading, a block for each suit, and one for the hands.
const LISTING_ROWS: usize = 1 + 5 * BLOCK;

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

    /// Adds another language's words.
    pub fn add(&mut self, dealers: [&str; 4], vulnerabilities: [&str; 4]) {
        self.dealers.extend(dealers.map(tidy).into_iter().zip(Seat::ALL));
        self.vulnerabilities.extend(vulnerabilities.map(tidy).into_iter().zip(VULNERABILITIES));
    }
}

/// A line in lower case, with single spaces, plain punctuation and no colour codes.
fn tidy(line: &str) -> String {
    let uncoloured =
        if line.contains('\x1b') { Cow::from(strip_str(line).to_string()) } else { line.into() };
    let mut tidy = String::with_capacity(line.len());
    for letter in uncoloured.chars() {
        let letter = if letter.is_ascii() { letter } else { plain(letter) };
        if !letter.is_whitespace() {
            tidy.push(letter.to_ascii_lowercase());
        } else if !tidy.is_empty() && !tidy.ends_with(' ') {
            tidy.push(' ');
        }
    }
    tidy.truncate(tidy.trim_end().len());
    if tidy.is_ascii() { tidy } else { tidy.to_lowercase() }
}

/// The number in a board's first line, where it is the second word.
fn number_in(first_line: &str) -> Option<&str> {
    first_line.split([' ', ',']).nth(1).filter(|word| is_digits(word))
}

/// Whether a board's first line is the listing's, which has its three labels with commas between.
fn is_listing(first_line: &str) -> bool {
    first_line.matches(',').count() == 2
}

/// Whether a line is the first of a board in either layout. The compass's ends with `(9 HCP)`.
pub(super) fn can_begin(line: &str) -> bool {
    let line = tidy(line);
    number_in(&line).is_some() && (is_listing(&line) || line.ends_with(')'))
}

/// Whether a tidy line is of the table under a board: its strains, a seat's five counts, or par.
fn is_of_tricks(line: &str) -> bool {
    let words = line.split(' ').collect_vec();
    let is_strains = matches!(words[..], [_, "nt", _, _, _, _]);
    let is_counts = words.len() == 6 && words[1..].iter().all(|word| is_count(word));
    let is_par = matches!(words[..], [_, side, score, ..] if !is_score(side) && is_score(score));
    is_strains || is_counts || is_par
}

/// Whether a word is a number of tricks, or a mark for one that is not known.
fn is_count(word: &str) -> bool {
    word == "-" || word == "?" || word.parse::<u8>().is_ok()
}

fn is_score(word: &str) -> bool {
    word.trim_end_matches(':').parse::<i32>().is_ok()
}

/// The parser of both layouts.
pub(super) struct Diagrams {
    headings: Headings,
    /// The tidy lines of the board at hand.
    rows: Vec<String>,
    /// How many it will have.
    rows_due: usize,
    draft: Draft,
}

impl Diagrams {
    pub fn new(headings: Headings) -> Diagrams {
        Diagrams { headings, rows: Vec::new(), rows_due: 0, draft: Draft::default() }
    }
}

impl Parser for Diagrams {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        if line.text.is_empty() {
            return Ok(());
        }
        let row = tidy(line.text);
        if self.rows.is_empty() {
            let is_title = boards.is_empty() && !can_begin(line.text);
            if is_title {
                return Ok(());
            }
            if is_of_tricks(&row) {
                boards.remarks.left_out.insert("tables of tricks");
                return Ok(());
            }
            self.draft = Draft::at(line.number);
            self.rows_due = if is_listing(&row) { LISTING_ROWS } else { COMPASS_ROWS };
        }
        self.rows.push(row);
        if self.rows.len() == self.rows_due {
            self.end(boards)?;
        }
        Ok(())
    }

    fn end(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        let Some(first) = self.rows.first() else { return Ok(()) };
        let mut draft = std::mem::take(&mut self.draft);
        let number = number_in(first).ok_or_else(|| misread(first, "the first line of a board"));
        draft.number = draft.ok(number.and_then(board_number));
        draft.set_deal(if self.rows.len() < self.rows_due {
            Err(invalid("the file ends in the middle of the board"))
        } else if is_listing(first) {
            listing(&self.rows[1..])
        } else {
            compass(&self.rows)
        });
        // In the compass, the labels are on the first three lines.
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

/// The meaning of the first of the `known` words that are in a heading.
fn find<T: Copy>(known: &[(String, T)], heading: &str, what: &str) -> Result<T, Error> {
    match known.iter().find(|(words, _)| heading.contains(words)) {
        Some(&(_, meaning)) => Ok(meaning),
        None => Err(misread(heading, what)),
    }
}

/// Reads the compass diagram.
fn compass(rows: &[String]) -> Result<PartialDeal, Error> {
    let blocks: [&[Seat]; 3] = [&[Seat::North], &[Seat::East, Seat::West], &[Seat::South]];
    let mut holdings = Vec::with_capacity(16);
    for (block, seats) in rows.chunks(BLOCK).zip(blocks) {
        for row in &block[1..] {
            // From the right, because the heading stands to the left of North.
            let mut words = row.rsplit(' ');
            for &seat in seats {
                let (ranks, suit) =
                    words.next_tuple().ok_or_else(|| misread(row, "a suit and its ranks"))?;
                holdings.push((seat, [suit, ranks].concat().parse::<Hand>()?));
            }
        }
    }
    PartialDeal::from_hands(holdings)
}

/// Reads the listing, which gives the deal twice: by suit, and then by hand.
fn listing(rows: &[String]) -> Result<PartialDeal, Error> {
    let (suit_blocks, hands_block) = rows.split_at(Suit::ALL.len() * BLOCK);
    let by_hand = PartialDeal::from_hands(listed_cards(hands_block, None)?)?;
    let mut holdings = Vec::new();
    for (block, suit) in suit_blocks.chunks(BLOCK).zip(Suit::ALL) {
        holdings.extend(listed_cards(block, Some(suit))?);
    }
    if PartialDeal::from_hands(holdings)? != by_hand {
        return Err(invalid("its suits and its hands show different deals"));
    }
    Ok(by_hand)
}

/// Each seat's cards in a block of the listing. A block that is of one `suit` has only ranks.
fn listed_cards(block: &[String], suit: Option<Suit>) -> Result<Vec<(Seat, Hand)>, Error> {
    let mut hands = Vec::new();
    for (row, seat) in block[1..].iter().zip(Seat::ALL) {
        let (_, cards) = row.split_once(':').ok_or_else(|| misread(row, "a seat and its cards"))?;
        let mut text = String::from_iter(suit.map(Suit::letter));
        text.extend(cards.split(' '));
        hands.push((seat, text.parse()?));
    }
    Ok(hands)
}
