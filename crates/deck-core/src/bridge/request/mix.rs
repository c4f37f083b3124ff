//! Mixing kinds of board evenly.

use crate::Seed;

/// Which of so many `kinds` a board is, counting kinds from 0 and boards from 1.
///
/// Each run of that many boards has each kind once, in an order that only the seed tells.
///
/// # Panics
/// If there are no kinds.
pub fn kind_of_board(seed: Seed, board: u64, kinds: usize) -> usize {
    seed.kind_in_round(board, kinds)
}
