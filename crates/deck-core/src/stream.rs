//! Each result's own supply of random 64-bit words, as format 1 lays it out.
//!
//! ChaCha makes blocks of eight words, four blocks at a time, and most results need only
//! one. So four results in a row take their first blocks from the head of one stream. A
//! result that needs more goes on in the stream of its own number, past that head.

use rand::rngs::ChaCha12Rng;
use rand::{Rng as _, SeedableRng};

const WORDS_PER_BLOCK: u64 = 8;
const HEAD_BLOCKS: u64 = 4;

#[derive(Debug)]
pub(crate) struct Stream {
    chacha: ChaCha12Rng,
    number: u64,
    used: u64,
}

impl Stream {
    pub fn new(key: [u8; 32], number: u64) -> Stream {
        let mut stream = Stream { chacha: ChaCha12Rng::from_seed(key), number, used: 0 };
        stream.seek(number / HEAD_BLOCKS, number % HEAD_BLOCKS);
        stream
    }

    #[inline]
    pub fn next(&mut self) -> u64 {
        if self.used == WORDS_PER_BLOCK {
            self.seek(self.number, HEAD_BLOCKS);
        }
        self.used += 1;
        self.chacha.next_u64()
    }

    /// Becomes the stream of the next result, using the block in hand if it is the right one.
    #[inline]
    pub fn advance(&mut self) {
        self.number = self.number.wrapping_add(1);
        if self.used > WORDS_PER_BLOCK || self.number.is_multiple_of(HEAD_BLOCKS) {
            self.seek(self.number / HEAD_BLOCKS, self.number % HEAD_BLOCKS);
        } else {
            (self.used..WORDS_PER_BLOCK).for_each(|_| _ = self.chacha.next_u64());
        }
        self.used = 0;
    }

    fn seek(&mut self, stream: u64, block: u64) {
        self.chacha.set_stream(stream);
        self.chacha.set_block_pos(block);
    }
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_with;

    use itertools::Itertools;

    use super::*;

    #[test]
    fn advancing_is_the_same_as_starting_afresh_and_no_word_is_shared() {
        let (mut running, mut seen) = (Stream::new([7; 32], 0), Vec::new());
        for number in 0..500 {
            let needed = (number * number / 3 % 13 + number % 2 * (number % 5) * 20) as usize;
            let mut fresh = Stream::new([7; 32], number);
            let words = repeat_with(|| fresh.next()).take(needed).collect_vec();
            assert_eq!(repeat_with(|| running.next()).take(needed).collect_vec(), words);
            seen.extend(words);
            running.advance();
        }
        assert!(seen.iter().all_unique());
    }
}
