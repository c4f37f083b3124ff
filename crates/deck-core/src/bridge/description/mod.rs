//! Descriptions of a hand, and the small language that they are written in.

mod cursor;
mod diagram;
mod grammar;
mod lengths;
mod term;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
pub(super) use term::Term;

use crate::{Card, CardSet, Error};

/// A condition on one hand, such as `8+ hcp, 4 spades or 4 hearts`.
///
/// | Term | Meaning |
/// |---|---|
/// | `15-17 hcp`, `8+ hcp`, `10 hcp`, `15-17` | high-card points |
/// | `5+ spades`, `6 hearts`, `0-1 clubs` | suit length |
/// | `balanced`, `semibalanced` | any 4333, 4432 or 5332; those and any 5422 or 6322 |
/// | `any 5431`, `5-4-3-1` | a pattern in any order |
/// | `5=4=3=1`, `shape 54xx` | lengths in the order ♠ ♥ ♦ ♣ |
/// | `has SA HK`, `2+ of AKQ in spades` | named cards; suit quality |
/// | `AK...Q`, `QTxx.J8x.9x.Q9xx` | a diagram, where x is a low card |
///
/// `not` binds tightest, then `and` (or a space), then `or`, then the comma, which also
/// means `and`. Brackets group. A mistake's message marks it with a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// Every one must hold.
    pub(super) clauses: Vec<Clause>,
    /// A card that one term names twice, which no hand can do.
    pub(super) repeated: Option<Card>,
}

/// A term with the words that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clause {
    pub text: String,
    pub term: Term,
}

impl Description {
    /// Whether a hand of thirteen cards fits.
    pub fn fits(&self, hand: CardSet) -> bool {
        self.repeated.is_none() && self.clauses.iter().all(|clause| clause.term.fits(hand))
    }

    /// The smallest parts that must each hold.
    pub(super) fn requirements(&self) -> Vec<&Term> {
        self.clauses.iter().flat_map(|clause| clause.term.requirements()).collect()
    }

    /// The cards that the hand is required, by name, to hold.
    pub(super) fn named(&self) -> CardSet {
        self.requirements().into_iter().filter_map(Term::named).flatten().collect()
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.clauses.iter().map(|clause| &clause.text).format(", "))
    }
}

impl FromStr for Description {
    type Err = Error;

    fn from_str(text: &str) -> Result<Description, Error> {
        grammar::parse(text)
    }
}
