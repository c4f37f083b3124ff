//! Each result's own supply of random 64-bit words, as FORMAT.md lays it out.
//!
//! The ChaCha generator has 2^64 separate streams for each key, and can jump to any place in any
//! of them. The simple plan would give result k the stream k. But ChaCha makes four blocks of
//! eight words at a time, and most results need only one block, so three would be wasted.
//!
//! So the first four blocks of each stream are shared out, one each, to four results in a row.
//! A result that needs more than eight words goes on in stream k, after those shared blocks.

use std::fmt;
use std::ops::Range;

use rand::rngs::ChaCha12Rng;
use rand::{Rng as _, SeedableRng};

const WORDS_PER_BLOCK: usize = 8;
/// How many blocks ChaCha makes at a time. So many at the start of each stream are shared out.
const BLOCKS: u64 = 4;
/// How many words ChaCha makes at a time.
const WORDS: usize = BLOCKS as usize * WORDS_PER_BLOCK;

/// The random words of one result.
pub(crate) struct Stream {
    chacha: ChaCha12Rng,
    /// The result's number.
    number: u64,
    /// Words as their bytes. The first half is the shared blocks, which are kept for the results
    /// that follow. The second half is the latest blocks of the result's own stream.
    words: [[u8; 8]; 2 * WORDS],
    /// The places in `words` that the result has yet to read.
    unread: Range<usize>,
}

impl Stream {
    /// The words of the result that has this number.
    pub fn new(key: [u8; 32], number: u64) -> Stream {
        let chacha = ChaCha12Rng::from_seed(key);
        let mut stream =
            Stream { chacha, number, words: [[0; 8]; 2 * WORDS], unread: shared_block(number) };
        stream.make_shared_blocks();
        stream
    }

    /// The next word.
    #[inline]
    pub fn next(&mut self) -> u64 {
        if self.unread.is_empty() {
            self.make_own_blocks();
        }
        let word = u64::from_le_bytes(self.words[self.unread.start]);
        self.unread.start += 1;
        word
    }

    /// Becomes the stream of the next result.
    #[inline]
    pub fn advance(&mut self) {
        self.number = self.number.wrapping_add(1);
        if self.number.is_multiple_of(BLOCKS) {
            self.make_shared_blocks();
        }
        self.unread = shared_block(self.number);
    }

    /// Makes the blocks that this result shares with three others.
    fn make_shared_blocks(&mut self) {
        self.chacha.set_stream(self.number / BLOCKS);
        self.chacha.set_block_pos(0);
        self.chacha.fill_bytes(self.words[..WORDS].as_flattened_mut());
    }

    /// Makes the next blocks of the result's own stream.
    #[cold]
    fn make_own_blocks(&mut self) {
        let has_read_only_its_shared_block = self.unread.end <= WORDS;
        if has_read_only_its_shared_block {
            self.chacha.set_stream(self.number);
            self.chacha.set_block_pos(BLOCKS);
        }
        self.chacha.fill_bytes(self.words[WORDS..].as_flattened_mut());
        self.unread = WORDS..2 * WORDS;
    }
}

/// Which of the shared words belong to the result that has this number.
fn shared_block(number: u64) -> Range<usize> {
    let start = (number % BLOCKS) as usize * WORDS_PER_BLOCK;
    start..start + WORDS_PER_BLOCK
}

/// It shows no words, since they would give away the cards of this deal and the next.
impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream").field("number", &self.number).finish_non_exhaustive()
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
