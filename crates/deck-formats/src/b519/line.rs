//! What one line of input says.

use deck_core::Error;
use deck_core::poker::Hand;
use deck_core::text::{plain, plural, quote};
use itertools::Itertools;

use crate::invalid;

/// What a good line holds.
#[derive(Debug, PartialEq)]
pub(super) enum Line {
    Blank,
    /// Its digits, since a count can be larger than any integer.
    Count(String),
    Hand(Hand),
}

/// Reads a line however it was typed, pasted or saved.
pub(super) fn any_line(text: &str) -> Result<Line, Error> {
    let text: String = text.chars().map(plain).collect();
    let words = text.split([' ', ',', ';']).map(|word| word.trim_matches('"'));
    let words = words.filter(|word| !word.is_empty()).collect_vec();
    match words[..] {
        [] => Ok(Line::Blank),
        [word] if is_number(word) => Ok(Line::Count(word.into())),
        _ => {
            let numbers: Vec<u8> = words.into_iter().map(card_number).try_collect()?;
            let Ok(five) = numbers[..].try_into() else {
                let cards = plural(numbers.len(), "card");
                return Err(invalid(format!("{cards} in {}: expected 5", quote(text.trim()))));
            };
            Hand::from_numbers(five).map(Line::Hand)
        }
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The number of a card that is given by its number or by its name.
fn card_number(word: &str) -> Result<u8, Error> {
    if let Ok(number @ 1..=52) = word.parse() {
        return Ok(number);
    }
    match word.parse() {
        Ok(card) => Hand::number_of(card),
        Err(_) => Err(invalid(format!(
            "{} is not a card: expected a number from 1 to 52, or a name such as AS or 10h",
            quote(word)
        ))),
    }
}
