//! The formats that have a board on each line: four hands, and a deal's number.

use deck_core::bridge::{Deal, PartialDeal};
use deck_core::text::quote;
use deck_core::{Error, Rank};
use itertools::Itertools;

use super::boards::{Boards, Draft};
use super::error::ReadError;
use super::parser::{Line, Parser};
use crate::invalid;

fn is_ranks_and_dots(word: &str) -> bool {
    word.chars().all(|letter| "10.-".contains(letter) || Rank::from_letter(letter).is_some())
}

/// Loose enough that a first deal with a slip in it is refused, not passed over as a title.
pub(super) fn is_hands(line: &str) -> bool {
    let has_ranks = |word: &str| word.contains(|letter| letter != '.');
    let mut dotted =
        line.split_whitespace().filter(|word| word.matches('.').count() >= 3 && has_ranks(word));
    dotted.next().is_some_and(|first| is_ranks_and_dots(first) || dotted.next().is_some())
}

/// More digits than this are the start of a machine's file.
pub(super) fn is_number(line: &str) -> bool {
    (1..40).contains(&line.len()) && line.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_from_dealer(line: &str) -> bool {
    let first_two = line.split_whitespace().next_tuple();
    matches!(first_two, Some(("n" | "N", hand)) if is_ranks_and_dots(hand) || is_hands(line))
}

pub(super) struct OneLine {
    has_numbers: bool,
    /// `dealer` follows its deals with statistics, under any titles that its script gives.
    allows_remarks: bool,
}

impl OneLine {
    pub fn of_hands() -> OneLine {
        OneLine { has_numbers: false, allows_remarks: true }
    }

    pub fn of_numbers() -> OneLine {
        OneLine { has_numbers: true, allows_remarks: false }
    }
}

impl Parser for OneLine {
    fn read(
        &mut self,
        &Line { number, text, .. }: &Line,
        boards: &mut Boards,
    ) -> Result<(), ReadError> {
        let is_remark = self.allows_remarks && !is_from_dealer(text) && !is_hands(text);
        if text.is_empty() || text.starts_with('#') || is_remark {
            return Ok(());
        }
        self.allows_remarks &= is_from_dealer(text);
        let mut draft = Draft::at(number);
        let deal = match text {
            _ if self.has_numbers => numbered(text).map(Into::into),
            _ if is_from_dealer(text) => from_dealer(text),
            _ => text.parse(),
        };
        draft.deal = draft.ok(deal);
        boards.add(draft);
        Ok(())
    }
}

/// `n HAND e HAND s HAND w HAND`, and perhaps the value of an expression.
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

fn numbered(text: &str) -> Result<Deal, Error> {
    text.parse().ok().and_then(Deal::from_number).ok_or_else(|| {
        let (text, last) = (quote(text), Deal::total() - 1);
        invalid(format!("{text} is not a deal's number: expected a whole number from 0 to {last}"))
    })
}
