//! Hands with their suits left open: there are only 7,462 of these.

use itertools::Itertools;

use crate::Rng;
use crate::counting::binomial;
use crate::poker::{Category, Hand};

/// Five ranks in order, from 0 for the ace to 12 for the king, in one suit or not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ranks {
    pub ranks: [u8; 5],
    pub is_suited: bool,
}

impl Ranks {
    /// All that some hand has, in dictionary order.
    pub fn all() -> Vec<Ranks> {
        let mut all = Vec::new();
        for ranks in (0..13).array_combinations_with_replacement() {
            for is_suited in [false, true] {
                let candidate = Ranks { ranks, is_suited };
                // No hand has five of a kind, or a pair in one suit.
                if candidate.hands() > 0 {
                    all.push(candidate);
                }
            }
        }
        all
    }

    /// How many hands there are like this.
    pub fn hands(self) -> u128 {
        let mut in_any_suits = 1;
        for (cards, _rank) in self.ranks.iter().dedup_with_count() {
            in_any_suits *= binomial(4, cards);
        }
        let are_different = self.ranks.windows(2).all(|pair| pair[0] != pair[1]);
        let in_one_suit = if are_different { 4 } else { 0 };
        if self.is_suited { in_one_suit } else { in_any_suits - in_one_suit }
    }

    /// The category of every hand like this.
    pub fn category(self) -> Category {
        // Equal ranks are neighbours, so going round the suits keeps the cards different.
        self.in_suits(if self.is_suited { [0; 5] } else { [0, 1, 2, 3, 0] }).category()
    }

    /// A hand like this, with its suits and its order by chance.
    pub fn draw(self, rng: &mut Rng) -> Hand {
        let mut suits = [rng.below(4) as u8; 5];
        // Until they differ, draw the suits again. Only one try in 256 is suited by accident.
        while !self.is_suited && suits.iter().all_equal() {
            let mut first = 0;
            // Cards of one rank need different suits, so they take them from one shuffle.
            for (cards, _rank) in self.ranks.iter().dedup_with_count() {
                let mut order = [0, 1, 2, 3];
                rng.shuffle(&mut order);
                suits[first..first + cards].copy_from_slice(&order[..cards]);
                first += cards;
            }
        }
        let mut hand = self.in_suits(suits);
        rng.shuffle(&mut hand.0);
        hand
    }

    /// The hand in which the ranks have these suits, each from 0 to 3.
    pub fn in_suits(self, suits: [u8; 5]) -> Hand {
        Hand(std::array::from_fn(|card| 13 * suits[card] + self.ranks[card] + 1))
    }

    /// The most ranks in a row, going round from king to ace to two.
    pub fn longest_run(self) -> usize {
        let mut longest = 0;
        for first in self.ranks {
            let run = (first..first + 5).take_while(|rank| self.ranks.contains(&(rank % 13)));
            longest = longest.max(run.count());
        }
        longest
    }
}

impl Category {
    /// How many of the 2,598,960 hands are in this category.
    pub fn frequency(self) -> u64 {
        let ranks = Ranks::all().into_iter().filter(|ranks| ranks.category() == self);
        ranks.map(|ranks| ranks.hands() as u64).sum()
    }
}

/// The hands of five consecutive numbers, which look suited and straight, and may be neither.
pub(super) fn consecutive_numbers() -> impl Iterator<Item = Hand> {
    (1..=48).map(|first| Hand([0, 1, 2, 3, 4].map(|step| first + step)))
}
