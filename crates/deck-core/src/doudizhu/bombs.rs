//! Bombs and the rocket: who holds them, and how likely that is.

use super::Deal;
use super::table::{Pile, Table};
use crate::Error;
use crate::counting::binomial;

/// Something about each of a hand's unbeatable plays: whether it is held, or how likely it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bombs<T> {
    /// Four or more of a rank.
    pub bomb: T,
    /// Every joker.
    pub rocket: T,
    /// One or both of those.
    pub either: T,
}

impl Deal {
    /// What a player's hand holds.
    ///
    /// # Panics
    /// If there is no such player.
    pub fn bombs(&self, player: usize) -> Bombs<bool> {
        // A rank's cards lie side by side in the pack, and the jokers come last.
        let (hand, per_rank) = (self.pile(player), 4 * self.table.decks());
        let of_rank = |rank: usize| hand >> (rank * per_rank) & ((1 << per_rank) - 1);
        let bomb = (0..13).any(|rank| Pile::count_ones(of_rank(rank)) >= 4);
        let rocket = of_rank(13).count_ones() as usize == 2 * self.table.decks();
        Bombs { bomb, rocket, either: bomb || rocket }
    }
}

impl Bombs<f64> {
    /// The exact chances for one hand of a deal with no gifts, with or without the kitty.
    ///
    /// # Errors
    /// If there are not three or four `players`.
    pub fn chances(players: usize, is_landlord: bool) -> Result<Bombs<f64>, Error> {
        let table = Table::new(players)?;
        let size = table.hand_size() + if is_landlord { table.kitty_size() } else { 0 };
        let [bomb, rocket, either] = chances(table, size);
        Ok(Bombs { bomb, rocket, either })
    }
}

/// The chances that `size` cards hold four or more of a rank, every joker, and either.
fn chances(table: Table, size: usize) -> [f64; 3] {
    let (per_rank, jokers) = (4 * table.decks(), 2 * table.decks());
    // calm[n] is the ways to take n cards from the ranks so far with no four alike.
    let mut calm = vec![0; size + 1];
    calm[0] = 1;
    for _ in 0..13 {
        let with_rank =
            |n: usize| (0..=n.min(3)).map(|held| calm[n - held] * binomial(per_rank, held)).sum();
        calm = (0..=size).map(with_rank).collect();
    }
    let calm_with = |most: usize| {
        (0..=most).map(|held| calm[size - held] * binomial(jokers, held)).sum::<u128>()
    };
    let hands = binomial(table.cards(), size);
    let rockets = binomial(table.cards() - jokers, size - jokers);
    [hands - calm_with(jokers), rockets, hands - calm_with(jokers - 1)]
        .map(|ways| ways as f64 / hands as f64)
}
