//! The formats that have a board on each line: four hands, and a deal's number.

use deck_core::bridge::{Deal, PartialDeal};
use deck_core::text::quote;
use deck_core::{Error, Rank};
use itertools::Itertools;

use super::boards::Boards;
use super::draft::{Draft, is_digits};
use super::error::ReadError;
use super::line::Line;
use super::parser::Parser;
use super::printall::Printall;
use crate::invalid;

/// More digits than this are the start of a machine's file.
const MOST_DIGITS: usize = 39;
/// A shorter number may as well be a card, a count or a heading in someone's print-out.
const FEWEST_TELLING_DIGITS: usize = 15;

/// Whether a line looks like hands. This is loose enough that a first deal with a slip in it is
/// refused, and not passed over as a title.
pub(super) fn is_hands(line: &str) -> bool {
    let mut dotted = line.split_whitespace().filter(|word| is_dotted(word));
    match dotted.next() {
        Some(first) => is_ranks_and_dots(first) || dotted.next().is_some(),
        None => false,
    }
}

/// Whether a line looks like a deal's number.
pub(super) fn is_number(line: &str) -> bool {
    is_digits(line) && line.len() <= MOST_DIGITS
}

/// Whether a word has a hand's three dots, and something else too.
fn is_dotted(word: &str) -> bool {
    let dots = word.matches('.').count();
    dots >= 3 && dots < word.len()
}

fn is_ranks_and_dots(word: &str) -> bool {
    word.chars().all(|letter| "10.-".contains(letter) || Rank::from_letter(letter).is_some())
}

/// Whether a line begins as those of `dealer`'s `printoneline` do, with `n` and North's hand.
fn is_from_dealer(line: &str) -> bool {
    if !line.starts_with(['n', 'N']) {
        return false;
    }
    match line.split_whitespace().next_tuple() {
        Some(("n" | "N", hand)) => is_ranks_and_dots(hand) || is_hands(line),
        _ => false,
    }
}

fn is_blank_or_comment(line: &str) -> bool {
    line.is_empty() || line.starts_with('#')
}

/// The parser of lines of four hands, and of what `dealer` prints.
#[derive(Default)]
pub(super) struct HandLines {
    /// Whether a line of bare hands has come. After that, every line must be a deal. Otherwise
    /// other lines are passed over, since `dealer` follows its deals with statistics.
    has_bare_hands: bool,
    printall: Printall,
}

impl Parser for HandLines {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        if is_blank_or_comment(line.text) {
            return Ok(());
        }
        let deal = if is_from_dealer(line.text) {
            from_dealer(line.text)
        } else if self.has_bare_hands {
            line.text.parse()
        } else if self.printall.read(line, boards) || !is_hands(line.text) {
            return Ok(());
        } else {
            self.has_bare_hands = true;
            line.text.parse()
        };
        let mut draft = Draft::at(line.number);
        draft.set_deal(deal);
        boards.add(draft);
        Ok(())
    }

    fn end(&mut self, boards: &mut Boards) -> Result<(), ReadError> {
        self.printall.end(boards);
        Ok(())
    }
}

/// Reads `n HAND e HAND s HAND w HAND`, which the value of an expression may follow.
fn from_dealer(text: &str) -> Result<PartialDeal, Error> {
    let (seats, hands): (String, Vec<_>) =
        text.split_whitespace().tuples::<(_, _)>().take(4).unzip();
    if !["nesw", "nes"].contains(&seats.to_ascii_lowercase().as_str()) {
        let text = quote(text);
        return Err(invalid(format!(
            "{text} is not a deal: expected n, e, s and w, each with a hand"
        )));
    }
    hands.join(" ").parse()
}

/// The parser of deals' numbers.
pub(super) struct NumberLines;

impl Parser for NumberLines {
    fn read(&mut self, line: &Line, boards: &mut Boards) -> Result<(), ReadError> {
        if !is_blank_or_comment(line.text) {
            boards.has_signature |=
                line.text.len() >= FEWEST_TELLING_DIGITS && is_number(line.text);
            let mut draft = Draft::at(line.number);
            draft.set_deal(numbered(line.text));
            boards.add(draft);
        }
        Ok(())
    }
}

fn numbered(text: &str) -> Result<Deal, Error> {
    text.parse().ok().and_then(Deal::from_number).ok_or_else(|| {
        let text = quote(text);
        let last = Deal::total() - 1;
        invalid(format!("{text} is not a deal's number: expected a whole number from 0 to {last}"))
    })
}
