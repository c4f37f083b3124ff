//! What one line of input says.

use std::hint::select_unpredictable;

use itertools::Itertools;

use crate::Error;
use crate::poker::Hand;
use crate::poker::hand::number_of;
use crate::text::{plain, plural, quote};

#[derive(Debug, PartialEq)]
pub(super) enum Line {
    Blank,
    /// Its digits, since a count can be larger than any integer.
    Count(String),
    Hand(Hand),
}

/// Reads a line however it was typed, pasted or saved.
pub(super) fn any_line(bytes: &[u8]) -> Result<Line, Error> {
    const CTRL_Z: char = '\x1a';
    let text: String = String::from_utf8_lossy(bytes).chars().map(plain).collect();
    let words = text.split([' ', ',', ';', CTRL_Z]).map(|word| word.trim_matches('"'));
    let words = words.filter(|word| !word.is_empty()).collect_vec();
    match words[..] {
        [] => Ok(Line::Blank),
        [word] if is_number(word) => Ok(Line::Count(word.into())),
        _ => {
            let numbers: Vec<u8> = words.into_iter().map(card_number).try_collect()?;
            let five = numbers[..].try_into().map_err(|_| {
                let cards = plural(numbers.len(), "card");
                Error::invalid(format!("{cards} in {}: expected 5", quote(text.trim())))
            })?;
            Hand::from_numbers(five).map(Line::Hand)
        }
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn card_number(word: &str) -> Result<u8, Error> {
    if let Ok(number @ 1..=52) = word.parse() {
        return Ok(number);
    }
    number_of(word.parse().map_err(|_| {
        Error::invalid(format!(
            "{} is not a card: expected a number from 1 to 52, or a name such as AS or 10h",
            quote(word)
        ))
    })?)
}

/// The fast way through the usual line: five numbers, single spaces, and LF or CRLF. Gives
/// the hand and the bytes that it took, or leaves the line to [`any_line`].
#[inline]
pub(super) fn clean_line(bytes: &[u8]) -> Option<(Hand, usize)> {
    let bytes: &[u8; 16] = bytes.first_chunk()?;
    let (mut numbers, mut at) = ([0; 5], 0);
    for (index, number) in numbers.iter_mut().enumerate() {
        // No processor can guess whether a card has one digit or two, so this does not branch.
        let has_two = bytes[at + 1] > b' ';
        let last = at + usize::from(has_two);
        let [first, units] = [bytes[at], bytes[last]].map(|byte| byte.wrapping_sub(b'0'));
        if first > 9 || units > 9 || index < 4 && bytes[last + 1] != b' ' {
            return None;
        }
        *number = select_unpredictable(has_two, 10 * first, 0) + units;
        at = last + 2;
    }
    let len = match bytes[at - 1] {
        b'\n' => at,
        b'\r' if bytes[at] == b'\n' => at + 1,
        _ => return None,
    };
    Some((Hand::from_numbers(numbers).ok()?, len))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, ..seeded() })]
        #[test]
        fn the_fast_way_never_disagrees(line in "(([1-4]?[0-9]|[0-9:/ ]{1,3}) ){4}[0-9]{1,2}[0 ]?\r?\n") {
            if let Some((hand, len)) = clean_line(line.repeat(2).as_bytes()) {
                prop_assert_eq!((any_line(line.as_bytes()), len), (Ok(Line::Hand(hand)), line.len()));
            }
        }

        #[test]
        fn a_printed_hand_reads_back_both_ways(numbers in prop::array::uniform5(1..=52u8)) {
            let Ok(hand) = Hand::from_numbers(numbers) else { return Ok(()) };
            let line = format!("{hand}\n");
            prop_assert_eq!(clean_line(line.repeat(2).as_bytes()), Some((hand, line.len())));
            let names = hand.cards().map(|card| format!("{card:#}")).join(" ");
            prop_assert_eq!(any_line(names.as_bytes()), Ok(Line::Hand(hand)));
        }
    }
}
