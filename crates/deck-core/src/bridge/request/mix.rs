//! Mixing kinds of board evenly.

use crate::Seed;

/// Which of so many `kinds` a board is, counting kinds from 0 and boards from 1.
///
/// Each run of that many boards has each kind once, in an order that only the seed tells.
///
/// # Panics
/// If there are no kinds.
pub fn kind_of_board(seed: Seed, board: u64, kinds: usize) -> usize {
    let before = board.wrapping_sub(1);
    let (run, turn) = (before / kinds as u64, before % kinds as u64);
    let mut order: Vec<usize> = (0..kinds).collect();
    // Runs count down from the last result, which no board's number reaches.
    seed.rng(u64::MAX - run).shuffle(&mut order);
    order[turn as usize]
}
