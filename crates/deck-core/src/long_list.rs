//! Shuffling the front of a list that is too long to write out.
//!
//! In the list 0, 1, 2 and so on, every place holds its own number until a swap touches it. So only
//! the numbers that swaps have moved need be stored. Better still, most swaps in a long list reach
//! a place that no other swap does, and what they leave there is never wanted.

use crate::hash::QuickMap;

/// With this many bits for each swap, about one swap in 16 is mistaken for a repeat.
const BITS_PER_SWAP: usize = 16;

/// The front of the list, once each place in turn has been swapped with the place that `swaps` has
/// for it, which is the same or later.
pub(crate) fn front_after_swaps(mut swaps: Vec<u64>) -> Vec<u64> {
    let front = swaps.len() as u64;
    let repeated = places_drawn_twice(&swaps);
    // For some places, the number that a swap has left there.
    let mut moved = QuickMap::<u64, u64>::default();
    for (here, entry) in (0..front).zip(&mut swaps) {
        let there = *entry;
        // Otherwise `there` still holds its own number, so the entry is already the answer.
        if there < front || repeated.may_contain(there) {
            let number_here = moved.get(&here).copied().unwrap_or(here);
            *entry = moved.insert(there, number_here).unwrap_or(there);
        }
    }
    swaps
}

/// Every place that more than one swap reaches, and a few others.
fn places_drawn_twice(swaps: &[u64]) -> RoughSet {
    let mut once = RoughSet::with_room_for(swaps.len());
    let mut twice = RoughSet::with_room_for(swaps.len());
    for &place in swaps {
        if once.may_contain(place) {
            twice.insert(place);
        }
        once.insert(place);
    }
    twice
}

/// A set of random numbers that knows each only by its lowest bits, so that it may mistake one for
/// another. It is far smaller than a hash table, and so far quicker.
struct RoughSet {
    /// There is a power of two of them, so that a mask can take the place of a slow division.
    bytes: Vec<u8>,
}

impl RoughSet {
    fn with_room_for(numbers: usize) -> RoughSet {
        RoughSet { bytes: vec![0; (numbers * BITS_PER_SWAP / 8).next_power_of_two()] }
    }

    fn insert(&mut self, number: u64) {
        let index = self.index(number);
        self.bytes[index] |= 1 << (number % 8);
    }

    fn may_contain(&self, number: u64) -> bool {
        self.bytes[self.index(number)] & (1 << (number % 8)) != 0
    }

    /// The byte that holds a number's bit.
    fn index(&self, number: u64) -> usize {
        (number / 8) as usize & (self.bytes.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    #[test]
    fn the_front_is_that_of_the_whole_list() {
        let mut rng = Seed::from(1).rng(1);
        for (front, length) in [(0, 5), (1, 1), (5, 6), (5, 300), (100, 300), (300, 20_000)] {
            for _ in 0..50 {
                let swaps: Vec<u64> =
                    (0..front).map(|here| here + rng.below(length - here)).collect();
                let mut list: Vec<u64> = (0..length).collect();
                for (here, &there) in swaps.iter().enumerate() {
                    list.swap(here, there as usize);
                }
                assert_eq!(front_after_swaps(swaps), list[..front as usize]);
            }
        }
    }
}
