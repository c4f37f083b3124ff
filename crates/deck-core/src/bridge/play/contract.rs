use std::fmt;
use std::str::FromStr;

use super::Strain;
use crate::Error;
use crate::bridge::Seat;
use crate::text::{plain, quote};

/// The tricks that declarer takes before any counts towards a contract.
pub(super) const BOOK: u8 = 6;

/// The most bytes in any name of a strain.
const LONGEST_STRAIN: usize = 16;

const DOUBLED: [&str; 5] = ["x", "×", "*", "doubled", "dbl"];
const REDOUBLED: [&str; 5] = ["xx", "××", "**", "redoubled", "rdbl"];

/// Whether a contract was doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Doubling {
    Undoubled,
    Doubled,
    Redoubled,
}

/// A promise to take so many tricks in a strain, and the seat that plays for them.
///
/// ```
/// use deck_core::bridge::{Contract, Seat};
///
/// let contract: Contract = "4♠X by N".parse()?;
/// assert_eq!((contract.tricks_needed(), contract.declarer), (10, Seat::North));
/// assert_eq!(format!("{contract}, {contract:#}"), "4SX by N, 4♠X by N");
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Contract {
    level: u8,
    /// The trumps, or notrump.
    pub strain: Strain,
    /// Whether it was doubled.
    pub doubling: Doubling,
    /// The seat that plays it.
    pub declarer: Seat,
}

impl Contract {
    /// A contract at a level from 1 to 7. There is none at any other.
    pub fn new(level: u8, strain: Strain, doubling: Doubling, declarer: Seat) -> Option<Contract> {
        let is_level = (1..=7).contains(&level);
        if is_level { Some(Contract { level, strain, doubling, declarer }) } else { None }
    }

    /// The number that was bid, from 1 to 7.
    pub fn level(self) -> u8 {
        self.level
    }

    /// The tricks that make it, from 7 to 13.
    pub fn tricks_needed(self) -> u8 {
        BOOK + self.level
    }

    /// The seat that makes the opening lead, on declarer's left.
    pub fn leader(self) -> Seat {
        self.declarer.clockwise()[1]
    }
}

/// Nothing, `X` or `XX`.
impl fmt::Display for Doubling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["", "X", "XX"][*self as usize])
    }
}

/// Such as `3NT by S` or `4SX by N`. With `{:#}` a suit is its symbol.
impl fmt::Display for Contract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Contract { level, strain, doubling, declarer } = *self;
        let strain = if f.alternate() { format!("{strain:#}") } else { strain.to_string() };
        f.pad(&format!("{level}{strain}{doubling} by {}", declarer.letter()))
    }
}

/// Reads a contract as players write it: `3N`, `4♠X`, `3NT by S`, `4HxxW`, `6 clubs doubled by
/// East`, `4S(N)` or `N 4S`. Where no declarer is named it is South, as in books.
impl FromStr for Contract {
    type Err = Error;

    fn from_str(text: &str) -> Result<Contract, Error> {
        let letters = text.chars().map(plain).filter(|&letter| !" ,-/:()".contains(letter));
        read(&String::from_iter(letters).to_lowercase()).ok_or_else(|| {
            Error::invalid(format!(
                "{} is not a contract: expected a level from 1 to 7, a strain, and perhaps a \
                 double and a declarer, such as 3NT, 4SX or 6H by N",
                quote(text)
            ))
        })
    }
}

/// Reads a contract in small letters with nothing between its parts.
fn read(text: &str) -> Option<Contract> {
    let level_at = text.find(|letter: char| letter.is_ascii_digit())?;
    let before_level = &text[..level_at];
    let level = text[level_at..=level_at].parse().ok()?;
    let after_level = &text[level_at + 1..];
    // The longest strain is tried first, so that `4spades` is not "4 spade by S".
    (1..=after_level.len().min(LONGEST_STRAIN)).rev().find_map(|length| {
        let (strain, rest) = after_level.split_at_checked(length)?;
        let (doubling, at_end) = read_doubling(rest);
        let declarer = match (before_level, at_end) {
            ("", "") => Seat::South,
            (seat, "") | ("", seat) => seat.strip_prefix("by").unwrap_or(seat).parse().ok()?,
            _ => return None,
        };
        Contract::new(level, strain.parse().ok()?, doubling, declarer)
    })
}

/// The doubling that a text starts with, and the rest of the text.
fn read_doubling(text: &str) -> (Doubling, &str) {
    // `xx` is looked for before `x`.
    for (doubling, marks) in [(Doubling::Redoubled, REDOUBLED), (Doubling::Doubled, DOUBLED)] {
        if let Some(rest) = marks.into_iter().find_map(|mark| text.strip_prefix(mark)) {
            return (doubling, rest);
        }
    }
    (Doubling::Undoubled, text)
}
