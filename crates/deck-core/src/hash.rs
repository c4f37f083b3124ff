//! A quick hash map for keys that the program makes itself, where the standard
//! hasher's defence against hostile keys would be most of the running time.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// A `HashMap` that uses [`QuickHasher`]. Make one with `QuickMap::default()`.
pub(crate) type QuickMap<K, V> = HashMap<K, V, QuickHashing>;
pub(crate) type QuickHashing = BuildHasherDefault<QuickHasher>;

/// 2^64 divided by the golden ratio: an odd number whose bits have no pattern.
const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15;

/// Mixes a key into one word, with a single multiplication for each eight bytes.
#[derive(Default)]
pub(crate) struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            // Folding the two halves of a wide product lets every bit affect every other.
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * MULTIPLIER;
            self.0 = (product >> 64) as u64 ^ product as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Numbers things from 0, in the order in which they are first met.
#[derive(Default)]
pub(crate) struct Numbering<T> {
    /// The things, each at its number.
    pub list: Vec<T>,
    numbers: QuickMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    /// A thing's number, which is the next one if the thing is new.
    pub fn number(&mut self, thing: &T) -> usize {
        if let Some(&number) = self.numbers.get(thing) {
            return number;
        }
        let number = self.list.len();
        self.numbers.insert(thing.clone(), number);
        self.list.push(thing.clone());
        number
    }
}
