//! Practice input in which every score, and every way of nearly getting one, is common.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::ranks::{Ranks, consecutive_numbers};
use crate::Seed;
use crate::poker::{Category, Hand};

/// Hands of one score that test a solution in the same way.
#[derive(Clone, Debug)]
enum Family {
    /// Every hand with any of these ranks.
    Ranks(Vec<Ranks>),
    /// Just these hands.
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
        Generator { by_score: Category::ALL.map(families) }
    }
}

/// What may mislead a solution about some ranks. Those that agree in all of it are one family.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pitfalls {
    /// A plain flush scores nothing.
    is_suited: bool,
    /// Four ranks in a row are nearly a straight. Three or fewer are all alike.
    run: usize,
    /// Five in a row with an ace may be a low straight, a high one, or a run round the corner.
    is_run_with_ace: bool,
}

impl Pitfalls {
    fn of(ranks: Ranks) -> Pitfalls {
        let run = ranks.longest_run();
        let has_ace = ranks.ranks[0] == 0;
        Pitfalls {
            is_suited: ranks.is_suited,
            run: run.max(3),
            is_run_with_ace: run == 5 && has_ace,
        }
    }
}

/// The families of the hands that have one score.
fn families(category: Category) -> Vec<Family> {
    let mut by_pitfalls: BTreeMap<Pitfalls, Vec<Ranks>> = BTreeMap::new();
    for ranks in Ranks::all() {
        if ranks.category() == category {
            by_pitfalls.entry(Pitfalls::of(ranks)).or_default().push(ranks);
        }
    }
    let mut families = by_pitfalls.into_values().map(Family::Ranks).collect_vec();
    let consecutive =
        consecutive_numbers().filter(|hand| hand.category() == category).collect_vec();
    if !consecutive.is_empty() {
        families.push(Family::Hands(consecutive));
    }
    families
}

impl Generator {
    /// The hand of this number, counting from 1. It is the same in every release.
    pub fn hand(&self, seed: Seed, number: u64) -> Hand {
        let score = seed.kind_in_round(number, Category::ALL.len());
        let rng = &mut seed.rng(number);
        match rng.one_of(&self.by_score[score]) {
            Family::Ranks(ranks) => rng.one_of(ranks).draw(rng),
            Family::Hands(hands) => *rng.one_of(hands),
        }
    }
}
