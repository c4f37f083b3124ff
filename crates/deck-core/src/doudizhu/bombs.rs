//! Bombs and the rocket: who holds them, and how likely that is.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Deal;
use super::table::{Pile, SMALL_JOKER_RANK, Table};
use crate::Error;
use crate::counting::binomial;

/// The fewest cards of one rank that make a bomb.
const BOMB: usize = 4;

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
        let hand = self.pile(player);
        let decks = self.table.decks();
        let bomb = (0..13).any(|rank| cards_of_rank(hand, rank, decks) >= BOMB);
        // Small and big jokers lie together at the end of the pack, as if they had one rank.
        let rocket = cards_of_rank(hand, SMALL_JOKER_RANK, decks) == 2 * decks;
        Bombs { bomb, rocket, either: bomb || rocket }
    }
}

/// How many cards of a rank a hand holds. They are neighbours in the pack, and so in the bits.
fn cards_of_rank(hand: Pile, rank: usize, decks: usize) -> usize {
    let per_rank = 4 * decks;
    let one_rank = (1 << per_rank) - 1;
    ((hand >> (rank * per_rank)) & one_rank).count_ones() as usize
}

impl Bombs<f64> {
    /// The exact chances for one hand of a deal with no gifts, with or without the kitty.
    ///
    /// # Errors
    /// If there are not three or four `players`.
    pub fn chances(players: usize, is_landlord: bool) -> Result<Bombs<f64>, Error> {
        let table = Table::new(players)?;
        let size = table.hand_size() + if is_landlord { table.kitty_size() } else { 0 };
        Ok(chances_in_hand(table, size))
    }

    /// The exact chances that anybody holds each, in a deal with no gifts. With no landlord,
    /// the kitty is nobody's.
    ///
    /// # Errors
    /// If there are not three or four `players`.
    pub fn chances_at_table(players: usize, has_landlord: bool) -> Result<Bombs<f64>, Error> {
        let table = Table::new(players)?;
        let mut room = Room { hands: [0; 4], kitty: table.kitty_size() };
        room.hands[..players].fill(table.hand_size());
        if has_landlord {
            room.hands[0] += room.kitty;
            room.kitty = 0;
        }
        // Deal the thirteen ranks one by one, following only the deals that have no bomb.
        let mut no_bomb = BTreeMap::from([(room, 1.0)]);
        for _ in 0..13 {
            no_bomb = deal_a_rank_with_no_bomb(&no_bomb, 4 * table.decks());
        }
        // The jokers fill the room that is left, so a hand with room for all has the rocket.
        let jokers = 2 * table.decks();
        let neither = no_bomb.iter().filter(|(room, _)| !room.hands.contains(&jokers));
        let first_player = Bombs::chances(players, has_landlord)?;
        let other_player = Bombs::chances(players, false)?;
        Ok(Bombs {
            bomb: 1.0 - no_bomb.values().sum::<f64>(),
            // No two players can both hold it, so their chances add up.
            rocket: first_player.rocket + (players - 1) as f64 * other_player.rocket,
            either: 1.0 - neither.map(|(_, chance)| chance).sum::<f64>(),
        })
    }
}

/// How many more cards each hand and the kitty can take. A fourth hand that is not in play has 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Room {
    hands: [usize; 4],
    kitty: usize,
}

/// Given the chance of each [`Room`] with no bomb so far, gives the same once one more rank, of
/// so many `cards`, has been dealt.
fn deal_a_rank_with_no_bomb(before: &BTreeMap<Room, f64>, cards: usize) -> BTreeMap<Room, f64> {
    // `choose[n][k]` is the ways to choose k places of n, in up to two decks.
    let mut choose = Vec::new();
    for places in 0..=108 {
        choose.push((0..=cards).map(|taken| binomial(places, taken) as f64).collect_vec());
    }

    let mut after = BTreeMap::new();
    // Each hand takes too few of the rank for a bomb, and the kitty takes the rest.
    for to_hands in (0..4).map(|_| 0..BOMB).multi_cartesian_product() {
        let Some(to_kitty) = cards.checked_sub(to_hands.iter().sum()) else { continue };
        for (room, chance) in before {
            let mut ways = choose[room.kitty][to_kitty];
            for (&places, &taken) in room.hands.iter().zip(&to_hands) {
                ways *= choose[places][taken];
            }
            if ways == 0.0 {
                continue;
            }
            let all_ways = choose[room.hands.iter().sum::<usize>() + room.kitty][cards];
            let mut hands = std::array::from_fn(|hand| room.hands[hand] - to_hands[hand]);
            // Who has which room makes no difference, so sorting leaves fewer cases.
            hands.sort();
            let room_left = Room { hands, kitty: room.kitty - to_kitty };
            *after.entry(room_left).or_default() += chance * ways / all_ways;
        }
    }
    after
}

/// The chances for a hand of `size` cards.
fn chances_in_hand(table: Table, size: usize) -> Bombs<f64> {
    let per_rank = 4 * table.decks();
    let jokers = 2 * table.decks();

    // `no_bomb[n]` is the ways to take n cards, with no bomb, from the ranks so far.
    let mut no_bomb = vec![0; size + 1];
    no_bomb[0] = 1;
    for _ in 0..13 {
        let mut with_next_rank = vec![0; size + 1];
        for (cards, ways) in with_next_rank.iter_mut().enumerate() {
            for of_rank in 0..=cards.min(BOMB - 1) {
                *ways += no_bomb[cards - of_rank] * binomial(per_rank, of_rank);
            }
        }
        no_bomb = with_next_rank;
    }

    let only_rocket = no_bomb[size - jokers];
    let neither: u128 = (0..jokers).map(|held| no_bomb[size - held] * binomial(jokers, held)).sum();
    let with_rocket = binomial(table.cards() - jokers, size - jokers);
    let hands = binomial(table.cards(), size);
    Bombs {
        bomb: (hands - neither - only_rocket) as f64 / hands as f64,
        rocket: with_rocket as f64 / hands as f64,
        either: (hands - neither) as f64 / hands as f64,
    }
}
