//! Bombs and the rocket: who holds them, and how likely that is.

use std::collections::BTreeMap;

use itertools::Itertools;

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

    /// The exact chances that anybody holds each, in a deal with no gifts. With no landlord,
    /// the kitty is nobody's.
    ///
    /// # Errors
    /// If there are not three or four `players`.
    pub fn chances_at_table(players: usize, has_landlord: bool) -> Result<Bombs<f64>, Error> {
        let table = Table::new(players)?;
        let (mut hands, mut kitty) = ([0; 4], table.kitty_size());
        hands[..players].fill(table.hand_size());
        if has_landlord {
            hands[0] += std::mem::take(&mut kitty);
        }
        let mut calm = BTreeMap::from([((hands, kitty), 1.0)]);
        for _ in 0..13 {
            calm = deal_a_rank_calmly(&calm, 4 * table.decks());
        }
        // The jokers fill the places that are left.
        let no_rocket = calm.iter().filter(|((hands, _), _)| !hands.contains(&(2 * table.decks())));
        let [landlord, farmer] = [has_landlord, false].map(|has| Bombs::chances(players, has));
        Ok(Bombs {
            bomb: 1.0 - calm.values().sum::<f64>(),
            // No two players can both hold it.
            rocket: landlord?.rocket + (players - 1) as f64 * farmer?.rocket,
            either: 1.0 - no_rocket.map(|(_, chance)| chance).sum::<f64>(),
        })
    }
}

/// By the room left in the hands and in the kitty, the chance of that with no bomb so far.
type Calm = BTreeMap<([usize; 4], usize), f64>;

fn deal_a_rank_calmly(before: &Calm, cards: usize) -> Calm {
    let choose = (0..=108).map(|n| (0..=cards).map(|k| binomial(n, k) as f64).collect_vec());
    let (choose, mut after) = (choose.collect_vec(), Calm::new());
    let shares = (0..4).map(|_| 0..4).multi_cartesian_product();
    let shares = shares.filter_map(|share| Some((cards.checked_sub(share.iter().sum())?, share)));
    for ((to_kitty, share), (&(mut hands, kitty), chance)) in shares.cartesian_product(before) {
        let ways = hands.iter().zip(&share).map(|(&room, &taken)| choose[room][taken]);
        let ways = ways.product::<f64>() * choose[kitty][to_kitty];
        if ways > 0.0 {
            let chance = chance * ways / choose[hands.iter().sum::<usize>() + kitty][cards];
            hands.iter_mut().zip(&share).for_each(|(room, taken)| *room -= taken);
            // Who has which room makes no difference, so sorting leaves fewer cases.
            hands.sort();
            *after.entry((hands, kitty - to_kitty)).or_default() += chance;
        }
    }
    after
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
