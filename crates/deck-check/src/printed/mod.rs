//! Deals and ships as anyone's program prints them.
//!
//! One run's output is a puzzle, but a hundred are not. What they all have is the [`Layout`], which
//! is learnt once from a [`Sample`]. Every result is then held to it.

mod cards;
mod dealt;
mod problem;
mod reader;
#[cfg(feature = "battleship")]
mod ships;
#[cfg(test)]
mod tests;

use std::hash::Hash;
use std::ops::Range;

use itertools::Itertools;

pub(crate) use cards::{Deals, MOST_CARDS, Table};
pub(crate) use dealt::{Dealt, Form, Name};
pub(crate) use problem::Problem;
pub(crate) use reader::{Part, read};
#[cfg(feature = "battleship")]
pub(crate) use ships::{Row, grids, rows};

/// What some runs printed, or the start of a file, without a terminal's colours.
pub(crate) struct Sample<'a> {
    pub texts: Vec<&'a str>,
    /// Whether the last text goes on, so that it may stop in the middle of a result.
    pub is_cut_short: bool,
}

impl<'a> Sample<'a> {
    /// About so many of the first bytes, in whole lines.
    fn start(&self, mut room: usize) -> Vec<&'a str> {
        let mut texts = Vec::new();
        for text in &self.texts {
            let line_end = text.match_indices('\n').find(|(at, _)| *at >= room);
            let end = line_end.map_or(text.len(), |(at, _)| at);
            texts.push(&text[..end]);
            if end >= room {
                break;
            }
            room -= end;
        }
        texts
    }
}

/// A result, or something that should have been one.
pub(crate) struct Shown<T> {
    /// Its bytes in the text.
    pub span: Range<usize>,
    pub result: Result<T, Problem>,
}

/// How a program prints its results.
pub(crate) trait Layout<T> {
    /// The results in a text. It `is_start` unless it goes on from the end of an earlier result.
    fn results(&mut self, text: &str, is_start: bool) -> Vec<Shown<T>>;
}

/// A layout that was learnt, or the reason why none could be.
pub(crate) type Learnt<T> = Result<Box<dyn Layout<T>>, Problem>;

/// Whether something holds at least three times in four. A few results of a sample may be broken.
fn is_usual(outcomes: impl Iterator<Item = bool>) -> bool {
    let (times, exceptions): (Vec<bool>, Vec<bool>) = outcomes.partition(|&holds| holds);
    !times.is_empty() && times.len() >= 3 * exceptions.len()
}

/// The thing that comes most often, and the first of them if several do.
fn most_common<T: Eq + Hash>(things: &[T]) -> Option<&T> {
    let counts = things.iter().counts();
    things.iter().rev().max_by_key(|thing| counts[thing])
}

/// The middle one of some numbers, or 0 if there are none.
fn median(mut numbers: Vec<usize>) -> usize {
    numbers.sort_unstable();
    numbers.get(numbers.len() / 2).copied().unwrap_or(0)
}
