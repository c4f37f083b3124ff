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
    pub fn all() -> impl Iterator<Item = Ranks> {
        let ranks =
            (0..13).combinations_with_replacement(5).filter_map(|ranks| ranks.try_into().ok());
        let both = ranks
            .cartesian_product([false, true])
            .map(|(ranks, is_suited)| Ranks { ranks, is_suited });
        both.filter(|ranks| ranks.hands() > 0)
    }

    /// How many hands there are like this.
    pub fn hands(self) -> u128 {
        let any_suits: u128 =
            self.ranks.iter().dedup_with_count().map(|(count, _)| binomial(4, count)).product();
        let suited = if self.ranks.windows(2).all(|pair| pair[0] != pair[1]) { 4 } else { 0 };
        if self.is_suited { suited } else { any_suits - suited }
    }

    pub fn category(self) -> Category {
        // Equal ranks are neighbours, so going round the suits keeps the cards different.
        self.in_suits(if self.is_suited { [0; 5] } else { [0, 1, 2, 3, 0] }).category()
    }

    /// A hand like this, with its suits and its order by chance.
    pub fn draw(self, rng: &mut Rng) -> Hand {
        let mut suits = [rng.below(4) as u8; 5];
        // Only one try in 256 is suited by accident.
        while !self.is_suited && suits.iter().all_equal() {
            let mut rest = &mut suits[..];
            for (count, _) in self.ranks.iter().dedup_with_count() {
                let mut order = [0, 1, 2, 3];
                rng.shuffle(&mut order);
                rest[..count].copy_from_slice(&order[..count]);
                rest = &mut rest[count..];
            }
        }
        let mut hand = self.in_suits(suits);
        rng.shuffle(&mut hand.0);
        hand
    }

    pub fn in_suits(self, suits: [u8; 5]) -> Hand {
        Hand(std::array::from_fn(|card| 13 * suits[card] + self.ranks[card] + 1))
    }

    /// The most ranks in a row, going round from king to ace to two.
    pub fn longest_run(self) -> usize {
        let run_from = |&first: &u8| {
            (first..first + 5).take_while(|rank| self.ranks.contains(&(rank % 13))).count()
        };
        self.ranks.iter().map(run_from).max().unwrap_or(0)
    }
}

impl Category {
    /// How many of the 2,598,960 hands are in this category.
    pub fn frequency(self) -> u64 {
        let ranks = Ranks::all().filter(|ranks| ranks.category() == self);
        ranks.map(|ranks| ranks.hands() as u64).sum()
    }
}

/// The hands of five consecutive numbers, which look suited and straight, and may be neither.
pub(super) fn consecutive_numbers() -> impl Iterator<Item = Hand> {
    (1..=48).map(|first| Hand([0, 1, 2, 3, 4].map(|step| first + step)))
}
