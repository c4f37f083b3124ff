//! Fisher-Yates against swapping each card with any position.

use itertools::Itertools;

use super::dealer::shuffle_and_deal;
use super::table::{RANK_LETTERS, Table, rank_at, strength};
use crate::Rng;
use crate::fairness::{Audit, Method};

/// Asks the fair shuffle, and one that swaps each card with any position, which rank is on top.
pub fn audit() -> Audit {
    let mut outcomes = Vec::new();
    for (cards, rank) in (0..54).map(rank_at).dedup_with_count() {
        let name = char::from(RANK_LETTERS[rank]).to_string();
        outcomes.push((name, cards as f64 / 54.0));
    }
    Audit {
        statistic: "the top card is a three",
        outcomes,
        methods: [
            Method::new("fisher-yates", fair_top_rank),
            Method::new("swap-with-any", |rng| rank_at(swap_with_any(rng)[0])),
        ],
    }
}

/// The rank on top after the dealer's own shuffle.
fn fair_top_rank(rng: &mut Rng) -> usize {
    let deal = shuffle_and_deal(Table { players: 3 }, rng);
    strength(deal.card_at(0))
}

/// The classic mistake: each card swaps with any position, even one that is already settled.
fn swap_with_any(rng: &mut Rng) -> [usize; 54] {
    let mut deck = std::array::from_fn(|place| place);
    for here in 0..54 {
        deck.swap(here, rng.below(54) as usize);
    }
    deck
}
