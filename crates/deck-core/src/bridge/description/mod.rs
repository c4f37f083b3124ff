//! Descriptions of a hand, and the small language that they are written in.

mod amount;
mod counts;
mod cursor;
mod diagram;
mod features;
mod grammar;
mod lengths;
mod subject;
mod term;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use cursor::Cursor;
use itertools::Itertools;
use term::Clause;
pub(super) use term::Term;

use super::{Expr, Seat};
use crate::{Card, CardSet, Error};

/// A condition on one hand, such as `8+ hcp, 4 spades or 4 hearts`.
///
/// The terms are listed in DESCRIPTIONS.md, in the manual of the `bridge-deal` program. A
/// mistake's message marks it with a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// Every one must hold.
    pub(super) clauses: Vec<Clause>,
    /// A card that one term names twice, which no hand can do.
    pub(super) repeated: Option<Card>,
    /// See [`Description::notes`].
    notes: Vec<String>,
}

impl Description {
    /// Whether a hand of thirteen cards fits.
    pub fn fits(&self, hand: CardSet) -> bool {
        self.repeated.is_none() && self.clauses.iter().all(|clause| clause.term.fits(hand))
    }

    /// What was read in a way that its writer may not have meant, as sentences for them.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The condition that a seat's hand fits.
    pub(super) fn of(&self, seat: Seat) -> Result<Expr, Error> {
        let terms = self.clauses.iter().map(|clause| clause.term.clone()).collect();
        Term::All(terms).of(seat)
    }

    /// The description that asks for nothing.
    pub(super) fn empty() -> Description {
        Description { clauses: Vec::new(), repeated: None, notes: Vec::new() }
    }

    /// Whether it counts losers, controls or the like, which only the planner can deal well.
    pub(super) fn has_tally(&self) -> bool {
        let mut leaves = self.clauses.iter().flat_map(|clause| clause.term.leaves());
        leaves.any(|leaf| matches!(leaf, Term::Tally(..)))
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
        let mut cursor = Cursor::new(text);
        let clauses = grammar::parse(&mut cursor)?;
        Ok(Description { clauses, repeated: cursor.repeated, notes: cursor.notes })
    }
}
