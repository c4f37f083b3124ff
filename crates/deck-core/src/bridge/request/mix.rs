//! Mixing kinds of board, evenly or by weights.

use std::iter::repeat_n;

use crate::text::grouped;
use crate::{Error, Seed};

/// The longest run of boards, since finding one board's kind shuffles its whole run.
const LONGEST_RUN: u64 = 10_000;

/// Which of so many `kinds` a board is, counting kinds from 0 and boards from 1.
///
/// Each run of that many boards has each kind once, in an order that only the seed tells.
///
/// # Panics
/// If there are no kinds.
pub fn kind_of_board(seed: Seed, board: u64, kinds: usize) -> usize {
    seed.kind_in_round(board, kinds)
}

/// Kinds of board that come in proportion to their weights.
///
/// ```
/// use deck_core::Seed;
/// use deck_core::bridge::Mix;
///
/// let mix = Mix::new(&[75, 25])?;
/// let mut kinds = [1, 2, 3, 4].map(|board| mix.kind(Seed::from(1), board));
/// kinds.sort();
/// assert_eq!(kinds, [0, 0, 0, 1]);
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mix {
    /// The kinds of the shortest run of boards that has them in proportion.
    run: Vec<usize>,
}

impl Mix {
    /// A mix with a weight for each kind.
    ///
    /// # Errors
    /// Unless the weights, in their lowest terms, add up to between 1 and 10,000.
    pub fn new(weights: &[u32]) -> Result<Mix, Error> {
        // If every weight is 0, so is their divisor.
        let divisor = weights.iter().copied().fold(0, greatest_common_divisor).max(1);
        let length: u64 = weights.iter().map(|weight| u64::from(weight / divisor)).sum();
        if !(1..=LONGEST_RUN).contains(&length) {
            let limit = grouped(LONGEST_RUN);
            return Err(Error::invalid(format!(
                "expected weights that add up to between 1 and {limit}"
            )));
        }
        let mut run = Vec::new();
        for (kind, weight) in weights.iter().enumerate() {
            run.extend(repeat_n(kind, (weight / divisor) as usize));
        }
        Ok(Mix { run })
    }

    /// A board's kind, counting kinds from 0 and boards from 1.
    #[inline]
    pub fn kind(&self, seed: Seed, board: u64) -> usize {
        match self.run[..] {
            [only] => only,
            _ => self.run[kind_of_board(seed, board, self.run.len())],
        }
    }
}

/// Euclid's algorithm.
fn greatest_common_divisor(first: u32, second: u32) -> u32 {
    if second == 0 { first } else { greatest_common_divisor(second, first % second) }
}
