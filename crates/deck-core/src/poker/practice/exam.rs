//! The hands on which to try a scorer.

use itertools::Itertools;

use super::ranks::{Ranks, consecutive_numbers};
use crate::Seed;
use crate::poker::Hand;

/// Hands on which to try a scorer. They are the same on every run.
#[derive(Clone, Debug)]
pub struct Exam {
    hands: Vec<Hand>,
}

impl Exam {
    /// Every combination of ranks, suited and not, in four card orders. Suits matter only
    /// to straights, so those, and runs round the corner, come in every mix of suits.
    pub fn covering() -> Exam {
        let rng = &mut Seed::from(519).rng(1);
        let mut hands = consecutive_numbers().collect_vec();
        for ranks in Ranks::all() {
            let [mut rising, mut falling, shuffled, shuffled_too] =
                [(); 4].map(|()| ranks.draw(rng));
            rising.0.sort();
            falling.0.sort_by_key(|number| 12 - (number - 1) % 13);
            hands.extend([rising, falling, shuffled, shuffled_too]);
            if !ranks.is_suited && ranks.longest_run() == 5 {
                for mix in 0..1024u16 {
                    let mut hand =
                        ranks.in_suits([0, 2, 4, 6, 8].map(|shift| (mix >> shift & 3) as u8));
                    rng.shuffle(&mut hand.0);
                    hands.push(hand);
                }
            }
        }
        rng.shuffle(&mut hands);
        Exam { hands }
    }

    /// All 2,598,960 hands, each in a mixed order.
    pub fn complete() -> Exam {
        let rng = &mut Seed::from(519).rng(2);
        let mut hands = (1..=52).array_combinations().map(Hand).collect_vec();
        hands.iter_mut().for_each(|hand| rng.shuffle(&mut hand.0));
        Exam { hands }
    }

    /// The hands, in the order in which they are asked.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_exam_has_every_combination_of_ranks_suited_and_not() {
        let kind = |hand: &Hand| {
            let ranks = hand.cards().map(|card| card.rank()).into_iter().sorted().collect_vec();
            (ranks, hand.cards().iter().map(|card| card.suit()).all_equal())
        };
        let exam = Exam::covering();
        assert!(exam.hands.iter().all(|hand| Hand::from_numbers(hand.0).is_ok()));
        assert_eq!(exam.hands.iter().map(kind).unique().count(), 7462);
    }
}
