//! Each result's own supply of random 64-bit words, as FORMAT.md lays it out.
//!
//! The ChaCha generator has 2^64 separate streams for each key, and can jump to any place in any
//! of them. The simple plan would give result k the stream k. But ChaCha makes four blocks of
//! eight words at a time, and most results need only one block, so three would be wasted.
//!
//! So the first four blocks of each stream are shared out, one each, to four results in a row.
//! A result that needs more than eight words goes on in stream k, after those shared blocks.

use rand::rngs::ChaCha12Rng;
use rand::{Rng as _, SeedableRng};

const WORDS_PER_BLOCK: u64 = 8;
/// How many blocks at the start of each stream are shared out.
const SHARED_BLOCKS: u64 = 4;

/// The random words of one result.
#[derive(Debug)]
pub(crate) struct Stream {
    chacha: ChaCha12Rng,
    /// The result's number.
    number: u64,
    /// How many words the result has taken.
    used: u64,
}

impl Stream {
    /// The words of the result that has this number.
    pub fn new(key: [u8; 32], number: u64) -> Stream {
        let mut stream = Stream { chacha: ChaCha12Rng::from_seed(key), number, used: 0 };
        stream.jump_to_first_block();
        stream
    }

    /// The next word.
    #[inline]
    pub fn next(&mut self) -> u64 {
        if self.used == WORDS_PER_BLOCK {
            self.jump_to(self.number, SHARED_BLOCKS);
        }
        self.used += 1;
        self.chacha.next_u64()
    }

    /// Becomes the stream of the next result.
    #[inline]
    pub fn advance(&mut self) {
        self.number = self.number.wrapping_add(1);
        let has_jumped_away = self.used > WORDS_PER_BLOCK;
        if has_jumped_away || self.number.is_multiple_of(SHARED_BLOCKS) {
            self.jump_to_first_block();
        } else {
            // ChaCha has already made the next block, so pass over what is left of this one.
            for _ in self.used..WORDS_PER_BLOCK {
                self.chacha.next_u64();
            }
        }
        self.used = 0;
    }

    fn jump_to_first_block(&mut self) {
        self.jump_to(self.number / SHARED_BLOCKS, self.number % SHARED_BLOCKS);
    }

    fn jump_to(&mut self, stream: u64, block: u64) {
        self.chacha.set_stream(stream);
        self.chacha.set_block_pos(block);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn take(stream: &mut Stream, words: u64) -> Vec<u64> {
        (0..words).map(|_| stream.next()).collect()
    }

    #[test]
    fn advancing_is_the_same_as_starting_afresh_and_no_word_is_shared() {
        let mut running = Stream::new([7; 32], 0);
        let mut seen = Vec::new();
        for number in 0..500 {
            // An uneven mix, of results that need part of a block and results that need many.
            let needed = number * number / 3 % 13 + number % 2 * (number % 5) * 20;
            let words = take(&mut Stream::new([7; 32], number), needed);
            assert_eq!(take(&mut running, needed), words);
            seen.extend(words);
            running.advance();
        }
        assert!(seen.iter().all_unique());
    }
}
