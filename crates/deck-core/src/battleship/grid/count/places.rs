//! Every place of every ship, numbered so that a set of places is a few words of bits.

use std::iter::from_fn;
use std::ops::Range;

use itertools::Itertools;

use crate::battleship::{Position, Ship};

/// How many places one word of a [`Set`] holds.
pub const WORD_BITS: usize = 64;

/// A set of places: bit n % 64 of word n / 64 stands for place n.
pub type Set = Vec<u64>;

/// The ships of one length, as the words of a [`Set`] that hold their places.
pub type Kind = Range<usize>;

/// The places of the ships left, and which of them get in each other's way.
pub struct Places {
    /// Each place by its number. Every kind starts a new word, so some numbers have no place.
    pub ships: Vec<Option<Ship>>,
    /// The kind of each ship, longest first.
    pub fleet: Vec<Kind>,
    /// Every place.
    pub all: Set,
    /// For each cell, the places that cover it.
    pub covering: Vec<Set>,
    /// For each place, those that no other ship can then take. It is among them.
    pub clashes: Vec<Set>,
}

impl Places {
    pub fn new(position: &Position) -> Places {
        let board = position.board;
        let mut ships = Vec::new();
        let mut fleet = Vec::new();
        for (count, &length) in position.left.iter().dedup_with_count() {
            let first_word = ships.len() / WORD_BITS;
            ships.extend(position.places(length).into_iter().map(Some));
            ships.resize(ships.len().next_multiple_of(WORD_BITS), None);
            let kind = first_word..ships.len() / WORD_BITS;
            fleet.extend(vec![kind; count]);
        }

        let empty = vec![0; ships.len() / WORD_BITS];
        let mut all = empty.clone();
        let mut covering = vec![empty.clone(); board.area()];
        for (place, ship) in ships.iter().enumerate() {
            let Some(ship) = ship else { continue };
            insert(&mut all, place);
            for index in ship.indices(board) {
                insert(&mut covering[index], place);
            }
        }

        let mut clashes = vec![empty; ships.len()];
        for (clashing, ship) in clashes.iter_mut().zip(&ships) {
            let Some(ship) = ship else { continue };
            for index in ship.reach(position.fleet.margin()).filter_map(|cell| board.index(cell)) {
                for (word, more) in clashing.iter_mut().zip(&covering[index]) {
                    *word |= more;
                }
            }
        }
        Places { ships, fleet, all, covering, clashes }
    }

    /// How many of a kind's places in `set` do not clash with `place`.
    #[inline]
    pub fn clear_of(&self, place: usize, set: &[u64], kind: &Kind) -> u64 {
        let words = set[kind.clone()].iter().zip(&self.clashes[place][kind.clone()]);
        words.map(|(word, clashes)| u64::from((word & !clashes).count_ones())).sum()
    }
}

fn insert(set: &mut [u64], place: usize) {
    set[place / WORD_BITS] |= 1 << (place % WORD_BITS);
}

pub fn remove(set: &mut [u64], place: usize) {
    set[place / WORD_BITS] &= !(1 << (place % WORD_BITS));
}

pub fn contains(set: &[u64], place: usize) -> bool {
    set[place / WORD_BITS] & (1 << (place % WORD_BITS)) != 0
}

/// A kind's places in a set.
#[inline]
pub fn members(set: &[u64], kind: &Kind) -> impl Iterator<Item = usize> {
    kind.clone().flat_map(|index| {
        let mut word = set[index];
        from_fn(move || {
            if word == 0 {
                return None;
            }
            let lowest = word.trailing_zeros() as usize;
            // This clears the lowest bit that is set.
            word &= word - 1;
            Some(WORD_BITS * index + lowest)
        })
    })
}
