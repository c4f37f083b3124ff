//! Practice input in which every score, and every way of nearly getting one, is common.

use itertools::Itertools;

use super::ranks::{Ranks, consecutive_numbers};
use crate::Seed;
use crate::poker::{Category, Hand};

/// Hands that try a solution in the same way.
#[derive(Clone, Debug)]
enum Family {
    Ranks(Vec<Ranks>),
    Hands(Vec<Hand>),
}

/// Makes practice hands in rounds of eight, each round holding every score once. Near misses,
/// such as plain flushes and runs round the corner, are common.
///
/// ```
/// use deck_core::Seed;
/// use deck_core::poker::Generator;
///
/// let hand = Generator::default().hand(Seed::from(1), 1);
/// assert_eq!(hand.to_string(), "43 17 38 30 45");
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    /// For each score, its families. A family is chosen first, so a small one is not swamped.
    by_score: [Vec<Family>; 8],
}

impl Default for Generator {
    fn default() -> Generator {
        let families = |category: Category| {
            let ranks = Ranks::all().filter(|ranks| ranks.category() == category);
            // This sets apart plain flushes, four in a row, runs round the corner, and
            // the straights with an ace.
            let trap = |ranks: &Ranks| {
                (
                    ranks.is_suited,
                    ranks.longest_run().max(3),
                    ranks.longest_run() == 5 && ranks.ranks[0] == 0,
                )
            };
            let by_trap = ranks.sorted_by_key(trap).chunk_by(trap);
            let mut families =
                by_trap.into_iter().map(|(_, ranks)| Family::Ranks(ranks.collect())).collect_vec();
            let consecutive =
                consecutive_numbers().filter(|hand| hand.category() == category).collect_vec();
            families.extend((!consecutive.is_empty()).then_some(Family::Hands(consecutive)));
            families
        };
        Generator { by_score: Category::ALL.map(families) }
    }
}

impl Generator {
    /// The hand of this number, counting from 1. It is the same in every release.
    pub fn hand(&self, seed: Seed, number: u64) -> Hand {
        let (rng, score) = (&mut seed.rng(number), seed.kind_in_round(number, 8));
        match rng.one_of(&self.by_score[score]) {
            Family::Ranks(ranks) => rng.one_of(ranks).draw(rng),
            Family::Hands(hands) => *rng.one_of(hands),
        }
    }
}
