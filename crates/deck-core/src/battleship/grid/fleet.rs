//! Which ships there are, before any is placed.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::split_list;
use crate::Error;
use crate::text::{plain, quote};

/// The lengths of some straight ships, and whether they may touch.
///
/// It is read from `5,4,3,3,2`, `classic`, `russian` or `german`, and any of these may end in
/// `no-touch`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    lengths: Vec<usize>,
    may_touch: bool,
}

impl Fleet {
    /// Ships of these lengths, which may touch.
    ///
    /// # Errors
    /// If there is no ship, or one has length 0.
    pub fn new(lengths: &[usize]) -> Result<Fleet, Error> {
        if lengths.is_empty() || lengths.contains(&0) {
            return Err(Error::invalid(
                "a fleet needs at least one ship, and each a length of 1 or more",
            ));
        }
        Ok(Fleet { lengths: lengths.to_vec(), may_touch: true })
    }

    /// Ships of 5, 4, 3, 3 and 2, which may touch.
    pub fn classic() -> Fleet {
        Fleet { lengths: vec![5, 4, 3, 3, 2], may_touch: true }
    }

    /// One ship of 4, two of 3, three of 2 and four of 1, which may not touch.
    pub fn russian() -> Fleet {
        Fleet { lengths: vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1], may_touch: false }
    }

    /// One ship of 5, two of 4, three of 3 and four of 2, which may not touch.
    pub fn german() -> Fleet {
        Fleet { lengths: vec![5, 4, 4, 3, 3, 3, 2, 2, 2, 2], may_touch: false }
    }

    /// This fleet with its ships kept apart even at their corners.
    pub fn no_touch(self) -> Fleet {
        Fleet { may_touch: false, ..self }
    }

    /// The ships' lengths, in the order given.
    pub fn lengths(&self) -> &[usize] {
        &self.lengths
    }

    /// Whether ships may lie next to each other.
    pub fn may_touch(&self) -> bool {
        self.may_touch
    }

    /// The water that each ship keeps to its right and below it.
    ///
    /// Ships do not touch exactly when, grown by this much, they do not overlap.
    pub(super) fn margin(&self) -> usize {
        if self.may_touch { 0 } else { 1 }
    }

    /// How a message refers to the fleet.
    pub(super) fn name(&self) -> String {
        format!("the fleet {}", quote(&self.to_string()))
    }

    /// The lengths in the order in which the ships are placed.
    pub(super) fn longest_first(&self) -> impl Iterator<Item = usize> {
        self.lengths.iter().copied().sorted().rev()
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = if self.may_touch { "" } else { " no-touch" };
        write!(f, "{}{rule}", self.lengths.iter().format(","))
    }
}

impl FromStr for Fleet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Fleet, Error> {
        let text = text.chars().map(plain).collect::<String>().to_lowercase();
        match text.trim_end().strip_suffix("no-touch") {
            Some(ships) => Ok(read_ships(ships)?.no_touch()),
            None => read_ships(&text),
        }
    }
}

/// Reads a fleet's name, or a list of lengths.
fn read_ships(text: &str) -> Result<Fleet, Error> {
    match text.trim() {
        "classic" => Ok(Fleet::classic()),
        "russian" => Ok(Fleet::russian()),
        "german" => Ok(Fleet::german()),
        list => {
            let mut lengths = Vec::new();
            for word in split_list(list) {
                lengths.push(read_length(&word)?);
            }
            Fleet::new(&lengths)
        }
    }
}

fn read_length(word: &str) -> Result<usize, Error> {
    word.parse().map_err(|_| {
        Error::invalid(format!(
            "{} is not a ship's length: expected lengths such as 5,4,3,3,2, or classic, russian \
             or german",
            quote(word)
        ))
    })
}
