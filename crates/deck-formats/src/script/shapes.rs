//! Reads the list in `shape(south, any 4333 + 54xx - any 0xxx)`.

use deck_core::Error;
use deck_core::bridge::{Expr, Seat};

use super::tokens::Tokens;

/// The lengths of the spades, hearts, diamonds and clubs. An `x`, for any length, is `None`.
type Lengths = [Option<u8>; 4];

/// One entry in the list.
struct Entry {
    /// Whether the hands that fit it are added to the list, and not taken from it.
    is_added: bool,
    /// Whether it follows `any`, so that its lengths may be in any suits.
    is_in_any_order: bool,
    lengths: Lengths,
}

impl Entry {
    fn fits(&self, shape: [u8; 4]) -> bool {
        if !self.is_in_any_order {
            let mut suits = self.lengths.into_iter().zip(shape);
            return suits.all(|(wanted, held)| wanted.is_none_or(|wanted| wanted == held));
        }
        // Each length that is named must find a suit of its own.
        let mut free_suits = shape.map(Some);
        for wanted in self.lengths.into_iter().flatten() {
            match free_suits.iter_mut().find(|held| **held == Some(wanted)) {
                Some(suit) => *suit = None,
                None => return false,
            }
        }
        true
    }
}

/// Reads the list for a seat. The last entry that fits a hand decides.
pub(super) fn read_shapes(tokens: &mut Tokens, seat: Seat) -> Result<Expr, Error> {
    let mut entries = Vec::new();
    let mut is_added = tokens.take("+") || !tokens.take("-");
    loop {
        entries.push(read_entry(tokens, is_added)?);
        is_added = !tokens.take("-");
        // `dealer` reads a comma, or no sign at all, as a plus.
        let has_sign = !is_added || tokens.take("+") || tokens.take(",");
        let next = tokens.peek();
        if !has_sign && !next.eq_ignore_ascii_case("any") && four_lengths(next).is_none() {
            break;
        }
    }
    Ok(Expr::shape(seat, |shape| {
        entries.iter().rfind(|entry| entry.fits(shape)).is_some_and(|entry| entry.is_added)
    }))
}

fn read_entry(tokens: &mut Tokens, is_added: bool) -> Result<Entry, Error> {
    let is_in_any_order = tokens.take("any");
    let place = tokens.at;
    let lengths = tokens.expect_as("four lengths, such as 5431 or 54xx", four_lengths)?;
    let cards: u8 = lengths.iter().flatten().sum();
    if cards > 13 || cards < 13 && !lengths.contains(&None) {
        let message = format!("expected lengths that add up to 13, not {cards}");
        return Err(tokens.mistake(place, message));
    }
    Ok(Entry { is_added, is_in_any_order, lengths })
}

/// Reads a word such as `54xx`.
fn four_lengths(word: &str) -> Option<Lengths> {
    let letters: [u8; 4] = word.as_bytes().try_into().ok()?;
    let mut lengths = [None; 4];
    for (length, letter) in lengths.iter_mut().zip(letters) {
        match letter {
            b'0'..=b'9' => *length = Some(letter - b'0'),
            b'x' | b'X' => {}
            _ => return None,
        }
    }
    Some(lengths)
}
