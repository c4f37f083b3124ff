//! The hands on which to try a scorer.

use std::cmp::Reverse;

use itertools::Itertools;

use super::ranks::{Ranks, consecutive_numbers};
use crate::poker::Hand;
use crate::{Rng, Seed};

/// Any fixed seed would do. This one is the problem's number.
const SEED: u64 = 519;

/// Hands on which to try a scorer. They are the same on every run.
#[derive(Clone, Debug)]
pub struct Exam {
    hands: Vec<Hand>,
}

impl Exam {
    /// Every combination of ranks, suited and not, in four card orders. Suits matter only
    /// to straights, so those, and runs round the corner, come in every mix of suits.
    pub fn covering() -> Exam {
        let rng = &mut Seed::from(SEED).rng(1);
        let mut hands = consecutive_numbers().collect_vec();
        for ranks in Ranks::all() {
            hands.extend(in_four_orders(ranks, rng));
            if !ranks.is_suited && ranks.longest_run() == 5 {
                hands.extend(in_every_mix_of_suits(ranks, rng));
            }
        }
        rng.shuffle(&mut hands);
        Exam { hands }
    }

    /// All 2,598,960 hands, each in a mixed order.
    pub fn complete() -> Exam {
        let rng = &mut Seed::from(SEED).rng(2);
        let mut hands = (1..=52).array_combinations().map(Hand).collect_vec();
        for hand in &mut hands {
            rng.shuffle(&mut hand.0);
        }
        Exam { hands }
    }

    /// The hands, in the order in which they are asked.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }
}

/// Four hands with these ranks: by rising number, by falling rank, and two in no order.
fn in_four_orders(ranks: Ranks, rng: &mut Rng) -> [Hand; 4] {
    let mut rising = ranks.draw(rng);
    rising.0.sort();
    let mut falling = ranks.draw(rng);
    falling.0.sort_by_key(|number| Reverse((number - 1) % 13));
    [rising, falling, ranks.draw(rng), ranks.draw(rng)]
}

/// A hand for each of the 4^5 ways to give suits to five different ranks.
fn in_every_mix_of_suits(ranks: Ranks, rng: &mut Rng) -> Vec<Hand> {
    let mut hands = Vec::new();
    for mix in 0..4_u32.pow(5) {
        // Written in base 4, the number has a digit for each card's suit.
        let suits = [0, 1, 2, 3, 4].map(|card| (mix / 4_u32.pow(card) % 4) as u8);
        let mut hand = ranks.in_suits(suits);
        rng.shuffle(&mut hand.0);
        hands.push(hand);
    }
    hands
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Card, Rank};

    /// A hand's ranks in order, and whether it is all of one suit.
    fn kind(hand: &Hand) -> ([Option<Rank>; 5], bool) {
        let mut ranks = hand.cards().map(Card::rank);
        ranks.sort();
        (ranks, hand.cards().iter().map(|card| card.suit()).all_equal())
    }

    #[test]
    fn the_short_exam_has_every_combination_of_ranks_suited_and_not() {
        let exam = Exam::covering();
        assert!(exam.hands.iter().all(|hand| Hand::from_numbers(hand.0).is_ok()));
        assert_eq!(exam.hands.iter().map(kind).unique().count(), 7462);
    }
}
